package controlplane

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
)

// This file does early what Cluster API would do later, and leaves it to Cluster API after a failure.

// connectTime is how long the kubeadm bootstrap provider may take to connect to a new cluster. It tries every 30 seconds.
const connectTime = time.Minute

// configFor adds the token of a join while that provider may be unable to make one.
// The token's life starts here and not at rendering, so a config that is not rendered for that long gets a dead one.
func (r *reconciler) configFor(ctx context.Context, a *assess.Assessment, role bootstrap.Role, name string) bootstrapv1.KubeadmConfigSpec {
	spec := a.Generator.Config(role, name)
	discovery, initialized := &spec.JoinConfiguration.Discovery, conditions.Get(a.Cluster, clusterv1.ClusterControlPlaneInitializedCondition)
	if role != bootstrap.Join || discovery.File.IsDefined() || discovery.BootstrapToken.Token != "" ||
		initialized == nil || a.Now.Sub(initialized.LastTransitionTime.Time) > connectTime {
		return spec
	}
	var err error
	if discovery.BootstrapToken.Token, err = r.workloads.NewJoinToken(ctx, client.ObjectKeyFromObject(a.Cluster), name); err != nil {
		ctrl.LoggerFrom(ctx).V(2).Info("Leaving the token to the bootstrap provider", "cause", err.Error())
	}
	return spec
}

// introduce names a new Machine as an owner of its config, which is not rendered before that. Core gets to it in its third pass, a second apart.
func (r *reconciler) introduce(ctx context.Context, config, machine client.Object) {
	owner := metav1.OwnerReference{APIVersion: clusterv1.GroupVersion.String(), Kind: "Machine", Name: machine.GetName(), UID: machine.GetUID()}
	if err := r.edit(ctx, config, func() { config.SetOwnerReferences(append(config.GetOwnerReferences(), owner)) }); err != nil {
		ctrl.LoggerFrom(ctx).V(2).Info("Leaving a KubeadmConfig's owner to core", "cause", err.Error())
	}
}
