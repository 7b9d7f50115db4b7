package controlplane

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/external"
	"sigs.k8s.io/cluster-api/util/annotations"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// view reads the management cluster, from the cache or live.
type view struct {
	client.Reader
	secrets secrets.Getter
	data    func(context.Context, client.ObjectKey) (bootstrap.Data, error)
	isLive  bool
	// probesEtcd means that etcd is asked now. Otherwise its last report serves.
	probesEtcd bool
}

// observe only reads.
func (r *reconciler) observe(ctx context.Context, v view, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) (*assess.Assessment, error) {
	f := &assess.Facts{Now: r.Now(), ControlPlane: cp, Cluster: cluster, Refused: map[netip.Addr]string{}}
	installed, err := r.hasBootstrapProvider(ctx)
	if err != nil {
		return nil, err
	}
	f.BootstrapProviderMissing = !installed
	if err := r.readMachines(ctx, v, f); err != nil {
		return nil, err
	}
	if err := r.readRecord(ctx, v, f); err != nil {
		return nil, err
	}
	if err := r.readExposure(ctx, v, f); err != nil {
		return nil, fmt.Errorf("reading what provides the endpoint: %w", err)
	}
	if err := r.readHosted(ctx, v, f); err != nil {
		return nil, fmt.Errorf("reading the TrellisEtcd: %w", err)
	}
	if err := f.ResolveNetwork(); err != nil {
		return nil, err
	}
	if f.Secrets, err = v.secrets.All(ctx, cp.Namespace, secretNames(cp, f.Generator.Certificates, cluster.Name)); err != nil {
		return nil, err
	}
	if f.DropLeftovers() {
		// The endpoint was taken from a record that is not this cluster's.
		if err := f.ResolveNetwork(); err != nil {
			return nil, err
		}
	}
	f.ResolveCertificates()
	r.readWorkload(ctx, v, f)
	r.readEtcd(ctx, v, f)
	r.detectSelfHosting(ctx, f)
	if err := f.CompareConfigs(); err != nil {
		return nil, err
	}
	return r.assessWithServed(ctx, f), nil
}

func (r *reconciler) hasBootstrapProvider(ctx context.Context) (bool, error) {
	if r.isInspector() {
		return cabpk.IsInstalled(ctx, r.live)
	}
	return r.kubeadmConfigs.Start(ctx)
}

// confirm decides again without any cache, so that no step rests on a stale read or repeats one already taken.
func (r *reconciler) confirm(ctx context.Context, seen *cpv1.TrellisControlPlane) (*assess.Assessment, plan.Step, error) {
	a, err := r.observeLive(ctx, seen)
	if err != nil {
		return nil, plan.Step{}, err
	}
	return assess.Confirm(a, assess.Checks{
		TemplateExists: func() (bool, error) {
			_, err := r.template(ctx, a.ControlPlane)
			return err == nil, client.IgnoreNotFound(err)
		},
		CallAPIServers: func(a *assess.Assessment) []bool { return r.callAPIServers(ctx, a) },
	})
}

func (r *reconciler) observeLive(ctx context.Context, seen *cpv1.TrellisControlPlane) (*assess.Assessment, error) {
	return r.observeAnew(ctx, r.live, seen)
}

func (r *reconciler) observeAnew(ctx context.Context, v view, seen *cpv1.TrellisControlPlane) (*assess.Assessment, error) {
	cp, cluster, err := r.fetch(ctx, v, client.ObjectKeyFromObject(seen))
	if err != nil {
		return nil, err
	}
	if cluster == nil || cp.UID != seen.UID || !cp.DeletionTimestamp.IsZero() || annotations.IsPaused(cluster, cp) {
		return nil, apply.ErrStale
	}
	return r.observe(ctx, v, cp, cluster)
}

// get reports whether the object exists, in the view or else at the API server.
func (r *reconciler) get(ctx context.Context, v view, key client.ObjectKey, into client.Object) (bool, error) {
	if v.isLive {
		return apply.Find(ctx, key, into, v)
	}
	return apply.Find(ctx, key, into, v, r.live)
}

