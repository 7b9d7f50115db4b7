package observe

import (
	"context"
	"errors"

	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/fields"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/observe/scope"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

const (
	gatewayIndex = "gateway"
	etcdIndex    = "etcd"
	serviceIndex = "service"
)

// Index adds the indexes that the observers of gateways and hosted etcds need.
func Index(ctx context.Context, indexer client.FieldIndexer, s scope.Scope) error {
	byGateway := func(object client.Object) []string { return []string{GatewayOf(object).String()} }
	errs := []error{
		indexer.IndexField(ctx, &cpv1.TrellisControlPlane{}, gatewayIndex, byGateway),
		indexer.IndexField(ctx, &cpv1.TrellisControlPlane{}, etcdIndex, func(cp client.Object) []string { return []string{EtcdOf(cp).Name} }),
		indexer.IndexField(ctx, &discoveryv1.EndpointSlice{}, serviceIndex, serviceOf),
	}
	if s.HostedEtcd {
		errs = append(errs, indexer.IndexField(ctx, &cpv1.TrellisEtcd{}, gatewayIndex, byGateway))
	}
	return errors.Join(errs...)
}

// GatewayOf returns the gateway that a control plane or a hosted etcd asks for. The name is empty if there is none.
func GatewayOf(object client.Object) client.ObjectKey {
	switch o := object.(type) {
	case *cpv1.TrellisControlPlane:
		return world.GatewayOf(o)
	case *cpv1.TrellisEtcd:
		return world.GatewayOfEtcd(o)
	}
	return client.ObjectKey{}
}

// EtcdOf returns the hosted etcd that a control plane refers to. The name is empty if there is none.
func EtcdOf(cp client.Object) client.ObjectKey {
	return beside(cp, cp.(*cpv1.TrellisControlPlane).Spec.Etcd.Ref.Name)
}

// AttachedTo lists, from the cache, the control planes or the etcds that ask for a gateway.
func AttachedTo(gateway client.Object) client.ListOption {
	return client.MatchingFields{gatewayIndex: client.ObjectKeyFromObject(gateway).String()}
}

// UsersOf lists, from the cache, the control planes that refer to a TrellisEtcd.
func UsersOf(e client.Object) client.ListOption {
	return &client.ListOptions{Namespace: e.GetNamespace(), FieldSelector: fields.OneTermEqualSelector(etcdIndex, e.GetName())}
}

// serviceOf leaves out the slices that Kubernetes mirrors from a user's Endpoints, which carry the Service's labels.
func serviceOf(slice client.Object) []string {
	if slice.GetLabels()[discoveryv1.LabelManagedBy] != owned.SliceManager {
		return nil
	}
	return []string{client.ObjectKey{Namespace: slice.GetNamespace(), Name: slice.GetLabels()[discoveryv1.LabelServiceName]}.String()}
}
