package hosted

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/plan"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/outcome"
)

// keepUp makes the writes that need no plan. The order matters: the certificates name the endpoints.
func (r *reconciler) keepUp(ctx context.Context, f *facts) error {
	ours := r.owned(f)
	peersErr := apply.Keep(ctx, ours, f.PeerService(), &corev1.Service{})
	f.exposure = r.expose(ctx, f)
	err := errors.Join(peersErr, r.keepCertificates(ctx, f), apply.Keep(ctx, ours, f.DisruptionBudget(), &policyv1.PodDisruptionBudget{}), r.expandVolumes(ctx, f))
	if f.identity.IsZero() {
		f.hold = new(plan.Waiting(cpv1.WaitingForPodsReason, "Waiting for the members' certificates."))
	}
	if f.hold == nil {
		f.hold = r.checkSnapshot(ctx, f)
	}
	if f.set.Name == "" {
		return err
	}
	setErr := r.keepSet(ctx, f, f.size())
	if _, taken := errors.AsType[*apply.TakenError](setErr); taken {
		f.hold = new(plan.Waiting(cpv1.NameTakenReason, "%s", setErr))
	}
	return errors.Join(err, setErr)
}

func (r *reconciler) owned(f *facts) apply.Owned {
	return apply.Owned{Applier: r.applier, Cache: r.cached, Owner: f.TrellisEtcd, Label: desired.Label}
}

func (r *reconciler) keepSet(ctx context.Context, f *facts, size int) error {
	intent, err := apply.Intent(f.StatefulSet(int32(size), r.Image, f.smallestVolume(), &f.set)) //nolint:gosec // It is at most five.
	if err != nil {
		return err
	}
	// The size rests on the copy that was read, so a newer one must stop the write.
	var seen *appsv1.StatefulSet
	if f.set.Name != "" {
		seen = &f.set
	}
	return r.owned(f).KeepIntent(ctx, intent, seen)
}

// expose sets the endpoints in the status.
func (r *reconciler) expose(ctx context.Context, f *facts) (err error) {
	from := desired.Exposure{Service: &corev1.Service{}}
	serviceErr := apply.Keep(ctx, r.owned(f), f.ClientService(f.user), from.Service)
	if _, taken := errors.AsType[*apply.TakenError](serviceErr); taken {
		return serviceErr
	}
	if f.Spec.Expose.Strategy == cpv1.EtcdTunnelingStrategy {
		for slot := range endpoint.EtcdNames {
			serviceErr = errors.Join(serviceErr, apply.Keep(ctx, r.owned(f), f.MemberService(slot), &corev1.Service{}))
		}
		from.Attachment, err = gateway.Attachment(ctx, r.cached, r.Scope, endpoint.GatewayOfEtcd(f.TrellisEtcd), f.Namespace, gateway.EtcdKeys(f.TrellisEtcd)...)
		if err != nil {
			return err
		}
	}
	out := f.Endpoints(from)
	if f.Status.Endpoints, f.Status.Address = out.URLs, out.Address; out.Problem != nil {
		return errors.Join(serviceErr, &outcome.WaitError{Reason: out.Problem.Reason, Message: out.Problem.Message, RecheckAfter: outcome.Recheck})
	}
	return serviceErr
}
