package desired

import (
	"net/netip"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// APIServerBackends returns the API servers' addresses. While the workload cluster cannot be
// read, published says what each one was: losing sight of a cluster must not cut it off.
func APIServerBackends(a *assess.Assessment, published []world.Backend) []world.Backend {
	backends := machineBackends(a, isStaying, assess.Machine.APIServerAddresses, assess.Machine.APIServerPort, func(i int, at netip.AddrPort) bool {
		switch m := a.Machines[i].State; {
		case m.Queued:
			return false
		case isOnlyOneLetIn(a, i) && (!a.State.Initialized || m.Node == "" || a.Workload != nil):
			// kubeadm init dials the endpoint, and an API server that answers can only be this one.
			return true
		case a.Workload == nil:
			return wasReady(published, at, a.Machines[i].Spec.ProviderID != "")
		default:
			return a.Machines[i].Report.Pods[0].Status == metav1.ConditionTrue || isFirstAndAlone(a, i)
		}
	})
	if slices.ContainsFunc(backends, func(b world.Backend) bool { return b.Ready }) {
		return backends
	}
	// A deleted Machine that is held for its successor is what that one joins through.
	// One that can be spared is left out, or it would wait for ever to leave the endpoint.
	isHeld := func(m assess.Machine) bool {
		return !isStaying(m) && m.HasPreTerminateHook() && a.NodeOf(m) != "" && (a.Workload == nil || a.State.IsNeeded(m.State))
	}
	return append(backends, machineBackends(a, isHeld, assess.Machine.APIServerAddresses, assess.Machine.APIServerPort, func(int, netip.AddrPort) bool { return true })...)
}

func isStaying(m assess.Machine) bool { return m.DeletionTimestamp.IsZero() }

func isOnlyOneLetIn(a *assess.Assessment, i int) bool {
	return !slices.ContainsFunc(a.Machines, func(other assess.Machine) bool { return other.Name != a.Machines[i].Name && !other.State.Queued })
}

// isFirstAndAlone covers the moment when joins have begun and no API server's Pod shows yet.
func isFirstAndAlone(a *assess.Assessment, i int) bool {
	anyReady := slices.ContainsFunc(a.Machines, func(m assess.Machine) bool { return m.Report.Pods[0].Status == metav1.ConditionTrue })
	return !anyReady && !slices.ContainsFunc(a.Machines, func(other assess.Machine) bool { return startedBefore(other, a.Machines[i]) })
}

// startedBefore does not go by age alone, since a Machine that joins may be older than the one that runs kubeadm init.
func startedBefore(m, other assess.Machine) bool {
	ranInit := func(m assess.Machine) bool {
		return m.Config != nil && bootstrap.RoleOf(&m.Config.Spec) == bootstrap.Init
	}
	if ranInit(m) != ranInit(other) {
		return ranInit(m)
	}
	return !m.State.Queued && m.CreationTimestamp.Before(&other.CreationTimestamp)
}

// EtcdBackends returns the etcd members' addresses.
func EtcdBackends(a *assess.Assessment, published []world.Backend) []world.Backend {
	if !a.State.Etcd.External {
		return machineBackends(a, isStaying, assess.Machine.Addresses, func(assess.Machine) int32 { return EtcdPort }, func(i int, at netip.AddrPort) bool {
			if len(a.State.Etcd.Members) == 0 {
				return wasReady(published, at, false)
			}
			return a.Machines[i].Report.Member.Status == metav1.ConditionTrue
		})
	}
	if a.Etcd == nil {
		return published
	}
	var out []world.Backend
	for _, endpoint := range a.Etcd.Endpoints {
		for _, at := range endpoint.Addresses {
			out = append(out, world.Backend{AddrPort: at, Ready: endpoint.State == probe.Healthy})
		}
	}
	return out
}

func machineBackends(a *assess.Assessment, counts func(assess.Machine) bool, addresses func(assess.Machine) []netip.Addr,
	port func(assess.Machine) int32, ready func(int, netip.AddrPort) bool,
) []world.Backend {
	var out []world.Backend
	for i, m := range a.Machines {
		if !counts(m) {
			continue
		}
		for _, address := range addresses(m) {
			at := netip.AddrPortFrom(address, uint16(port(m))) //nolint:gosec // Admission bounds the port.
			out = append(out, world.Backend{AddrPort: at, Ready: ready(i, at)})
		}
	}
	return out
}

func wasReady(published []world.Backend, at netip.AddrPort, otherwise bool) bool {
	if i := slices.IndexFunc(published, func(b world.Backend) bool { return b.AddrPort == at }); i >= 0 {
		return published[i].Ready
	}
	return otherwise
}
