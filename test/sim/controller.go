package sim

import (
	"fmt"
	"maps"
	"slices"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
)

// write sends one request, and reports whether the pass goes on. It may fail before or after it takes effect, or be followed by a crash.
func (w *world) write(what string, effect func()) bool {
	w.writes++
	outcome := ""
	if w.chance(w.faults) {
		outcome = []string{", which fails", ", which takes effect and fails", ", and crashes"}[w.random.IntN(3)]
	}
	if w.faults == 1 {
		outcome = ", and crashes"
	}
	w.log("TRELLIS: %s%s", what, outcome)
	if outcome != ", which fails" {
		effect()
	}
	if outcome == ", and crashes" {
		w.cache, w.frozen = w.clone(), 0
	}
	return outcome == ""
}

// meanwhile lets the world move while a pass is under way.
func (w *world) meanwhile() {
	if w.chance(0.3) {
		w.progress()
	}
}

func (w *world) observeLive() *assess.Assessment {
	return assess.Assess(w.observe(w.state, w.meanwhile))
}

// reconcile is one pass, in the controller's order.
func (w *world) reconcile() plan.Step {
	a := assess.Assess(w.observe(w.cache, func() {}))
	if a.NeedsLiveUpkeep() {
		a = w.observeLive()
	}
	if a.WritesCertificates() {
		w.writeCertificates(a)
		return plan.Step{Do: plan.Wait}
	}
	if !w.writeRecord(a, false) {
		return plan.Step{Do: plan.Wait}
	}
	if a.State.PendingIsOver() && w.observeLive().State.PendingIsOver() {
		w.write("closing the remediation", func() { w.pending = "" })
	}
	step := plan.Next(a.State)
	if step.Acts() {
		a, step = w.confirm()
	}
	if w.act(a, step) && a.Record.Initialized && !w.statusInitialized {
		w.write("reporting the cluster initialised", func() { w.statusInitialized = true })
	}
	return step
}

func (w *world) confirm() (*assess.Assessment, plan.Step) {
	a := w.observeLive()
	if step := plan.Next(a.State); step.Machine != "" && w.external {
		var answered []bool
		for i, m := range a.Machines {
			host := w.machine(m.Name)
			answered = append(answered, a.State.Machines[i].Node != "" && host != nil && w.serves(w.state, host))
		}
		a.MarkSilent(answered)
		a = assess.Assess(a.Facts)
	}
	return a, plan.Next(a.State)
}

func (w *world) writeCertificates(a *assess.Assessment) {
	if a.Certificates.Get(configv1.ClusterCA).NeedsWrite && w.ca == absent {
		w.require(w.made == 0, 2, "a CA is generated for a cluster that has had a Machine")
		w.write("generating the CA", func() { w.ca = generatedCA })
	} else if a.Certificates.Get(configv1.APIServerEtcdClient).NeedsWrite {
		w.write("copying the client certificate", func() { w.client = w.source })
	}
}

func (w *world) writeRecord(a *assess.Assessment, creating bool) bool {
	next := a.NextRecord(creating)
	if maps.Equal(next.Data(nil), a.Record.Data(nil)) {
		return true
	}
	// The fixture keeps the version that was read in the generation.
	if a.RecordObject.Generation != int64(w.recordVersion) {
		return false
	}
	return w.write(fmt.Sprintf("recording hadMachine=%t initialized=%t", next.HadMachine, next.Initialized), func() {
		w.record, w.recordVersion = next, w.recordVersion+1
		w.initialized = w.initialized || next.Initialized
		a.Record, a.RecordObject.Generation = next, int64(w.recordVersion)
	})
}

func (w *world) act(a *assess.Assessment, step plan.Step) bool {
	if !step.Acts() {
		return true
	}
	w.meanwhile()
	w.checkBefore(a, step)
	defer w.checkAfter(w.margins(), step)
	m := w.machine(step.Machine)
	if m == nil {
		m = &machine{}
	}
	switch step.Do {
	case plan.Init, plan.Join:
		return w.writeRecord(a, true) && w.create(step)
	case plan.Remediate:
		return w.write("noting a remediation", func() { w.pending = desired.RemediationAnnotation(step.Remediation) }) &&
			w.write(step.Message, func() { m.deleting = true })
	case plan.Delete:
		return w.write(step.Message, func() { m.deleting = true })
	case plan.Release:
		return w.write(step.Message, func() { m.hooked = false })
	case plan.MoveLeader:
		return w.write(step.Message, func() { w.leader = step.Member })
	case plan.RemoveMember:
		return w.write(step.Message, func() { w.members = slices.DeleteFunc(w.members, func(m member) bool { return m.id == step.Member }) }) &&
			(step.Machine == "" || w.write("Releasing "+step.Machine, func() { m.hooked = false }))
	default:
		return w.write(step.Message, func() { w.kubeadmConfig = a.Alignment.Document })
	}
}

func (w *world) create(step plan.Step) bool {
	for i := range step.FailureDomains {
		m := machine{name: fmt.Sprint("m", w.made+1), created: w.now, config: w.config, forInit: step.Do == plan.Init, hooked: true}
		if i == 0 && step.Remediation != nil {
			m.remediationFor = desired.RemediationAnnotation(step.Remediation)
		}
		if !w.write("Creating Machine "+m.name, func() { w.machines, w.made, w.firstCA = append(w.machines, m), w.made+1, w.ca }) {
			return false
		}
	}
	return true
}

// tearDown reports whether the finalizer has gone.
func (w *world) tearDown(workers []string) (done bool) {
	switch plan.TearDown(len(w.machines), workers, false).Do {
	case plan.Finalize:
		w.require(len(w.machines) == 0, 1, "the finalizer goes before the Machines")
		w.write("removing the finalizer", func() { done = true })
	case plan.Abandon:
		w.require(len(workers) == 0, 1, "the API servers go before the workers")
		for i := range w.machines {
			m := &w.machines[i]
			if m.hooked && !w.write("unhooking "+m.name, func() { m.hooked = false }) || !m.deleting && !w.write("deleting "+m.name, func() { m.deleting = true }) {
				break
			}
		}
	default:
	}
	return done
}
