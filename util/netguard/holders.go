package netguard

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// +kubebuilder:rbac:groups="",resources=nodes;pods;services,verbs=list;watch

const addressIndex = "address"

// holder is what has an address in the management cluster. Addresses go by these objects and not
// by ranges, which many network plugins do not publish, and which hosts outside may overlap.
type holder struct {
	// namespace is the one that may use the address, or empty.
	namespace         string
	shared, isService bool
	addresses         []string
	// balancers are those of a Service's load balancer.
	balancers []string
}

func (h holder) all() []string { return slices.Concat(h.addresses, h.balancers) }

func kinds() []client.Object {
	return []client.Object{&corev1.Node{}, &corev1.Pod{}, &corev1.Service{}, &discoveryv1.EndpointSlice{}}
}

// Watch adds a cache of the management cluster's addresses to a manager, which starts no controller before it is filled.
func (g *Guard) Watch(ctx context.Context, mgr manager.Manager) error {
	holders, err := cluster.New(mgr.GetConfig(), func(o *cluster.Options) {
		o.Scheme, o.HTTPClient = mgr.GetScheme(), mgr.GetHTTPClient()
		o.MapperProvider = func(*rest.Config, *http.Client) (meta.RESTMapper, error) { return mgr.GetRESTMapper(), nil }
		o.Cache = cache.Options{DefaultTransform: trim, DefaultUnsafeDisableDeepCopy: new(true), ByObject: map[client.Object]cache.ByObject{
			// A Pod that has ended keeps its address in its status.
			&corev1.Pod{}: {Field: fields.ParseSelectorOrDie("status.phase!=Succeeded,status.phase!=Failed")},
			// The API servers of a managed cluster are no Nodes.
			&discoveryv1.EndpointSlice{}: {Field: fields.SelectorFromSet(fields.Set{"metadata.namespace": metav1.NamespaceDefault, "metadata.name": "kubernetes"})},
		}}
	})
	if err != nil {
		return fmt.Errorf("watching the management cluster's addresses: %w", err)
	}
	g.holders = holders.GetCache()
	for _, kind := range kinds() {
		if err := g.holders.IndexField(ctx, kind, addressIndex, func(o client.Object) []string { return holderOf(o).all() }); err != nil {
			return fmt.Errorf("indexing the management cluster's addresses: %w", err)
		}
	}
	return mgr.Add(holders)
}

// Changes returns sources that call users for each address whose holder comes, goes or changes.
func (g *Guard) Changes(users func(ctx context.Context, address string) []reconcile.Request) (sources []source.Source) {
	if g == nil || g.holders == nil {
		return nil
	}
	mapped := handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) (requests []reconcile.Request) {
		for _, address := range holderOf(object).all() {
			requests = append(requests, users(ctx, address)...)
		}
		return requests
	})
	changed := predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		return !reflect.DeepEqual(holderOf(e.ObjectOld), holderOf(e.ObjectNew))
	}}
	for _, kind := range kinds() {
		sources = append(sources, source.Kind[client.Object](g.holders, kind, mapped, changed))
	}
	return sources
}

func (g *Guard) holdersOf(ctx context.Context, address netip.Addr) (found []holder) {
	if g == nil || g.holders == nil {
		return nil
	}
	for _, list := range []client.ObjectList{&corev1.NodeList{}, &corev1.PodList{}, &corev1.ServiceList{}, &discoveryv1.EndpointSliceList{}} {
		if g.holders.List(ctx, list, client.MatchingFields{addressIndex: address.String()}) != nil {
			// Only a cache that is not running fails. What cannot be checked is refused.
			return []holder{{}}
		}
		_ = meta.EachListItem(list, func(item runtime.Object) error {
			found = append(found, holderOf(item))
			return nil
		})
	}
	return found
}

// holderOf takes only addresses that Kubernetes has assigned. A tenant could put any in a Service's externalIPs.
func holderOf(object runtime.Object) (h holder) {
	var texts []string
	switch o := object.(type) {
	case *corev1.Node:
		// Cluster API writes this, so a cluster that manages itself may use its own Nodes.
		h.namespace = o.Annotations[clusterv1.ClusterNamespaceAnnotation]
		for _, a := range o.Status.Addresses {
			texts = append(texts, a.Address)
		}
	case *corev1.Pod:
		h.namespace, h.shared = o.Namespace, o.Labels[SharedLabel] == "true"
		for _, ip := range o.Status.PodIPs {
			if !o.Spec.HostNetwork {
				texts = append(texts, ip.IP)
			}
		}
	case *corev1.Service:
		h.shared, h.isService, texts = o.Labels[SharedLabel] == "true", true, o.Spec.ClusterIPs
		for _, ingress := range o.Status.LoadBalancer.Ingress {
			h.balancers = append(h.balancers, normalized(ingress.IP)...)
		}
		// One without a selector may lead anywhere, as the kubernetes Service does.
		if len(o.Spec.Selector) > 0 {
			h.namespace = o.Namespace
		}
	case *discoveryv1.EndpointSlice:
		for _, e := range o.Endpoints {
			texts = append(texts, e.Addresses...)
		}
	}
	h.addresses = normalized(texts...)
	return h
}

func normalized(texts ...string) (addresses []string) {
	for _, text := range texts {
		if address, err := netip.ParseAddr(text); err == nil {
			addresses = append(addresses, address.Unmap().String())
		}
	}
	return addresses
}

// trim keeps what holderOf reads.
func trim(object any) (any, error) {
	only := func(all map[string]string, key string) map[string]string {
		if value, ok := all[key]; ok {
			return map[string]string{key: value}
		}
		return nil
	}
	metadata := func(m metav1.ObjectMeta) metav1.ObjectMeta {
		return metav1.ObjectMeta{
			Namespace: m.Namespace, Name: m.Name, ResourceVersion: m.ResourceVersion,
			Labels: only(m.Labels, SharedLabel), Annotations: only(m.Annotations, clusterv1.ClusterNamespaceAnnotation),
		}
	}
	switch o := object.(type) {
	case *corev1.Node:
		return &corev1.Node{ObjectMeta: metadata(o.ObjectMeta), Status: corev1.NodeStatus{Addresses: o.Status.Addresses}}, nil
	case *corev1.Pod:
		return &corev1.Pod{ObjectMeta: metadata(o.ObjectMeta), Spec: corev1.PodSpec{HostNetwork: o.Spec.HostNetwork}, Status: corev1.PodStatus{PodIPs: o.Status.PodIPs}}, nil
	case *corev1.Service:
		return &corev1.Service{ObjectMeta: metadata(o.ObjectMeta), Spec: corev1.ServiceSpec{ClusterIPs: o.Spec.ClusterIPs, Selector: o.Spec.Selector}, Status: corev1.ServiceStatus{LoadBalancer: o.Status.LoadBalancer}}, nil
	default:
		return object, nil
	}
}
