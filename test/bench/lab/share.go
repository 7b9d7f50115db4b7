package lab

import (
	"context"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/test/bench/result"
)

// common are the managers that both sides depend on.
var common = []client.ObjectKey{
	{Namespace: "capi-system", Name: "capi-controller-manager"},
	{Namespace: "capi-kubeadm-bootstrap-system", Name: "capi-kubeadm-bootstrap-controller-manager"},
	{Namespace: "capd-system", Name: "capd-controller-manager"},
}

// longLease is the lease of KCP and of Trellis.
var longLease = []string{"--leader-elect-lease-duration=60s", "--leader-elect-renew-deadline=40s", "--leader-elect-retry-period=5s"}

// shareAlike gives upstream's managers the resource requests, liveness probe and lease of Trellis. They request
// nothing, so on busy cores they would starve and be restarted, and with CAPD would go its in-memory clusters.
func (l *lab) shareAlike(ctx context.Context) error {
	var ours appsv1.Deployment
	if err := l.Get(ctx, deployments[result.Trellis][0], &ours); err != nil {
		return err
	}
	model := ours.Spec.Template.Spec.Containers[0]
	for _, key := range slices.Concat(common, deployments[result.Peer]) {
		var theirs appsv1.Deployment
		if err := l.Get(ctx, key, &theirs); err != nil {
			return err
		}
		patch, container := client.StrategicMergeFrom(theirs.DeepCopy()), &theirs.Spec.Template.Spec.Containers[0]
		container.Resources, container.LivenessProbe = model.Resources, model.LivenessProbe
		if !slices.Contains(container.Args, longLease[0]) {
			container.Args = append(container.Args, longLease...)
		}
		if err := l.Patch(ctx, &theirs, patch); err != nil {
			return err
		}
	}
	for _, key := range common {
		if _, err := l.leader(ctx, key); err != nil {
			return err
		}
	}
	return nil
}
