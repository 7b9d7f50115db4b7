// Package gateway reconciles TrellisGateways, and is the only writer of their route tables.
package gateway

import (
	"context"
	"errors"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/desired"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/table"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/pki"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// reconciler is built by Setup.
type reconciler struct {
	Options
	client       client.Client
	cached, live client.Reader
	secrets      secrets.Getter
	applier      *apply.Applier

	mu        sync.Mutex
	published map[client.ObjectKey]publication
}

// pass is what one reconcile found. The objects are empty if the cache lacks them.
type pass struct {
	routes     table.Result
	ca         pki.Material
	service    corev1.Service
	deployment appsv1.Deployment
}

// Reconcile handles one TrellisGateway.
func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	result, err := r.dispatch(ctx, request.NamespacedName)
	if apply.IsStale(err) {
		return ctrl.Result{RequeueAfter: apply.StaleRetry}, nil
	}
	return result, err
}

func (r *reconciler) dispatch(ctx context.Context, key client.ObjectKey) (ctrl.Result, error) {
	g := &cpv1.TrellisGateway{}
	if found, err := apply.Find(ctx, key, g, r.cached); !found || r.WatchFilter != "" && !labels.HasWatchLabel(g, r.WatchFilter) {
		r.forget(key)
		return ctrl.Result{}, err
	}
	after, held := g.DeepCopy(), controllerutil.ContainsFinalizer(g, cpv1.GatewayFinalizer)
	switch {
	case condition.MarkPaused(after, nil):
		condition.MarkUnknown(after, clusterv1.PausedReason, "Trellis is paused, and does not watch the gateway.", clusterv1.AvailableCondition, cpv1.SettledCondition)
		return ctrl.Result{}, condition.Store(ctx, r.client, g, after)
	case !held && !g.DeletionTimestamp.IsZero():
		return ctrl.Result{}, nil
	case !held:
		return ctrl.Result{}, apply.Edit(ctx, r.client, g, func() { controllerutil.AddFinalizer(g, cpv1.GatewayFinalizer) })
	}

	var (
		p   pass
		err error
	)
	wanted := desired.Gateway{TrellisGateway: g}
	if p.routes, err = r.keepTable(ctx, wanted); !g.DeletionTimestamp.IsZero() && p.routes.Table != nil && len(p.routes.Routes) == 0 {
		return ctrl.Result{}, client.IgnoreNotFound(apply.Edit(ctx, r.client, g, func() { controllerutil.RemoveFinalizer(g, cpv1.GatewayFinalizer) }))
	}
	if apply.IsStale(err) {
		return ctrl.Result{}, err
	}
	err = errors.Join(err, r.keepObjects(ctx, wanted, &p))
	if p.routes.Table != nil {
		err = errors.Join(err, r.keepTLSRoutes(ctx, wanted, p.routes.Routes))
	}
	return r.report(ctx, g, after, &p, err)
}

func (r *reconciler) owned(g desired.Gateway) apply.Owned {
	return apply.Owned{Applier: r.applier, Cache: r.cached, Owner: g, Label: desired.Label}
}

func (r *reconciler) keepObjects(ctx context.Context, g desired.Gateway, p *pass) (err error) {
	ours := r.owned(g)
	if _, err := apply.Find(ctx, keyOf(g), &p.service, r.cached); err != nil {
		return err
	}
	serviceErr := apply.Keep(ctx, ours, g.Service(&p.service), &p.service)
	// Each of these must be ours before the next refers to it, or the Pods would get another's rights or key.
	if err = apply.Keep(ctx, ours, g.ServiceAccount(), &corev1.ServiceAccount{}); err == nil {
		err = apply.Keep(ctx, ours, g.Role(), &rbacv1.Role{})
	}
	if err == nil {
		err = apply.Keep(ctx, ours, g.RoleBinding(), &rbacv1.RoleBinding{})
	}
	if err == nil {
		p.ca, err = r.keepCA(ctx, g)
	}
	if err == nil {
		err = apply.Keep(ctx, ours, g.Deployment(r.Image, p.ca.Fingerprint()), &p.deployment)
	} else {
		// The Pods that run go on serving.
		_, _ = apply.Find(ctx, keyOf(g), &p.deployment, r.cached)
	}
	return errors.Join(serviceErr, err, apply.Keep(ctx, ours, g.DisruptionBudget(), &policyv1.PodDisruptionBudget{}))
}

func keyOf(g desired.Gateway) client.ObjectKey {
	return client.ObjectKey{Namespace: g.Namespace, Name: g.ObjectName()}
}
