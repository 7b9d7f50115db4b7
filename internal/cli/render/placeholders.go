package render

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/policy/endpoint"
	hosted "github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/world"
)

// What stands for values that only a running management cluster has.
const (
	someHost    = "endpoint.invalid"
	someAddress = "192.0.2.1"
	someEtcd    = "https://etcd.invalid:2379"
)

// fillInEndpoint gives the cluster the endpoint that Trellis would provide.
func (r *rendering) fillInEndpoint() {
	expose, cluster := r.ControlPlane.Spec.Expose, r.Cluster
	if !expose.IsManaged() {
		return
	}
	known, address := clusterv1.APIEndpoint{Host: expose.Host, Port: expose.Port}, expose.Address
	key := world.GatewayOf(r.ControlPlane)
	if gateway := find[*cpv1.TrellisGateway](r, key.Namespace, key.Name); gateway != nil {
		known = clusterv1.APIEndpoint{Host: endpoint.NamesOn(gateway, r.ControlPlane, cluster.Name)[0], Port: gateway.Spec.Port}
		address = cmp.Or(address, gateway.Spec.Address)
	}
	if known.Host == "" {
		r.warn("%s stands for the endpoint's host, which the load balancer or the gateway gives", someHost)
	}
	r.Record.Endpoint = clusterv1.APIEndpoint{Host: cmp.Or(known.Host, someHost), Port: cmp.Or(known.Port, bootstrap.DefaultAPIServerPort)}
	cluster.Spec.ControlPlaneEndpoint = r.Record.Endpoint
	if expose.NameResolution != cpv1.HostsFileResolution {
		return
	}
	if !network.ParseAddress(address).IsValid() {
		address = someAddress
		r.warn("%s stands for the endpoint's address", someAddress)
	}
	metav1.SetMetaDataAnnotation(&cluster.ObjectMeta, cpv1.EndpointAddressAnnotation, address)
}

// fillInEtcd gives the cluster what its TrellisEtcd would.
func (r *rendering) fillInEtcd() error {
	name := r.ControlPlane.Spec.Etcd.Ref.Name
	if name == "" {
		return nil
	}
	r.warn("%s stands for the endpoints of TrellisEtcd %s", someEtcd, name)
	r.Record.EtcdEndpoints = []string{someEtcd}
	if e := find[*cpv1.TrellisEtcd](r, r.Cluster.Namespace, name); e != nil && e.Spec.Expose.NameResolution == cpv1.HostsFileResolution {
		r.Record.EtcdAddress = network.ParseAddress(cmp.Or(e.Spec.Expose.Address, someAddress))
	}
	secret := names.EtcdAuthority(name)
	if r.Secrets[secret] != nil {
		return nil
	}
	data, err := certificates.NewCAData(hosted.CARequest, r.Now)
	r.Secrets[secret] = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: secret}, Data: data}
	r.guessed = append(r.guessed, configv1.EtcdCA)
	return err
}
