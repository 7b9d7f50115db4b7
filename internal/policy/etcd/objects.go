package etcd

import (
	"k8s.io/apimachinery/pkg/runtime"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// templateAnnotation on the StatefulSet holds a hash of the Pod template that it was given, which shows whether a cached copy is behind.
const templateAnnotation = "trellis.cluster.x-k8s.io/template"

func apply(wanted runtime.ApplyConfiguration) policy.Apply {
	return policy.Apply{Configuration: wanted, Label: world.EtcdLabel}
}

func (f *facts) wantedSet(size int) *appsv1ac.StatefulSetApplyConfiguration {
	set := f.StatefulSet(int32(size), f.seen.LauncherImage, f.smallestVolume(), &f.seen.Set) //nolint:gosec // It is at most five.
	return set.WithAnnotations(map[string]string{templateAnnotation: world.Hash(set.Spec.Template)})
}

// keepSet names the copy that was read, because the size rests on it.
func (f *facts) keepSet(size int) policy.Apply {
	write := apply(f.wantedSet(size))
	if f.seen.Set.Name != "" {
		write.Seen = &f.seen.Set
	}
	return write
}

// hasWantedTemplate is false while the Pods only seem current.
func (f *facts) hasWantedTemplate() bool {
	return f.isSetCurrent() && f.seen.Set.Annotations[templateAnnotation] == f.wantedSet(f.size()).Annotations[templateAnnotation]
}

// expose sets the endpoints in the status. It returns the Services that provide them, and what is wrong with them.
func (f *facts) expose() ([]policy.Object, *reasons.Explanation) {
	services := policy.Object{Condition: cpv1.EndpointAvailableCondition, Writes: []policy.Write{apply(f.ClientService(f.user))}}
	from := desired.Exposure{Service: &f.seen.Service, Attachment: f.seen.Attachment}
	if from.Service.Name != "" && !f.Family().Has(from.Service) {
		return nil, policy.Taken("Service", from.Service.Name)
	}
	if f.Spec.Expose.Strategy == cpv1.EtcdTunnelingStrategy {
		for slot := range world.EtcdNames {
			services.Writes = append(services.Writes, apply(f.MemberService(slot)))
		}
	}
	out := f.Endpoints(from)
	f.Status.Endpoints, f.Status.Address = out.URLs, out.Address
	return []policy.Object{services}, out.Problem
}
