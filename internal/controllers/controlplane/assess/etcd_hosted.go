package assess

import (
	"net"
	"net/url"
	"slices"

	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
)

// Hosted is what was read of the TrellisEtcd that spec.etcd.ref names.
type Hosted struct {
	// Object is nil if there is none.
	Object *cpv1.TrellisEtcd
	// SelfHosted means that the workload cluster is the management cluster.
	SelfHosted bool
	// Disabled means that the manager runs without hosted etcd.
	Disabled bool

	given    bootstrap.HostedEtcd
	external bootstrapv1.ExternalEtcd
}

// IsHosted reports whether the control plane refers to a TrellisEtcd.
func (f *Facts) IsHosted() bool { return f.ControlPlane.Spec.Etcd.Ref.Name != "" }

// servingEtcd returns the TrellisEtcd if it is this control plane's and has endpoints, and else nil.
func (f *Facts) servingEtcd() *cpv1.TrellisEtcd {
	e := f.Hosted.Object
	if e == nil || e.Status.ControlPlane != f.ControlPlane.Name || len(e.Status.Endpoints) == 0 ||
		e.Status.Address == "" && e.Spec.Expose.NameResolution == cpv1.HostsFileResolution {
		return nil
	}
	return e
}

// resolveHosted returns the spec with the etcd written out. While the TrellisEtcd is away, as in a restore, the Machines stay current.
func (f *Facts) resolveHosted() *cpv1.TrellisControlPlaneSpec {
	if e := f.servingEtcd(); e != nil {
		f.Hosted.given = bootstrap.HostedEtcd{Endpoints: e.Status.Endpoints, Address: endpoint.ParseAddress(e.Status.Address)}
	} else if f.IsHosted() {
		f.Hosted.given = bootstrap.HostedEtcd{Endpoints: f.Record.EtcdEndpoints, Address: f.Record.EtcdAddress}
	}
	spec := bootstrap.WithHostedEtcd(&f.ControlPlane.Spec, f.Hosted.given)
	f.Hosted.external = spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External
	return spec
}

// HostedMembers returns the voters' URLs, and a name that API servers expect in their certificates. The members are
// probed directly, because the management cluster may have no way to its own load balancer or gateway.
func (f *Facts) HostedMembers() (urls []string, serverName string) {
	e := f.servingEtcd()
	if e == nil {
		return nil, ""
	}
	for _, m := range e.Status.Members {
		if m.Address != "" && m.Role != "" && m.Role != cpv1.LearnerRole {
			urls = append(urls, hostedURL(m))
		}
	}
	if u, err := url.Parse(e.Status.Endpoints[0]); err == nil {
		serverName = u.Hostname()
	}
	return urls, serverName
}

func hostedURL(m cpv1.EtcdMemberStatus) string {
	return "https://" + net.JoinHostPort(m.Address, "2379")
}

// EtcdName returns what people know a probed URL by.
func (f *Facts) EtcdName(url string) string {
	if e := f.servingEtcd(); e != nil {
		if i := slices.IndexFunc(e.Status.Members, func(m cpv1.EtcdMemberStatus) bool { return hostedURL(m) == url }); i >= 0 {
			return e.Status.Members[i].Name
		}
	}
	return url
}

func (f *Facts) hostedHold() *plan.Blocker {
	name, e := f.ControlPlane.Spec.Etcd.Ref.Name, f.Hosted.Object
	switch {
	case !f.IsHosted():
		return nil
	case f.Hosted.SelfHosted:
		return blocker(cpv1.SelfHostedReason,
			"This cluster is its own management cluster, and could never start again on an etcd that runs inside it. Move the Cluster back to where its TrellisEtcd runs.")
	case f.Hosted.Disabled:
		return blocker(cpv1.WaitingForEtcdReason, "The manager runs with --hosted-etcd=false. Have its operator turn that on, or remove spec.etcd.ref.")
	case e == nil:
		return blocker(cpv1.WaitingForEtcdReason, "TrellisEtcd %s does not exist. Create it, or correct spec.etcd.ref.", name)
	case e.Status.ControlPlane != "" && e.Status.ControlPlane != f.ControlPlane.Name:
		return blocker(cpv1.EtcdTakenReason, "TrellisEtcd %s serves TrellisControlPlane %s, and one etcd serves one cluster. Create another.", name, e.Status.ControlPlane)
	case f.servingEtcd() == nil || !conditions.IsTrue(e, cpv1.EndpointAvailableCondition):
		return blocker(cpv1.WaitingForEtcdReason, "Waiting for the endpoints of TrellisEtcd %s. %s", name, conditions.GetMessage(e, cpv1.EndpointAvailableCondition))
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
		return unfit(cpv1.EtcdNoQuorumReason, "No member of TrellisEtcd %s serves. Its Settled condition says why.", name), true
	}
	return verdict{}, false
}

func (f *Facts) lacksHostedMembers() bool {
	e := f.servingEtcd()
	return e != nil && ptr.Deref(e.Status.ReadyReplicas, 0) < e.Spec.Replicas
}
