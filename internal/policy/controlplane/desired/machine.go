// Package desired builds the objects that a control plane owns. Builders set
// only the fields that Trellis manages, and do no I/O.
package desired

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/template"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg/desiredstate"
	"sigs.k8s.io/cluster-api/util/labels/format"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// The field managers of Machines and their parts are KCP's, so that a
// cluster can move between the two without fields that nobody can remove.
const (
	MachineManager  = "capi-kubeadmcontrolplane"
	MetadataManager = "capi-kubeadmcontrolplane-metadata"
)

const defaultNameTemplate = "{{ .kubeadmControlPlane.name }}-{{ .random }}"

// ControllerRef returns the reference by which a control plane controls an object.
func ControllerRef(cp *cpv1.TrellisControlPlane) metav1.OwnerReference {
	return *metav1.NewControllerRef(cp, cpv1.GroupVersion.WithKind(cpv1.TrellisControlPlaneKind))
}

// Mark returns what a control plane's Secrets and its record carry.
func Mark(cp *cpv1.TrellisControlPlane, cluster string) owned.Mark {
	return owned.Mark{Controller: ControllerRef(cp), Labels: Labels(cp, cluster)}
}

// CreatorRef owns a Machine's parts until core makes the Machine their controller.
func CreatorRef(cp *cpv1.TrellisControlPlane) metav1.OwnerReference {
	ref := ControllerRef(cp)
	ref.Controller, ref.BlockOwnerDeletion = nil, nil
	return ref
}

// Labels returns the labels of what a control plane owns besides Machines and their parts.
func Labels(cp *cpv1.TrellisControlPlane, cluster string) map[string]string {
	return map[string]string{clusterv1.ClusterNameLabel: cluster, owned.Label: format.MustFormatValue(cp.Name)}
}

// MachineLabels returns the labels of a Machine and its parts.
func MachineLabels(cp *cpv1.TrellisControlPlane, cluster string) map[string]string {
	labels := map[string]string{}
	maps.Copy(labels, cp.Spec.MachineTemplate.ObjectMeta.Labels)
	labels[clusterv1.ClusterNameLabel] = cluster
	labels[clusterv1.MachineControlPlaneLabel] = ""
	labels[clusterv1.MachineControlPlaneNameLabel] = format.MustFormatValue(cp.Name)
	if shard := cp.Labels[clusterv1.WatchLabel]; shard != "" {
		labels[owned.ShardLabel] = shard
	}
	return labels
}

// MachineName fills in the naming template, and shortens the result to a host name's length.
func MachineName(cp *cpv1.TrellisControlPlane, cluster, random string) (string, error) {
	parsed, err := template.New("").Option("missingkey=error").Parse(cmp.Or(cp.Spec.MachineNaming.Template, defaultNameTemplate))
	var name strings.Builder
	if err == nil {
		err = parsed.Execute(&name, map[string]any{
			"cluster":             map[string]string{"name": cluster},
			"kubeadmControlPlane": map[string]string{"name": cp.Name},
			"random":              random,
		})
	}
	if err != nil {
		return "", fmt.Errorf("spec.machineNaming.template: %w", err)
	}
	if name.Len() > validation.DNS1123LabelMaxLength {
		return name.String()[:validation.DNS1123LabelMaxLength-len(random)] + random, nil
	}
	return name.String(), nil
}

