package controlplane

import (
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/external"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/names"
)

const randomLength = 5

func (r *reconciler) createMachines(ctx context.Context, a *assess.Assessment, role bootstrap.Role, step plan.Step) error {
	if role == bootstrap.Init && a.State.Etcd.External && !a.State.Etcd.Blind {
		if err := r.claimEtcd(ctx, a); err != nil {
			return err
		}
	}
	// Before any Machine, so that no crash leaves one whose CAs are not on record.
	if err := r.writeRecord(ctx, a, true); err != nil {
		return err
	}
	if role == bootstrap.Join {
		if err := r.workloads.EnsurePermissions(ctx, client.ObjectKeyFromObject(a.Cluster), a.Generator.Version); err != nil {
			return err
		}
	}
	template, err := r.template(ctx, a.ControlPlane)
	if err != nil {
		return err
	}
	for i, domain := range step.FailureDomains {
		name, err := desired.MachineName(a.ControlPlane, a.Cluster.Name, rand.String(randomLength))
		if err != nil {
			return err
		}
		if slices.ContainsFunc(a.Machines, func(m assess.Machine) bool { return m.Name == name }) {
			return apply.ErrStale
		}
		base := &clusterv1.Machine{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Spec:       clusterv1.MachineSpec{ClusterName: a.Cluster.Name, Version: a.ControlPlane.Spec.Version, FailureDomain: domain},
		}
		if i == 0 && step.Remediation != nil && !a.State.PendingIsOver() {
			base.Annotations = map[string]string{kcpv1.RemediationForAnnotation: desired.RemediationAnnotation(step.Remediation)}
		}
		if err := r.createMachine(ctx, a, role, base, template); err != nil {
			return err
		}
		r.events.Announce(ctx, a.ControlPlane, corev1.EventTypeNormal, step.Reason, fmt.Sprintf("Created Machine %s, which runs kubeadm %s", name, role))
	}
	return nil
}

// claimEtcd lets only one of several new clusters that name the same etcd and prefix go ahead. The next pass of another reports the claim.
func (r *reconciler) claimEtcd(ctx context.Context, a *assess.Assessment) error {
	target, _ := r.etcdTarget(a.Facts)
	member, ok := maintain.SnapshotSource(*a.Etcd)
	if !ok {
		return apply.ErrStale
	}
	won, err := target.Claim(ctx, member.URL, member.Claim, a.Claimant())
	if err == nil && !won {
		return apply.ErrStale
	}
	return err
}

// createMachine writes the KubeadmConfig first and the Machine last. Nothing acts
// on the parts before the Machine exists, and removeOrphans finds them by the config.
func (r *reconciler) createMachine(ctx context.Context, a *assess.Assessment, role bootstrap.Role, base *clusterv1.Machine, template *unstructured.Unstructured) error {
	cp := a.ControlPlane
	labels, annotations, creator := desired.MachineLabels(cp, a.Cluster.Name), cp.Spec.MachineTemplate.ObjectMeta.Annotations, desired.CreatorRef(cp)
	stamped := map[string]string{}
	maps.Copy(stamped, annotations)
	stamped[assess.MadeFromAnnotation] = a.Stamp(role)
	config, err := apply.Intent(&bootstrapv1.KubeadmConfig{
		TypeMeta: metav1.TypeMeta{APIVersion: bootstrapv1.GroupVersion.String(), Kind: cabpk.ConfigKind.Kind},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: cp.Namespace, Name: base.Name, Labels: labels, Annotations: stamped, OwnerReferences: []metav1.OwnerReference{creator},
		},
		Spec: r.configFor(ctx, a, role, base.Name),
	})
	if err != nil {
		return err
	}
	infrastructure, err := external.GenerateTemplate(&external.GenerateTemplateInput{
		Template:    template,
		TemplateRef: &corev1.ObjectReference{APIVersion: template.GetAPIVersion(), Kind: template.GetKind(), Namespace: cp.Namespace, Name: template.GetName()},
		Namespace:   cp.Namespace, Name: base.Name, ClusterName: a.Cluster.Name, OwnerRef: &creator, Labels: labels, Annotations: annotations,
	})
	if err != nil {
		return fmt.Errorf("cloning %s %s: %w", template.GetKind(), template.GetName(), err)
	}
	base.Spec.Bootstrap.ConfigRef, base.Spec.InfrastructureRef = referenceTo(config), referenceTo(infrastructure)
	machine, err := apply.Intent(desired.Machine(cp, base))
	if err != nil {
		return err
	}

	heir := apply.Heir{Manager: desired.MetadataManager, Labels: labels, Annotations: annotations}
	if err := r.applier.Create(ctx, desired.MachineManager, config, heir); err != nil {
		return err
	}
	if err := r.createNodeCertificates(ctx, a, config); err != nil {
		return err
	}
	if err := r.applier.Create(ctx, desired.MachineManager, infrastructure, heir); err != nil {
		return err
	}
	if err := r.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(machine), client.FieldOwner(desired.MachineManager)); err != nil {
		return fmt.Errorf("creating Machine %s: %w", base.Name, err)
	}
	r.introduce(ctx, config, machine)
	return nil
}

// createNodeCertificates makes the KubeadmConfig the owner, so that the keys go when the Machine does.
func (r *reconciler) createNodeCertificates(ctx context.Context, a *assess.Assessment, config *unstructured.Unstructured) error {
	data, err := a.Certificates.NodeData(nil, a.Now)
	if err != nil || len(data) == 0 {
		return err
	}
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: config.GetNamespace(), Name: names.NodeCertificates(config.GetName()),
			Labels:          map[string]string{clusterv1.ClusterNameLabel: a.Cluster.Name},
			OwnerReferences: ownedByConfig(config),
		},
		Type: clusterv1.ClusterSecretType,
		Data: data,
	}
	if err := r.client.Create(ctx, secret); err != nil {
		return fmt.Errorf("creating Secret %s: %w", secret.Name, err)
	}
	return nil
}

func referenceTo(object *unstructured.Unstructured) clusterv1.ContractVersionedObjectReference {
	return clusterv1.ContractVersionedObjectReference{APIGroup: object.GroupVersionKind().Group, Kind: object.GetKind(), Name: object.GetName()}
}

func (r *reconciler) template(ctx context.Context, cp *cpv1.TrellisControlPlane) (*unstructured.Unstructured, error) {
	return external.GetObjectFromContractVersionedRef(ctx, contractReader{r, r.live}, cp.Spec.MachineTemplate.Spec.InfrastructureRef, cp.Namespace)
}
