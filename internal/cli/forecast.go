package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/recovery"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/rotation"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// forecast is the result of plan.
type forecast struct {
	Cluster   string `json:"cluster"`
	Namespace string `json:"namespace"`
	// Rollout means that a Machine is out of date.
	Rollout bool `json:"rollout"`
	// Held means that one of Holds does not end by itself.
	Held     bool       `json:"held"`
	Outdated []outdated `json:"outdated"`
	Steps    []step     `json:"steps"`
	Holds    []hold     `json:"holds"`
	// Housekeeping lists the other steps that are due now, which change no Machine.
	Housekeeping []string `json:"housekeeping,omitempty"`
	Notes        []string `json:"notes,omitempty"`
}

type outdated struct {
	Machine     string   `json:"machine"`
	Differences []string `json:"differences"`
}

type step struct {
	// Action is Create, Delete, UpdateKubeadmConfig or Migrate.
	Action        string `json:"action"`
	Machine       string `json:"machine,omitempty"`
	FailureDomain string `json:"failureDomain,omitempty"`
	Message       string `json:"message"`
}

type hold struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

const updateAction = "UpdateKubeadmConfig"

// passing holds the reasons that end by themselves.
var passing = []string{
	cpv1.WaitingForClusterReason, cpv1.WaitingForInfrastructureReason, cpv1.WaitingForInitializationReason, cpv1.WaitingForMachinesReason,
	cpv1.WaitingForMachineDeletionReason, cpv1.WaitingForTopologyReason, cpv1.WritingCertificatesReason, cpv1.UpdatingKubeadmConfigReason,
	cpv1.OutsideWindowReason,
}

// needsPerson counts a pause only if there is a step for it to hold.
func (f *forecast) needsPerson(h hold) bool {
	if h.Reason == clusterv1.PausedReason {
		return len(f.Steps) > 0
	}
	return !slices.Contains(passing, h.Reason)
}

// checkSnapshots finds settings with which no snapshot would be taken.
func (f *forecast) checkSnapshots(a *assess.Assessment) {
	spec := a.ControlPlane.Spec.Etcd.Maintenance.Snapshots
	if spec.Schedule == "" {
		return
	}
	if _, err := snapshotspec.Parse(spec, a.Secrets[spec.S3.SecretRef.Name]); errors.Is(err, snapshotspec.ErrEncryptionUnset) {
		f.Holds = append(f.Holds, hold{cpv1.EncryptionUnsetReason, fmt.Sprintf("No snapshot would be uploaded: %s.", err)})
	} else if err != nil {
		f.Holds = append(f.Holds, hold{cpv1.SnapshotFailedReason, fmt.Sprintf("No snapshot could be taken: %s.", err)})
	}
}

// addOperation shows a migration, in which every Machine goes at once, and what holds one.
func (f *forecast) addOperation(a *assess.Assessment) {
	if open := a.Record.Operation; open.Kind != "" {
		f.Notes = append(f.Notes, fmt.Sprintf("The cluster is in stage %s of %s %s, which comes before these steps.", open.Stage, open.Kind, open.ID))
	}
	to := a.Recovery.Wanted
	if to == nil {
		return
	}
	f.Rollout, f.Outdated = true, nil
	for _, m := range a.Machines {
		f.Outdated = append(f.Outdated, outdated{m.Name, append(m.Report.Differences, fmt.Sprintf("The data moves from %s to %s", a.Record.Etcd.Place(), to.Place()))})
	}
	f.Steps = append(f.Steps, step{Action: "Migrate", Message: "Freezing etcd, restoring its snapshot, and replacing every Machine at once. The API is down meanwhile."})
	if why := recovery.MigrationHold(a); why != nil {
		f.Holds = append(f.Holds, hold{why.Reason, why.Message})
	}
}

// addRotation shows all that is left of one, and where the spec has it stop.
func (f *forecast) addRotation(a *assess.Assessment) {
	r, isNew := rotation.Wanted(a)
	if !isNew {
		r = a.Record.Rotation
	}
	if !r.IsOpen() {
		return
	}
	if why := rotation.Hold(a, r); isNew && why != nil {
		f.Holds = append(f.Holds, hold{why.Reason, why.Message})
	}
	defer f.addRotated(a)
	if back := rotation.WayBack(r, a.ControlPlane.Spec.Rotation); back != "" {
		f.Steps, f.Rollout = append(f.Steps, step{Action: "Rotate", Message: back}), f.Rollout || r.Phase != record.Preparing
		return
	}
	stages, goal := []cpv1.RotationStage{cpv1.TrustStage, cpv1.SignStage}, cmp.Or(a.ControlPlane.Spec.Rotation.ProceedTo, cpv1.TrustStage)
	for _, part := range rotation.Outline(a, r) {
		message := fmt.Sprintf("Stage %s of the rotation of %s: %s.", part.Stage, keyList(r.Keys), strings.Join(part.Work, "; "))
		if stop := slices.Index(stages, goal); r.ID != "" && stop >= 0 && !slices.Contains(stages[:stop+1], part.Stage) {
			f.Notes = append(f.Notes, "spec.rotation.proceedTo stops before this. "+message)
			continue
		}
		f.Steps, f.Rollout = append(f.Steps, step{Action: "Rotate", Message: message}), f.Rollout || part.Rolls
	}
}

