package recovery

import (
	"maps"
	"net/netip"
	"slices"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

// enterFence is the point of no return of a migration. From here on the record names the new etcd.
func enterFence(a *assess.Assessment, r *record.Record) []policy.Write {
	if to := r.Operation.Recovery.To; to != nil {
		r.Etcd, r.EtcdEndpoints, r.EtcdAddress = to, to.Kubeadm.External.Endpoints, netip.Addr{}
		if e := a.Recovery.Destination; e != nil {
			r.EtcdEndpoints, r.EtcdAddress = e.Status.Endpoints, network.ParseAddress(e.Status.Address)
		}
		r.Identities = maps.Clone(r.Identities)
		delete(r.Identities, configv1.EtcdCA)
	}
	return remove(a.Machines)
}

// remove deletes all before it releases any. With no control-plane Machine left, core drains none and waits for no API server.
func remove(machines []assess.Machine) []policy.Write {
	var deletions, releases []policy.Write
	for _, m := range machines {
		if !m.State.Deleting {
			deletions = append(deletions, policy.Delete{Object: m.Object()})
		}
		if m.HasPreTerminateHook() {
			releases = append(releases, policy.Release{Machine: m.Object()})
		}
	}
	return append(deletions, releases...)
}

// cameBack reports whether the cluster serves again while the hook still holds every host. It may then have writes that the snapshot lacks.
func cameBack(a *assess.Assessment) bool {
	isReleased := func(m assess.Machine) bool { return !m.HasPreTerminateHook() }
	return a.Workload != nil && !a.Record.Operation.Recovery.Insists && len(a.Machines) > 0 && !slices.ContainsFunc(a.Machines, isReleased)
}

func fence(a *assess.Assessment) policy.Step {
	if cameBack(a) {
		return policy.Step{}
	}
	return policy.Do("Deleting every control-plane Machine", remove(a.Machines)...)
}

// awaitFence waits for the hosts themselves, since old members that found each other again would serve at the same endpoint.
func awaitFence(a *assess.Assessment) *reasons.Explanation {
	switch {
	case a.State.BlocksAll != nil:
		return a.State.BlocksAll
	case len(a.Machines) > 0 && !cameBack(a):
		return waiting(a, "Waiting for the old hosts to be gone, such as that of Machine %s. Its Deleting condition says what holds it.", a.Machines[0].Name)
	}
	return nil
}

func leaveFence(a *assess.Assessment, r *record.Record) (writes []policy.Write) {
	if !cameBack(a) {
		return nil
	}
	why := reasons.Explain(cpv1.ClusterAliveReason, "An API server has answered again before any host was given up, so the cluster stays on its data.")
	r.Operation.Recovery.Aborted = why.Message
	for _, request := range a.Recovery.Requests {
		if IDOf(request) == r.Operation.ID && !request.Status.Phase.IsFinal() {
			writes = append(writes, refusal(request, why)...)
		}
	}
	return writes
}
