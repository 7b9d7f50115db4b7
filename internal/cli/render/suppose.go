package render

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	hosted "github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// What stands for values that only a running management cluster has.
const (
	someHost    = "endpoint.invalid"
	someAddress = "192.0.2.1"
	someEtcd    = "https://etcd.invalid:2379"
)

// supposeEndpoint gives the cluster the endpoint that Trellis would provide.
func (r *rendering) supposeEndpoint() {
	expose, cluster := r.ControlPlane.Spec.Expose, r.Cluster
	if !expose.IsManaged() {
		return
	}
	known, address := clusterv1.APIEndpoint{Host: expose.Host, Port: expose.Port}, expose.Address
	key := endpoint.GatewayOf(r.ControlPlane)
	if gateway := find[*cpv1.TrellisGateway](r, key.Namespace, key.Name); gateway != nil {
		known = clusterv1.APIEndpoint{Host: endpoint.NamesOn(gateway, r.ControlPlane, cluster.Name)[0], Port: gateway.Spec.Port}
		address = cmp.Or(address, gateway.Spec.Address)
	}
	if known.Host == "" {
		r.warn("%s stands for the endpoint's host, which the load balancer or the gateway gives", someHost)
	}
	r.Record.Endpoint = clusterv1.APIEndpoint{Host: cmp.Or(known.Host, someHost), Port: cmp.Or(known.Port, bootstrap.DefaultAPIServerPort)}
	if cluster.Spec.ControlPlaneEndpoint = r.Record.Endpoint; expose.NameResolution != cpv1.HostsFileResolution {
		return
	}
	if !endpoint.ParseAddress(address).IsValid() {
		address = someAddress
		r.warn("%s stands for the endpoint's address", someAddress)
	}
	metav1.SetMetaDataAnnotation(&cluster.ObjectMeta, cpv1.EndpointAddressAnnotation, address)
}

// supposeEtcd gives the cluster what its TrellisEtcd would.
func (r *rendering) supposeEtcd() error {
	name := r.ControlPlane.Spec.Etcd.Ref.Name
	if name == "" {
		return nil
	}
	r.warn("%s stands for the endpoints of TrellisEtcd %s", someEtcd, name)
	r.Record.EtcdEndpoints = []string{someEtcd}
	if e := find[*cpv1.TrellisEtcd](r, r.Cluster.Namespace, name); e != nil && e.Spec.Expose.NameResolution == cpv1.HostsFileResolution {
		r.Record.EtcdAddress = endpoint.ParseAddress(cmp.Or(e.Spec.Expose.Address, someAddress))
	}
	secret := names.EtcdAuthority(name)
	if r.Secrets[secret] != nil {
		return nil
	}
	ca, err := pki.NewCA(hosted.CARequest, r.Now)
	if err != nil {
		return err
	}
	key, err := ca.KeyPEM()
	r.Secrets[secret] = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: secret}, Data: map[string][]byte{corev1.TLSCertKey: ca.CertificatePEM(), corev1.TLSPrivateKeyKey: key}}
	r.guessed = append(r.guessed, configv1.EtcdCA)
	return err
}
