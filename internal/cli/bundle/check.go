package bundle

import (
	"context"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world/record"
)

// Check fails if the management cluster lacks a provider, or runs a cluster of this name already.
func (b *Bundle) Check(ctx context.Context, to client.Client) error {
	checked := map[schema.GroupVersionKind]bool{}
	for _, object := range b.objects {
		if kind := object.GroupVersionKind(); !checked[kind] {
			if err := checkKind(ctx, to, kind); err != nil {
				return err
			}
			checked[kind] = true
		}
	}
	cluster, err := objects.Get[clusterv1.Cluster](ctx, b.cluster, to)
	switch {
	case err != nil || cluster != nil && metav1.HasAnnotation(cluster.ObjectMeta, importingAnnotation):
		return err
	case cluster == nil:
		return b.checkHostedEtcd(ctx, to)
	}
	stored, err := objects.Get[corev1.ConfigMap](ctx, client.ObjectKey{Namespace: b.cluster.Namespace, Name: names.ClusterConfiguration(b.cluster.Name)}, to)
	if err != nil {
		return err
	}
	if r, err := record.Read(stored); err != nil || r.HadMachine || !cluster.DeletionTimestamp.IsZero() {
		return fmt.Errorf("this management cluster has a Cluster %s that has had Machines, or is being deleted; check --context, and do not import a cluster twice", b.cluster.Name)
	}
	return b.checkHostedEtcd(ctx, to)
}

// checkKind lets only a provider's kinds pass, and none whose objects would be outside the namespace.
func checkKind(ctx context.Context, to client.Client, kind schema.GroupVersionKind) error {
	mapping, err := to.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return fmt.Errorf("the management cluster does not serve %s of %s; install its provider, at the version that the old one had", kind.Kind, kind.GroupVersion())
	}
	if mapping.Scope.Name() != meta.RESTScopeNameNamespace {
		return fmt.Errorf("the bundle holds a %s, which belongs to no namespace, so Trellis has not written it; choose another with --snapshot", kind.Kind)
	}
	if kind.Group == "" || strings.HasSuffix("."+kind.Group, "."+clusterv1.GroupVersion.Group) {
		return nil
	}
	crd := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"}}
	if err := to.Get(ctx, client.ObjectKey{Name: mapping.Resource.GroupResource().String()}, crd); client.IgnoreNotFound(err) != nil {
		return err
	}
	if crd.Labels["cluster.x-k8s.io/v1beta2"]+crd.Labels["cluster.x-k8s.io/v1beta1"] == "" {
		return fmt.Errorf("the bundle holds a %s, which is no Cluster API provider's, so Trellis has not written it; choose another with --snapshot", kind.GroupKind())
	}
	return nil
}

// checkHostedEtcd refuses an empty etcd that Git has founded here. Under the imported CA, the running API servers would serve it.
func (b *Bundle) checkHostedEtcd(ctx context.Context, to client.Client) error {
	if b.HostedEtcd() == "" {
		return nil
	}
	existing, err := objects.Get[cpv1.TrellisEtcd](ctx, client.ObjectKey{Namespace: b.cluster.Namespace, Name: b.HostedEtcd()}, to)
	if existing == nil {
		return err
	}
	return fmt.Errorf("TrellisEtcd %s exists here, and does not have the cluster's data; stop what applies it, delete it and its volumes, and import again", existing.Name)
}
