package maintain

import (
	"errors"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// led returns three bloated members, of which a leads and has two endpoints.
func led(change func([]probe.Endpoint)) probe.Report {
	var r probe.Report
	for i, url := range []string{"a", "b", "c", "a-again"} {
		r.Endpoints = append(r.Endpoints, probe.Endpoint{URL: url, State: probe.Healthy, MemberID: uint64(i%3 + 1), LeaderID: 1, Bloated: true})
	}
	change(r.Endpoints)
	return r
}

func TestWhichMemberIsDefragmented(t *testing.T) {
	type all = []probe.Endpoint
	for name, c := range map[string]struct {
		change func(all)
		atRest bool
		want   policy.Defragmentation
	}{
		"one follower":                   {func(all) {}, true, policy.Defragmentation{Members: []string{"b"}}},
		"the leader last":                {func(e all) { e[1].Bloated, e[2].Bloated = false, false }, true, policy.Defragmentation{Members: []string{"a"}}},
		"none during a rollout":          {func(all) {}, false, policy.Defragmentation{}},
		"none while a member is down":    {func(e all) { e[2].State = probe.Down }, true, policy.Defragmentation{}},
		"none with a corrupt member":     {func(e all) { e[0].Alarms = []string{probe.Corrupt, probe.NoSpace} }, true, policy.Defragmentation{}},
		"the healthy ones, for NOSPACE":  {func(e all) { e[0].Alarms, e[1].State = []string{probe.NoSpace}, probe.Down }, false, policy.Defragmentation{Members: []string{"c", "a"}, NoSpace: true}},
		"each once, for NOSPACE, always": {func(e all) { e[0].Alarms, e[1].Bloated = []string{probe.NoSpace}, false }, false, policy.Defragmentation{Members: []string{"b", "c", "a"}, NoSpace: true}},
	} {
		NewWithT(t).Expect(NextDefragmentation(led(c.change), c.atRest)).To(Equal(c.want), name)
	}
}

func TestMembersBehindOneEndpointAreUnseen(t *testing.T) {
	members := []probe.Member{{ID: 1, Name: "a"}, {ID: 2, Name: "b"}, {ID: 4, Name: "d"}, {ID: 5, Name: "e", IsLearner: true}}
	NewWithT(t).Expect(Unseen(led(func(e []probe.Endpoint) { e[1].State = probe.NoQuorum }), members)).To(Equal([]string{"b", "d"}))
}

func TestAUsersOwnEtcdIsLeftAloneUnlessAsked(t *testing.T) {
	g := NewWithT(t)
	var s cpv1.Settings
	g.Expect(Bloat(&s)).To(Equal(probe.Bloat{Percent: 50, Bytes: 100 << 20}))
	s.Etcd.Maintenance.Defragment.Policy = cpv1.NeverDefragment
	g.Expect(Bloat(&s)).To(BeZero())
	s = cpv1.Settings{Etcd: cpv1.Etcd{Ref: cpv1.LocalReference{Name: "hosted"}}}
	g.Expect(Bloat(&s)).NotTo(BeZero())
	s = cpv1.Settings{}
	s.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.Endpoints = []string{"https://a"}
	g.Expect(Bloat(&s)).To(BeZero())
	s.Etcd.Maintenance.Defragment = cpv1.Defragment{Policy: cpv1.AutomaticDefragment, FreePercent: 20, MinFreeMebibytes: 1}
	g.Expect(Bloat(&s)).To(Equal(probe.Bloat{Percent: 20, Bytes: 1 << 20}))
}

func TestDefragmentingIsOnByDefaultOnlyWhereItIsSafe(t *testing.T) {
	for versions, want := range map[string]bool{
		"3.6.5 3.6.14 3.7.0": true, "3.5.23 3.5.23 3.5.23": true, "3.6.14": false, "3.6.14 3.6.14": false,
		"3.5.23 3.5.21 3.5.23": false, "3.6.5 3.6.5 3.6.4": false, "3.4.37 3.4.37 3.4.37": false, "3.6.5 3.6.5 unknown": false,
	} {
		var report probe.Report
		for i, version := range strings.Fields(versions) {
			report.Endpoints = append(report.Endpoints, probe.Endpoint{State: probe.Healthy, MemberID: uint64(i + 1), Version: version})
		}
		NewWithT(t).Expect(MayDefragmentBloat("", report)).To(Equal(want), versions)
		NewWithT(t).Expect(MayDefragmentBloat(cpv1.AutomaticDefragment, report)).To(BeTrue())
	}
}

func TestAFailingDefragmentationBacksOffAndEnds(t *testing.T) {
	g := NewWithT(t)
	after := func(failures int, noSpace bool) time.Duration {
		at, allowed := DefragmentAt(policy.Defragmentation{NoSpace: noSpace}, world.Job{Err: errors.New("killed"), Failures: failures}, false)
		if !allowed {
			return -1
		}
		return at.Sub(time.Time{})
	}
	g.Expect([]time.Duration{after(1, false), after(2, false), after(3, false), after(9, true)}).To(Equal([]time.Duration{5 * time.Minute, 10 * time.Minute, -1, time.Hour}))
}
