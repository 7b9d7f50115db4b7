package observe

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/cluster-api/util/labels/format"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
)

// Gateway is the source of one pass.
type Gateway struct {
	*Management
	Key client.ObjectKey
	// Latest is the last world that it has returned.
	Latest world.Gateway
}

// Observe reads all of a gateway's world. Its clients come from the cache even if live is set, since only that has them by gateway.
func (o *Gateway) Observe(ctx context.Context, live bool) world.Gateway {
	w := world.Gateway{Observation: o.begin(live), Image: o.Image, NamespacesWatched: o.Scope.ClusterWide}
	w.Object, w.Err = objects.Get[cpv1.TrellisGateway](ctx, o.Key, o.view(live))
	if w.Object == nil || !o.Shard.Has(w.Object) {
		w.Object = nil
	} else {
		w.Err = o.readObjects(ctx, o.view(live), &w)
	}
	o.Latest = w
	return w
}

// Read adds nothing, since no read of a gateway's world is costly.
func (*Gateway) Read(_ context.Context, w world.Gateway, _ world.Reads) world.Gateway { return w }

func (o *Gateway) readObjects(ctx context.Context, v view, w *world.Gateway) (err error) {
	key := beside(w.Object, names.Gateway(w.Object.Name))
	if w.Table, err = objects.Get[corev1.ConfigMap](ctx, key, v.thorough...); err != nil {
		return err
	}
	if w.Secret, err = v.secrets(ctx, key); err != nil {
		return err
	}
	w.TLSRoutes = o.readTLSRoutes(ctx, w.Object)
	return errors.Join(client.IgnoreNotFound(v.Get(ctx, key, &w.Service)), client.IgnoreNotFound(v.Get(ctx, key, &w.Deployment)), o.readClients(ctx, w))
}

func (o *Gateway) readClients(ctx context.Context, w *world.Gateway) error {
	var (
		planes cpv1.TrellisControlPlaneList
		etcds  cpv1.TrellisEtcdList
	)
	errs := []error{o.Cached.List(ctx, &planes, AttachedTo(w.Object), client.UnsafeDisableDeepCopy)}
	if o.Scope.HostedEtcd {
		errs = append(errs, o.Cached.List(ctx, &etcds, AttachedTo(w.Object), client.UnsafeDisableDeepCopy))
	}
	w.ControlPlanes, w.Etcds = planes.Items, etcds.Items
	w.Backends, w.NamespaceLabels = map[client.ObjectKey][]world.Backend{}, map[string]labels.Set{}
	for i := range w.ControlPlanes {
		cp := &w.ControlPlanes[i]
		w.NamespaceLabels[cp.Namespace] = nil
		errs = append(errs, o.readSlices(ctx, w, beside(cp, names.APIServerService(w.ClusterOf(cp)))))
	}
	for i := range w.Etcds {
		e := &w.Etcds[i]
		w.NamespaceLabels[e.Namespace] = nil
		errs = append(errs, o.readClusterIP(ctx, w, beside(e, names.EtcdClients(e.Name))))
		for member := range world.EtcdNames {
			errs = append(errs, o.readClusterIP(ctx, w, beside(e, names.EtcdMember(e.Name, member))))
		}
	}
	for namespace := range w.NamespaceLabels {
		set, err := o.namespaceLabels(ctx, w.Object, namespace)
		w.NamespaceLabels[namespace], errs = set, append(errs, err)
	}
	return errors.Join(errs...)
}

// readSlices checks the addresses again, since others than Trellis may have the right to write EndpointSlices.
func (o *Gateway) readSlices(ctx context.Context, w *world.Gateway, service client.ObjectKey) error {
	var list discoveryv1.EndpointSliceList
	err := o.Cached.List(ctx, &list, client.MatchingFields{serviceIndex: service.String()}, client.UnsafeDisableDeepCopy)
	w.Backends[service] = slices.DeleteFunc(world.BackendsOf(list.Items), func(b world.Backend) bool {
		return o.Addresses.CheckBackend(ctx, service.Namespace, b.Addr()) != nil
	})
	return err
}

func (o *Gateway) readClusterIP(ctx context.Context, w *world.Gateway, key client.ObjectKey) error {
	service, err := objects.Get[corev1.Service](ctx, key, o.Cached)
	if service != nil && len(service.Spec.Ports) > 0 {
		at := netip.AddrPortFrom(network.ParseAddress(service.Spec.ClusterIP), uint16(service.Spec.Ports[0].Port)) //nolint:gosec // The API server bounds it.
		w.Backends[key] = []world.Backend{{AddrPort: at, Ready: true}}
	}
	return err
}

func (o *Gateway) readTLSRoutes(ctx context.Context, g *cpv1.TrellisGateway) world.TLSRoutes {
	var list unstructured.UnstructuredList
	version, err := o.Scope.ServedVersion(schema.GroupResource{Group: world.TLSRouteKind.Group, Resource: "tlsroutes"})
	if version != "" {
		list.SetGroupVersionKind(world.TLSRouteKind.WithVersion(version))
		err = o.Live.List(ctx, &list, client.InNamespace(g.Namespace), client.MatchingLabels{world.GatewayLabel: format.MustFormatValue(g.Name)})
	}
	if client.IgnoreNotFound(err) != nil {
		return world.TLSRoutes{Err: fmt.Errorf("listing TLSRoutes: %w", err)}
	}
	return world.TLSRoutes{Version: version, Items: list.Items}
}

// namespaceLabels reads them only if the gateway selects by them.
func (m *Management) namespaceLabels(ctx context.Context, g *cpv1.TrellisGateway, name string) (labels.Set, error) {
	if g.Spec.AllowedNamespaces.From != cpv1.SelectedNamespaces {
		return nil, nil
	}
	var namespace corev1.Namespace
	err := m.Scope.Reader.Get(ctx, client.ObjectKey{Name: name}, &namespace)
	return namespace.Labels, client.IgnoreNotFound(err)
}

// attachment reads what a gateway has given the routes under some keys.
func (m *Management) attachment(ctx context.Context, v view, key client.ObjectKey, namespace string, routeKeys ...string) (a world.Attachment, err error) {
	if !m.Scope.Has(key.Namespace) || !m.Scope.Gateways {
		return a, nil
	}
	a.Gateway, err = objects.Get[cpv1.TrellisGateway](ctx, key, v)
	if a.Gateway == nil {
		return a, err
	}
	if a.NamespaceLabels, err = m.namespaceLabels(ctx, a.Gateway, namespace); err != nil {
		return a, err
	}
	table := &corev1.ConfigMap{}
	err = v.Get(ctx, beside(a.Gateway, names.Gateway(key.Name)), table, client.UnsafeDisableDeepCopy)
	for _, key := range routeKeys {
		route, _ := TableIn(table).Get(key)
		a.Names, a.Taken = append(a.Names, route.Names...), append(a.Taken, route.Taken...)
	}
	return a, client.IgnoreNotFound(err)
}

// TableIn returns nil for an object that is not a route table.
func TableIn(object client.Object) routes.Table {
	if config, ok := object.(*corev1.ConfigMap); ok && config.Labels[world.GatewayLabel] != "" {
		return config.Data
	}
	return nil
}
