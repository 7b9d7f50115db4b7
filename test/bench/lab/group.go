package lab

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/test/bench/result"
)

// group is one provider's clusters, in a namespace of their own.
type group struct {
	*manager
	namespace string
	// watched spares the API server the polling.
	watched cache.Cache
}

// inGroup deletes the clusters after work.
func (m *manager) inGroup(ctx context.Context, work func(*group) error) (err error) {
	g := &group{manager: m, namespace: m.name + "-" + rand.String(5)}
	if g.watched, err = cache.New(m.config, cache.Options{Scheme: m.Scheme(), DefaultNamespaces: map[string]cache.Config{g.namespace: {}}}); err != nil {
		return err
	}
	watching, stop := context.WithCancel(ctx)
	defer stop()
	go func() { _ = g.watched.Start(watching) }()
	g.watched.WaitForCacheSync(ctx)
	if err := m.add(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: g.namespace}}); err != nil {
		return err
	}
	if err := work(g); err != nil {
		return fmt.Errorf("in namespace %s: %w", g.namespace, err)
	}
	return g.remove(ctx)
}

func (g *group) remove(ctx context.Context) error {
	err := errors.Join(
		retry(ctx, func() error { return g.DeleteAllOf(ctx, &clusterv1.Cluster{}, client.InNamespace(g.namespace)) }),
		wait.PollUntilContextTimeout(ctx, time.Second, patience, true, func(ctx context.Context) (bool, error) {
			var left clusterv1.ClusterList
			return g.List(ctx, &left, client.InNamespace(g.namespace), client.Limit(1)) == nil && len(left.Items) == 0, nil
		}))
	if err != nil {
		return err
	}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: g.namespace}}
	return retry(ctx, func() error {
		if err := g.Delete(ctx, namespace); err != nil {
			return client.IgnoreNotFound(err)
		}
		return fmt.Errorf("namespace %s is still there", g.namespace)
	})
}

func (l *lab) add(ctx context.Context, objects ...client.Object) error {
	for _, object := range objects {
		if err := retry(ctx, func() error { return client.IgnoreAlreadyExists(l.Create(ctx, object)) }); err != nil {
			return err
		}
	}
	return nil
}

func (g *group) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: g.namespace, Name: name}
}

func (g *group) addTemplate(ctx context.Context, name string, backend devv1.DevMachineBackendSpec) error {
	template := &devv1.DevMachineTemplate{ObjectMeta: g.meta(name)}
	template.Spec.Template.Spec.Backend = backend
	return g.add(ctx, template)
}

func specFor(template, version string, replicas int32) cpv1.TrellisControlPlaneSpec {
	spec := cpv1.TrellisControlPlaneSpec{Version: version, Replicas: &replicas}
	spec.MachineTemplate.Spec.InfrastructureRef = reference(devv1.GroupVersion.Group, "DevMachineTemplate", template)
	return spec
}

func reference(group, kind, name string) clusterv1.ContractVersionedObjectReference {
	return clusterv1.ContractVersionedObjectReference{APIGroup: group, Kind: kind, Name: name}
}

// controlPlane returns the side's kind, with the same spec.
func (g *group) controlPlane(name string, spec cpv1.TrellisControlPlaneSpec) (object client.Object, kind string) {
	cp := &cpv1.TrellisControlPlane{ObjectMeta: g.meta(name), Spec: *spec.DeepCopy()}
	if g.side == result.Peer {
		return kcp.From(cp), "KubeadmControlPlane"
	}
	return cp, "TrellisControlPlane"
}

// create applies clusters at once.
func (g *group) create(ctx context.Context, names []string, backend devv1.DevClusterBackendSpec, spec cpv1.TrellisControlPlaneSpec) error {
	var all errgroup.Group
	all.SetLimit(10)
	for _, name := range names {
		controlPlane, kind := g.controlPlane(name, spec)
		infrastructure := &devv1.DevCluster{ObjectMeta: g.meta(name), Spec: devv1.DevClusterSpec{Backend: *backend.DeepCopy()}}
		// The in-memory backend panics without one.
		metav1.SetMetaDataAnnotation(&infrastructure.ObjectMeta, "trellis.cluster.x-k8s.io/bench", "")
		cluster := &clusterv1.Cluster{ObjectMeta: g.meta(name), Spec: clusterv1.ClusterSpec{
			ClusterNetwork: clusterv1.ClusterNetwork{
				Services: clusterv1.NetworkRanges{CIDRBlocks: []string{"10.128.0.0/12"}}, Pods: clusterv1.NetworkRanges{CIDRBlocks: []string{"192.168.0.0/16"}},
			},
			InfrastructureRef: reference(devv1.GroupVersion.Group, "DevCluster", name), ControlPlaneRef: reference(cpv1.GroupVersion.Group, kind, name),
		}}
		all.Go(func() error { return g.add(ctx, infrastructure, controlPlane, cluster) })
	}
	return all.Wait()
}

func (g *group) patch(ctx context.Context, name, spec string) error {
	object, _ := g.controlPlane(name, cpv1.TrellisControlPlaneSpec{})
	return retry(ctx, func() error {
		return g.Patch(ctx, object, client.RawPatch(types.MergePatchType, []byte(`{"spec": `+spec+`}`)))
	})
}

// await returns when the named control planes were first all seen with just these replicas, each
// ready and at this version. It then has core's Machines confirm what the provider has said.
func (g *group) await(ctx context.Context, names []string, version string, replicas int32) (time.Time, error) {
	if err := wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, patience, true, func(ctx context.Context) (bool, error) {
		for _, name := range names {
			if !g.isDone(ctx, name, version, replicas) {
				return false, nil
			}
		}
		return true, nil
	}); err != nil {
		return time.Time{}, fmt.Errorf("waiting for %d ready replicas: %w", replicas, err)
	}
	done := time.Now()
	var machines clusterv1.MachineList
	if err := g.List(ctx, &machines, client.InNamespace(g.namespace)); err != nil {
		return done, err
	}
	ready := map[string]int32{}
	for _, m := range machines.Items {
		if m.Spec.Version == version && m.DeletionTimestamp.IsZero() && conditions.IsTrue(&m, clusterv1.MachineReadyCondition) {
			ready[m.Spec.ClusterName]++
		}
	}
	for _, name := range names {
		if ready[name] != replicas {
			return g.await(ctx, names, version, replicas)
		}
	}
	return done, nil
}

func (g *group) isDone(ctx context.Context, name, version string, replicas int32) bool {
	object, _ := g.controlPlane(name, cpv1.TrellisControlPlaneSpec{})
	if g.watched.Get(ctx, client.ObjectKeyFromObject(object), object, client.UnsafeDisableDeepCopy) != nil {
		return false
	}
	is := func(count *int32) bool { return ptr.Deref(count, 0) == replicas }
	switch o := object.(type) {
	case *cpv1.TrellisControlPlane:
		return o.Status.Version == version && is(o.Status.Replicas) && is(o.Status.ReadyReplicas) && is(o.Status.UpToDateReplicas)
	case *kcpv1.KubeadmControlPlane:
		return o.Status.Version == version && is(o.Status.Replicas) && is(o.Status.ReadyReplicas) && is(o.Status.UpToDateReplicas) //nolint:staticcheck // The contract has it.
	}
	return false
}
