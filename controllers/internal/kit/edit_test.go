package kit

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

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
