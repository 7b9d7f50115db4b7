package assess

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

// etcdVersionCheck is the kubeadm preflight check that fails if any endpoint is down.
const etcdVersionCheck = "ExternalEtcdVersion"

func (a *Assessment) judgeExternalEtcd() {
	a.State.Etcd.External = true
	if v, down := a.hostedOutage(); down {
		a.conclude(v, nil)
		return
	}
	if a.Etcd == nil {
		summary := "etcd is not probed until its certificates are available."
		if a.EtcdPending {
			summary = "Probing etcd."
		}
		a.conclude(unknown(summary), nil)
		return
	}
	var lines []string
	for _, e := range a.Etcd.Endpoints {
		lines = append(lines, e.Describe(a.EtcdName(e.URL)))
	}
	a.State.Etcd.NoRoute = a.Etcd.IsUnreachable()
	v := a.externalVerdict()
	if v.fit && !a.endpointsAreContinuous() {
		v = unfit(cpv1.EtcdClusterChangedReason,
			"Trellis cannot tell that the new endpoints lead to the same etcd. Keep one of %s in the list until the rollout is over, or remove the key %s from ConfigMap %s.",
			strings.Join(a.knownEndpoints(), ", "), record.EtcdEndpointsKey, names.ClusterConfiguration(a.Cluster.Name))
	}
	a.conclude(v, lines)
	if v.reason == cpv1.EtcdDegradedReason && !a.ignoresDeadEndpoints() && !a.IsHosted() {
		a.State.Etcd.BlocksJoins = reasons.Explain(v.reason,
			"kubeadm fails on a new node unless every etcd endpoint answers. Repair the endpoint, take it off the list, or add %s to nodeRegistration.ignorePreflightErrors.\n%s",
			etcdVersionCheck, bullets(lines))
	}
}

func (a *Assessment) externalVerdict() verdict {
	if a.State.Etcd.NoRoute {
		return a.verdictWithoutRoute()
	}
	if a.anyEndpoint(probe.Refused) {
		return unfit(cpv1.EtcdRefusesCertificateReason,
			"etcd refuses the certificate %s from Secret %s. Store one there that etcd trusts.",
			configv1.APIServerEtcdClient, a.Certificates.Get(configv1.APIServerEtcdClient).SecretName)
	}
	if a.anyEndpoint(probe.Untrusted) {
		return unfit(cpv1.EtcdUntrustedReason,
			"etcd's serving certificate fails verification with the CA from Secret %s. Store etcd's CA there, or correct the endpoint or its certificate.",
			a.Certificates.Get(configv1.EtcdCA).SecretName)
	}
	if v, found := a.commonFault(); found {
		return v
	}
	switch {
	case !a.anyEndpoint(probe.Healthy):
		return unfit(cpv1.EtcdNoQuorumReason, "No etcd endpoint can serve a read. Bring a majority of its members up.")
	case slices.ContainsFunc(a.Etcd.Endpoints, func(e probe.Endpoint) bool { return e.State != probe.Healthy }), a.lacksHostedMembers():
		return verdict{status: metav1.ConditionFalse, reason: cpv1.EtcdDegradedReason, summary: "etcd has quorum, but not every endpoint is healthy.", fit: true}
	case !slices.ContainsFunc(a.Etcd.Endpoints, func(e probe.Endpoint) bool { return !e.AlarmsUnknown }):
		return verdict{status: metav1.ConditionUnknown, reason: cpv1.EtcdAlarmsUnknownReason, fit: true,
			summary: "etcd serves reads, but does not let the API server's user see its alarms, so it may be refusing writes. Grant that user the right, or watch the alarms yourself."}
	default:
		return verdict{status: metav1.ConditionTrue, reason: cpv1.EtcdHealthyReason, fit: true}
	}
}

// verdictWithoutRoute goes by an API server, whose answer also shows that the Pods' statuses are current.
func (a *Assessment) verdictWithoutRoute() verdict {
	const noRoute = "The management cluster has no route to etcd"
	switch {
	case !a.State.Initialized:
		return verdict{status: metav1.ConditionUnknown, reason: cpv1.EtcdNoRouteReason, summary: noRoute + ", so the first Machine goes ahead unchecked.", fit: true}
	case a.Etcd.Indirect == probe.Ready:
		return verdict{status: metav1.ConditionTrue, reason: cpv1.EtcdNoRouteReason, summary: noRoute + ". The API server reports it ready.", fit: true}
	case a.Etcd.Indirect == probe.NotReady:
		return unfit(cpv1.EtcdNoQuorumReason, noRoute+", and the API server reports it not ready. Bring a majority of its members up.")
	default:
		return verdict{status: metav1.ConditionUnknown, reason: cpv1.EtcdNoRouteReason, summary: noRoute + ", and no API server answers for it."}
	}
}

// endpointsAreContinuous accepts a changed list by cluster ID or, where that cannot be compared, by overlap.
func (a *Assessment) endpointsAreContinuous() bool {
	old := a.knownEndpoints()
	return len(old) == 0 || a.Record.EtcdClusterID != 0 && a.ClusterID() != 0 ||
		slices.ContainsFunc(a.ExternalEtcd().Endpoints, func(url string) bool { return slices.Contains(old, url) })
}

// knownEndpoints returns those that are known to lead to the cluster's data. Until there is a
// record of them they are the Machines' own, because the spec may have changed since kubeadm init.
func (a *Assessment) knownEndpoints() []string {
	if a.Record.Initialized || !a.State.Initialized {
		return a.Record.EtcdEndpoints
	}
	for _, m := range a.Machines {
		if m.Config != nil {
			return m.Config.Spec.ClusterConfiguration.Etcd.External.Endpoints
		}
	}
	return nil
}

// allUseTheEndpoints keeps a list off the record until its rollout is over, or two quick edits would get around the overlap.
func (a *Assessment) allUseTheEndpoints() bool {
	return len(a.Machines) > 0 && !slices.ContainsFunc(a.Machines, func(m Machine) bool {
		return m.Config != nil && !slices.Equal(m.Config.Spec.ClusterConfiguration.Etcd.External.Endpoints, a.ExternalEtcd().Endpoints)
	})
}

func (a *Assessment) ignoresDeadEndpoints() bool {
	spec := a.ControlPlane.Spec.KubeadmConfigSpec
	ignored := spec.InitConfiguration.NodeRegistration.IgnorePreflightErrors
	if a.State.Initialized {
		ignored = spec.JoinConfiguration.NodeRegistration.IgnorePreflightErrors
	}
	return slices.ContainsFunc(ignored, func(check string) bool {
		return strings.EqualFold(check, etcdVersionCheck) || strings.EqualFold(check, "all")
	})
}
