package kit

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
)

// edit takes the function that makes a Secret's data, or nil. The guard is asked first, since that may mean making a key.
func (s *Sink) edit(ctx context.Context, w policy.Edit, data func() (certificates.SecretData, error)) error {
	to, err := s.clientFor(ctx, w.InWorkload)
	if err != nil {
		return err
	}
	after, _ := w.After.DeepCopyObject().(client.Object)
	s.fillOwners(after)
	patch, err := client.MergeFrom(w.Before).Data(after)
	if err != nil {
		return err
	}
	key, fields := Key{Owner: s.Owner().GetUID(), Object: s.nameOf(after, w.InWorkload)}, fieldsOf(patch)
	if w.OfStatus {
		key.Object = "the status of " + key.Object
	}
	if data != nil {
		fields = append(fields, "data")
	}
	intent := cmp.Or(w.Intent, world.Hash(patch)) + string(after.GetUID())
	if err := s.Guard.allow(key, intent, fields); err != nil && w.Before.GetResourceVersion() == "" {
		return errors.Join(err, policy.ErrMissing)
	}
	return s.Guard.Write(key, intent, fields, func() (err error) {
		if secret, isSecret := after.(*corev1.Secret); isSecret && data != nil {
			if secret.Data, err = data(); err != nil {
				return fmt.Errorf("making the data of %s: %w", key.Object, err)
			}
		}
		if w.Before.GetResourceVersion() == "" {
			err = to.Create(ctx, after)
		} else {
			err = s.patch(ctx, to, w.Before, after, w.OfStatus)
		}
		switch {
		case err == nil:
			return nil
		case apierrors.IsForbidden(err) && w.IfForbidden != nil:
			return w.IfForbidden
		}
		return fmt.Errorf("writing %s: %w", key.Object, err)
	})
}

// patch fails as stale if the object is gone, or if anything but this pass has changed it since before was read.
func (s *Sink) patch(ctx context.Context, to client.Client, before, after client.Object, ofStatus bool) (err error) {
	read := version{before.GetUID(), before.GetResourceVersion()}
	base, _ := before.DeepCopyObject().(client.Object)
	base.SetResourceVersion(cmp.Or(s.newer[read], read.resourceVersion))
	patch := client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{})
	if ofStatus {
		err = to.Status().Patch(ctx, after, patch)
	} else {
		err = to.Patch(ctx, after, patch)
	}
	switch {
	case err == nil:
		s.newer[read] = after.GetResourceVersion()
	case apierrors.IsNotFound(err):
		return world.ErrStale
	}
	return err
}

// fieldsOf names what a merge patch changes, two levels deep.
func fieldsOf(patch []byte) (fields []string) {
	var top map[string]json.RawMessage
	_ = json.Unmarshal(patch, &top)
	for name, value := range top {
		var below map[string]json.RawMessage
		if json.Unmarshal(value, &below) != nil || len(below) == 0 {
			fields = append(fields, name)
		}
		for child := range below {
			fields = append(fields, name+"."+child)
		}
	}
	slices.Sort(fields)
	return fields
}
