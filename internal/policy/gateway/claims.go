package gateway

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy/endpoint"
	"github.com/capi-trellis/trellis/internal/policy/gateway/table"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
)

// claims includes control planes that are paused or being deleted, whose nodes still need the endpoint.
func (f *facts) claims() (claims []table.Claim) {
	for i := range f.ControlPlanes {
		cp := &f.ControlPlanes[i]
		cluster := f.ClusterOf(cp)
		if cluster == "" {
			continue
		}
		wanted := endpoint.NamesOn(f.Object, cp, cluster)
		claims = append(claims, f.judged(table.Claim{
			Namespace: cp.Namespace, ControlPlane: cp.Name, Cluster: cluster, Names: wanted,
			Backends: f.backendsOf(cp.Namespace, names.APIServerService(cluster)),
			Created:  cp.CreationTimestamp.Time, InUse: cp.Status.Endpoint.Host == wanted[0],
		}))
	}
	for i := range f.Etcds {
		e := &f.Etcds[i]
		for member, name := range endpoint.EtcdNamesOn(f.Object, e) {
			claims = append(claims, f.judged(table.Claim{
				Namespace: e.Namespace, Etcd: e.Name, Cluster: routes.OfEtcd(e.Namespace, e.Name, member).Cluster, Names: []string{name},
				// Each name leads to its own member, and to any other while that one does not serve.
				Backends: slices.Concat(f.backendsOf(e.Namespace, names.EtcdMember(e.Name, member)), f.backendsOf(e.Namespace, names.EtcdClients(e.Name))),
				Created:  e.CreationTimestamp.Time, InUse: len(e.Status.Endpoints) > 0,
			}))
		}
	}
	return claims
}

func (f *facts) backendsOf(namespace, service string) []world.Backend {
	return f.Backends[types.NamespacedName{Namespace: namespace, Name: service}]
}

// judged sorts a claim's names by the namespace's rights.
func (f *facts) judged(c table.Claim) table.Claim {
	allowed := endpoint.Allows(f.Object, c.Namespace, f.NamespaceLabels[c.Namespace])
	for _, name := range c.Names {
		switch right := endpoint.RightTo(f.Object, c.Namespace, name); {
		case !allowed || right == endpoint.Forbidden:
			c.Barred = append(c.Barred, name)
		case right == endpoint.KeepOnly:
			c.Ungranted = append(c.Ungranted, name)
		}
	}
	return c
}
