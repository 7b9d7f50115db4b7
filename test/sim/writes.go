package sim

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	discoveryv1ac "k8s.io/client-go/applyconfigurations/discovery/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// Write gives each write of the pass its effect on the model. Those that the model has no state for do nothing.
func (r *run) Write(_ context.Context, write policy.Write) error {
	if r.crashed {
		return errFault
	}
	switch w := write.(type) {
	case policy.Fail:
		return w.Err
	case policy.Apply:
		return r.apply(w)
	case policy.Create:
		return r.create(w.Object)
	case policy.Edit:
		return r.editObject(w)
	case policy.StoreSecret:
		return r.storeSecret(w)
	case policy.Delete:
		return r.deleteObject(w.Object)
	case policy.StoreStatus:
		if cp, ok := w.After.(*cpv1.TrellisControlPlane); ok && ptr.Deref(cp.Status.Initialization.ControlPlaneInitialized, false) && !r.statusInitialized && w.Before.GetResourceVersion() == r.controlPlaneVersion() {
			return r.send("reporting the cluster initialised", func() { r.statusInitialized = true })
		}
	case policy.Release:
		return r.change(change{do: plan.Release, message: "releasing", machine: w.Machine.Name}, func() { r.machineOrNone(w.Machine.Name).hooked = false })
	case policy.MoveLeader:
		return r.change(change{do: plan.MoveLeader, message: "moving leadership"}, func() { r.leader = w.To })
	case policy.RemoveMember:
		return r.change(change{do: plan.RemoveMember, message: "removing a member", member: w.Member}, func() {
			r.members = slices.DeleteFunc(r.members, func(m member) bool { return m.id == w.Member })
			for i, m := range r.members {
				r.members[i].stale = !m.named
			}
		})
	case policy.EnsurePermissions:
		return r.send("granting kubeadm its permissions", func() {})
	case policy.StoreToken:
		return r.storeToken(w.Secret)
	case policy.ClaimEtcd:
		return r.send("claiming etcd", func() {})
	case policy.WatchEtcd:
		r.watch(w.Target)
	case policy.StopWatching:
		r.process = process{seen: r.process.seen}
	case policy.StartSnapshot:
		r.startSnapshot(w)
	case policy.CancelSnapshot:
		r.process.snapshot = world.Job{}
	case policy.StartDefragmentation:
		r.startDefragmentation(w)
	}
	return nil
}

// watch has the first report on a target bring another pass.
func (r *run) watch(target *probe.Target) {
	if was := r.process.watched; target != nil && (was == nil || !was.Equal(*target)) {
		r.process.seen = -1
	}
	r.process.watched = target
}

func (s *state) machineOrNone(name string) *machine { return cmp.Or(s.machine(name), &machine{}) }

func (r *run) apply(w policy.Apply) error {
	switch wanted := w.Configuration.(type) {
	case *corev1ac.ServiceApplyConfiguration:
		if r.managed && !r.hasService {
			return r.send("creating the Service", func() { r.hasService = true })
		}
	case *discoveryv1ac.EndpointSliceApplyConfiguration:
		if r.managed && strings.HasPrefix(*wanted.Name, "sim-apiserver") {
			return r.list(wanted.Endpoints)
		}
	}
	return nil
}

// list makes the endpoint lead to those Machines whose addresses are ready.
func (r *run) list(endpoints []discoveryv1ac.EndpointApplyConfiguration) error {
	isListed := func(m *machine) bool {
		return slices.ContainsFunc(endpoints, func(e discoveryv1ac.EndpointApplyConfiguration) bool {
			return e.Addresses[0] == m.address() && *e.Conditions.Ready
		})
	}
	if r.count(func(m *machine) bool { return m.listed != isListed(m) }) == 0 {
		return nil
	}
	return r.send("listing the API servers", func() {
		for i := range r.machines {
			r.machines[i].listed = isListed(&r.machines[i])
		}
	})
}

func (r *run) create(object policy.Resource) error {
	name := object.GetName()
	i := slices.IndexFunc(r.parts, func(p parts) bool { return p.name == name })
	switch o := object.(type) {
	case *bootstrapv1.KubeadmConfig:
		made := parts{name: name, config: configOf("", &o.Spec), forInit: bootstrap.RoleOf(&o.Spec) == bootstrap.Init, ticket: r.ticketOf(o)}
		r.require(!made.isQueued() || r.lastSigned != name, 3, "%s is queued with a token that is signed", name)
		return r.send("creating KubeadmConfig "+name, func() { r.parts = append(r.parts, made) })
	case *clusterv1.Machine:
		r.require(i >= 0 && r.parts[i].hasInfrastructure, 2, "Machine %s is created without its parts", name)
		m := machine{name: name, serial: r.made + 1, created: r.now, config: r.parts[i].config, forInit: r.parts[i].forInit, remediationFor: o.Annotations[kcpv1.RemediationForAnnotation]}
		m.config.minor, m.hooked = minorOf(o.Spec.Version), metav1.HasAnnotation(o.ObjectMeta, kcpv1.PreTerminateHookCleanupAnnotation)
		m.ticket = r.parts[i].ticket
		if o.Spec.Bootstrap.DataSecretName != nil {
			m.phase, m.ca, m.client = rendered, r.ca, r.client
		}
		c := change{do: plan.Join, message: "creating Machine", machine: name, isQueued: m.isQueued(), isRendered: m.phase == rendered}
		if m.forInit {
			c.do = plan.Init
		}
		return r.change(c, func() {
			r.machines, r.parts, r.made, r.firstCA = append(r.machines, m), slices.Delete(r.parts, i, i+1), r.made+1, r.ca
		})
	default:
		return r.send("creating the infrastructure of "+name, func() { r.parts[i].hasInfrastructure = true })
	}
}

