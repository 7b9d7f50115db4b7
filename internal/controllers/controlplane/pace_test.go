package controlplane

import (
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestOnlyEventsSoonAfterAPassWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewWithT(t)
		q := newPacedQueue("", workqueue.DefaultTypedControllerRateLimiter[ctrl.Request]()).(*pacedQueue)
		defer q.ShutDown()
		waitOf := func(name string) time.Duration {
			start, request := time.Now(), ctrl.Request{NamespacedName: client.ObjectKey{Name: name}}
			q.Add(request)
			got, _, _ := q.GetWithPriority()
			q.Done(got)
			g.Expect(got).To(Equal(request))
			return time.Since(start)
		}
		g.Expect(waitOf("a")).To(BeZero())
		g.Expect(waitOf("b")).To(BeZero())
		g.Expect(waitOf("a")).To(Equal(passGap))
		time.Sleep(passGap)
		g.Expect(waitOf("a")).To(BeZero())
	})
}
