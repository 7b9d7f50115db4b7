package etcd

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
)

// served returns an etcd that has served, and whose status a restore from a backup has wiped.
func served(g *WithT) world.Etcd {
	e := &cpv1.TrellisEtcd{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "store", Finalizers: []string{cpv1.EtcdFinalizer}}}
	e.Spec.Replicas, e.Spec.Version, e.Spec.Restore.Key = 1, "v3.6.5", "first.db"
	e.Status = cpv1.TrellisEtcdStatus{ClusterID: "e7cd", CAFingerprint: "ca", Endpoints: []string{"https://a:2379"}}
	writes := factsOf(world.Etcd{Object: e}).keepRecord().Writes
	g.Expect(writes).To(HaveLen(1))
	e = writes[0].(policy.Edit).After.(*cpv1.TrellisEtcd)
	e.Status = cpv1.TrellisEtcdStatus{}
	return world.Etcd{Object: e, Observation: world.Observation{Now: time.Now()}}
}

func TestAWipedStatusLosesNothing(t *testing.T) {
	g := NewWithT(t)
	w := served(g)
	f := factsOf(w)
	g.Expect(f.Status).To(Equal(cpv1.TrellisEtcdStatus{ClusterID: "e7cd", CAFingerprint: "ca", Endpoints: []string{"https://a:2379"}}))
	g.Expect(f.state()).To(And(HaveField("HadData", true), HaveField("Restore", false)), "the old snapshot is not restored again")
	g.Expect(Decide(w).Step.Writes).To(BeEmpty(), "and no new CA is made")
}

func TestACopyOfAManifestStartsAnew(t *testing.T) {
	for name, change := range map[string]func(*cpv1.TrellisEtcd){
		"another name":      func(e *cpv1.TrellisEtcd) { e.Name = "copy" },
		"another namespace": func(e *cpv1.TrellisEtcd) { e.Namespace = "other" },
		"another snapshot":  func(e *cpv1.TrellisEtcd) { e.Spec.Restore.Key = "second.db" },
	} {
		g := NewWithT(t)
		w := served(g)
		change(w.Object)
		g.Expect(factsOf(w).state()).To(And(HaveField("HadData", false), HaveField("Restore", true)), name)
		g.Expect(Decide(w).Step.Message).To(Equal("Creating etcd's CA"), name)
	}
}
