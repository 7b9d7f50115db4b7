package sim

import (
	"slices"
	"strings"

	"github.com/capi-trellis/trellis/internal/world/record"
)

func (w *model) someMachine() *machine {
	if len(w.machines) == 0 {
		return &machine{}
	}
	return &w.machines[w.random.IntN(len(w.machines))]
}

func (w *model) chooseSize() {
	w.replicas = 1 + 2*w.random.IntN(3)
	if w.external {
		w.replicas = 1 + w.random.IntN(4)
	}
	w.surge = 1 + w.random.IntN(w.replicas)
	if w.replicas >= 3 && w.chance(0.3) {
		w.surge = 0
	}
}

// edit is a user's doing, which may come at any moment.
func (w *model) edit() {
	switch w.random.IntN(9) {
	case 0, 1:
		w.chooseSize()
	case 2:
		w.config.minor = min(w.config.minor+1, 35)
	case 3, 4:
		w.config.variant = w.random.IntN(3)
	case 8:
		if w.chance(0.3) {
			w.requestOperation()
		}
	case 5:
		if w.external {
			w.config.endpoints = w.random.IntN(len(endpointLists))
		}
	default:
		m := w.someMachine()
		m.deleting = !m.lost
		w.log("the user deletes %s", m.name)
		return
	}
	w.log("the user sets replicas=%d surge=%d %+v", w.replicas, w.surge, w.config)
}

// fail is a fault, or its end. It comes only between passes, since no controller can heed one that strikes after its last read.
func (w *model) fail() {
	m := w.someMachine()
	flip := func(flag *bool, what string) {
		*flag = !*flag
		w.log("%s: %t", what, *flag)
	}
	switch w.random.IntN(16) {
	case 0, 1, 2:
		flip(&m.off, m.name+" is off")
	case 3:
		flip(&m.apiDown, m.name+" has no API server")
	case 4:
		if w.external {
			flip(&w.etcdDown, "etcd has no quorum")
		} else {
			flip(&m.memberDown, m.name+" has no etcd")
		}
	case 5:
		flip(&w.partitioned, "the workload cluster is cut off")
	case 6:
		if !w.blind {
			flip(&w.alarm, "etcd has an alarm")
		}
	case 7:
		w.frozen = w.random.IntN(40)
		w.log("events are lost for %d ticks", w.frozen)
	case 8:
		if w.external {
			w.source = w.random.IntN(len(w.clients))
			w.log("the client certificate's source is %d", w.source)
		}
	case 9:
		if w.initialized {
			w.kubeadmConfig = strings.Replace(w.kubeadmConfig, "kubernetesVersion: v1", "kubernetesVersion: v0", 1)
			w.log("kubeadm-config drifts")
		}
	case 10:
		if w.firstCA != absent && w.count(func(m *machine) bool { return m.phase == created }) == 0 {
			w.ca = []int{absent, foreignCA, w.firstCA}[w.random.IntN(3)]
			w.log("the CA's Secret is %d", w.ca)
		}
	case 11:
		w.restore()
	case 12:
		flip(&m.schedulerDown, m.name+" has no scheduler")
	case 13:
		if w.external && !w.blind {
			flip(&w.endpointDown, "an etcd endpoint is down")
		} else if !w.external && w.record.Initialized && m.phase == ready && !m.deleting {
			flip(&m.lost, "the Machine of "+m.name+" is missing")
		}
	case 14:
		for i := range w.members {
			flip(&w.members[i].bloated, "a member is bloated")
		}
	default:
		w.mend()
	}
}

// restore wipes every status, and perhaps the record. As with a move, all Machines have joined.
func (w *model) restore() {
	if !w.initialized || w.count(func(m *machine) bool { return m.phase < registered || m.deleting || m.lost }) > 0 || w.chance(0.3) {
		return
	}
	w.statusInitialized, w.clusterInitialized = false, false
	stripsOwners := w.chance(0.5)
	for i := range w.machines {
		w.machines[i].nodeRef, w.machines[i].failed, w.machines[i].ownerless = false, false, stripsOwners
	}
	if w.chance(0.5) {
		w.record, w.stored = record.Record{}, nil
	}
	w.log("the cluster is restored, with its record: %t, and its owners: %t", w.record.HadMachine, !stripsOwners)
	w.cache, w.process = w.clone(), process{}
}

// mend ends the faults that only a person can end.
func (w *model) mend() {
	w.etcdDown, w.endpointDown, w.alarm, w.partitioned, w.frozen = false, false, false, false, 0
	for i := range w.machines {
		w.machines[i].lost = false
	}
	if w.firstCA != absent {
		w.ca = w.firstCA
	}
	if w.external && w.source != nextClient {
		w.source = goodClient
	}
	w.log("etcd, the network and the Secrets are mended")
}

// calm stops the faults and takes back the user's mistakes. Hosts stay dead wherever Trellis should manage without them.
func (w *model) calm() {
	w.faults, w.isCalm = 0, true
	w.mend()
	if w.config.variant == badVariant {
		w.config.variant = 0
	}
	for _, m := range w.machines {
		w.config.minor = min(w.config.minor, m.config.minor+1)
	}
	w.returnToKnownEndpoints()
	if !w.apiIsUp(w.state) || w.count(func(m *machine) bool { return w.serves(w.state, m) && !m.schedulerDown }) == 0 {
		w.revive()
	}
	w.log("all is calm: %+v", w.config)
}

func (w *model) revive() {
	for i := range w.machines {
		m := &w.machines[i]
		m.off, m.noticed, m.apiDown, m.memberDown, m.schedulerDown = false, false, false, false, false
	}
	w.log("every host is back")
}

// returnToKnownEndpoints follows the advice of EtcdClusterChanged.
func (w *model) returnToKnownEndpoints() {
	for i, list := range endpointLists {
		if w.record.Initialized && strings.Join(list, "") == strings.Join(w.record.EtcdEndpoints, "") {
			w.config.endpoints = i
		}
	}
	if !w.record.Initialized && len(w.machines) > 0 {
		first := max(slices.IndexFunc(w.machines, func(m machine) bool { return m.forInit }), 0)
		w.config.endpoints = w.machines[first].config.endpoints
	}
}
