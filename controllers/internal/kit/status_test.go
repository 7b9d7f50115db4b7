package kit

import (
	"context"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
)

// The test holds on to an old copy, which stands in for a cache that lags.
func TestAStatusIsTakenBackThoughTheCacheHasNotSeenIt(t *testing.T) {
	g, cached := NewWithT(t), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "a", UID: "a"}}
	writer := &Writer{Client: fake.NewClientBuilder().WithObjects(cached).Build(), statuses: lru.New(maxRemembered)}
	pass := func(message string) error {
		after := cached.DeepCopy()
		after.Status.Message = message
		return (&Sink{Writer: writer}).Write(t.Context(), policy.StoreStatus{Before: cached, After: after})
	}
	catchUp := func() {
		g.Expect(writer.Client.Get(t.Context(), client.ObjectKeyFromObject(cached), cached)).To(Succeed())
	}

	g.Expect(pass("")).To(Succeed())
	g.Expect(pass("busy")).To(Succeed())
	g.Expect(pass("")).To(MatchError(world.ErrStale))
	catchUp()
	g.Expect(pass("busy")).To(Succeed())
	g.Expect(pass("")).To(Succeed())
	catchUp()
	g.Expect(cached.Status.Message).To(BeEmpty())
}

func TestACopyThatIsKnownToBeOldCostsNoRequest(t *testing.T) {
	g, cached := NewWithT(t), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "a", UID: "a"}}
	now, requests := time.Now(), 0
	api := fake.NewClientBuilder().WithObjects(cached).WithInterceptorFuncs(interceptor.Funcs{
		SubResourcePatch: func(ctx context.Context, to client.Client, _ string, object client.Object, patch client.Patch, _ ...client.SubResourcePatchOption) error {
			requests++
			return to.Status().Patch(ctx, object, patch)
		},
	}).Build()
	writer := &Writer{Client: api, Guard: Guard{now: func() time.Time { return now }}, statuses: lru.New(maxRemembered)}
	pass := func(message string) error {
		after := cached.DeepCopy()
		after.Status.Message = message
		return (&Sink{Writer: writer}).Write(t.Context(), policy.StoreStatus{Before: cached, After: after})
	}
	catchUp := func() { g.Expect(api.Get(t.Context(), client.ObjectKeyFromObject(cached), cached)).To(Succeed()) }

	g.Expect(pass("first")).To(Succeed())
	g.Expect(pass("second")).To(MatchError(world.ErrStale))
	g.Expect(requests).To(Equal(1), "after a write of its own")

	catchUp()
	g.Expect(api.Update(t.Context(), cached.DeepCopy())).To(Succeed())
	for range 3 {
		g.Expect(pass("second")).To(MatchError(world.ErrStale))
	}
	g.Expect(requests).To(Equal(2), "after another's write")

	now = now.Add(refusalTime)
	g.Expect(pass("second")).To(MatchError(world.ErrStale))
	g.Expect(requests).To(Equal(3), "once the conflict is old")

	catchUp()
	g.Expect(pass("second")).To(Succeed())
}
