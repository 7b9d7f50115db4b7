package rotation

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/util/pki"
)

func TestARetiredCAGoesUnderEachOfItsCertificatesAndAUsersStays(t *testing.T) {
	g, first, next, users := NewWithT(t), certs.NewCA("kubernetes"), certs.NewCA("kubernetes"), certs.NewCA("corp")
	extended := certs.NewCA("kubernetes", certs.Key(first.Key))
	wanted, _ := pki.Parse(next.PEM())
	bundle, changed := without(slices.Concat(first.PEM(), users.PEM()), []string{idOf(extended.Certificate)}, wanted)
	g.Expect(changed).To(BeTrue())
	g.Expect(bundle).To(Equal(slices.Concat(next.PEM(), users.PEM())))
	_, changed = without(bundle, []string{idOf(extended.Certificate)}, wanted)
	g.Expect(changed).To(BeFalse())
}
