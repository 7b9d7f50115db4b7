package main

const recovery = policy + "recovery/"

// disasterMutants are those that the simulation of recoveries and migrations must notice.
var disasterMutants = []mutant{
	never("compare lostEtcdClusterID", recovery+"request.go", "lost != r.Record.EtcdClusterID"),
	never("let an old request lapse", recovery+"request.go", "r.age() > requestLife"),
	{"keep a refusal final", recovery + "report.go", "after.Status.Phase = cpv1.RefusedPhase", "after.Status.Phase = cpv1.VerifyPhase"},
	{"heal only what was deleted", recovery + "request.go", " || slices.ContainsFunc(a.State.Machines, isStaying)", " || false && slices.ContainsFunc(a.State.Machines, isStaying)"},
	{"heal only on an etcd that is whole", recovery + "request.go", "case etcdBlocker(a) == nil && ", "case "},
	{"keep hosts that answer", recovery + "request.go", "case r.Workload != nil:", "case false:"},
	never("restore only without an API server", recovery+"source.go", "r.Workload != nil && !spec.RollBack"),
	never("restore only without quorum", recovery+"source.go", "hasQuorum && !spec.RollBack && !a.HasLostData()"),
	never("prefer a survivor", recovery+"source.go", "hasSurvivor && spec.Source.Type != cpv1.SnapshotSource"),
	{"take the survivor that has the most", recovery + "source.go", "e.Revision > best.Revision", "e.Revision < best.Revision"},
	{"go ahead only with a verified snapshot", recovery + "source.go", "r.Recovery.Job.Err; err != nil", "r.Recovery.Job.Err; false"},
	{"spare a cluster that has come back", recovery + "fence.go", "return a.Workload != nil && ", "return false && "},
	{"make no seed beside an old host", recovery + "seed.go", "if len(a.Machines) > 0 || blockerOfSeed(a) != nil {", "if len(a.Machines) > 1 || a.Recovery.Link == nil && restores(a) || blockerOfSeed(a) != nil {"},
	{"make a seed only on an etcd that is whole", recovery + "seed.go", "case !restores(a):\n\t\treturn etcdBlocker(a)", "case !restores(a):\n\t\treturn nil"},
	{"keep a seed that may have served", recovery + "seed.go", "case isLate && !restores(a):", "case isLate:"},
	{"limit the seeds", recovery + "seed.go", " || counted.Operation.Recovery.Seeds >= maxSeeds", ""},
	{"give a stacked etcd a CA", recovery + "recovery.go", "generateEtcdCA, ", ""},
	{"delete the Nodes of old hosts", recovery + "mend.go", "slices.Concat(pods, nodes, ", "slices.Concat(pods, nodes[:0], "},
	{"replace a worker that has no Node", recovery + "mend.go", "if r.Rewinds && !hasNode &&", "if false && !hasNode &&"},
	{"keep a worker that has its Node", recovery + "mend.go", "r.Rewinds && !hasNode &&", "r.Rewinds && (true || hasNode) &&"},
	{"record the restored etcd", recovery + "mend.go", "\t\taccept(a, r, a.ClusterID())\n", ""},
	{"freeze before the snapshot", recovery + "freeze.go", "Freeze: how, ", ""},
	never("give up when the alarm is cleared", recovery+"freeze.go", "isSeen && !from.isFrozen"),
	never("give up when the spec is taken back", recovery+"freeze.go", "wanted == nil || wanted.Place() != o.Recovery.To.Place()"),
	{"thaw after giving up", recovery + "freeze.go", "from, _ := sourceOf(a); from.isFrozen", "from, _ := sourceOf(a); false"},
	{"migrate only into an empty hosted etcd", recovery + "migrate.go", "memberWithData(&survey); hasData", "memberWithData(&survey); false && hasData"},
	{"require the frozen data in a user's etcd", recovery + "restore.go", " || e.Claim != markOf(o)", ""},
	never("require a higher revision of a user's etcd", recovery+"restore.go", "e.Revision < o.Recovery.Snapshot.Revision+leastBump"),
	{"clear the alarm of a user's etcd", recovery + "recovery.go", "[]operation.Rule{thawCopy}", "nil"},
	{"wait for a hosted etcd's restore", recovery + "restore.go", "e.Status.VolumeGeneration != r.Since.Unix() || ", ""},
}
