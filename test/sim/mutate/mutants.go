package main

const (
	plan     = "internal/controllers/controlplane/plan/"
	assess   = "internal/controllers/controlplane/assess/"
	certlist = "internal/bootstrap/certlist/"
	model    = "test/sim/"
)

// mutant disables one check by replacing text that occurs once in a file.
type mutant struct {
	check, file, old, replacement string
}

// never makes a condition false and keeps its variables in use.
func never(check, file, condition string) mutant {
	return mutant{check, file, condition, "false && (" + condition + ")"}
}

var mutants = []mutant{
	never("keep the last API server", plan+"retire.go", "!cannotServe && !others.has(s.isHealthy)"),
	never("keep quorum when a member goes", plan+"retire.go", "hasMember && !s.hasQuorumWithout(member.ID)"),
	never("drain before the member goes", plan+"retire.go", "m.Hooked && !m.Drained || !m.Hooked && !hasMember"),
	never("let no host go while etcd is unfit", plan+"retire.go", "s.Etcd.Blocker != nil && (!s.Etcd.External || !neverServed)"),
	{"move leadership first", plan + "retire.go", "case member.Leader:", "case false:"},
	{"remove the member before the host", plan + "retire.go", "case !hasMember:", "case true:"},
	{"spare the member of a joining Machine", plan + "members.go", " || s.live().has(s.lacksMember)", ""},
	{"remove stray members", plan + "plan.go", "\tremoveStray,\n", ""},
	{"add one member at a time", plan + "scale.go", "\t\tcount = 1\n\t}\n\tstep :=", "\t}\n\tstep :="},
	{"add a member only when the others have joined", plan + "scale.go", "isCurrent(m) || s.lacksMember(m)", "false"},
	never("add a member only to a healthy etcd", plan+"scale.go", "!s.isDependable(member)"),
	never("wait for the Cluster's condition before a join", plan+"scale.go", "!s.JoinsRender"),
	never("align kubeadm-config before a join", plan+"scale.go", "len(s.Drift) > 0"),
	never("keep a healthy Machine until its successor serves", plan+"scale.go", "s.isHealthy(m) && len(rest.where(s.isHealthy)) < floor"),
	never("keep an unhealthy Machine until its successor serves", plan+"scale.go", "m.Outdated && s.isUnhealthy(m) && (s.Etcd.External || member.Healthy)"),
	never("delete one stacked Machine at a time", plan+"scale.go", "len(deleting) > 0 && !s.Etcd.External"),
	never("keep a running member that has no Machine", plan+"members.go", "stray.Healthy && (stray.Identified || !s.deleting().has(s.lacksMember))"),
	never("keep quorum when a member's Machine is unknown", plan+"retire.go", "!hasMember && len(s.Strays()) > 0 && !s.hasQuorumWithout(0)"),
	{"join only when every endpoint answers", plan + "plan.go", "cmp.Or(s.blocker(), s.Etcd.JoinBlocker)", "s.blocker()"},
	{"surge by one without a route to etcd", plan + "scale.go", "case s.Etcd.Blind:", "case false:"},
	never("leave kubeadm-config alone during a join", plan+"plan.go", "len(joining) > 0 && s.all().has(hasJoined)"),
	{"do nothing without an API server", plan + "plan.go", "case !s.APIServerAnswers:", "case false:"},
	{"never run kubeadm init again", plan + "plan.go", "case !s.Initialized:", "case !s.Initialized || !s.APIServerAnswers:"},
	{"run one kubeadm init at a time", plan + "plan.go", "if len(s.Machines) == 0 {", "if len(s.Machines) < 2 {"},
	{"enforce the version skew", plan + "plan.go", "s.Hold, s.versionSkew(), ", "s.Hold, "},
	{"heed the certificate checks", plan + "plan.go", "cmp.Or(s.Hold, ", "cmp.Or("},
	{"heed etcd's health", plan + "plan.go", ", s.etcdBlocker())", ")"},
	never("delete workers first", plan+"teardown.go", "len(workers) > 0"),
	{"hold the finalizer until the Machines are gone", plan + "teardown.go", "case machines == 0:", "case machines >= 0:"},

	never("heed alarms", assess+"etcd.go", "len(alarms) > 0"),
	never("compare etcd's cluster ID", assess+"etcd.go", "expected != 0 && e.ClusterID != expected"),
	never("require an overlap of endpoints that cannot be probed", assess+"etcd_external.go", "v.fit && !a.endpointsAreContinuous()"),
	{"take the first endpoints from the Machines", assess + "etcd_external.go", "a.Record.Initialized || !a.State.Initialized", "true"},
	{"heed a lost quorum", assess + "etcd_external.go", "v := a.externalVerdict()", "v := a.externalVerdict()\nv.fit = v.fit || v.reason == cpv1.EtcdNoQuorumReason"},
	{"heed a refused certificate", assess + "etcd_external.go", "v := a.externalVerdict()", "v := a.externalVerdict()\nv.fit = v.fit || v.reason == cpv1.EtcdRefusesCertificateReason"},
	{"take a Machine for a sign of init when the record is lost", assess + "facts.go", "case !f.Record.HadMachine && ", "case false && "},
	{"generate no second CA", certlist + "resolve.go", "case in.HadMachine:", "case false:"},
	{"refuse a CA that is not on record", certlist + "check.go", "return m.Identity() != want", "return false"},
	{"refuse a CA that the Machines do not hold", certlist + "check.go", "return len(nodes) > 0 && ", "return false && "},

	// These two stand for the controller's own code, which the model repeats.
	{"confirm a step on a live read", model + "controller.go", "a, step = w.confirm()", "_ = w.confirm"},
	{"call each API server before one is given up", model + "controller.go", "step.Machine != \"\" && w.external", "false && step.Acts()"},
}
