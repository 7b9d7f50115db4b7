package disaster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	tokenapi "k8s.io/cluster-bootstrap/token/api"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/pass"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
)

var errFault = errors.New("the request has failed")

// run is one pass. It is the source and the sink that pass.Run is given.
type run struct {
	*model
	hasCrashed bool
}

func (m *model) reconcile() {
	r := &run{model: m}
	decide := controlplane.Policy{Library: m.library(), Operations: controlplane.Operations()}.Decide
	_, _ = pass.Run(context.Background(), r, decide, r)
	if r.hasCrashed {
		m.process, m.cache = process{}, m.observe()
	}
}

// send makes one request. It may fail before or after it takes effect, or be followed by a crash.
func (r *run) send(what string, effect func()) error {
	r.writes++
	outcome := ""
	if r.chance(r.faults) {
		outcome = []string{", which fails", ", which takes effect and fails", ", and crashes"}[r.random.IntN(3)]
	}
	if r.writes == r.crashAfter {
		outcome = ", and crashes"
	}
	r.log("TRELLIS: %s%s", what, outcome)
	if outcome != ", which fails" {
		effect()
	}
	if r.hasCrashed = outcome == ", and crashes"; outcome != "" {
		return errFault
	}
	return nil
}

// Write gives each write its effect on the model. Those that the model has no state for do nothing.
func (r *run) Write(_ context.Context, write policy.Write) error {
	if r.hasCrashed {
		return errFault
	}
	switch w, p := write, &r.process; w := w.(type) {
	case policy.Fail:
		return w.Err
	case policy.Create:
		return r.create(w.Object)
	case policy.Edit:
		return r.edit(w)
	case policy.StoreSecret:
		return r.storeSecret(w)
	case policy.Delete:
		return r.delete(w.Object)
	case policy.StoreStatus:
		return r.storeStatus(w)
	case policy.Release:
		return r.release(r.host(w.Machine.Name))
	case policy.RemoveMember:
		return r.send("removing a member", func() {
			r.serving().members = slices.DeleteFunc(slices.Clone(r.serving().members), func(name string) bool { return memberID(name) == w.Member })
		})
	case policy.StoreToken:
		return r.storeToken(w.Secret)
	case policy.Thaw:
		e, _ := r.reach(w.URL)
		return r.send("thawing "+w.URL, func() { e.isFrozen = false })
	case policy.WatchEtcd:
		p.watched = w.Target
	case policy.StartSnapshot:
		r.require(r.record.Operation.Stage == "" || r.record.Operation.Stage == record.GrowStage, 8, "snapshots are pruned in stage %s", r.record.Operation.Stage)
		p.taking, p.snapshot = w, world.Job{JobInput: w.Input, Running: true}
	case policy.CancelSnapshot:
		p.snapshot, p.stored = world.Job{}, cpv1.SnapshotStatus{}
	case policy.StartCopy:
		r.prepare(w.Input, w)
	case policy.StartVerification:
		r.prepare(w.Input, w)
	case policy.StartRewrite:
		r.log("TRELLIS: starting to rewrite the objects")
		p.rewriting, p.rewrite = w, world.Job{JobInput: w.Input, Running: true}
	case policy.Evict:
		return r.send("evicting the Pod on "+w.Pod.Name, func() { r.host(w.Pod.Name).pod = nil })
	case policy.RenewToken:
		return r.send("emptying the legacy token", func() { r.serving().token, r.serving().tokenIsRestored = "", false })
	case policy.ForgetRecoveryJob:
		p.recovery, p.ready = world.Job{}, world.ReadySnapshot{}
	}
	return nil
}

func (r *run) create(object policy.Resource) error {
	name := object.GetName()
	switch o := object.(type) {
	case *bootstrapv1.KubeadmConfig:
		return r.send("creating KubeadmConfig "+name, func() { r.configs[name] = o })
	case *clusterv1.Machine:
		h := &host{Machine: o.DeepCopy(), config: r.configs[name], address: fmt.Sprintf("10.0.%d.%d", r.next()/250, 1+r.serial%250)}
		h.UID, h.CreationTimestamp = types.UID(name), metav1.NewTime(r.now)
		h.isUnsigned = metav1.HasAnnotation(h.config.ObjectMeta, bootstrap.TurnAnnotation)
		r.checkCreation(h)
		return r.send("creating Machine "+name, func() {
			r.hosts = append(r.hosts, h)
			delete(r.configs, name)
		})
	}
	return nil
}

