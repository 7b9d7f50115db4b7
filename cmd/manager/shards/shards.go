// Package shards runs a copy of the control-plane manager for each shard. They are named in a
// ConfigMap of the operator's, which clusterctl upgrade leaves alone.
package shards

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe/scope"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

const (
	// ConfigMap is in the manager's namespace.
	ConfigMap = "trellis-shards"
	// NamesKey is its value that has the shards, with commas or spaces between them.
	NamesKey = "names"

	maxShards = 64
	period    = 10 * time.Second
	// stopTime outlasts the grace period of a manager's Pod, and the 40 seconds for which one leads that has lost
	// its node's network. Such a Pod is not deleted until the node is back. The liveness probe allows a minute.
	stopTime = 45 * time.Second
)

// Install is the shards beside one manager.
type Install struct {
	api   client.Client
	own   client.ObjectKey
	names []string
}

// Open returns once the managers of shards that are no longer named have stopped, since the caller takes their clusters over.
func Open(ctx context.Context, config *rest.Config, deployment client.ObjectKey) (_ *Install, err error) {
	in := &Install{own: deployment}
	if in.api, err = client.New(config, client.Options{}); err != nil {
		return nil, err
	}
	var refused []string
	if in.names, refused, err = in.read(ctx); err != nil {
		return nil, err
	}
	if len(refused) > 0 {
		ctrl.LoggerFrom(ctx).Error(fmt.Errorf("give up to %d names of lower-case letters, digits and dashes", maxShards),
			"This manager keeps the clusters of the shards whose names are refused", "ConfigMap", ConfigMap, "names", refused)
	}
	deadline := time.Now().Add(stopTime)
	return in, wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		areGone, err := in.removeOthers(ctx)
		return areGone || time.Now().After(deadline), err
	})
}

// Rest returns the manager's own shard, which has what the others leave.
func (in *Install) Rest() scope.Shard {
	return scope.Shard{Others: in.names, IsInstalled: len(in.names) > 0}
}

// Keep returns when the names change, and the manager must then start again. Only the leader writes.
func (in *Install) Keep(ctx context.Context, elected <-chan struct{}) {
	log := ctrl.LoggerFrom(ctx)
	_ = wait.PollUntilContextCancel(ctx, period, true, func(ctx context.Context) (bool, error) {
		names, _, err := in.read(ctx)
		if err == nil && !slices.Equal(names, in.names) {
			log.Info("Starting again, because the shards have changed", "names", names)
			return true, nil
		}
		select {
		case <-elected:
			if err == nil {
				err = in.applyAll(ctx)
			}
		default:
		}
		if err != nil && ctx.Err() == nil {
			log.Error(err, "Cannot keep the shards' Deployments")
		}
		return false, nil
	})
}

func (in *Install) read(ctx context.Context) (names, refused []string, _ error) {
	config, err := objects.Get[corev1.ConfigMap](ctx, client.ObjectKey{Namespace: in.own.Namespace, Name: ConfigMap}, in.api)
	if config == nil {
		return nil, nil, err
	}
	for _, name := range strings.Fields(strings.ReplaceAll(config.Data[NamesKey], ",", " ")) {
		switch {
		case slices.Contains(names, name):
		case len(names) < maxShards && len(validation.IsDNS1123Label(name)) == 0:
			names = append(names, name)
		case len(refused) < maxShards:
			refused = append(refused, fmt.Sprintf("%.70s", name))
		}
	}
	slices.Sort(names)
	return names, refused, nil
}

func (in *Install) removeOthers(ctx context.Context) (areGone bool, err error) {
	var list appsv1.DeploymentList
	if err := in.api.List(ctx, &list, client.InNamespace(in.own.Namespace), client.HasLabels{owned.ShardLabel}); err != nil {
		return false, err
	}
	others := slices.DeleteFunc(list.Items, func(d appsv1.Deployment) bool { return slices.Contains(in.names, d.Labels[owned.ShardLabel]) })
	for i := range others {
		err = errors.Join(err, client.IgnoreNotFound(in.api.Delete(ctx, &others[i], client.PropagationPolicy(metav1.DeletePropagationForeground))))
	}
	return len(others) == 0, err
}

func (in *Install) applyAll(ctx context.Context) error {
	if len(in.names) == 0 {
		return nil
	}
	own, err := objects.Get[appsv1.Deployment](ctx, in.own, in.api)
	if own == nil {
		return errors.Join(fmt.Errorf("reading Deployment %s, which --deployment names", in.own), err)
	}
	for _, name := range in.names {
		err = errors.Join(err, in.apply(ctx, copyFor(own, name)))
	}
	return err
}

func (in *Install) apply(ctx context.Context, wanted *appsv1.Deployment) error {
	existing, err := objects.Get[appsv1.Deployment](ctx, client.ObjectKeyFromObject(wanted), in.api)
	switch {
	case err != nil:
		return err
	case existing == nil:
		return in.api.Create(ctx, wanted)
	case existing.Annotations[copiedAnnotation] == wanted.Annotations[copiedAnnotation] && equality.Semantic.DeepEqual(existing.Spec.Replicas, wanted.Spec.Replicas):
		return nil
	}
	wanted.ResourceVersion = existing.ResourceVersion
	return in.api.Update(ctx, wanted)
}

// copiedAnnotation says which generation of the manager's Deployment a shard's was made from.
const copiedAnnotation = "trellis.cluster.x-k8s.io/copied-from"

// copyFor keeps clusterctl's labels, so that it stops and deletes a shard with the provider.
// The Pods are another component, which leaves the webhooks to the first manager.
func copyFor(own *appsv1.Deployment, name string) *appsv1.Deployment {
	mark := labels.Set{owned.ShardLabel: name, "app.kubernetes.io/component": "shard"}
	d := &appsv1.Deployment{Spec: *own.Spec.DeepCopy(), ObjectMeta: metav1.ObjectMeta{
		Namespace: own.Namespace, Name: own.Name + "-" + name, Labels: labels.Merge(own.Labels, mark),
		Annotations:     map[string]string{copiedAnnotation: fmt.Sprint(own.UID, "/", own.Generation)},
		OwnerReferences: []metav1.OwnerReference{{APIVersion: appsv1.SchemeGroupVersion.String(), Kind: "Deployment", Name: own.Name, UID: own.UID}},
	}}
	d.Spec.Selector.MatchLabels, d.Spec.Template.Labels = labels.Merge(d.Spec.Selector.MatchLabels, mark), labels.Merge(d.Spec.Template.Labels, mark)
	for i, container := range d.Spec.Template.Spec.Containers {
		if container.Name == "manager" {
			d.Spec.Template.Spec.Containers[i].Args = append(slices.Clip(container.Args), "--shard="+name)
		}
	}
	return d
}
