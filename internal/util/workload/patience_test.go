package workload

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

type recordingQueue struct {
	priorityqueue.PriorityQueue[reconcile.Request]
	waits *[]time.Duration
}

func (q recordingQueue) AddWithOpts(o priorityqueue.AddOpts, _ ...reconcile.Request) {
	*q.waits = append(*q.waits, o.After)
}

func TestOnlyTheRetriesOfALostClusterWaitLonger(t *testing.T) {
	var waits []time.Duration
	lost, young := reconcile.Request{NamespacedName: client.ObjectKey{Name: "lost"}}, reconcile.Request{}
	q := patientQueue{recordingQueue{waits: &waits}, func(key client.ObjectKey) bool { return key.Name == "lost" }}
	q.AddWithOpts(priorityqueue.AddOpts{After: reconnectInterval}, lost, young)
	q.AddWithOpts(priorityqueue.AddOpts{After: 10 * time.Second}, lost)
	q.AddWithOpts(priorityqueue.AddOpts{}, lost)
	NewWithT(t).Expect(waits).To(Equal([]time.Duration{lostInterval, reconnectInterval, 10 * time.Second, 0}))
}
