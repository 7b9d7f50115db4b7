package workload

import (
	"context"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestAMirrorTellsOnlyOfChangesThatMatter(t *testing.T) {
	g, changes := NewWithT(t), 0
	m := &mirror[*corev1.Pod]{of: staticPods, trim: trimPod, changed: func() { changes++ }, listed: make(chan struct{})}
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: staticPods.namespace, Name: "etcd-a", Labels: staticPods.labels}}
	edited := func(edit func(*corev1.Pod)) *corev1.Pod {
		out := pod.DeepCopy()
		edit(out)
		return out
	}
	all := func(ctx context.Context) (pods []*corev1.Pod, err error) {
		err = m.each(ctx, func(pod *corev1.Pod) { pods = append(pods, pod) })
		return pods, err
	}
	over, cancel := context.WithCancel(t.Context())
	cancel()
	g.Expect(all(over)).Error().To(MatchError(ContainSubstring("waiting for a list of pods")))
	g.Expect(m.Replace([]any{pod}, "")).To(Succeed())

	elsewhere := edited(func(p *corev1.Pod) { p.Namespace = "other" })
	g.Expect(m.Update(edited(func(p *corev1.Pod) { p.ResourceVersion = "2" }))).To(Succeed())
	g.Expect(m.Add(elsewhere)).To(Succeed())
	g.Expect(m.Delete(elsewhere)).To(Succeed())
	g.Expect(all(t.Context())).To(HaveLen(1))
	g.Expect(changes).To(Equal(1))

	g.Expect(m.Update(edited(func(p *corev1.Pod) { p.Status.Phase = corev1.PodFailed }))).To(Succeed())
	g.Expect(all(t.Context())).To(ConsistOf(HaveField("Status.Phase", corev1.PodFailed)))
	g.Expect(m.Update(edited(func(p *corev1.Pod) { p.Labels = nil }))).To(Succeed())
	g.Expect(all(t.Context())).To(BeEmpty())
	g.Expect(changes).To(Equal(3))
}
