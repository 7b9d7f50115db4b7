package status

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

func TestVersionsAreCountedAsByKCP(t *testing.T) {
	machine := func(version, kubelet string) *clusterv1.Machine {
		m := &clusterv1.Machine{Spec: clusterv1.MachineSpec{Version: version}}
		if kubelet != "" {
			m.Status.NodeInfo = &corev1.NodeSystemInfo{KubeletVersion: kubelet}
		}
		return m
	}
	cp := &cpv1.TrellisControlPlane{}
	Count(cp, "demo", []*clusterv1.Machine{machine("v1.34.3", ""), machine("v1.34.3", "v1.33.4+build.10"), machine("v1.34.3", "v1.33.4+build.9")})
	NewWithT(t).Expect(cp.Status).To(And(HaveField("Version", "v1.33.4+build.9"), HaveField("Versions", Equal([]clusterv1.StatusVersion{
		{Version: "v1.33.4+build.9", Replicas: 1}, {Version: "v1.33.4+build.10", Replicas: 1}, {Version: "v1.34.3", Replicas: 1},
	}))))
}
