package controlplane

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/scope"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// CacheOptions keeps workers, other shards' clusters and other people's objects out of the manager's memory.
// Control planes, their Services and their records stay, since a gateway or a hosted etcd may serve those of any shard.
func CacheOptions(shard scope.Shard) (cache.Options, error) {
	clusters, err := shard.Narrow(labels.Everything(), clusterv1.WatchLabel)
	if err != nil {
		return cache.Options{}, fmt.Errorf("the shard's name is no label value: %w", err)
	}
	machines, err := shard.Narrow(having(clusterv1.MachineControlPlaneLabel), owned.ShardLabel)
	all := cache.ByObject{Label: labels.Everything()}
	ours := cache.ByObject{Label: having(owned.Label)}
	return cache.Options{
		// Machines, and their parts, whose kinds are not known beforehand.
		DefaultLabelSelector: machines,
		DefaultTransform:     trim,
		ByObject: map[client.Object]cache.ByObject{
			&cpv1.TrellisControlPlane{}:  all,
			&cpv1.TrellisRecovery{}:      all,
			&clusterv1.Cluster{}:         {Label: clusters},
			observe.CRDMetadata():        all,
			&corev1.Secret{}:             {Label: labels.Everything(), Transform: secrets.TrimMetadata},
			&corev1.ConfigMap{}:          ours,
			&corev1.Service{}:            ours,
			&discoveryv1.EndpointSlice{}: ours,

			&cpv1.TrellisGateway{}:          all,
			&corev1.Namespace{}:             all,
			&appsv1.Deployment{}:            ours,
			&policyv1.PodDisruptionBudget{}: ours,
			&corev1.ServiceAccount{}:        ours,
			&rbacv1.Role{}:                  ours,
			&rbacv1.RoleBinding{}:           ours,

			&cpv1.TrellisEtcd{}:             all,
			&appsv1.StatefulSet{}:           ours,
			&corev1.Pod{}:                   ours,
			&corev1.PersistentVolumeClaim{}: ours,
		},
	}, err
}

func having(label string) labels.Selector {
	requirement, err := labels.NewRequirement(label, selection.Exists, nil)
	if err != nil {
		panic(err) // The labels are constants.
	}
	return labels.NewSelector().Add(*requirement)
}

// trim drops managedFields, and keeps only the metadata of infrastructure.
func trim(object any) (any, error) {
	switch o := object.(type) {
	case *unstructured.Unstructured:
		delete(o.Object, "spec")
		delete(o.Object, "status")
	case *metav1.PartialObjectMetadata:
		o.Annotations = nil
	case *corev1.Namespace:
		o.Annotations = nil
	}
	return cache.TransformStripManagedFields()(object)
}
