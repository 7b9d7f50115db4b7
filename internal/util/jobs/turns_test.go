package jobs

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
)

func TestTurnsAreLimitedAndPassedOnInOrder(t *testing.T) {
	g := NewWithT(t)
	var notified []string
	turns := Turns{Limit: 2, Notify: func(key types.NamespacedName) { notified = append(notified, key.Name) }}
	take := func(name string) func() { return turns.Take(types.NamespacedName{Name: name}) }

	a, b := take("a"), take("b")
	g.Expect([]func(){take("c"), take("d"), take("c"), take("e")}).To(HaveEach(BeNil()))
	a()
	d := take("d")
	g.Expect(take("f")).To(BeNil())
	b()
	d()
	g.Expect(notified).To(Equal([]string{"c", "e", "f"}))
}
