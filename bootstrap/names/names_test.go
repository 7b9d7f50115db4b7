package names

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/validation"
)

func TestNamesAreValidAndDistinctForAnyCluster(t *testing.T) {
	g, seen := NewWithT(t), map[string]bool{}
	g.Expect(APIServerService("demo")).To(Equal("demo-apiserver"))
	g.Expect(WorkerConfig("demo")).To(Equal("demo-2a97516c"))
	for _, cluster := range []string{"a.b", "a-b", "1st", "c1st", strings.Repeat("a", 63), strings.Repeat("a", 62) + "b"} {
		for _, name := range []string{APIServerService(cluster), EtcdService(cluster)} {
			g.Expect(validation.IsDNS1035Label(name)).To(BeEmpty())
			g.Expect(seen).NotTo(HaveKey(name))
			seen[name] = true
		}
	}
	g.Expect(validation.IsDNS1123Subdomain(NodeCertificates(WorkerConfig(strings.Repeat("a.", 126) + "a")))).To(BeEmpty())
}