// Machine returns base with the fields that follow the control plane without a rollout.
// base is an existing Machine, or holds the fixed fields of a new one.
func Machine(cp *cpv1.TrellisControlPlane, base *clusterv1.Machine) *clusterv1.Machine {
	from := cp.Spec.MachineTemplate
	annotations := map[string]string{}
	maps.Copy(annotations, from.ObjectMeta.Annotations)
	if value, ok := base.Annotations[kcpv1.RemediationForAnnotation]; ok {
		annotations[kcpv1.RemediationForAnnotation] = value
	}
	if _, hooked := base.Annotations[kcpv1.PreTerminateHookCleanupAnnotation]; hooked || base.DeletionTimestamp.IsZero() {
		annotations[kcpv1.PreTerminateHookCleanupAnnotation] = ""
	}
	source := clusterv1.Bootstrap{ConfigRef: base.Spec.Bootstrap.ConfigRef}
	if id, isSeed := base.Annotations[world.SeedAnnotation]; isSeed {
		// A restore may outlast a health check's patience. The seed is replaced once the cluster has other Machines.
		annotations[world.SeedAnnotation], annotations[clusterv1.MachineSkipRemediationAnnotation] = id, ""
		source = base.Spec.Bootstrap
	}
	if metav1.HasAnnotation(base.ObjectMeta, world.RenderedAnnotation) {
		annotations[world.RenderedAnnotation], source = "", base.Spec.Bootstrap
	}
	return &clusterv1.Machine{
		TypeMeta: metav1.TypeMeta{APIVersion: clusterv1.GroupVersion.String(), Kind: "Machine"},
		ObjectMeta: metav1.ObjectMeta{
			Name: base.Name, Namespace: cp.Namespace, UID: base.UID,
			Labels: MachineLabels(cp, base.Spec.ClusterName), Annotations: annotations,
			OwnerReferences: []metav1.OwnerReference{ControllerRef(cp)},
		},
		Spec: clusterv1.MachineSpec{
			ClusterName:       base.Spec.ClusterName,
			Version:           base.Spec.Version,
			FailureDomain:     base.Spec.FailureDomain,
			InfrastructureRef: base.Spec.InfrastructureRef,
			Bootstrap:         source,
			ReadinessGates:    readinessGates(cp),
			Taints:            from.Spec.Taints,
			Deletion:          clusterv1.MachineDeletionSpec(from.Spec.Deletion),
		},
	}
}

func readinessGates(cp *cpv1.TrellisControlPlane) []clusterv1.MachineReadinessGate {
	gates := slices.Clone(desiredstate.MandatoryMachineReadinessGates)
	if cp.Spec.IsStacked() {
		gates = append(gates,
			clusterv1.MachineReadinessGate{ConditionType: kcpv1.KubeadmControlPlaneMachineEtcdPodHealthyCondition},
			clusterv1.MachineReadinessGate{ConditionType: kcpv1.KubeadmControlPlaneMachineEtcdMemberHealthyCondition})
	}
	for _, gate := range cp.Spec.MachineTemplate.Spec.ReadinessGates {
		if !slices.ContainsFunc(gates, func(g clusterv1.MachineReadinessGate) bool { return g.ConditionType == gate.ConditionType }) {
			gates = append(gates, gate)
		}
	}
	return gates
}

// PartMetadata returns the labels and annotations of a Machine's KubeadmConfig or infrastructure.
func PartMetadata(cp *cpv1.TrellisControlPlane, cluster string, kind schema.GroupVersionKind, part metav1.Object) *unstructured.Unstructured {
	out := &unstructured.Unstructured{}
	out.SetGroupVersionKind(kind)
	out.SetNamespace(part.GetNamespace())
	out.SetName(part.GetName())
	out.SetUID(part.GetUID())
	out.SetLabels(MachineLabels(cp, cluster))
	if annotations := cp.Spec.MachineTemplate.ObjectMeta.Annotations; len(annotations) > 0 {
		out.SetAnnotations(annotations)
	}
	return out
}

// RemediationAnnotation returns the value of KCP's remediation annotations.
func RemediationAnnotation(r *plan.Remediation) string {
	value, _ := json.Marshal(r) //nolint:errchkjson // Its time comes from the clock or from JSON.
	return string(value)
}

// OwnedByConfig returns the owners of what is to go with a KubeadmConfig.
func OwnedByConfig(config metav1.Object) []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: bootstrapv1.GroupVersion.String(), Kind: bootstrap.ConfigKind.Kind, Name: config.GetName(), UID: config.GetUID()}}
}
