package harness

import (
	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// InstallAddons creates the objects of kube-proxy and CoreDNS. No Pod runs.
func (h *Hosts) InstallAddons(proxyTag, dnsTag string) {
	meta := func(name string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: name}
	}
	selector := &metav1.LabelSelector{MatchLabels: map[string]string{"k8s-app": "addon"}}
	pod := func(name, image string) corev1.PodTemplateSpec {
		return corev1.PodTemplateSpec{
			ObjectMeta: metav1.ObjectMeta{Labels: selector.MatchLabels},
			Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: name, Image: image}}},
		}
	}
	for _, object := range []client.Object{
		&corev1.ConfigMap{ObjectMeta: meta("coredns"), Data: map[string]string{"Corefile": ".:53 {\n    errors\n}\n"}},
		&rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "system:coredns"}},
		&appsv1.Deployment{ObjectMeta: meta("coredns"), Spec: appsv1.DeploymentSpec{Selector: selector, Template: pod("coredns", "example.test/coredns/coredns:"+dnsTag)}},
		&appsv1.DaemonSet{ObjectMeta: meta("kube-proxy"), Spec: appsv1.DaemonSetSpec{Selector: selector, Template: pod("kube-proxy", "example.test/kube-proxy:"+proxyTag)}},
	} {
		h.c.Expect(h.Workload().Create(h.c.t.Context(), object)).To(Succeed())
	}
}
