package pass

import (
	"context"
	"errors"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// script is a source whose world is whether it is live, and a sink that fails the writes that it is told to.
type script struct {
	errs map[string]error
	made []string
}

func (*script) Observe(_ context.Context, live bool) bool { return live }

func (*script) Read(_ context.Context, live bool, _ world.Reads) bool { return live }

func (s *script) Write(_ context.Context, write policy.Write) error {
	name := write.(policy.TaintNode).Node
	s.made = append(s.made, name)
	return s.errs[name]
}

func named(name string) policy.Write { return policy.TaintNode{Node: name} }

func TestWhichWritesFollowAFailure(t *testing.T) {
	failure, contested := errors.New("refused"), reasons.Explain(cpv1.WriteContestedReason, "contested")
	decide := func(live bool) policy.Decision {
		d := policy.Decision{Objects: []policy.Object{policy.Keep(named("service"), named("slice")), policy.Keep(named("label"))}, Step: policy.Do("", named("unconfirmed"))}
		if live {
			d.Step = policy.First(policy.Do("", policy.Try{Write: named("optional")}, named("first"), named("second")), policy.Do("", named("fallback")))
		}
		return d
	}
	for name, tc := range map[string]struct {
		failing string
		with    error
		want    string
		isError bool
	}{
		"none":                         {"", nil, "service slice label optional first second", false},
		"an object":                    {"service", failure, "service label optional first second", true},
		"a contested object":           {"service", contested, "service slice label optional first second", false},
		"one that keeps being deleted": {"service", errors.Join(contested, policy.ErrMissing), "service label optional first second", false},
		"an optional write":            {"optional", failure, "service slice label optional first second", true},
		"a step":                       {"first", failure, "service slice label optional first fallback", true},
		"a step that has lost a race":  {"first", world.ErrStale, "service slice label optional first", false},
	} {
		g, s := NewWithT(t), &script{errs: map[string]error{tc.failing: tc.with}}
		_, err := Run(t.Context(), s, decide, s)
		g.Expect(strings.Join(s.made, " ")).To(Equal(tc.want), name)
		g.Expect(err != nil).To(Equal(tc.isError), name)
	}
}
