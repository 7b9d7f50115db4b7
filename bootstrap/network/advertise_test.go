package network

import (
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

func TestTheDefaultFollowsTheFirstServiceRange(t *testing.T) {
	g, s := NewWithT(t), &cpv1.Settings{Advertise: cpv1.Advertise{Mode: cpv1.VirtualMode}}
	for _, c := range []struct {
		ranges          []string
		want, complaint string
	}{
		{nil, "10.112.0.0:7443", ""},
		{[]string{"10.96.0.0/12"}, "10.112.0.0:7443", ""},
		{[]string{"10.96.0.7/23"}, "10.96.2.0:7443", ""},
		{[]string{"fd02::/112", "10.96.0.0/12"}, "[fd02::1:0]:7443", ""},
		{[]string{"10.96.0.0/16, fd02::/112"}, "10.97.0.0:7443", ""},
		{[]string{"192.167.0.0/16"}, "192.168.0.0:7443", "spec.clusterNetwork.pods, 192.168.0.0/16"},
		{[]string{"126.255.0.0/16"}, "127.0.0.0:7443", "no unicast address"},
		{[]string{"169.253.0.0/16"}, "169.254.0.0:7443", "no unicast address"},
		{[]string{"255.255.0.0/16"}, "invalid AddrPort", "no unicast address"},
	} {
		cluster := &clusterv1.Cluster{}
		ranges := &cluster.Spec.ClusterNetwork
		ranges.Services.CIDRBlocks, ranges.Pods.CIDRBlocks = c.ranges, []string{"192.168.0.0/16"}
		a := Declared(s, cluster)
		g.Expect(a.Advertise.String()).To(Equal(c.want))
		if errs := Conflicts(s, *ranges, a); c.complaint == "" {
			g.Expect(errs).To(BeEmpty())
		} else {
			g.Expect(errs.ToAggregate()).To(MatchError(ContainSubstring(c.complaint)))
		}
	}
}
