package apply

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/json"
)

// tree is a JSON object: an intent, an object of any kind, or a managedFields entry.
type tree = map[string]any

// identity holds the fields that say which object is meant. Nobody manages them.
var identity = []string{".apiVersion", ".kind", ".metadata.name", ".metadata.namespace", ".metadata.uid", ".metadata.resourceVersion"}

// unmet lists the fields that applying intent as manager would change or take over.
func unmet(intent, object tree, entries []metav1.ManagedFieldsEntry, manager string) []string {
	owned := tree{}
	for _, entry := range entries {
		if isApplyBy(entry, manager) {
			// An entry that does not parse owns nothing, so the object is applied again.
			_ = json.Unmarshal(entry.FieldsV1.GetRawBytes(), &owned)
		}
	}
	fields := unmetInMap("", intent, object, owned)
	for i := range fields {
		fields[i] = strings.TrimPrefix(fields[i], ".")
	}
	slices.Sort(fields)
	return fields
}

func isApplyBy(entry metav1.ManagedFieldsEntry, manager string) bool {
	return entry.Manager == manager && entry.Operation == metav1.ManagedFieldsOperationApply && entry.Subresource == "" && entry.FieldsV1 != nil
}

// unmetIn compares one value. owned is nil inside a value that is managed as a whole.
func unmetIn(path string, want, have any, owned tree) []string {
	switch want := want.(type) {
	case tree:
		have, _ := have.(tree)
		return unmetInMap(path, want, have, owned)
	case []any:
		have, _ := have.([]any)
		if owned != nil {
			return unmetInKeyedList(path, want, have, owned)
		}
		if len(want) != len(have) {
			return []string{path}
		}
		var out []string
		for i := range want {
			out = append(out, unmetIn(fmt.Sprintf("%s[%d]", path, i), want[i], have[i], nil)...)
		}
		return out
	}
	if want != have {
		return []string{path}
	}
	return nil
}

func unmetInMap(path string, want, have, owned tree) []string {
	var out []string
	for name, value := range want {
		at := path + "." + name
		child, isOwned := owned["f:"+name].(tree)
		switch {
		case slices.Contains(identity, at):
		case at == ".metadata" && !isOwned:
			metadata, _ := value.(tree)
			current, _ := have[name].(tree)
			out = append(out, unmetInMap(at, metadata, current, tree{})...)
		case owned != nil && !isOwned:
			out = append(out, at)
		default:
			out = append(out, unmetIn(at, value, have[name], parts(child))...)
		}
	}
	for key := range owned {
		if name, isField := strings.CutPrefix(key, "f:"); isField && want[name] == nil {
			out = append(out, path+"."+name)
		}
	}
	return out
}

func unmetInKeyedList(path string, want, have []any, owned tree) []string {
	var out []string
	count := 0
	for key, child := range owned {
		var id tree
		if text, isItem := strings.CutPrefix(key, "k:"); !isItem || json.Unmarshal([]byte(text), &id) != nil {
			continue
		}
		count++
		hasID := func(item any) bool { return len(unmetIn("", id, item, nil)) == 0 }
		i, j := slices.IndexFunc(want, hasID), slices.IndexFunc(have, hasID)
		if i < 0 || j < 0 {
			return []string{path}
		}
		fields, _ := child.(tree)
		out = append(out, unmetIn(fmt.Sprintf("%s[%d]", path, i), want[i], have[j], parts(fields))...)
	}
	if count != len(want) {
		return []string{path}
	}
	return out
}

// parts returns nil for a field that is managed as a whole.
func parts(owned tree) tree {
	if _, hasSelf := owned["."]; len(owned) == 0 || len(owned) == 1 && hasSelf {
		return nil
	}
	return owned
}
