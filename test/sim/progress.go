package sim

import (
	"slices"
	"time"
)

const startupTimeout = 8 * time.Minute

// progress lets Cluster API, kubeadm or etcd take one step for a Machine.
func (w *model) progress() {
	if w.statusInitialized && !w.clusterInitialized && w.chance(0.3) {
		w.clusterInitialized = true
		w.log("core marks the Cluster initialised")
	}
	w.elect()
	if len(w.machines) == 0 {
		return
	}
	m := &w.machines[w.random.IntN(len(w.machines))]
	if m.lost && w.memberOf(m.name) == nil {
		w.destroy(m)
		return
	}
	if noticed := m.off && (m.noticed || w.chance(0.3)); noticed != m.noticed {
		m.noticed, m.returnedAt = noticed, w.now
		w.log("the Node of %s is unreachable: %t", m.name, noticed)
	}
	w.checkHealth(m)
	switch {
	case m.isReleased() && m.drained && w.chance(0.5):
		w.destroy(m)
	case m.deleting && !m.drained && w.chance(0.5):
		m.drained = true
		w.log("%s is drained", m.name)
	case m.phase >= registered && !m.nodeRef && w.answers(w.state) && w.chance(0.5):
		m.nodeRef = true
		w.log("%s has its Node", m.name)
	case !m.off && w.boot(m):
		w.log("%s reaches phase %d", m.name, m.phase)
	}
}

func (w *model) checkHealth(m *machine) {
	sick := m.noticed || m.apiDown || m.memberDown || m.schedulerDown || m.phase < ready && w.now.Sub(m.created) > startupTimeout
	if sick != m.failed && w.chance(0.5) {
		m.failed = sick
		w.log("the health check of %s says failed=%t", m.name, sick)
	}
}

func (w *model) elect() {
	var candidates []uint64
	for _, m := range w.members {
		if w.runs(m) && !m.learner {
			candidates = append(candidates, m.id)
		}
	}
	if len(candidates) > 0 && !slices.Contains(candidates, w.leader) {
		w.leader, w.justElected = candidates[w.random.IntN(len(candidates))], true
		w.log("etcd has a new leader")
	}
}

func (w *model) destroy(m *machine) {
	name := m.name
	w.log("the host of %s is destroyed", name)
	w.machines = slices.DeleteFunc(w.machines, func(other machine) bool { return other.name == name })
	if name == w.initHost && !w.initialized {
		w.members, w.kubeadmConfig, w.initHost = nil, "", ""
	}
}

// boot reports whether the host moved on.
func (w *model) boot(m *machine) bool {
	switch {
	case m.phase == created:
		return w.render(m)
	case m.phase == rendered && !m.deleting:
		m.phase, m.bootedAt = provisioned, w.now
		return true
	case m.phase < provisioned || m.phase == ready || m.phase == registered && m.config.variant == badVariant:
		return false
	case m.phase == registered:
		m.phase, m.readyAt = ready, w.now
		return true
	case w.external && (w.etcdDown || m.client == refusedClient):
		return false
	case m.unsigned || m.gaveUp:
		return false
	case m.runsInit:
		return w.init(m)
	default:
		return w.apiIsUp(w.state) && w.join(m)
	}
}

// render is the kubeadm bootstrap provider, which goes by the Cluster's condition and reads the Secrets as they are now.
func (w *model) render(m *machine) bool {
	locked := w.count(func(other *machine) bool { return other.runsInit }) > 0
	if m.deleting || w.ca == absent || !w.clusterInitialized && locked && w.count(func(other *machine) bool { return other.forInit && other != m }) > 0 {
		return false
	}
	m.phase, m.runsInit, m.ca, m.client = rendered, !w.clusterInitialized, w.ca, w.client
	w.require(!m.runsInit || !w.initialized, 2, "%s is rendered for kubeadm init in an initialised cluster", m.name)
	return true
}

func (w *model) init(m *machine) bool {
	if m.config.variant == badVariant {
		return false
	}
	w.require(w.initHost == "", 2, "kubeadm init runs on %s while %s has run it", m.name, w.initHost)
	m.phase, w.initHost = registered, m.name
	w.kubeadmConfig, w.dataCluster = w.specFor(m.config, false).rendered, clusterAt(m.config.endpoints)
	if !w.external {
		w.members = []member{{id: w.random.Uint64(), host: m.name, address: m.address(), named: true}}
		w.leader, w.dataCluster = w.members[0].id, w.random.Uint64()
	}
	return true
}

// join assumes that a released host goes before it could promote a learner, which nothing can make sure of.
func (w *model) join(m *machine) bool {
	own := w.memberOf(m.name)
	switch {
	case m.phase == voting && (m.neverRegisters || m.config.variant == badVariant && m.created.Unix()%3 == 0):
		// A kubelet registers through its own API server.
		return false
	case w.external || m.phase == voting:
		m.phase = registered
		return true
	case m.phase == provisioned && !slices.ContainsFunc(w.members, func(other member) bool { return other.learner || !w.runs(other) }):
		w.members = append(w.members, member{id: w.random.Uint64(), host: m.name, address: m.address(), learner: true})
	case own == nil || own.stale || m.config.variant == badVariant && m.created.Unix()%2 == 0:
		return false
	case m.phase == learning:
		own.named = true
	case m.isReleased():
		return false
	default:
		own.learner = false
		// A member that crashes as it becomes the second voter takes the quorum with it, which nothing can prevent.
		if w.isCalm && !w.hasQuorum(w.state) {
			w.revive()
		}
	}
	m.phase++
	return true
}
