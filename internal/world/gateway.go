package world

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// GatewayLabel holds the name of the gateway that an object or a Pod belongs to.
const GatewayLabel = "trellis.cluster.x-k8s.io/gateway"

// TLSRouteKind is Gateway API's.
var TLSRouteKind = schema.GroupKind{Group: "gateway.networking.k8s.io", Kind: "TLSRoute"}

// Gateway is one observation of a gateway.
type Gateway struct {
	Observation
	// Object is nil if it is gone.
	Object *cpv1.TrellisGateway
	// Table and Secret are nil if they do not exist, and Service and Deployment empty.
	Table      *corev1.ConfigMap
	Secret     *corev1.Secret
	Service    corev1.Service
	Deployment appsv1.Deployment
	// Image is the manager's setting.
	Image string

	// ControlPlanes and Etcds are those that ask for the gateway.
	ControlPlanes []cpv1.TrellisControlPlane
	Etcds         []cpv1.TrellisEtcd
	// Backends holds what is behind each of their Services, without the addresses that may not be published.
	Backends map[types.NamespacedName][]Backend
	// NamespaceLabels are read only if the gateway selects by them. NamespacesWatched means that an event tells of a change.
	NamespaceLabels   map[string]labels.Set
	NamespacesWatched bool

	TLSRoutes TLSRoutes
}

// TLSRoutes are those with a gateway's label.
type TLSRoutes struct {
	// Version is empty if the cluster has no such kind.
	Version string
	Items   []unstructured.Unstructured
	Err     error
}

// ClusterOf returns the name of an attached control plane's Cluster, or "".
func (g *Gateway) ClusterOf(cp *cpv1.TrellisControlPlane) string {
	cluster := owned.ClusterOf(cp)
	if cluster == "" && g.Table != nil {
		// A restore strips the owner for a while.
		had, _ := routes.Table(g.Table.Data).Get(routes.Key(cp.Namespace, cp.Name))
		cluster = had.Cluster
	}
	// An owner reference may hold any text, and the table has no room for that.
	if len(validation.IsValidLabelValue(cluster)) > 0 {
		return ""
	}
	return cluster
}
