package certificates

import (
	"time"

	"github.com/capi-trellis/trellis/util/pki"
)

// TLS is the name of the pair in a Secret of Kubernetes' TLS type. Every CA that Trellis makes is stored under it.
const TLS = "tls"

// NewCAData makes a CA, in the form in which it is stored.
func NewCAData(request pki.Request, now time.Time) (SecretData, error) {
	ca, err := pki.NewCA(request, now)
	if err != nil {
		return nil, err
	}
	data := SecretData{}
	return data, PutPair(data, TLS, ca)
}

// PutPair stores a certificate and its key as <name>.crt and <name>.key.
func PutPair(data SecretData, name string, m pki.Material) (err error) {
	data[name+".crt"] = m.CertificatePEM()
	data[name+".key"], err = m.KeyPEM()
	return err
}

// PairIn reads what PutPair stores. It returns a zero Material for a pair that is missing or damaged.
func PairIn(data SecretData, name string) pki.Material {
	m, err := pki.ParsePair(data[name+".crt"], data[name+".key"])
	if err != nil || m.Key == nil || m.Leaf() == nil {
		return pki.Material{}
	}
	return m
}
