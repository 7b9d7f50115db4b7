//go:build alerts

// Package alerts tests the shipped alerts with Prometheus's own tool.
package alerts

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

type rules struct {
	Groups []struct {
		Name  string `json:"name"`
		Rules []struct {
			Alert       string            `json:"alert"`
			Expr        string            `json:"expr"`
			For         string            `json:"for"`
			Labels      map[string]string `json:"labels"`
			Annotations map[string]string `json:"annotations,omitempty"`
		} `json:"rules"`
	} `json:"groups"`
}

type cases struct {
	Tests []struct {
		Checks []struct {
			Alert  string            `json:"alertname"`
			Firing []json.RawMessage `json:"exp_alerts"`
		} `json:"alert_rule_test"`
	} `json:"tests"`
}

func TestEachAlertFiresAndStaysQuiet(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	manifest, err := os.ReadFile("../../config/prometheus/alerts.yaml")
	g.Expect(err).NotTo(HaveOccurred())
	written, err := os.ReadFile("testdata/cases.yaml")
	g.Expect(err).NotTo(HaveOccurred())
	var shipped struct{ Spec rules }
	var all cases
	g.Expect(errors.Join(yaml.Unmarshal(manifest, &shipped), yaml.Unmarshal(written, &all))).To(Succeed())
	promtool := func(args ...string) {
		text, err := yaml.Marshal(shipped.Spec)
		g.Expect(errors.Join(err, process.WriteFiles(dir, map[string][]byte{"rules.yaml": text, "cases.yaml": written}))).To(Succeed())
		command := exec.CommandContext(t.Context(), tool.Path("promtool"), args...)
		command.Dir = dir
		out, err := command.CombinedOutput()
		g.Expect(err).NotTo(HaveOccurred(), "%s", out)
	}
	promtool("check", "rules", "rules.yaml")

	outcomes := map[string][]bool{}
	for _, test := range all.Tests {
		for _, check := range test.Checks {
			outcomes[check.Alert] = append(outcomes[check.Alert], len(check.Firing) > 0)
		}
	}
	for _, group := range shipped.Spec.Groups {
		for i, rule := range group.Rules {
			g.Expect(outcomes[rule.Alert]).To(ContainElements(true, false), "%s needs a case in which it fires, and one in which it does not", rule.Alert)
			// promtool would have each case repeat their text.
			group.Rules[i].Annotations = nil
		}
	}
	promtool("test", "rules", "cases.yaml")
}
