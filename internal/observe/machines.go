package observe

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/external"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world"
)

func inControlPlaneOf(cluster *clusterv1.Cluster) []client.ListOption {
	return []client.ListOption{
		client.InNamespace(cluster.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: cluster.Name}, client.HasLabels{clusterv1.MachineControlPlaneLabel},
	}
}

func (o *ControlPlane) readMachines(ctx context.Context, v view, w *world.World) error {
	notes := o.notesOn(o.Key)
	// A shard's cache has a Machine only once a pass has given it the shard's label.
	checksCache := o.Shard.IsPart() && (w.Live || !notes.isCached)
	if checksCache {
		v = o.view(true)
	}
	var list clusterv1.MachineList
	if err := v.List(ctx, &list, inControlPlaneOf(w.Cluster)...); err != nil {
		return fmt.Errorf("listing Machines: %w", err)
	}
	if checksCache {
		notes.isCached = !slices.ContainsFunc(list.Items, func(m clusterv1.Machine) bool {
			return o.Cached.Get(ctx, client.ObjectKeyFromObject(&m), &clusterv1.Machine{}, client.UnsafeDisableDeepCopy) != nil
		})
	}
	slices.SortFunc(list.Items, func(a, b clusterv1.Machine) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	var configs bootstrapv1.KubeadmConfigList
	if !w.BootstrapProviderMissing {
		if err := v.List(ctx, &configs, inControlPlaneOf(w.Cluster)...); err != nil {
			return fmt.Errorf("listing KubeadmConfigs: %w", err)
		}
	}
	unattached := map[string]*bootstrapv1.KubeadmConfig{}
	for i, config := range configs.Items {
		unattached[config.Name] = &configs.Items[i]
	}
	served, reached := map[types.UID]world.Served{}, map[types.UID]world.Reached{}
	for i := range list.Items {
		m := world.Machine{Machine: &list.Items[i], Served: notes.served[list.Items[i].UID], Reached: notes.reached[list.Items[i].UID]}
		listed := unattached[m.Spec.Bootstrap.ConfigRef.Name]
		delete(unattached, m.Spec.Bootstrap.ConfigRef.Name)
		if !metav1.IsControlledBy(m, w.ControlPlane) {
			w.Foreign = append(w.Foreign, m.Machine)
			continue
		}
		if err := o.readParts(ctx, v, &m, listed, !w.BootstrapProviderMissing); err != nil {
			return fmt.Errorf("reading the parts of Machine %s: %w", m.Name, err)
		}
		w.Machines, served[m.UID], reached[m.UID] = append(w.Machines, m), m.Served, m.Reached
	}
	notes.served, notes.reached = served, reached
	o.readUnattached(ctx, v, w, unattached)
	return nil
}

// readParts is given the Machine's KubeadmConfig, or nil if the list of labelled ones lacked it.
func (o *ControlPlane) readParts(ctx context.Context, v view, m *world.Machine, listed *bootstrapv1.KubeadmConfig, hasConfigKind bool) (err error) {
	if ref := m.Spec.Bootstrap.ConfigRef; hasConfigKind && ref.GroupKind() == bootstrap.ConfigKind.GroupKind() {
		m.Config = listed
		if listed == nil {
			m.Config, err = objects.Get[bootstrapv1.KubeadmConfig](ctx, beside(m, ref.Name), o.Live)
		}
	}
	if err == nil {
		m.Infrastructure, err = o.readInfrastructure(ctx, v, m.Spec.InfrastructureRef, m.Namespace)
	}
	if err == nil && m.Infrastructure != nil {
		err = o.Watch.add(m.Infrastructure)
	}
	if err == nil && m.Config != nil && slices.Contains(bootstrap.SourceNames(&m.Config.Spec), names.NodeCertificates(m.Config.Name)) {
		m.NodeSecret, err = o.secrets(ctx, beside(m, names.NodeCertificates(m.Config.Name)))
	}
	if name := ptr.Deref(m.Spec.Bootstrap.DataSecretName, ""); err == nil && name != "" {
		// The data never changes, so even a live observation takes it from the cache.
		m.Data, err = o.data(ctx, beside(m, name))
	}
	return err
}

// readUnattached leaves out what it cannot read, since nothing waits for these parts to go.
func (o *ControlPlane) readUnattached(ctx context.Context, v view, w *world.World, configs map[string]*bootstrapv1.KubeadmConfig) {
	for _, name := range slices.Sorted(maps.Keys(configs)) {
		// A Machine that has lost its labels is in no list.
		hasMachine, err := objects.Find(ctx, beside(w.Cluster, name), &clusterv1.Machine{}, v)
		if hasMachine || err != nil || metav1.GetControllerOf(configs[name]) != nil {
			continue
		}
		ref := w.ControlPlane.Spec.MachineTemplate.Spec.InfrastructureRef
		ref.Kind, ref.Name = strings.TrimSuffix(ref.Kind, clusterv1.TemplateSuffix), name
		if infrastructure, err := o.readInfrastructure(ctx, o.view(true), ref, w.Cluster.Namespace); err == nil {
			w.Unattached = append(w.Unattached, world.Parts{Config: configs[name], Infrastructure: infrastructure})
		}
	}
}

// knownTemplate is an infrastructure template that Trellis had nothing to change in. No cache holds those.
type knownTemplate struct {
	ref    clusterv1.ContractVersionedObjectReference
	object *unstructured.Unstructured
	at     time.Time
}

// templateLife is how long a pass that takes no step goes by such a one.
const templateLife = 10 * time.Second

func (o *ControlPlane) readTemplate(ctx context.Context, w *world.World) {
	known, ref := &o.notesOn(o.Key).template, w.ControlPlane.Spec.MachineTemplate.Spec.InfrastructureRef
	if !w.Live && known.ref == ref && time.Since(known.at) < templateLife {
		w.Template = known.object
		return
	}
	*known = knownTemplate{}
	w.Template, w.TemplateErr = o.readInfrastructure(ctx, o.view(true), ref, w.Cluster.Namespace)
	if w.Template != nil && slices.ContainsFunc(w.Template.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return owner.UID == w.Cluster.UID }) {
		*known = knownTemplate{ref: ref, object: w.Template, at: time.Now()}
	}
}

// readInfrastructure returns nil for an object that does not exist.
func (m *Management) readInfrastructure(ctx context.Context, v view, ref clusterv1.ContractVersionedObjectReference, namespace string) (*unstructured.Unstructured, error) {
	object, err := external.GetObjectFromContractVersionedRef(ctx, contractReader{view: v, crds: m.Scope.Reader}, ref, namespace)
	return object, client.IgnoreNotFound(err)
}

// contractReader serves upstream's lookup by reference, which reads a CRD and then the object.
type contractReader struct {
	view
	crds client.Reader
}

func (c contractReader) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if _, isCRD := into.(*metav1.PartialObjectMetadata); isCRD {
		return c.crds.Get(ctx, key, into)
	}
	found, err := objects.Find(ctx, key, into, c.thorough...)
	if err == nil && !found {
		return apierrors.NewNotFound(clusterv1.GroupVersion.WithResource(into.GetObjectKind().GroupVersionKind().Kind).GroupResource(), key.Name)
	}
	return err
}
