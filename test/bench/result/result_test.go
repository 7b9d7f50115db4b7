package result

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestReportGivesMediansRangesAndVerdicts(t *testing.T) {
	g := NewWithT(t)
	samples, err := Read(strings.NewReader(`
{"name": "fast", "side": "trellis", "value": 9} {"name": "fast", "side": "trellis", "value": 1} {"name": "fast", "side": "trellis", "value": 2}
{"name": "fast", "side": "peer", "value": 3} {"name": "fast", "side": "peer", "value": 5}
{"name": "slow", "side": "trellis", "value": 3} {"name": "slow", "side": "peer", "value": 2}
{"name": "alone", "side": "trellis", "value": 1}`))
	g.Expect(err).NotTo(HaveOccurred())

	var table strings.Builder
	g.Expect(Report(&table, []Figure{{"fast", "s", "KCP", 0.5}, {"slow", "ms", "HAProxy", 1.2}, {"alone", "s", "KCP", 1}}, samples)).
		To(Equal([]Row{{"fast", "s", 2, 4}, {"slow", "ms", 3, 2}}))
	g.Expect(table.String()).To(MatchRegexp(`fast +s +2 +2 \(1-9\) +4 \(3-5\) +KCP +0.50 +0.5, holds\nslow .* 1.50 +1.2, MISSED\n$`))
}
