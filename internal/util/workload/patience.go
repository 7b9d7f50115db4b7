package workload

import (
	"context"
	"time"

	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const (
	// reconnectInterval replaces upstream's 30 s, which a new cluster would always wait out.
	reconnectInterval = 2 * time.Second
	// lostInterval is for a cluster that core has lost too. When core finds it again, that event ends the wait.
	lostInterval = 30 * time.Second
)

// patientQueue is the cluster cache's. Each try of a lost cluster holds a worker until it
// times out, so those come seldom, and after the clusters that are being created.
type patientQueue struct {
	priorityqueue.PriorityQueue[reconcile.Request]
	isLost func(client.ObjectKey) bool
}

func newPatientQueue(ctx context.Context, clusters client.Reader) func(string, workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
	return func(name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
		return patientQueue{
			PriorityQueue: priorityqueue.New(name, func(o *priorityqueue.Opts[reconcile.Request]) { o.RateLimiter = limiter }),
			isLost: func(key client.ObjectKey) bool {
				cluster := &clusterv1.Cluster{}
				return clusters.Get(ctx, key, cluster, client.UnsafeDisableDeepCopy) == nil &&
					conditions.IsTrue(cluster, clusterv1.ClusterControlPlaneInitializedCondition) && conditions.IsFalse(cluster, clusterv1.ClusterRemoteConnectionProbeCondition)
			},
		}
	}
}

func (q patientQueue) AddWithOpts(o priorityqueue.AddOpts, items ...reconcile.Request) {
	for _, item := range items {
		own := o
		if o.After == reconnectInterval && q.isLost(item.NamespacedName) {
			own.After, own.Priority = lostInterval, new(handler.LowPriority)
		}
		q.PriorityQueue.AddWithOpts(own, item)
	}
}
