package assess

import (
	"net"
	"net/url"
	"slices"

	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/util/reasons"
)

// IsHosted reports whether the control plane refers to a TrellisEtcd.
func (a *Assessment) IsHosted() bool { return a.ControlPlane.Spec.Etcd.Ref.Name != "" }

// servingEtcd returns the TrellisEtcd if it is this control plane's and has endpoints, and else nil.
func (a *Assessment) servingEtcd() *cpv1.TrellisEtcd {
	e := a.Hosted.Object
	if e == nil || e.Status.ControlPlane != a.ControlPlane.Name || len(e.Status.Endpoints) == 0 ||
		e.Status.Address == "" && e.Spec.Expose.NameResolution == cpv1.HostsFileResolution {
		return nil
	}
	return e
}

// resolveHosted returns the spec with the etcd written out. While the TrellisEtcd is away, as in a restore, the Machines stay current.
func (a *Assessment) resolveHosted() *cpv1.TrellisControlPlaneSpec {
	if e := a.servingEtcd(); e != nil {
		a.hostedEtcd = bootstrap.HostedEtcd{Endpoints: e.Status.Endpoints, Address: network.ParseAddress(e.Status.Address)}
	} else if a.IsHosted() {
		a.hostedEtcd = bootstrap.HostedEtcd{Endpoints: a.Record.EtcdEndpoints, Address: a.Record.EtcdAddress}
	}
	spec := bootstrap.WithHostedEtcd(&a.ControlPlane.Spec, a.hostedEtcd)
	a.hostedExternal = spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External
	return spec
}

// HostedMembers returns the voters' URLs, and a name that API servers expect in their certificates. The members are
// probed directly, because the management cluster may have no way to its own load balancer or gateway.
func HostedMembers(e *cpv1.TrellisEtcd) (urls []string, serverName string) {
	if e == nil || len(e.Status.Endpoints) == 0 {
		return nil, ""
	}
	for _, m := range e.Status.Members {
		if m.Address != "" && m.Role != "" && m.Role != cpv1.LearnerRole {
			urls = append(urls, HostedURL(m))
		}
	}
	if u, err := url.Parse(e.Status.Endpoints[0]); err == nil {
		serverName = u.Hostname()
	}
	return urls, serverName
}

// HostedURL returns where a member is probed.
func HostedURL(m cpv1.EtcdMemberStatus) string {
	return "https://" + net.JoinHostPort(m.Address, "2379")
}

// EtcdName returns what people know a probed URL by.
func (a *Assessment) EtcdName(url string) string {
	if e := a.servingEtcd(); e != nil {
		if i := slices.IndexFunc(e.Status.Members, func(m cpv1.EtcdMemberStatus) bool { return HostedURL(m) == url }); i >= 0 {
			return e.Status.Members[i].Name
		}
	}
	return url
}

// HostedHold says why the TrellisEtcd cannot be used, or returns nil.
func (a *Assessment) HostedHold() *reasons.Explanation {
	name, e := a.ControlPlane.Spec.Etcd.Ref.Name, a.Hosted.Object
	switch {
	case !a.IsHosted():
		return nil
	case a.SelfHosted:
		return reasons.Explain(cpv1.SelfHostedReason,
			"This cluster is its own management cluster, and could never start again on an etcd that runs inside it. Move the Cluster back to where its TrellisEtcd runs.")
	case a.Hosted.Disabled:
		return reasons.Explain(cpv1.WaitingForEtcdReason, "The manager runs with --hosted-etcd=false. Have its operator turn that on, or remove spec.etcd.ref.")
	case e == nil:
		return reasons.Explain(cpv1.WaitingForEtcdReason, "TrellisEtcd %s does not exist. Create it, or correct spec.etcd.ref.", name)
	case e.Status.ControlPlane != "" && e.Status.ControlPlane != a.ControlPlane.Name:
		return reasons.Explain(cpv1.EtcdTakenReason, "TrellisEtcd %s serves TrellisControlPlane %s, and one etcd serves one cluster. Create another.", name, e.Status.ControlPlane)
	case a.servingEtcd() == nil || !conditions.IsTrue(e, cpv1.EndpointAvailableCondition):
		return reasons.Explain(cpv1.WaitingForEtcdReason, "Waiting for the endpoints of TrellisEtcd %s. %s", name, conditions.GetMessage(e, cpv1.EndpointAvailableCondition))
	}
	return nil
}

// hostedOutage goes by the TrellisEtcd's own word. Unlike a user's etcd, it is never trusted unseen.
func (a *Assessment) hostedOutage() (verdict, bool) {
	switch e, name := a.servingEtcd(), a.ControlPlane.Spec.Etcd.Ref.Name; {
	case !a.IsHosted():
		return verdict{}, false
	case e == nil:
		return unknown("TrellisEtcd " + name + " does not serve this control plane yet."), true
	case conditions.GetReason(e, clusterv1.AvailableCondition) == cpv1.EtcdNoQuorumReason, a.Etcd != nil && a.Etcd.IsUnreachable():
		return unfit(cpv1.EtcdNoQuorumReason, "No member of TrellisEtcd %s serves. Its Settled condition says why. If its data is lost, run trellis recover.", name), true
	}
	return verdict{}, false
}

func (a *Assessment) lacksHostedMembers() bool {
	e := a.servingEtcd()
	return e != nil && ptr.Deref(e.Status.ReadyReplicas, 0) < e.Spec.Replicas
}
