package disaster

import (
	"encoding/base64"
	"encoding/json"
	"slices"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/world/record"
)

// progress lets Cluster API, kubeadm, etcd and a client each take a step.
func (m *model) progress() {
	for _, h := range slices.Clone(m.hosts) {
		if m.chance(0.6) {
			m.advance(h)
		}
	}
	m.restoreHosted()
	if m.keys != nil {
		m.progressKeys()
	}
	e := m.serving()
	if e != nil && !e.isFrozen && m.chance(0.3) {
		e.writes, e.revision = with(e.writes, m.next()), e.revision+1
		// Who asks for a restore gives up what the old hosts take until they are gone.
		if open := m.record.Operation; open.Kind != "Recovery" || open.Stage != record.FenceStage || open.Recovery.Restorer != record.BySeed {
			m.owed = with(m.owed, m.serial)
		}
		for _, h := range m.hosts {
			h.hasServed = h.hasServed || m.serves(h)
		}
	}
	for _, h := range m.hosts {
		if m.serves(h) {
			h.applied = e.data
		}
	}
}

func (m *model) advance(h *host) {
	switch e := m.serving(); {
	case h.isDeleting() && !h.isHooked():
		m.log("the host of %s is gone", h.Name)
		m.hosts = slices.DeleteFunc(m.hosts, func(other *host) bool { return other == h })
		if open := m.record.Operation; h.isDeletedByUser && h.isSeed() && open.Stage == record.SeedStage && open.Recovery.Restorer == record.BySeed {
			// Who deletes a seed gives up what it has taken unseen.
			m.owed = slices.DeleteFunc(slices.Clone(m.owed), func(write int) bool { return !slices.Contains(m.bucket[open.Recovery.Snapshot.Key].writes, write) })
		}
		// Core leaves the Node of the last Machines behind.
		if e != nil && !e.isFrozen && slices.ContainsFunc(m.hosts, func(other *host) bool { return !other.isDeleting() }) {
			e.nodes = without(e.nodes, h.Name)
		}
	case h.isDeleting():
		h.edit(func(machine *clusterv1.Machine) {
			condition.Mark(machine, clusterv1.MachineDeletingCondition, true, clusterv1.MachineDeletingWaitingForPreTerminateHookReason, "")
		})
	case m.keys != nil && h.given == nil:
		m.render(h)
	case h.Spec.ProviderID == "":
		h.edit(func(machine *clusterv1.Machine) {
			machine.Spec.ProviderID, machine.Status.Addresses = h.Name, clusterv1.MachineAddresses{{Type: clusterv1.MachineInternalIP, Address: h.address}}
		})
	case h.etcd == nil && !h.isOff && !h.isDestroyed && h.failure == "" && !h.isUnsigned:
		m.boot(h)
	case !h.Status.NodeRef.IsDefined() && m.answers() && slices.Contains(e.nodes, h.Name):
		h.edit(func(machine *clusterv1.Machine) { machine.Status.NodeRef.Name = h.Name })
	}
}

// etcdOf returns nil for a host with a stacked etcd.
func (m *model) etcdOf(h *host) *etcd {
	switch endpoints := h.config.Spec.ClusterConfiguration.Etcd.External.Endpoints; {
	case len(endpoints) == 0:
		return nil
	case endpoints[0] == hostedURL:
		return m.hosted
	}
	return m.external
}

func (m *model) boot(h *host) {
	e := m.etcdOf(h)
	switch isJoin := bootstrap.RoleOf(&h.config.Spec) == bootstrap.Join; {
	case isJoin:
		if e = m.serving(); e == nil || e.isFrozen {
			return
		}
	case e != nil && (e.isDown || e.isFrozen):
		return
	case e == nil && h.isSeed():
		if e = m.restoreOn(h); e == nil {
			return
		}
	case e == nil:
		e = m.newEtcd(data{})
		e.isStacked = true
	}
	if e.isEmpty() {
		m.require(!m.record.Initialized, 2, "kubeadm init runs on %s without the cluster's data", h.Name)
		e.kubeadmConfig, e.revision = m.record.ClusterConfiguration, 1
	}
	if e.isStacked {
		e.members = with(e.members, h.Name)
	}
	h.etcd, e.nodes = e, with(e.nodes, h.Name)
	if m.keys != nil {
		m.bootWithKeys(h, e)
	}
	h.applied = e.data
	m.log("%s has booted on etcd %x", h.Name, e.id)
}

// restoreOn is a seed's launcher, which has only what is in the node's Secret.
func (m *model) restoreOn(h *host) *etcd {
	var order protocol.SeedOrder
	text := must(base64.StdEncoding.AppendDecode(nil, m.secrets[names.NodeCertificates(h.Name)].Data[bootstrap.SeedOrderKey]))
	if json.Unmarshal(text, &order) != nil || m.nodesLackBucket {
		h.failure = "the node cannot reach the bucket"
		m.log("the launcher on %s gives up", h.Name)
		return nil
	}
	e := m.restore(order.URL)
	e.isStacked, e.isFrozen = true, false
	return e
}

func (m *model) restore(key string) *etcd {
	e := m.newEtcd(m.bucket[key])
	e.revision, e.tokenIsRestored = protocol.RevisionAt(m.now), true
	return e
}

// restoreHosted stands in for the controller of the TrellisEtcd. The API servers go on dialling its Service.
func (m *model) restoreHosted() {
	open := m.record.Operation
	if open.Stage != record.RestoreStage || open.Recovery.HostedEtcd == "" || m.generation == open.Recovery.Since.Unix() {
		return
	}
	// It may take a while to see the order.
	if m.hosted.isDown = m.hosted.isDown || m.chance(0.5); m.hosted.isDown && m.chance(0.4) && !m.bucketIsDown {
		*m.hosted, m.generation = *m.restore(open.Recovery.Snapshot.Key), open.Recovery.Since.Unix()
		m.hosted.isFrozen = false
		m.log("the hosted etcd is restored as %x", m.hosted.id)
		if open.Recovery.To == nil {
			m.owed = m.hosted.writes
		}
	}
}
