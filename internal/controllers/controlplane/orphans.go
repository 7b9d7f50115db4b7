package controlplane

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/external"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
)

// removeOrphans deletes the parts of a Machine whose creation was cut short.
func (r *reconciler) removeOrphans(ctx context.Context, a *assess.Assessment) error {
	if a.BootstrapProviderMissing {
		return nil
	}
	var configs bootstrapv1.KubeadmConfigList
	if err := r.cached.List(ctx, &configs, inControlPlaneOf(a.Cluster)...); err != nil {
		return fmt.Errorf("listing KubeadmConfigs: %w", err)
	}
	for _, config := range configs.Items {
		known := slices.ContainsFunc(a.Machines, func(m assess.Machine) bool { return m.Spec.Bootstrap.ConfigRef.Name == config.Name })
		if known || !isUnclaimedPart(&config, a.ControlPlane) {
			continue
		}
		if exists, err := r.get(ctx, r.live, client.ObjectKeyFromObject(&config), &clusterv1.Machine{}); err != nil {
			return err
		} else if !exists {
			if err := r.removeOrphan(ctx, a.ControlPlane, &config); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reconciler) removeOrphan(ctx context.Context, cp *cpv1.TrellisControlPlane, config *bootstrapv1.KubeadmConfig) error {
	ref := cp.Spec.MachineTemplate.Spec.InfrastructureRef
	ref.Kind, ref.Name = strings.TrimSuffix(ref.Kind, clusterv1.TemplateSuffix), config.Name
	infrastructure, err := external.GetObjectFromContractVersionedRef(ctx, contractReader{r, r.live}, ref, cp.Namespace)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	if err == nil && isUnclaimedPart(infrastructure, cp) {
		if err := r.delete(ctx, infrastructure); err != nil {
			return err
		}
	}
	return r.delete(ctx, config)
}

func isUnclaimedPart(part metav1.Object, cp *cpv1.TrellisControlPlane) bool {
	owners := part.GetOwnerReferences()
	return len(owners) == 1 && owners[0].UID == cp.UID && part.GetDeletionTimestamp().IsZero()
}
