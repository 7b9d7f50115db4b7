package controlplane

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/apply"
)

func (r *reconciler) act(ctx context.Context, a *assess.Assessment, step plan.Step) error {
	cp := a.ControlPlane
	var err error
	switch step.Do {
	case plan.None:
		return r.finish(ctx, a)
	case plan.Wait:
		return nil
	case plan.Init:
		return r.createMachines(ctx, a, bootstrap.Init, step)
	case plan.Join:
		return r.createMachines(ctx, a, bootstrap.Join, step)
	case plan.Remediate:
		// Recorded first, so that a crash cannot lose the retry count.
		err = apply.Edit(ctx, r.client, cp, func() {
			metav1.SetMetaDataAnnotation(&cp.ObjectMeta, kcpv1.RemediationInProgressAnnotation, desired.RemediationAnnotation(step.Remediation))
		})
		if err == nil {
			err = r.deleteMachine(ctx, a.Machine(step.Machine))
		}
	case plan.Delete:
		// Counted first, so that a crash cannot hide a loop.
		next := a.NextRecord(false)
		next.Replacements = a.ReplacementsWith(step.Machine)
		if err = r.storeRecord(ctx, a, next); err == nil {
			err = r.deleteMachine(ctx, a.Machine(step.Machine))
		}
	case plan.MoveLeader:
		err = r.etcd.Get(client.ObjectKeyFromObject(cp)).MoveLeader(ctx, step.Member)
	case plan.RemoveMember:
		err = r.etcd.Get(client.ObjectKeyFromObject(cp)).RemoveMember(ctx, step.Member)
		if err == nil && step.Machine != "" {
			err = r.release(ctx, a.Machine(step.Machine).Machine)
		}
	case plan.Release:
		err = r.release(ctx, a.Machine(step.Machine).Machine)
	case plan.AlignKubeadmConfig:
		err = r.alignKubeadmConfig(ctx, a)
	default:
		return fmt.Errorf("action %d belongs to a teardown", step.Do)
	}
	if err == nil {
		r.events.Announce(ctx, cp, corev1.EventTypeNormal, step.Reason, step.Message)
	}
	return err
}

// finish does what waits for a settled control plane.
func (r *reconciler) finish(ctx context.Context, a *assess.Assessment) error {
	cp := a.ControlPlane
	notes := r.memory.of(client.ObjectKeyFromObject(cp))
	var machines []string
	for _, m := range a.Machines {
		machines = append(machines, m.Name)
	}
	input := fmt.Sprint(cp.Generation, machines) + apply.Hash(cp.Annotations)
	return notes.every(chorePeriod, "add-ons", input, func() error {
		proxy, dns := a.Past.AddonRepositories(cp.Spec.KubeadmConfigSpec.ClusterConfiguration)
		return r.workloads.UpdateAddons(ctx, client.ObjectKeyFromObject(a.Cluster), desired.AsKCP(cp), proxy, dns)
	})
}

func (r *reconciler) alignKubeadmConfig(ctx context.Context, a *assess.Assessment) error {
	key := apply.Key{Owner: a.ControlPlane.UID, Object: "ConfigMap kube-system/kubeadm-config in the workload cluster"}
	return r.applier.Write(key, a.Rendered, a.Alignment.Drift, func() error {
		return r.workloads.WriteClusterConfiguration(ctx, client.ObjectKeyFromObject(a.Cluster), a.Workload, a.Alignment.Document)
	})
}

// deleteMachine first puts the hook on a Machine that lacks it, or its host would go before its etcd member.
func (r *reconciler) deleteMachine(ctx context.Context, m assess.Machine) error {
	machine := m.DeepCopy()
	if !m.IsHooked() {
		err := r.edit(ctx, machine, func() { metav1.SetMetaDataAnnotation(&machine.ObjectMeta, kcpv1.PreTerminateHookCleanupAnnotation, "") })
		if err != nil {
			return err
		}
	}
	return r.delete(ctx, machine)
}

// release goes by the UID and not the resourceVersion, which core moves all the time during a deletion.
func (r *reconciler) release(ctx context.Context, m *clusterv1.Machine) error {
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q, "annotations": {%q: null}}}`, m.UID, kcpv1.PreTerminateHookCleanupAnnotation)
	if err := r.client.Patch(ctx, m.DeepCopy(), client.RawPatch(types.MergePatchType, patch)); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("releasing Machine %s: %w", m.Name, err)
	}
	return nil
}

// delete spares a newer object of the same name.
func (r *reconciler) delete(ctx context.Context, object client.Object) error {
	if err := r.client.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())}); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting %s: %w", object.GetName(), err)
	}
	return nil
}
