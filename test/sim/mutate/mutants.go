package main

const (
	plan         = "internal/policy/controlplane/plan/"
	assess       = "internal/policy/controlplane/assess/"
	certificates = "bootstrap/certificates/"
	policy       = "internal/policy/controlplane/"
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
	never("drain before the member goes", plan+"retire.go", "m.HasPreTerminateHook && !m.Drained || !m.HasPreTerminateHook && !hasMember"),
	never("let no host go while etcd is unfit", plan+"retire.go", "s.Etcd.Unfit != nil && (m.Stacked || !neverServed)"),
	{"move leadership first", plan + "retire.go", "case member.Leader:", "case false:"},
	{"remove the member before the host", plan + "retire.go", "case !hasMember:", "case true:"},
	{"spare the member of a joining Machine", plan + "members.go", " || s.live().has(s.lacksMember)", ""},
	{"remove stray members", plan + "plan.go", "\tremoveStray,\n", ""},
	{"add one member at a time", plan + "scale.go", "s.emptiestDomains(count), !s.Etcd.External,", "s.emptiestDomains(count), false,"},
	{"create one Machine at a time if none can wait", plan + "scale.go", "if !s.CanQueue {", "if false {"},
	{"admit only when the last member votes", plan + "queue.go", "s.live().where(s.lacksVote)", "nil"},
	never("admit only to an etcd that has all its members", plan+"queue.go", "!s.isPresent(member)"),
	{"admit only once a deleted join has gone", plan + "queue.go", "len(going) > 0", "len(going) < 0"},
	{"admit only with kubeadm-config aligned and etcd fit", plan + "queue.go", "hold.Do == Wait", "hold.Do == Init"},
	{"admit no outdated Machine", plan + "queue.go", "case m.Outdated:", "case false:"},
	{"admit no Machine that has waited too long", plan + "queue.go", "case !s.Now.Before(m.QueuedUntil):", "case false:"},
	never("admit no Machine beyond replicas", plan+"queue.go", "len(current.where(isQueued)) > places"),
	{"sign the token of an admission that was cut short", plan + "queue.go", "len(unsigned) > 0", "len(unsigned) < 0"},
	{"remove no member before a learner has started", plan + "queue.go", "len(joining) == 0 ||", "len(joining) >= 0 ||"},
	{"count on a connected member in a repair", plan + "members.go", "isRepair && member.Connected", "isRepair && false"},
	{"count no queued Machine as lacking a member", plan + "members.go", "return !ok && !m.Queued", "return !ok"},
	{"record the initialisation before a token is signed", policy + "create/token.go", "desired.WriteRecord(a, a.NextRecord(false)).Writes,", "desired.WriteRecord(a, a.Record).Writes,"},
	{"store the token of a queued Machine unsigned", policy + "create/token.go", "c.Now, !c.isQueued)", "c.Now, true)"},
	{"render the joins that come before kubeadm init", policy + "create/create.go", "c.isQueued && !c.State.Initialized", "false"},
	{"keep the added timeout until the data is rendered", policy + "objects.go", " && m.Spec.Bootstrap.DataSecretName != nil", ""},
	{"add a member only when the others have joined", plan + "scale.go", "isCurrent(m) || s.lacksMember(m)", "false"},
	never("add a member only to a healthy etcd", plan+"scale.go", "!s.isDependable(member)"),
	never("wait for the Cluster's condition before a join", plan+"scale.go", "!s.ClusterInitialized"),
	never("align kubeadm-config before a join", plan+"plan.go", "len(s.Drift) > 0"),
	never("keep a healthy Machine until its successor serves", plan+"scale.go", "s.isHealthy(m) && len(rest.where(s.isHealthy)) < floor"),
	never("keep an unhealthy Machine until its successor serves", plan+"scale.go", "m.Outdated && s.isUnhealthy(m) && (!m.Stacked || member.Healthy)"),
	never("drain no more stacked Machines than the surge", plan+"scale.go", "len(deleting) >= atOnce && m.Stacked"),
	never("keep a running member that has no Machine", plan+"members.go", "stray.Healthy && (stray.Identified || !s.deleting().has(s.lacksMember))"),
	never("keep quorum when a member's Machine is unknown", plan+"retire.go", "!hasMember && len(s.Strays()) > 0 && !s.hasQuorumWithout(0)"),
	{"join only when every endpoint answers", plan + "plan.go", "cmp.Or(s.blocker(), s.Etcd.BlocksJoins)", "s.blocker()"},
	{"surge by one without a route to etcd", plan + "scale.go", "case s.Etcd.NoRoute:", "case false:"},
	never("leave kubeadm-config alone during a join", plan+"plan.go", "len(joining) > 0 && s.all().has(hasJoined)"),
	{"do nothing without an API server", plan + "plan.go", "case !s.APIServerAnswers:", "case false:"},
	{"never run kubeadm init again", plan + "plan.go", "case !s.Initialized:", "case !s.Initialized || !s.APIServerAnswers:"},
	{"run one kubeadm init at a time", plan + "plan.go", "if len(first) == 0 {", "if len(first) < 2 {"},
	{"enforce the version skew", plan + "plan.go", "s.BlocksMachines, s.versionSkew(), ", "s.BlocksMachines, "},
	{"heed the certificate checks", plan + "plan.go", "cmp.Or(s.BlocksMachines, ", "cmp.Or("},
	{"heed etcd's health", plan + "plan.go", ", s.etcdBlocker())", ")"},
	never("delete workers first", plan+"teardown.go", "len(workers) > 0"),
	{"hold the finalizer until the Machines are gone", plan + "teardown.go", "case machines == 0:", "case machines >= 0:"},

	{"take its peers' word only for a new member", assess + "etcd_stacked.go", "hasMember && a.isJoiningEtcd(m)", "hasMember"},
	never("heed alarms", assess+"etcd.go", "len(alarms) > 0"),
	never("compare etcd's cluster ID", assess+"etcd.go", "expected != 0 && e.ClusterID != expected"),
	never("require an overlap of endpoints that cannot be probed", assess+"etcd_external.go", "v.fit && !a.endpointsAreContinuous()"),
	{"take the first endpoints from the Machines", assess + "etcd_external.go", "a.Record.Initialized || !a.State.Initialized", "true"},
	{"heed a lost quorum", assess + "etcd_external.go", "v := a.externalVerdict()", "v := a.externalVerdict()\nv.fit = v.fit || v.reason == cpv1.EtcdNoQuorumReason"},
	{"heed a refused certificate", assess + "etcd_external.go", "v := a.externalVerdict()", "v := a.externalVerdict()\nv.fit = v.fit || v.reason == cpv1.EtcdRefusesCertificateReason"},
	{"take a Machine for a sign of init when the record is lost", assess + "facts.go", "case !a.Record.HadMachine && ", "case false && "},
	{"generate no second CA", certificates + "resolve.go", "case in.HadMachine:", "case false:"},
	{"refuse a CA that is not on record", certificates + "check.go", "return m.Identity() != want", "return false"},
	{"refuse a CA that the Machines do not hold", certificates + "check.go", "return len(nodes) > 0 && ", "return false && "},

	{"confirm a step on a live read", "internal/pass/pass.go", "source.Observe(ctx, true)", "source.Observe(ctx, false)"},
	never("call each API server before one is given up", policy+"decide.go", "!a.Machine(next.Machine).State.Stacked && !a.CalledAPIServers"),
	never("change no Machine during a defragmentation", policy+"decide.go", "next.Acts() && a.Defragmentation.Running"),
	never("leave the endpoint before the host goes", plan+"retire.go", "m.StillInEndpoints"),
	{"take a spare Machine out of the endpoint", policy + "desired/backends.go", "a.Workload == nil || a.State.IsNeeded(m.State)", "true"},
	{"adopt Machines", policy + "decide.go", "\t\tadopt(a),\n", ""},
	{"remove the parts of a Machine that was never created", policy + "decide.go", ":= removeOrphans(a),", ":= policy.Step{},"},
	{"defragment for size only at rest", policy + "defragment.go", "atRest := machines.IsAtRest() && ", "atRest := "},
	{"take no snapshot during a defragmentation", policy + "snapshots.go", " || a.Defragmentation.Running", ""},
	{"take no snapshot of another etcd", policy + "snapshots.go", " || member.ClusterID != start.Series.ClusterID", ""},
	never("end a stage only when its Machines are settled", policy+"operation/next.go", "!machinesAreSettled && !stage.Alone"),
}
