package assess

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

// verdict is a judgement of etcd as a whole.
type verdict struct {
	status  metav1.ConditionStatus
	reason  string
	summary string
	// fit means that steps may go ahead.
	fit bool
}

func unfit(reason, format string, args ...any) verdict {
	return verdict{status: metav1.ConditionFalse, reason: reason, summary: fmt.Sprintf(format, args...)}
}

func unknown(summary string) verdict {
	return verdict{status: metav1.ConditionUnknown, reason: cpv1.EtcdUnknownReason, summary: summary}
}

// conclude sets the condition, with a line for each endpoint or member, and tells the planner.
// Lost data outranks every other verdict, and holds even while etcd cannot be reached.
func (a *Assessment) conclude(v verdict, lines []string) {
	if a.HasLostData() {
		v = a.dataLost()
	}
	message := strings.TrimSpace(v.summary + "\n" + bullets(lines))
	a.EtcdCondition = metav1.Condition{Type: kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition, Status: v.status, Reason: v.reason, Message: message}
	if !v.fit {
		a.State.Etcd.Unfit = &reasons.Explanation{Reason: v.reason, Message: message}
	}
}

// commonFault finds what makes any etcd unfit, wherever it runs.
func (a *Assessment) commonFault() (verdict, bool) {
	expected := a.Record.EtcdClusterID
	if a.Record.Operation.IsReplacingEtcd() {
		expected = 0
	}
	for _, e := range a.Etcd.Endpoints {
		switch {
		case e.ClusterID == 0:
		case expected != 0 && e.ClusterID != expected:
			return unfit(cpv1.EtcdClusterChangedReason,
				"%s belongs to etcd cluster %x, but this cluster's data is in %x. Correct the endpoints; if you restored etcd on purpose, run trellis recover --keep-etcd.",
				a.EtcdName(e.URL), e.ClusterID, expected), true
		case e.ClusterID != a.ClusterID():
			return unfit(cpv1.EtcdClusterChangedReason, "The endpoints belong to different etcd clusters, %x and %x. List the members of one.", a.ClusterID(), e.ClusterID), true
		}
	}
	if alarms := a.Etcd.Alarms(); len(alarms) > 0 {
		return unfit(cpv1.EtcdAlarmReason, "etcd has raised %s. If that lasts, mend the cause and run etcdctl alarm disarm.", strings.Join(alarms, " and ")), true
	}
	return verdict{}, false
}

// ClusterID returns the first that an endpoint gave, or zero.
func (a *Assessment) ClusterID() uint64 {
	if a.Etcd != nil {
		for _, e := range a.Etcd.Endpoints {
			if e.ClusterID != 0 {
				return e.ClusterID
			}
		}
	}
	return 0
}

func (a *Assessment) anyEndpoint(state probe.State) bool {
	return slices.ContainsFunc(a.Etcd.Endpoints, func(e probe.Endpoint) bool { return e.State == state })
}
