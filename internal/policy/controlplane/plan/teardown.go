package plan

import (
	"strings"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// TearDown returns the next step for a control plane that is being deleted. Workers go first, because draining them takes an API server.
func TearDown(machines int, workers []string, orphaning bool) Step {
	switch {
	case machines == 0:
		return Step{Do: Finalize}
	case orphaning:
		return wait(cpv1.WaitingForMachineDeletionReason, "Waiting for the garbage collector to orphan the Machines.")
	case len(workers) > 0:
		return wait(cpv1.WaitingForWorkersDeletionReason, "The workers go first: %s", strings.Join(workers, ", "))
	default:
		return act(Abandon, cpv1.WaitingForMachineDeletionReason, "Waiting for %d Machines to be deleted.", machines)
	}
}
