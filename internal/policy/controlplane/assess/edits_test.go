package assess

import (
	"testing"

	. "github.com/onsi/gomega"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
)

func TestAStackedEtcdTakesOnlySupportedPaths(t *testing.T) {
	for _, tc := range []struct{ kubernetes, running, was, tag, want string }{
		{"v1.33.4", "3.5.21", "", "3.5.24-0", ""},
		{"v1.33.4", "3.5.26", "", "3.6.5-0", "only from v3.5.32"},
		{"v1.33.4", "3.5.32", "", "3.6.5-0", ""},
		{"v1.34.3", "3.6.5", "", "3.7.1-0", "only from v3.6.11"},
		{"v1.34.3", "3.6.5", "", "3.5.24-0", "not down"},
		{"v1.33.4", "3.6.5", "3.6.5-0", "", "Put the tag back"},
		{"v1.34.3", "3.6.5", "3.6.5-0", "", ""},
		{"v1.33.4", "3.6.14", "", "", ""},
	} {
		g := NewWithT(t)
		f := replacing()
		spec := &f.ControlPlane.Spec
		spec.Version, spec.KubeadmConfigSpec.ClusterConfiguration.Etcd = tc.kubernetes, bootstrapv1.Etcd{Local: bootstrapv1.LocalEtcd{ImageTag: tc.tag}}
		f.EtcdProbe.Report.Endpoints[0].Version, f.Machines[1].Config = tc.running, &bootstrapv1.KubeadmConfig{}
		f.Machines[1].Config.Spec.ClusterConfiguration.Etcd.Local.ImageTag = tc.was
		if hold := judge(g, f).etcdVersionSkew(); tc.want == "" {
			g.Expect(hold).NotTo(HaveOccurred(), "%v", tc)
		} else {
			g.Expect(hold).To(HaveField("Message", ContainSubstring(tc.want)), "%v", tc)
		}
	}
}
