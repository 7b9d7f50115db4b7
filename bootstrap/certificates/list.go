// Package certificates turns a ClusterConfiguration and a user's entries into the
// certificates that a node gets, and checks them. It does no I/O.
package certificates

import (
	"cmp"
	"crypto/x509"
	"net"
	"path"
	"slices"
	"strings"
	"time"

	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util/secret"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/util/pki"
)

const (
	day                 = 24 * time.Hour
	defaultValidityDays = 365
)

// Kind is the part that an entry plays.
type Kind int

// The kinds of entry. All but Additional are built in.
const (
	Additional Kind = iota
	// Authority is a CA that reaches control-plane nodes with its key.
	Authority
	// SigningKey is the service-account key pair.
	SigningKey
	// EtcdTrust is an external etcd's CA bundle.
	EtcdTrust
	// EtcdClient is the API server's certificate for an external etcd.
	EtcdClient
)

var builtInNames = []string{
	configv1.ClusterCA, configv1.ServiceAccountKey, configv1.FrontProxyCA, configv1.EtcdCA, configv1.APIServerEtcdClient,
}

// Entry is one certificate, with its paths on the node.
type Entry struct {
	configv1.Certificate
	Kind Kind
	// IgnoreChanges keeps existing Machines current when the certificate changes.
	IgnoreChanges bool
	// Next is where a rotation takes a built-in entry from, or nil.
	Next *configv1.CertificateSecretRef
	// Groups are those of a client certificate that Trellis adds to the list.
	Groups []string
}

// List holds the built-in entries, then the additional ones by name.
type List []Entry

// ForControlPlane returns the list of a control-plane node, which is the same for init and join.
func ForControlPlane(cc bootstrapv1.ClusterConfiguration, user []cpv1.Certificate) List {
	list := builtIn(cc)
	var additional List
	for _, c := range user {
		ignore := c.OnChange == cpv1.IgnoreOnChange
		if i := list.index(c.Name); i >= 0 {
			list[i].SecretRef, list[i].Issue, list[i].IgnoreChanges, list[i].Next = c.SecretRef, c.Issue, ignore, c.NextSecretRef
		} else {
			additional = append(additional, Entry{Certificate: c.Certificate, IgnoreChanges: ignore})
		}
	}
	return append(list, additional.byName()...)
}

// ForWorker returns the list of a worker, which gets the cluster's CA from kubeadm's discovery.
func ForWorker(user []configv1.Certificate) List {
	var list List
	for _, c := range user {
		list = append(list, Entry{Certificate: c})
	}
	return list.byName()
}

func builtIn(cc bootstrapv1.ClusterConfiguration) List {
	dir := cmp.Or(cc.CertificatesDir, secret.DefaultCertificatesDir)
	entry := func(kind Kind, name, certFile, keyFile string) Entry {
		return Entry{Kind: kind, Certificate: configv1.Certificate{Name: name, CertFile: certFile, KeyFile: keyFile}}
	}
	list := List{
		entry(Authority, configv1.ClusterCA, path.Join(dir, "ca.crt"), path.Join(dir, "ca.key")),
		entry(SigningKey, configv1.ServiceAccountKey, path.Join(dir, "sa.pub"), path.Join(dir, "sa.key")),
		entry(Authority, configv1.FrontProxyCA, path.Join(dir, "front-proxy-ca.crt"), path.Join(dir, "front-proxy-ca.key")),
	}
	if external := cc.Etcd.External; external.IsDefined() {
		return append(list,
			entry(EtcdTrust, configv1.EtcdCA, external.CAFile, ""),
			entry(EtcdClient, configv1.APIServerEtcdClient, external.CertFile, external.KeyFile))
	}
	return append(list, entry(Authority, configv1.EtcdCA, path.Join(dir, "etcd/ca.crt"), path.Join(dir, "etcd/ca.key")))
}

// SecretNames returns every Secret that Resolve may read.
func (l List) SecretNames(cluster string) []string {
	var out []string
	for _, e := range l {
		if e.Kind != Additional {
			out = append(out, names.Certificate(cluster, e.Name))
		}
		if e.SecretRef != nil {
			out = append(out, e.SecretRef.Name)
		}
		if e.Next != nil {
			out = append(out, e.Next.Name)
		}
	}
	slices.Sort(out)
	return slices.Compact(out)
}

// Files returns the files that carry the additional entries to a node from the named Secret.
// The kubeadm bootstrap provider writes the built-in ones by itself.
func (l List) Files(secretName string) []bootstrapv1.File {
	var files []bootstrapv1.File
	add := func(path, key, permissions string) {
		if path != "" {
			files = append(files, bootstrapv1.File{
				Path: path, Owner: "root:root", Permissions: permissions,
				ContentFrom: bootstrapv1.FileSource{Secret: bootstrapv1.SecretFileSource{Name: secretName, Key: key}},
			})
		}
	}
	for _, e := range l {
		if e.Kind == Additional {
			add(e.CertFile, e.certificateKey(), "0644")
			add(e.KeyFile, e.privateKeyKey(), "0600")
		}
	}
	return files
}

// Ignores reports whether a key of a node's Secret belongs to an entry whose changes cause no rollout.
func (l List) Ignores(secretKey string) bool {
	return slices.ContainsFunc(l, func(e Entry) bool {
		return e.IgnoreChanges && (secretKey == e.certificateKey() || secretKey == e.privateKeyKey())
	})
}

func (l List) index(name string) int {
	return slices.IndexFunc(l, func(e Entry) bool { return e.Name == name })
}

func (l List) byName() List {
	slices.SortFunc(l, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return l
}

func (l List) isSigner(name string) bool {
	return slices.ContainsFunc(l, func(e Entry) bool { return e.Issue != nil && e.Issue.Signer == name })
}

func (e Entry) certificateKey() string { return e.Name + ".crt" }
func (e Entry) privateKeyKey() string  { return e.Name + ".key" }

// signer names the entry that signs e when it is issued.
func (e Entry) signer() string {
	if e.Issue == nil {
		return configv1.EtcdCA
	}
	return e.Issue.Signer
}

// request applies the defaults, and orders the lists so that reordering them changes nothing.
func (e Entry) request() pki.Request {
	var spec configv1.CertificateRequest
	if e.Issue != nil {
		spec = *e.Issue
	}
	name, usage := e.Name, configv1.ServerUsage
	if e.Kind == EtcdClient {
		name, usage = "kube-apiserver-etcd-client", configv1.ClientUsage
	}
	if len(spec.Usages) == 0 {
		spec.Usages = []configv1.CertificateUsage{usage}
	}
	r := pki.Request{
		CommonName: cmp.Or(spec.CommonName, name), Organizations: e.Groups,
		Validity: time.Duration(cmp.Or(spec.ValidityPeriodDays, defaultValidityDays)) * day,
	}
	for _, name := range spec.DNSNames {
		r.DNSNames = append(r.DNSNames, strings.ToLower(name))
	}
	slices.Sort(r.DNSNames)
	for _, address := range spec.IPAddresses {
		r.IPAddresses = append(r.IPAddresses, net.ParseIP(address))
	}
	slices.SortFunc(r.IPAddresses, slices.Compare)
	if slices.Contains(spec.Usages, configv1.ServerUsage) {
		r.Usages = append(r.Usages, x509.ExtKeyUsageServerAuth)
	}
	if slices.Contains(spec.Usages, configv1.ClientUsage) {
		r.Usages = append(r.Usages, x509.ExtKeyUsageClientAuth)
	}
	return r
}
