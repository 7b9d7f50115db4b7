package maintain

import (
	"testing"

	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/etcd"
)

// led returns three bloated members, of which a leads and has two endpoints.
func led(change func([]etcd.Endpoint)) etcd.Report {
	var r etcd.Report
	for i, url := range []string{"a", "b", "c", "a-again"} {
		r.Endpoints = append(r.Endpoints, etcd.Endpoint{URL: url, State: etcd.Healthy, MemberID: uint64(i%3 + 1), LeaderID: 1, Bloated: true})
	}
	change(r.Endpoints)
	return r
}

func TestWhichMemberIsDefragmented(t *testing.T) {
	type all = []etcd.Endpoint
	for name, c := range map[string]struct {
		change func(all)
		atRest bool
		want   Defragmentation
	}{
		"one follower":                   {func(all) {}, true, Defragmentation{Members: []string{"b"}}},
		"the leader last":                {func(e all) { e[1].Bloated, e[2].Bloated = false, false }, true, Defragmentation{Members: []string{"a"}}},
		"none during a rollout":          {func(all) {}, false, Defragmentation{}},
		"none while a member is down":    {func(e all) { e[2].State = etcd.Down }, true, Defragmentation{}},
		"none with a corrupt member":     {func(e all) { e[0].Alarms = []string{etcd.Corrupt, etcd.NoSpace} }, true, Defragmentation{}},
		"the healthy ones, for NOSPACE":  {func(e all) { e[0].Alarms, e[1].State = []string{etcd.NoSpace}, etcd.Down }, false, Defragmentation{Members: []string{"c", "a"}, NoSpace: true}},
		"each once, for NOSPACE, always": {func(e all) { e[0].Alarms, e[1].Bloated = []string{etcd.NoSpace}, false }, false, Defragmentation{Members: []string{"b", "c", "a"}, NoSpace: true}},
	} {
		NewWithT(t).Expect(NextDefragmentation(led(c.change), c.atRest)).To(Equal(c.want), name)
	}
}

func TestMembersBehindOneEndpointAreUnseen(t *testing.T) {
	members := []etcd.Member{{ID: 1, Name: "a"}, {ID: 2, Name: "b"}, {ID: 4, Name: "d"}, {ID: 5, Name: "e", IsLearner: true}}
	NewWithT(t).Expect(Unseen(led(func(e []etcd.Endpoint) { e[1].State = etcd.NoQuorum }), members)).To(Equal([]string{"b", "d"}))
}

func TestAUsersOwnEtcdIsLeftAloneUnlessAsked(t *testing.T) {
	g := NewWithT(t)
	var s cpv1.Settings
	g.Expect(Bloat(&s)).To(Equal(etcd.Bloat{Percent: 50, Bytes: 100 << 20}))
	s.Etcd.Maintenance.Defragment.Policy = cpv1.NeverDefragment
	g.Expect(Bloat(&s)).To(BeZero())
	s = cpv1.Settings{Etcd: cpv1.Etcd{Ref: cpv1.LocalReference{Name: "hosted"}}}
	g.Expect(Bloat(&s)).NotTo(BeZero())
	s = cpv1.Settings{}
	s.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.Endpoints = []string{"https://a"}
	g.Expect(Bloat(&s)).To(BeZero())
	s.Etcd.Maintenance.Defragment = cpv1.Defragment{Policy: cpv1.AutomaticDefragment, FreePercent: 20, MinFreeMebibytes: 1}
	g.Expect(Bloat(&s)).To(Equal(etcd.Bloat{Percent: 20, Bytes: 1 << 20}))
}