func (r *run) deleteObject(object policy.Resource) error {
	name := object.GetName()
	switch object.(type) {
	case *clusterv1.Machine:
		c := change{do: plan.Delete, message: "deleting Machine", machine: name}
		if r.remediating {
			c.do = plan.Remediate
		}
		return r.change(c, func() { r.machineOrNone(name).deleting = true })
	case *discoveryv1.EndpointSlice:
		return r.list(nil)
	}
	r.require(r.machine(name) == nil, 2, "a part of Machine %s is deleted", name)
	i := slices.IndexFunc(r.parts, func(p parts) bool { return p.name == name })
	return r.send("deleting a part of "+name, func() {
		if _, isConfig := object.(*bootstrapv1.KubeadmConfig); i >= 0 && isConfig {
			r.parts = slices.Delete(r.parts, i, i+1)
		} else if i >= 0 {
			r.parts[i].hasInfrastructure = false
		}
	})
}

func (r *run) editObject(w policy.Edit) error {
	switch after := w.After.(type) {
	case *corev1.ConfigMap:
		if w.InWorkload {
			return r.change(change{do: plan.AlignKubeadmConfig, message: "updating kubeadm-config"}, func() { r.kubeadmConfig = after.Data[world.ClusterConfigurationKey] })
		}
		return r.storeRecord(after)
	case *cpv1.TrellisControlPlane:
		if after.ResourceVersion != r.controlPlaneVersion() {
			return world.ErrStale
		}
		r.remediating = metav1.HasAnnotation(after.ObjectMeta, kcpv1.RemediationInProgressAnnotation)
		r.require(len(after.Finalizers) > 0 || !r.hasFinalizer || len(r.machines) == 0, 1, "the finalizer goes before the Machines")
		return r.send("editing the control plane's metadata", func() { r.annotations, r.hasFinalizer = after.Annotations, len(after.Finalizers) > 0 })
	case *clusterv1.Machine:
		return r.send("adopting "+after.Name, func() { r.machineOrNone(after.Name).ownerless = metav1.GetControllerOf(after) == nil })
	case *bootstrapv1.KubeadmConfig:
		return r.editConfig(after)
	case *clusterv1.Cluster:
		return r.send("publishing the endpoint", func() { r.published = after.Spec.ControlPlaneEndpoint.IsValid() })
	case *corev1.Secret:
		return r.send("writing Secret "+after.Name, func() {})
	}
	return nil
}

func (r *run) storeRecord(after *corev1.ConfigMap) error {
	if after.ResourceVersion != ptr.Deref(r.stored, corev1.ConfigMap{}).ResourceVersion {
		return world.ErrStale
	}
	next := must(record.Read(after))
	r.checkStage(next)
	return r.send(fmt.Sprintf("recording hadMachine=%t initialized=%t stage=%q", next.HadMachine, next.Initialized, next.Operation.Stage), func() {
		stored := *after
		stored.ResourceVersion = strconv.Itoa(r.version)
		r.stored, r.record, r.initialized = &stored, next, r.initialized || next.Initialized
	})
}

// storeSecret makes no key: a generated CA is always the same one.
func (r *run) storeSecret(w policy.StoreSecret) error {
	switch name := w.After.GetName(); name {
	case "sim-ca":
		if r.ca != absent {
			return world.ErrStale
		}
		r.require(r.made == 0, 2, "a CA is generated for a cluster that has had a Machine")
		return r.send("generating the CA", func() { r.ca = generatedCA })
	case "sim-apiserver-etcd-client":
		copied := must(w.Data())[corev1.TLSCertKey]
		return r.send("copying the client certificate", func() {
			r.client = 1 + slices.IndexFunc(r.clients[1:], func(pair certs.Pair) bool { return bytes.HasPrefix(copied, pair.PEM()) })
		})
	default:
		if !slices.ContainsFunc(r.parts, func(p parts) bool { return p.name == name }) {
			panic("the model has no Secret " + name)
		}
		return r.send("rendering "+name, func() {})
	}
}