func (r *reconciler) readRecord(ctx context.Context, v view, f *assess.Facts) error {
	object := &corev1.ConfigMap{}
	found, err := r.get(ctx, v, client.ObjectKey{Namespace: f.Cluster.Namespace, Name: names.ClusterConfiguration(f.Cluster.Name)}, object)
	if err != nil {
		return fmt.Errorf("reading the cluster's record: %w", err)
	}
	if found {
		f.RecordObject = object
	}
	f.Record, err = record.Read(f.RecordObject)
	return err
}

func (r *reconciler) readMachines(ctx context.Context, v view, f *assess.Facts) error {
	var list clusterv1.MachineList
	if err := v.List(ctx, &list, inControlPlaneOf(f.Cluster)...); err != nil {
		return fmt.Errorf("listing Machines: %w", err)
	}
	slices.SortFunc(list.Items, func(a, b clusterv1.Machine) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	for i := range list.Items {
		m := assess.Machine{Machine: &list.Items[i]}
		if !metav1.IsControlledBy(m, f.ControlPlane) {
			f.Foreign = append(f.Foreign, m.Machine)
			continue
		}
		if err := r.readParts(ctx, v, &m, !f.BootstrapProviderMissing); err != nil {
			return fmt.Errorf("reading the parts of Machine %s: %w", m.Name, err)
		}
		f.Machines = append(f.Machines, m)
		r.checkAddresses(ctx, f, append(m.Addresses(), m.APIServerAddresses()...)...)
	}
	return nil
}

func inControlPlaneOf(cluster *clusterv1.Cluster) []client.ListOption {
	return []client.ListOption{
		client.InNamespace(cluster.Namespace),
		client.MatchingLabels{clusterv1.ClusterNameLabel: cluster.Name},
		client.HasLabels{clusterv1.MachineControlPlaneLabel},
	}
}

func (r *reconciler) readParts(ctx context.Context, v view, m *assess.Machine, hasConfigKind bool) error {
	if ref := m.Spec.Bootstrap.ConfigRef; hasConfigKind && ref.GroupKind() == cabpk.ConfigKind.GroupKind() {
		config := &bootstrapv1.KubeadmConfig{}
		found, err := r.get(ctx, v, client.ObjectKey{Namespace: m.Namespace, Name: ref.Name}, config)
		if err != nil {
			return err
		}
		if found {
			m.Config = config
		}
	}
	infrastructure, err := external.GetObjectFromContractVersionedRef(ctx, contractReader{r, v}, m.Spec.InfrastructureRef, m.Namespace)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	if m.Infrastructure = infrastructure; infrastructure != nil && !r.isInspector() {
		changed := predicate.Or[client.Object](predicate.LabelChangedPredicate{}, predicate.AnnotationChangedPredicate{})
		if err := r.infrastructure.Watch(ctrl.LoggerFrom(ctx), infrastructure, handler.EnqueueRequestsFromMapFunc(r.forPart), changed); err != nil {
			return err
		}
	}
	if name := m.Spec.Bootstrap.DataSecretName; name != nil && *name != "" {
		m.Data, err = v.data(ctx, client.ObjectKey{Namespace: m.Namespace, Name: *name})
		return err
	}
	return nil
}

// contractReader serves upstream's lookup by reference: the CRD from the cache, and the object through a view.
type contractReader struct {
	r *reconciler
	view
}

func (c contractReader) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if _, isCRD := into.(*metav1.PartialObjectMetadata); isCRD {
		return c.r.Scope.Reader.Get(ctx, key, into)
	}
	found, err := c.r.get(ctx, c.view, key, into)
	if err == nil && !found {
		return apierrors.NewNotFound(clusterv1.GroupVersion.WithResource(into.GetObjectKind().GroupVersionKind().Kind).GroupResource(), key.Name)
	}
	return err
}
