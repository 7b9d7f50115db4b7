package apply

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// maxDryRuns is well above the objects of one manager that get defaults inside a value that is owned as a whole.
const maxDryRuns = 1 << 15

// dryRuns remembers what the API server adds to an intent. The zero value is ready to use.
type dryRuns struct {
	once    sync.Once
	answers *lru.Cache
}

// addedByServer lists the fields that the API server and admission add to the intent, inside values that are owned as a whole.
// It asks once for each object and intent, with a dry run.
func (a *Applier) addedByServer(ctx context.Context, r Request, uid types.UID) ([]string, error) {
	a.dryRuns.once.Do(func() { a.dryRuns.answers = lru.New(maxDryRuns) })
	key := string(uid) + r.Manager + Hash(r.Intent.Object)
	known, _ := a.dryRuns.answers.Get(key)
	if added, ok := known.([]string); ok {
		return added, nil
	}
	result := r.Intent.DeepCopy()
	err := cmp.Or(r.Via, a.Client).Apply(ctx, client.ApplyConfigurationFromUnstructured(result), client.FieldOwner(r.Manager), client.ForceOwnership, client.DryRunAll)
	if err != nil {
		return nil, fmt.Errorf("trying to apply %s %s: %w", r.Intent.GetKind(), r.Intent.GetName(), err)
	}
	added := surplus(r.Intent.Object, result.Object, result.GetManagedFields(), r.Manager)
	a.dryRuns.answers.Add(key, added)
	return added, nil
}
