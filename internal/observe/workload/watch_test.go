package workload

import (
	"context"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	toolscache "k8s.io/client-go/tools/cache"
)

// The source is a stand-in for an API server that filters no event.
func TestAWatchTellsOnlyOfChangesThatMatter(t *testing.T) {
	g, events := NewWithT(t), watch.NewFake()
	pod := func(edit func(*corev1.Pod)) *corev1.Pod {
		out := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: staticPods.namespace, Name: "etcd-a", Labels: staticPods.labels}}
		edit(out)
		return out
	}
	var changes atomic.Int32
	w := &watches{informers: []informer{newInformer(source{&toolscache.ListWatch{
		WatchFuncWithContext: func(context.Context, metav1.ListOptions) (watch.Interface, error) { return events, nil },
		ListWithContextFunc: func(context.Context, metav1.ListOptions) (runtime.Object, error) {
			return &corev1.PodList{Items: []corev1.Pod{*pod(func(*corev1.Pod) {})}}, nil
		},
	}}, staticPods, func() { changes.Add(1) })}}
	over, cancel := context.WithCancel(t.Context())
	cancel()
	g.Expect(w.read(over)).Error().To(MatchError(ContainSubstring("waiting for a list of pods")))

	go w.informers[0].RunWithContext(t.Context())
	events.Modify(pod(func(p *corev1.Pod) { p.ResourceVersion = "2" }))
	events.Add(pod(func(p *corev1.Pod) { p.Namespace = "other" }))
	events.Modify(pod(func(p *corev1.Pod) { p.Status.Phase = corev1.PodFailed }))
	g.Eventually(w.read, "1m").WithContext(t.Context()).Should(HaveField("Pods", ConsistOf(HaveField("Status.Phase", corev1.PodFailed))))
	events.Modify(pod(func(p *corev1.Pod) { p.Labels = nil }))
	g.Eventually(w.read, "1m").WithContext(t.Context()).Should(HaveField("Pods", BeEmpty()))
	g.Eventually(changes.Load, "1m").Should(BeEquivalentTo(3))
	g.Consistently(changes.Load).Should(BeEquivalentTo(3))
}