func (r *run) edit(w policy.Edit) error {
	if d, is := w.After.(*clusterv1.MachineDeployment); is {
		return r.send("rolling the workers", func() { r.keys.deployment = d })
	}
	if config, is := w.After.(*bootstrapv1.KubeadmConfig); is {
		return r.editConfig(w.Before, config)
	}
	after, isConfigMap := w.After.(*corev1.ConfigMap)
	switch {
	case !isConfigMap:
		return nil
	case w.InWorkload && (after.Name == clusterInfo || after.Name == authentication):
		return r.send("updating "+after.Name, func() { r.serving().edit(after) })
	case w.InWorkload:
		return r.send("updating kubeadm-config", func() { r.serving().kubeadmConfig = after.Data[world.ClusterConfigurationKey] })
	case after.ResourceVersion != ptr.Deref(r.stored, corev1.ConfigMap{}).ResourceVersion:
		return world.ErrStale
	}
	next := must(record.Read(after))
	return r.send(fmt.Sprintf("recording etcd %x, %s, and %+v", next.EtcdClusterID, describe(next.Rotation), next.Operation), func() {
		r.checkRecord(next)
		r.stored, r.record = after.DeepCopy(), next
		r.stored.ResourceVersion = strconv.Itoa(r.next())
	})
}

// editConfig keeps only what concerns a Machine's turn to join.
func (r *run) editConfig(before policy.Resource, after *bootstrapv1.KubeadmConfig) error {
	switch h := r.host(after.Name); {
	case h == nil || h.config != before:
		return world.ErrStale
	case h.config.Annotations[bootstrap.TurnAnnotation] != after.Annotations[bootstrap.TurnAnnotation],
		!ptr.Equal(h.config.Spec.JoinConfiguration.Timeouts.DiscoverySeconds, after.Spec.JoinConfiguration.Timeouts.DiscoverySeconds):
		return r.send("editing the config of "+h.Name, func() { h.config = after })
	}
	return nil
}

func (r *run) storeToken(secret *corev1.Secret) error {
	name := strings.TrimPrefix(string(secret.Data[tokenapi.BootstrapTokenDescriptionKey]), "For Machine ")
	if string(secret.Data[tokenapi.BootstrapTokenUsageSigningKey]) != "true" {
		return nil
	}
	return r.send("signing the token of "+name, func() {
		if h := r.host(name); h != nil {
			h.isUnsigned = false
		}
	})
}

func (r *run) storeSecret(w policy.StoreSecret) error {
	secret, _ := w.After.DeepCopyObject().(*corev1.Secret)
	if secret.ResourceVersion != ptr.Deref(r.secrets[secret.Name], corev1.Secret{}).ResourceVersion {
		return world.ErrStale
	}
	if r.keys != nil && r.keys.kubeconfigIsLocked && secret.Name == names.Kubeconfig("sim") {
		return errFault
	}
	secret.Data, secret.ResourceVersion = must(w.Data()), strconv.Itoa(r.next())
	return r.send("writing Secret "+secret.Name, func() { r.secrets[secret.Name] = secret })
}

func (r *run) delete(object policy.Resource) error {
	name := object.GetName()
	effect := func() {}
	switch object.(type) {
	case *bootstrapv1.KubeadmConfig:
		effect = func() { delete(r.configs, name) }
	case *corev1.Secret:
		effect = func() { delete(r.secrets, name) }
	case *corev1.Node:
		r.require(r.host(name) == nil && r.worker(name) == nil, 9, "the Node of Machine %s is deleted", name)
		e := r.serving()
		effect = func() { e.nodes, e.workers = without(e.nodes, name), without(e.workers, name) }
	case *clusterv1.Machine:
		effect = func() { r.deleteMachine(r.host(name)) }
		if w := r.worker(name); w != nil {
			r.require(!slices.Contains(r.serving().workers, name), 9, "a worker is replaced that the data knows")
			effect = func() { r.removeWorker(w) }
		}
	}
	return r.send(fmt.Sprintf("deleting %T %s", object, name), effect)
}

func (m *model) deleteMachine(h *host) {
	if !h.isDeleting() {
		h.edit(func(machine *clusterv1.Machine) { machine.DeletionTimestamp = new(metav1.NewTime(m.now)) })
	}
}

func (r *run) release(h *host) error {
	return r.send("releasing "+h.Name, func() {
		r.checkRelease(h)
		h.edit(func(m *clusterv1.Machine) { delete(m.Annotations, kcpv1.PreTerminateHookCleanupAnnotation) })
	})
}

func (r *run) storeStatus(w policy.StoreStatus) error {
	switch after := w.After.(type) {
	case *cpv1.TrellisControlPlane:
		r.cp = r.cp.DeepCopy()
		r.cp.Status = after.Status
	case *cpv1.TrellisRecovery:
		i := slices.IndexFunc(r.requests, func(request *cpv1.TrellisRecovery) bool { return request.Name == after.Name })
		if i < 0 || r.requests[i].ResourceVersion != after.ResourceVersion {
			return world.ErrStale
		}
		if after.Status.Phase != r.requests[i].Status.Phase {
			return r.send(fmt.Sprint("giving ", after.Name, " the phase ", after.Status.Phase, ": ", conditions.GetMessage(after, cpv1.SucceededCondition)), func() {
				r.requests[i] = after.DeepCopy()
				r.requests[i].ResourceVersion = strconv.Itoa(r.next())
			})
		}
	}
	return nil
}
