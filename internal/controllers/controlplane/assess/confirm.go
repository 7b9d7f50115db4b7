package assess

import (
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
)

// Checks are the reads that are too costly to make before a step depends on them.
type Checks struct {
	// TemplateExists looks for the infrastructure template.
	TemplateExists func() (bool, error)
	// CallAPIServers reports for each Machine whether its API server answers.
	CallAPIServers func(*Assessment) []bool
}

// Confirm plans until the step rests on no check that has yet to be made, since one check may bring another step to the front.
func Confirm(a *Assessment, checks Checks) (*Assessment, plan.Step, error) {
	var hasTemplate, hasCalls bool
	for {
		switch step := plan.Next(a.State); {
		case step.NeedsTemplate() && !hasTemplate:
			exists, err := checks.TemplateExists()
			if err != nil {
				return nil, plan.Step{}, err
			}
			a.TemplateMissing, hasTemplate = !exists, true
		case step.Machine != "" && a.State.Etcd.External && !hasCalls:
			a.MarkSilent(checks.CallAPIServers(a))
			hasCalls = true
		default:
			return a, step, nil
		}
		a = Assess(a.Facts)
	}
}
