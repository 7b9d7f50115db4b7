package endpoint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/world"
)

// NamesOn returns the names that a control plane wants on a gateway, with its host first.
func NamesOn(gateway *cpv1.TrellisGateway, cp *cpv1.TrellisControlPlane, cluster string) []string {
	names := []string{cmp.Or(cp.Spec.Expose.Host, cluster+"."+cp.Namespace+"."+gateway.Spec.Domain)}
	for _, named := range cp.Spec.NamedCertificates {
		names = append(names, named.Names...)
	}
	return names
}

// EtcdNamesOn returns the names that a hosted etcd wants on a gateway, one for each of its first members.
func EtcdNamesOn(gateway *cpv1.TrellisGateway, e *cpv1.TrellisEtcd) (names []string) {
	for member := range world.EtcdNames {
		names = append(names, fmt.Sprintf("etcd-%d.%s", member, cmp.Or(e.Spec.Expose.Host, e.Name+"."+e.Namespace+"."+gateway.Spec.Domain)))
	}
	return names
}

// Allows reports whether a namespace with these labels may attach to a gateway.
func Allows(gateway *cpv1.TrellisGateway, namespace string, namespaceLabels labels.Set) bool {
	switch allowed := gateway.Spec.AllowedNamespaces; allowed.From {
	case cpv1.AllNamespaces:
		return true
	case cpv1.SelectedNamespaces:
		selector, err := metav1.LabelSelectorAsSelector(allowed.Selector)
		return err == nil && selector.Matches(namespaceLabels)
	default:
		return namespace == gateway.Namespace
	}
}

// Right is what a namespace may do with a name on a gateway.
type Right int

// The rights.
const (
	// Forbidden takes a route that has the name out of service.
	Forbidden Right = iota
	// KeepOnly lets a route that has the name keep it, and gives it to no other.
	KeepOnly
	// Granted lets a route have the name if it is free.
	Granted
)

// RightTo judges a name. All under <namespace>.<domain> are that namespace's alone, whatever has been granted.
func RightTo(gateway *cpv1.TrellisGateway, namespace, name string) Right {
	spec := gateway.Spec
	label, inDomain := strings.CutSuffix(name, "."+spec.Domain)
	if inDomain && strings.Contains(label, ".") {
		if strings.HasSuffix(label, "."+namespace) {
			return Granted
		}
		return Forbidden
	}
	holdsName := func(domain string) bool { return strings.HasSuffix("."+name, "."+domain) }
	var grant cpv1.NameGrant
	for _, g := range spec.NameGrants {
		if holdsName(g.Domain) && len(g.Domain) > len(grant.Domain) {
			grant = g
		}
	}
	listed := slices.ContainsFunc(spec.AllowedDomains, holdsName)
	switch {
	case grant.Namespace == namespace:
		return Granted
	case len(spec.AllowedDomains) > 0 && !listed && !inDomain:
		return Forbidden
	case grant.Namespace == "" && (listed || namespace == gateway.Namespace):
		return Granted
	default:
		return KeepOnly
	}
}

// IngressOf returns a load balancer's host names and IP addresses. A name comes first, since the addresses behind it may change.
func IngressOf(service *corev1.Service) []string {
	var names, addresses []string
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		if name := strings.ToLower(ingress.Hostname); network.IsName(name) {
			names = append(names, name)
		}
		if address := network.ParseAddress(ingress.IP); address.IsValid() {
			addresses = append(addresses, address.String())
		}
	}
	return append(names, addresses...)
}
