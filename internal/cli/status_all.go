package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// overdue is how long a control plane may be changing or waiting before it counts as needing a person. The alert has the same limit.
const overdue = 2 * time.Hour

// clusters is the result of status -A.
type clusters struct {
	Clusters []summary `json:"clusters"`
}

type summary struct {
	Namespace    string `json:"namespace"`
	Cluster      string `json:"cluster"`
	ControlPlane string `json:"controlPlane"`
	NeedsPerson  bool   `json:"needsPerson"`
	// hold is why it needs one, or else the reason of the Settled condition.
	hold
	Version      string       `json:"version"`
	Replicas     int32        `json:"replicas"`
	Ready        int32        `json:"readyReplicas"`
	EtcdMode     string       `json:"etcdMode"`
	LastSnapshot *metav1.Time `json:"lastSnapshot,omitempty"`
	// FirstExpiry is that of the control plane's certificates and kubeconfigs.
	FirstExpiry *metav1.Time `json:"firstExpiry,omitempty"`
}

// statusOfAll makes two lists, however many clusters there are.
func (s *session) statusOfAll(ctx context.Context) error {
	var (
		all    clusterv1.ClusterList
		planes cpv1.TrellisControlPlaneList
	)
	if err := cmp.Or(s.List(ctx, &all, client.InNamespace(s.namespace)), s.List(ctx, &planes, client.InNamespace(s.namespace))); err != nil {
		return fmt.Errorf("listing Clusters and TrellisControlPlanes: %w", err)
	}
	byKey, out := map[client.ObjectKey]*cpv1.TrellisControlPlane{}, clusters{Clusters: []summary{}}
	for i := range planes.Items {
		byKey[client.ObjectKeyFromObject(&planes.Items[i])] = &planes.Items[i]
	}
	for i, cluster := range all.Items {
		if name := owned.ControlPlaneOf(&cluster); name != "" {
			out.Clusters = append(out.Clusters, summaryOf(subject{cluster: &all.Items[i], cp: byKey[client.ObjectKey{Namespace: cluster.Namespace, Name: name}]}))
		}
	}
	rank := func(c summary) int {
		return slices.Index([]bool{c.NeedsPerson, c.Reason != cpv1.SettledReason, true}, true)
	}
	slices.SortFunc(out.Clusters, func(a, b summary) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Cluster, b.Cluster))
	})
	if err := s.print(out); err != nil || len(out.Clusters) == 0 || !out.Clusters[0].NeedsPerson {
		return err
	}
	return errNeedsPerson
}

// summaryOf takes a subject whose control plane may be nil.
func summaryOf(it subject) summary {
	out, cp := summary{Namespace: it.cluster.Namespace, Cluster: it.cluster.Name, ControlPlane: it.cluster.Spec.ControlPlaneRef.Name}, it.cp
	if cp == nil {
		out.NeedsPerson, out.hold = it.cluster.DeletionTimestamp.IsZero(), hold{clusterv1.ObjectDoesNotExistReason, "Its TrellisControlPlane does not exist."}
		return out
	}
	out.Version, out.Replicas, out.Ready = cmp.Or(cp.Status.Version, cp.Spec.Version), ptr.Deref(cp.Spec.Replicas, 1), ptr.Deref(cp.Status.ReadyReplicas, 0)
	out.EtcdMode = world.EtcdModeOf(&cp.Spec.Settings)
	out.hold, out.NeedsPerson = troubleOf(it)
	if last := cp.Status.Etcd.LastSnapshot; last.Key != "" {
		out.LastSnapshot = &last.Time
	}
	all := append(certificatesOf(cp, "", slices.Concat(cp.Status.Certificates, cp.Status.Kubeconfigs)), estimatedCertificates(cp, nil)...)
	if sortByExpiry(all); len(all) > 0 {
		out.FirstExpiry = all[0].NotAfter
	}
	return out
}

// troubleOf returns the most urgent reason for which a cluster needs a person, or else its state.
func troubleOf(it subject) (_ hold, needsPerson bool) {
	cp, state := it.cp, stateOf(it)
	since := cp.CreationTimestamp
	if settled := conditions.Get(cp, cpv1.SettledCondition); settled != nil {
		since = settled.LastTransitionTime
	}
	isResting := state.Reason == cpv1.SettledReason || plan.IsGate(state.Reason)
	switch {
	case state.Reason == unobservedReason:
		return state, time.Since(lastEdit(cp)) > time.Minute
	case conditions.IsTrue(cp, cpv1.StalledCondition), slices.Contains([]string{clusterv1.PausedReason, clusterv1.InspectionFailedReason, cpv1.RotationPausedReason}, state.Reason):
		return state, true
	}
	problems := problemsOf(cp)
	if etcd := conditions.Get(cp, kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition); etcd != nil && etcd.Status == metav1.ConditionFalse {
		problems = slices.Insert(problems, 0, *etcd)
	}
	if ready := conditions.Get(cp, clusterv1.MachinesReadyCondition); ready != nil && ready.Status == metav1.ConditionFalse {
		problems = append(problems, *ready)
	}
	for _, c := range problems {
		// A creation or a rollout passes through most of these.
		isOutage := c.Type == clusterv1.AvailableCondition || c.Reason == cpv1.EtcdNoQuorumReason
		if cp.DeletionTimestamp.IsZero() && ptr.Deref(cp.Status.Initialization.ControlPlaneInitialized, false) &&
			(isOutage && ptr.Deref(cp.Status.AvailableReplicas, 0) > 0 || c.Type == cpv1.CertificatesExpiringCondition || c.Reason == cpv1.SnapshotFailedReason || time.Since(c.LastTransitionTime.Time) > lasting) {
			return hold{c.Reason, c.Type + ": " + c.Message}, true
		}
	}
	return state, !isResting && time.Since(since.Time) > overdue || state.Reason == cpv1.NoAPIServerReason
}

// lasting is longer than a Machine takes to join.
const lasting = 15 * time.Minute

// lastEdit returns when anything but the status was last written.
func lastEdit(cp *cpv1.TrellisControlPlane) time.Time {
	last := cp.CreationTimestamp.Time
	for _, entry := range cp.ManagedFields {
		if entry.Subresource != "status" && entry.Time != nil && entry.Time.After(last) {
			last = entry.Time.Time
		}
	}
	return last
}

func (c clusters) text(p *page) {
	rows, needing := [][]string{{"NAMESPACE", "CLUSTER", "NEEDS-YOU", "VERSION", "READY", "ETCD", "SNAPSHOT", "EXPIRES-IN", "REASON", "MESSAGE"}}, 0
	for _, row := range c.Clusters {
		needs, snapshot := "no", "none"
		if row.NeedsPerson {
			needs, needing = "yes", needing+1
		}
		if row.LastSnapshot != nil {
			snapshot = ageOf(row.LastSnapshot.Time)
		}
		rows = append(rows, []string{
			row.Namespace, row.Cluster, needs, row.Version, fmt.Sprint(row.Ready, "/", row.Replicas), row.EtcdMode, snapshot, timeLeft(row.FirstExpiry),
			row.Reason, condition.Shorten(row.Message, 100),
		})
	}
	p.table(rows)
	p.block(fmt.Sprintf("Of %s on Trellis, you are needed for %d.", count(len(c.Clusters), "cluster"), needing))
}
