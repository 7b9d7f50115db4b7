package observe

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe/workload"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// readWorkload returns no error: a cluster that does not answer is a fact.
func (o *ControlPlane) readWorkload(ctx context.Context, w *world.World) {
	key, cluster, notes := o.Key, client.ObjectKeyFromObject(w.Cluster), o.notesOn(o.Key)
	wanted := workload.Wanted{Virtual: network.IsVirtual(&w.ControlPlane.Spec.Settings) || w.Record.Advertise.IsValid()}
	for _, m := range w.Machines {
		if m.Status.NodeRef.IsDefined() {
			wanted.Nodes = append(wanted.Nodes, m.Status.NodeRef.Name)
		}
	}
	var err error
	switch changed := o.Changed; {
	case len(w.Machines)+len(w.Foreign) == 0 && !w.Record.HadMachine && !conditions.IsTrue(w.Cluster, clusterv1.ClusterControlPlaneInitializedCondition):
		// Nothing can answer yet.
	case isFenced(w):
		// The wait for an endpoint with nothing behind it would only lengthen the outage.
	case w.Live:
		// A lost connection is no evidence for giving hosts up, so that takes a new one.
		wanted.Insist = w.IsRecovering() || w.Record.Initialized && !slices.ContainsFunc(w.Machines, func(m world.Machine) bool { return m.DeletionTimestamp.IsZero() })
		w.Workload, err = o.Workloads.Read(ctx, cluster, wanted)
	default:
		// The watches of a cluster that was down have backed off, and may hold what a restore has undone.
		if open := w.Record.Operation; open.Stage != notes.stage && (open.Stage == record.SeedStage || open.Stage == record.MendStage && !open.Recovery.Fences) {
			o.Workloads.Forget(cluster)
		}
		notes.stage = w.Record.Operation.Stage
		notes.followed, wanted.Trusted = cluster, w.Kubeconfigs[names.Kubeconfig(cluster.Name)].TrustedSum
		w.Workload, err = o.Workloads.Follow(ctx, cluster, wanted, func() { changed(key) })
	}
	if err != nil {
		log.FromContext(ctx).V(2).Info("Cannot read the workload cluster", "cause", err.Error())
	}

	now := time.Now()
	notes.since, notes.lostAt, notes.hadContact = cmp.Or(notes.since, now), cmp.Or(notes.lostAt, now), notes.hadContact || w.Workload != nil
	w.Contact = world.Contact{Watched: now.Sub(notes.since), Lost: now.Sub(notes.lostAt), Ever: notes.hadContact}
	if w.Workload != nil || !w.Record.Initialized {
		notes.lostAt, w.Contact.Lost = time.Time{}, 0
	}
	if w.Workload != nil && w.RecordObject != nil && notes.selfHosted == nil {
		notes.selfHosted = o.holdsOwnRecord(ctx, cluster, w.RecordObject)
	}
	w.SelfHosted = ptr.Deref(notes.selfHosted, false)
}

// isFenced reports whether a recovery has given up every host that there is.
func isFenced(w *world.World) bool {
	isKept := func(m world.Machine) bool { return m.DeletionTimestamp.IsZero() || m.HasPreTerminateHook() }
	stage := w.Record.Operation.Stage
	return (stage == record.FenceStage || stage == record.SeedStage) && !slices.ContainsFunc(w.Machines, isKept)
}

// holdsOwnRecord shows that a cluster is its own management cluster, which only a move can make it. It returns nil if it cannot tell.
func (o *ControlPlane) holdsOwnRecord(ctx context.Context, cluster client.ObjectKey, ours *corev1.ConfigMap) *bool {
	connection, err := o.Workloads.Connection(ctx, cluster)
	if err != nil {
		return nil
	}
	theirs, err := objects.Get[corev1.ConfigMap](ctx, client.ObjectKeyFromObject(ours), connection)
	if err != nil {
		return nil
	}
	return new(theirs != nil && theirs.UID == ours.UID)
}

func (o *ControlPlanes) dialPod(cluster client.ObjectKey) etcd.DialFunc {
	if o.DialPod == nil {
		return o.Workloads.PortForward(cluster)
	}
	return o.DialPod(cluster)
}

// EtcdTarget adds the way to a cluster's etcd.
func (o *ControlPlanes) EtcdTarget(of *clusterv1.Cluster, target probe.Target) etcd.Target {
	cluster := client.ObjectKeyFromObject(of)
	if target.IsStacked() && !target.Direct {
		return etcd.Target{Target: target, Dial: o.dialPod(cluster)}
	}
	external := etcd.Target{Target: target, Dial: o.DialEtcd(cluster.Namespace)}
	// An API server's word may stand in for a user's etcd, but not for a hosted one, which has a server name.
	if target.ServerName == "" {
		external.Indirect = func(ctx context.Context) probe.Indirect { return o.Workloads.AskAboutEtcd(ctx, cluster) }
	}
	return external
}

// readCertificates asks the chosen Machines' API servers through port-forwards, all at once.
func (o *ControlPlane) readCertificates(ctx context.Context, w *world.World, reads world.Reads) {
	w.Machines, w.CalledAPIServers = slices.Clone(w.Machines), w.CalledAPIServers || reads.CallAPIServers
	var group sync.WaitGroup
	for i := range w.Machines {
		m := &w.Machines[i]
		node, isChosen := reads.Certificates[m.Name]
		if !isChosen {
			continue
		}
		group.Go(func() {
			certificate, err := workload.ServedCertificate(ctx, o.dialPod(client.ObjectKeyFromObject(w.Cluster)), node, m.APIServerPort(), reads.ClusterCA)
			if err != nil {
				log.FromContext(ctx).V(2).Info("Cannot read a Machine's certificate", "cause", err.Error())
			}
			switch {
			case reads.CallAPIServers:
				m.Answered = err == nil
			case err == nil:
				m.Served = world.Served{Certificate: certificate, At: w.Now}
			case o.Changed == nil:
				// No later pass would try again.
				m.Served = world.Served{Failures: world.ServedTries, At: w.Now}
			default:
				m.Served = world.Served{Failures: m.Served.Failures + 1, At: w.Now}
			}
		})
	}
	group.Wait()
	for _, m := range w.Machines {
		o.notesOn(o.Key).served[m.UID] = m.Served
	}
}
