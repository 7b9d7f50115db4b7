package harness

import (
	"context"
	"slices"
	"sync"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/reconcilers/kubeadmcontrolplane"
	kcpsetup "sigs.k8s.io/cluster-api/controlplane/kubeadm/setup"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/objects"
)

// RunKCP runs upstream's own controller in the test's namespace. It has no port-forward to a stacked etcd.
func (c *Cluster) RunKCP() {
	ctx, o := c.t.Context(), managerOptions()
	o.Cache, o.Client = kcpsetup.ManagerCacheOptions(o.Scheme, c.Namespace, c.Namespace, 10*time.Minute), kcpsetup.ManagerClientOptions()
	mgr, err := ctrl.NewManager(management.env.Config, o)
	c.Expect(err).NotTo(HaveOccurred())
	secrets, err := kcpsetup.CreateSecretCachingClient(mgr)
	c.Expect(err).NotTo(HaveOccurred())
	clusters, err := newClusterCache(ctx, mgr, kcpsetup.ClusterCacheCacheOptions(), kcpsetup.ClusterCacheClientOptions("kcp", 20, 30))
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect((&kubeadmcontrolplane.Reconciler{
		Client: mgr.GetClient(), APIReader: mgr.GetAPIReader(), SecretCachingClient: secrets, ClusterCache: clusters,
		EtcdDialTimeout: time.Second, EtcdCallTimeout: time.Second, RemoteConditionsGracePeriod: 5 * time.Minute,
	}).SetupWithManager(ctx, mgr, concurrent)).To(Succeed())
	var running sync.WaitGroup
	running.Go(func() { _ = mgr.Start(ctx) })
	running.Go(func() { c.finishOrphaning(ctx) })
	c.t.Cleanup(running.Wait)
}

// finishOrphaning stands in for the garbage collector, for control planes that own nothing.
func (c *Cluster) finishOrphaning(ctx context.Context) {
	for ticks := time.Tick(200 * time.Millisecond); ctx.Err() == nil; <-ticks {
		for _, cp := range []client.Object{&kcpv1.KubeadmControlPlane{}, &cpv1.TrellisControlPlane{}} {
			if Client().Get(ctx, c.Key(Name), cp) == nil && slices.Contains(cp.GetFinalizers(), metav1.FinalizerOrphanDependents) {
				_ = objects.Edit(ctx, Client(), cp, func() { controllerutil.RemoveFinalizer(cp, metav1.FinalizerOrphanDependents) })
			}
		}
	}
}
