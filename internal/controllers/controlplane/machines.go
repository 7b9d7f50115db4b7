package controlplane

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// syncMachines passes on what needs no rollout: labels, annotations, timeouts, taints and gates.
func (r *reconciler) syncMachines(ctx context.Context, a *assess.Assessment) error {
	cp := a.ControlPlane
	syncPart := func(kind schema.GroupVersionKind, part client.Object) error {
		intent := desired.PartMetadata(cp, a.Cluster.Name, kind, part)
		return r.applier.Apply(ctx, apply.Request{Owner: cp.UID, Manager: desired.MetadataManager, Intent: intent, Cached: part, Filtered: true})
	}
	var errs []error
	for _, m := range a.Machines {
		intent, err := apply.Intent(desired.Machine(cp, m.Machine))
		if err != nil {
			return err
		}
		// The status is no part of the intent, and is most of the cost of a comparison.
		bare := &clusterv1.Machine{ObjectMeta: m.ObjectMeta, Spec: m.Spec}
		errs = append(errs, r.applier.Apply(ctx, apply.Request{Owner: cp.UID, Manager: desired.MachineManager, Intent: intent, Cached: bare, Filtered: true}))
		if !m.DeletionTimestamp.IsZero() {
			continue
		}
		if m.Config != nil {
			errs = append(errs, syncPart(cabpk.ConfigKind, m.Config))
		}
		if m.Infrastructure != nil {
			errs = append(errs, syncPart(m.Infrastructure.GroupVersionKind(), m.Infrastructure))
		}
	}
	return errors.Join(errs...)
}

// markOutdatedNodes steers the Pods of a drained Node to the new ones, so that a rollout moves them once.
func (r *reconciler) markOutdatedNodes(ctx context.Context, a *assess.Assessment) error {
	if a.Workload == nil {
		return nil
	}
	rolling := slices.ContainsFunc(a.State.Machines, func(m plan.Machine) bool { return !m.Outdated && !m.Deleting })
	var errs []error
	for _, m := range a.State.Machines {
		node, outdated := a.Workload.Node(m.Node), m.Outdated && rolling
		if node == nil || m.Deleting || workload.IsMarkedOutdated(node) == outdated {
			continue
		}
		key := apply.Key{Owner: a.ControlPlane.UID, Object: "Node " + m.Node + " in the workload cluster"}
		errs = append(errs, r.workloads.MarkOutdated(ctx, client.ObjectKeyFromObject(a.Cluster), m.Node, outdated, func(write func() error) error {
			return r.applier.Write(key, fmt.Sprint(outdated), []string{"spec.taints"}, write)
		}))
	}
	return errors.Join(errs...)
}

// adopt takes control-plane Machines that have no controller, all of them or none.
// After a success it fails as stale, so that the next pass sees them as ours.
func (r *reconciler) adopt(ctx context.Context, a *assess.Assessment) error {
	unfit := func(m *clusterv1.Machine) bool {
		version, err := semver.ParseTolerant(m.Spec.Version)
		return metav1.GetControllerOf(m) != nil || m.Spec.Bootstrap.ConfigRef.GroupKind() != cabpk.ConfigKind.GroupKind() ||
			m.Spec.Version != "" && (err != nil || !util.IsSupportedVersionSkew(a.Generator.Version, version))
	}
	if len(a.Foreign) == 0 || slices.ContainsFunc(a.Foreign, unfit) {
		return nil
	}
	// Live, because a control plane that is being deleted with orphaning must not take them back.
	a, err := r.observeLive(ctx, a.ControlPlane)
	if err != nil {
		return err
	}
	for _, m := range a.Foreign {
		if unfit(m) {
			return apply.ErrStale
		}
		if err := r.edit(ctx, m, func() {
			m.OwnerReferences = util.EnsureOwnerRef(m.OwnerReferences, desired.ControllerRef(a.ControlPlane))
		}); err != nil {
			return err
		}
	}
	return apply.ErrStale
}

// ownTemplate makes the Cluster an owner of the infrastructure template, so that it moves and goes with it.
func (r *reconciler) ownTemplate(ctx context.Context, a *assess.Assessment) error {
	cp := a.ControlPlane
	input := apply.Hash(cp.Spec.MachineTemplate.Spec.InfrastructureRef) + fmt.Sprint(a.Cluster.UID, len(a.Machines))
	return r.memory.of(client.ObjectKeyFromObject(cp)).every(chorePeriod, "template", input, func() error {
		template, err := r.template(ctx, cp)
		if err != nil {
			// The planner reports a missing template when it needs one.
			return client.IgnoreNotFound(err)
		}
		ref := metav1.OwnerReference{APIVersion: clusterv1.GroupVersion.String(), Kind: clusterv1.ClusterKind, Name: a.Cluster.Name, UID: a.Cluster.UID}
		if util.HasExactOwnerRef(template.GetOwnerReferences(), ref) {
			return nil
		}
		return r.edit(ctx, template, func() { template.SetOwnerReferences(util.EnsureOwnerRef(template.GetOwnerReferences(), ref)) })
	})
}
