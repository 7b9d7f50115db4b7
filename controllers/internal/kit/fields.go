package kit

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// tree is a JSON object: an intent, an object of any kind, or a managedFields entry.
type tree = map[string]any

// differences names the fields in which an object and the result of a dry run differ, or whose manager does.
func differences(live, tried *unstructured.Unstructured, manager string) []string {
	content := func(object *unstructured.Unstructured) tree {
		object = object.DeepCopy()
		object.SetManagedFields(nil)
		object.SetGeneration(0)
		return object.Object
	}
	before, after := content(live), content(tried)
	fields := append(missing("", after, before), missing("", before, after)...)
	if len(fields) == 0 && (!reflect.DeepEqual(before, after) || !reflect.DeepEqual(fieldsManagedBy(live, manager), fieldsManagedBy(tried, manager))) {
		return []string{"the order or the manager of its fields"}
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// fieldsManagedBy returns nil if the manager has applied nothing.
func fieldsManagedBy(object client.Object, manager string) (fields tree) {
	if i := slices.IndexFunc(object.GetManagedFields(), isApplyBy(manager)); i >= 0 {
		_ = json.Unmarshal(object.GetManagedFields()[i].FieldsV1.GetRawBytes(), &fields)
	}
	return fields
}

func isApplyBy(manager string) func(metav1.ManagedFieldsEntry) bool {
	return func(e metav1.ManagedFieldsEntry) bool {
		return e.Manager == manager && e.Operation == metav1.ManagedFieldsOperationApply && e.Subresource == "" && e.FieldsV1 != nil
	}
}

// missing names the values in want that have lacks. The API server leaves out some zero values, so those count as present.
func missing(path string, want, have any) (fields []string) {
	switch want := want.(type) {
	case tree:
		have, _ := have.(tree)
		for _, name := range slices.Sorted(maps.Keys(want)) {
			fields = append(fields, missing(strings.TrimPrefix(path+"."+name, "."), want[name], have[name])...)
		}
	case []any:
		have, _ := have.([]any)
		for i, item := range want {
			switch at := fmt.Sprintf("%s[%d]", path, i); {
			case slices.ContainsFunc(have, func(other any) bool { return len(missing(at, item, other)) == 0 }):
			case i < len(have):
				fields = append(fields, missing(at, item, have[i])...)
			default:
				fields = append(fields, at)
			}
		}
	case nil:
	default:
		if want != have && (have != nil || !reflect.ValueOf(want).IsZero()) {
			fields = append(fields, path)
		}
	}
	return fields
}

// within returns the values that have holds under the names in want. A list is taken whole.
func within(want, have any) any {
	names, isTree := want.(tree)
	if !isTree {
		return have
	}
	values, _ := have.(tree)
	kept := tree{}
	for name := range names {
		kept[name] = within(names[name], values[name])
	}
	return kept
}
