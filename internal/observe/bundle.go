package observe

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world"
)

// references are the places in those, and in a Cluster and its control plane, that name another provider's object.
var references = [][]string{
	{"spec", "infrastructureRef"}, {"spec", "bootstrap", "configRef"}, {"spec", "machineTemplate", "spec", "infrastructureRef"},
	{"spec", "template", "spec", "infrastructureRef"}, {"spec", "template", "spec", "bootstrap", "configRef"},
}

// bundle gathers the objects that another management cluster needs to take a cluster over.
type bundle struct {
	*Management
	cluster *clusterv1.Cluster
	to      *json.Encoder
	written map[types.UID]bool
	// secrets are those that the objects so far have named.
	secrets []string
}

// WriteBundle writes a cluster's management objects and keys as they are now, one JSON document each.
// The credentials of the bucket, and those of the cloud, are not among them.
func (m *Management) WriteBundle(ctx context.Context, to io.Writer, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) error {
	b := &bundle{Management: m, cluster: cluster, to: json.NewEncoder(to), written: map[types.UID]bool{}}
	errs := []error{
		b.addNamed(ctx, clusterv1.GroupVersion.WithKind(clusterv1.ClusterKind), cluster.Name),
		b.addNamed(ctx, cpv1.GroupVersion.WithKind(cpv1.TrellisControlPlaneKind), cp.Name),
		b.addNamed(ctx, corev1.SchemeGroupVersion.WithKind("ConfigMap"), names.ClusterConfiguration(cluster.Name)),
	}
	if name := cp.Spec.Etcd.Ref.Name; name != "" {
		errs = append(errs, b.addNamed(ctx, cpv1.GroupVersion.WithKind(cpv1.TrellisEtcdKind), name))
	}
	for _, kind := range world.MachineKinds {
		errs = append(errs, b.addLabelled(ctx, clusterv1.GroupVersion.WithKind(kind)))
	}
	// Cluster API's own type marks keys and bootstrap data, and keeps other Secrets with the cluster's label out.
	errs = append(errs, b.addLabelled(ctx, corev1.SchemeGroupVersion.WithKind("Secret"), client.MatchingFields{"type": string(clusterv1.ClusterSecretType)}))
	wanted := slices.Sorted(slices.Values(append(world.SecretNames(cp, cluster.Name), b.secrets...)))
	for _, name := range slices.Compact(wanted) {
		if name != cp.Spec.Etcd.Maintenance.Snapshots.S3.SecretRef.Name {
			errs = append(errs, b.addNamed(ctx, corev1.SchemeGroupVersion.WithKind("Secret"), name))
		}
	}
	return cmp.Or(errs...)
}

func (b *bundle) addNamed(ctx context.Context, kind schema.GroupVersionKind, name string) error {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(kind)
	if found, err := objects.Find(ctx, beside(b.cluster, name), object, b.Live); !found {
		return err
	}
	return b.add(ctx, object)
}

func (b *bundle) addLabelled(ctx context.Context, kind schema.GroupVersionKind, options ...client.ListOption) error {
	options = append(options, client.InNamespace(b.cluster.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: b.cluster.Name}, client.Limit(100))
	for next, isOver := "", false; !isOver; isOver = next == "" {
		var page unstructured.UnstructuredList
		page.SetGroupVersionKind(kind)
		if err := b.Live.List(ctx, &page, append(options, client.Continue(next))...); err != nil {
			return err
		}
		for i := range page.Items {
			if err := b.add(ctx, &page.Items[i]); err != nil {
				return err
			}
		}
		next = page.GetContinue()
	}
	return nil
}

// add also takes what the object refers to.
func (b *bundle) add(ctx context.Context, object *unstructured.Unstructured) error {
	if b.written[object.GetUID()] {
		return nil
	}
	b.written[object.GetUID()] = true
	delete(object.Object, "status")
	if err := b.to.Encode(object); err != nil {
		return err
	}
	for _, ref := range b.follow(object) {
		named, err := b.readInfrastructure(ctx, b.view(true), ref, b.cluster.Namespace)
		if named != nil && named.GetNamespace() == b.cluster.Namespace {
			err = b.add(ctx, named)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// follow returns an object's references, and notes the Secrets that a worker's config is made from.
func (b *bundle) follow(object *unstructured.Unstructured) (refs []clusterv1.ContractVersionedObjectReference) {
	for _, place := range references {
		var ref clusterv1.ContractVersionedObjectReference
		// The lookup finds only kinds with a provider's contract label, so a tenant cannot have the manager read anything else.
		if decodeAt(object, place, &ref) && ref.IsDefined() {
			refs = append(refs, ref)
		}
	}
	if object.GroupVersionKind().Group != bootstrap.ConfigKind.Group {
		return refs
	}
	for _, place := range [][]string{{"spec"}, {"spec", "template", "spec"}} {
		var (
			ours   configv1.TrellisConfigSpec
			theirs bootstrapv1.KubeadmConfigSpec
		)
		if decodeAt(object, place, &ours) && decodeAt(object, place, &theirs) {
			b.secrets = slices.Concat(b.secrets, bootstrap.SourceNames(&theirs), bootstrap.SourceNames(&ours.KubeadmConfigSpec), certificates.ForWorker(ours.Certificates).SecretNames(b.cluster.Name))
		}
	}
	if object.GetKind() == configv1.TrellisConfigKind {
		refs = append(refs, clusterv1.ContractVersionedObjectReference{APIGroup: bootstrap.ConfigKind.Group, Kind: bootstrap.ConfigKind.Kind, Name: names.WorkerConfig(object.GetName())})
	}
	return refs
}

func decodeAt[T any](object *unstructured.Unstructured, place []string, into *T) bool {
	content, found, _ := unstructured.NestedMap(object.Object, place...)
	return found && runtime.DefaultUnstructuredConverter.FromUnstructured(content, into) == nil
}