// addRotated lists the Machines of a rollout that only a later stage makes out of date.
func (f *forecast) addRotated(a *assess.Assessment) {
	for _, m := range a.Machines {
		if f.Rollout && !m.State.Deleting && !slices.ContainsFunc(f.Outdated, func(o outdated) bool { return o.Machine == m.Name }) &&
			slices.ContainsFunc(f.Steps, func(s step) bool { return s.Action == "Rotate" }) {
			f.Outdated = append(f.Outdated, outdated{m.Name, []string{"Its keys are to be rotated"}})
		}
	}
}

func (f *forecast) fill(a *assess.Assessment) {
	state := a.State
	if state.BlocksMachines == nil && slices.ContainsFunc(plan.Forecast(state), plan.Step.NeedsTemplate) {
		state.BlocksMachines = a.TemplateProblem()
	}
	for _, next := range plan.Forecast(state) {
		switch next.Do {
		case plan.Wait:
			f.Holds = append(f.Holds, hold{next.Reason, next.Message})
		case plan.Init, plan.Join:
			for _, domain := range next.FailureDomains {
				created := step{Action: "Create", FailureDomain: domain, Message: "Creating a Machine"}
				if domain != "" {
					created.Message += " in failure domain " + domain
				}
				f.Steps = append(f.Steps, created)
			}
		case plan.Admit:
			f.Steps = append(f.Steps, step{Action: "Admit", Machine: next.Machine, Message: next.Message})
		case plan.Delete, plan.Remediate:
			f.Steps = append(f.Steps, step{Action: "Delete", Machine: next.Machine, Message: next.Message})
		case plan.AlignKubeadmConfig:
			f.Steps = append(f.Steps, step{Action: updateAction, Message: next.Message})
		default:
		}
	}
	for i, m := range a.State.Machines {
		if m.Outdated && !m.Deleting {
			f.Rollout, f.Outdated = true, append(f.Outdated, outdated{m.Name, a.Machines[i].Report.Differences})
		}
	}
	turn := func(o outdated) int {
		return slices.IndexFunc(f.Steps, func(s step) bool { return s.Machine == o.Machine })
	}
	slices.SortStableFunc(f.Outdated, func(a, b outdated) int { return turn(a) - turn(b) })
}

// addHousekeeping takes a step and those behind it. The ones with a reason are the planner's, which fill has listed.
func (f *forecast) addHousekeeping(due policy.Step) {
	for next := &due; next != nil && next.Acts(); next = next.Otherwise {
		if next.Reason == "" && !slices.Contains(f.Housekeeping, next.Message) {
			f.Housekeeping = append(f.Housekeeping, next.Message)
		}
	}
}

func (f forecast) text(p *page) {
	if f.Rollout {
		p.line(fmt.Sprintf("Cluster %s: %s would be replaced.", f.Cluster, count(len(f.Outdated), "Machine")))
	} else {
		p.line(fmt.Sprintf("Cluster %s: no Machine is out of date.", f.Cluster))
	}
	for i, m := range f.Outdated {
		if i == 0 || !slices.Equal(m.Differences, f.Outdated[i-1].Differences) {
			p.line("")
		}
		p.line(m.Machine)
		if i == len(f.Outdated)-1 || !slices.Equal(m.Differences, f.Outdated[i+1].Differences) {
			for _, difference := range m.Differences {
				p.line("  * " + difference)
			}
		}
	}
	for _, h := range f.Holds {
		p.block("Held by " + h.Reason + ":\n  " + indented(h.Message))
	}
	for i, s := range f.Steps {
		if i == 0 {
			p.block("Steps:")
		}
		p.line(fmt.Sprintf("%3d. %s", i+1, s.Message))
	}
	if len(f.Housekeeping) > 0 {
		p.block("Also due now:\n  * " + strings.Join(f.Housekeeping, "\n  * "))
	}
	for _, note := range f.Notes {
		p.block(note)
	}
}
