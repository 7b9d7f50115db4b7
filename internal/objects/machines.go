package objects

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// Machines returns a control plane's own Machines, and the kinds and names of its cluster's workers.
func Machines(ctx context.Context, from client.Reader, cp *cpv1.TrellisControlPlane) (own []*clusterv1.Machine, workers []string, err error) {
	cluster := cp.Labels[clusterv1.ClusterNameLabel]
	if name := owned.ClusterOf(cp); name != "" {
		cluster = name
	}
	inCluster := []client.ListOption{client.InNamespace(cp.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: cluster}}
	var machines clusterv1.MachineList
	if err := from.List(ctx, &machines, inCluster...); err != nil {
		return nil, nil, fmt.Errorf("listing Machines: %w", err)
	}
	for i, m := range machines.Items {
		if _, isControlPlane := m.Labels[clusterv1.MachineControlPlaneLabel]; metav1.IsControlledBy(&m, cp) {
			own = append(own, &machines.Items[i])
		} else if !isControlPlane {
			workers = append(workers, "Machine "+m.Name)
		}
	}
	var pools clusterv1.MachinePoolList
	if err := from.List(ctx, &pools, inCluster...); err != nil {
		return nil, nil, fmt.Errorf("listing MachinePools: %w", err)
	}
	for _, pool := range pools.Items {
		workers = append(workers, "MachinePool "+pool.Name)
	}
	return own, workers, nil
}
