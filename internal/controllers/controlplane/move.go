package controlplane

import (
	"context"
	"errors"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/owned"
)

// keepMoveBlock lets the pass go on when something keeps undoing the annotation. A later pass tries again.
func (r *reconciler) keepMoveBlock(ctx context.Context, cp *cpv1.TrellisControlPlane, paused bool) error {
	used, err := r.cached.secrets.All(ctx, cp.Namespace, secretsOf(cp))
	if err != nil {
		return err
	}
	block := desired.MoveBlock(cp, certlist.LeftBehind(owned.ClusterOf(cp), slices.Collect(maps.Values(used))), paused)
	wanted := metav1.ObjectMeta{Annotations: maps.Clone(cp.Annotations)}
	certlist.SetMoveBlock(&wanted, block)
	if maps.Equal(wanted.Annotations, cp.Annotations) {
		return nil
	}
	key := apply.Key{Owner: cp.UID, Object: "TrellisControlPlane " + cp.Name}
	err = r.applier.Write(key, string(block), []string{"its block-move annotation"}, func() error {
		return r.edit(ctx, cp, func() { cp.Annotations = wanted.Annotations })
	})
	if _, contested := errors.AsType[*apply.ContestedError](err); contested {
		return nil
	}
	return err
}
