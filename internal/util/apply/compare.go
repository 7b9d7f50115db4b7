package apply

import (
	"fmt"
	"reflect"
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
	fields := unmetInMap("", intent, object, ownedBy(entries, manager))
	for i := range fields {
		fields[i] = strings.TrimPrefix(fields[i], ".")
	}
	slices.Sort(fields)
	return fields
}

func ownedBy(entries []metav1.ManagedFieldsEntry, manager string) tree {
	owned := tree{}
	for _, entry := range entries {
		if isApplyBy(entry, manager) {
			// An entry that does not parse owns nothing, so the object is applied again.
			_ = json.Unmarshal(entry.FieldsV1.GetRawBytes(), &owned)
		}
	}
	return owned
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
		if !strings.HasPrefix(key, "k:") {
			continue
		}
		count++
		i, j := itemWith(key, want), itemWith(key, have)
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

// surplus lists the fields that an object has, and the intent lacks, inside values that manager owns as a whole.
// The API server may have added such a field, or it may be one that the intent has dropped.
func surplus(intent, object tree, entries []metav1.ManagedFieldsEntry, manager string) []string {
	fields := surplusIn("", intent, object, ownedBy(entries, manager))
	slices.Sort(fields)
	return fields
}

func surplusIn(path string, want, have any, owned tree) (out []string) {
	switch have := have.(type) {
	case tree:
		want, _ := want.(tree)
		for name, value := range have {
			child, isOwned := owned["f:"+name].(tree)
			at := strings.TrimPrefix(path+"."+name, ".")
			switch {
			case owned != nil && !isOwned:
			case want[name] != nil:
				out = append(out, surplusIn(at, want[name], value, parts(child))...)
			case value != nil && !reflect.DeepEqual(value, tree{}):
				out = append(out, at)
			}
		}
	case []any:
		want, _ := want.([]any)
		if owned == nil {
			for i := range min(len(want), len(have)) {
				out = append(out, surplusIn(fmt.Sprintf("%s[%d]", path, i), want[i], have[i], nil)...)
			}
		}
		for key, child := range owned {
			fields, _ := child.(tree)
			// An item that owns no field but its key is not owned as a whole.
			if i, j := itemWith(key, want), itemWith(key, have); i >= 0 && j >= 0 && parts(fields) != nil {
				out = append(out, surplusIn(fmt.Sprintf("%s[%d]", path, i), want[i], have[j], fields)...)
			}
		}
	}
	return out
}

// itemWith finds the item that a key of managedFields stands for.
func itemWith(key string, items []any) int {
	var id tree
	if text, isItem := strings.CutPrefix(key, "k:"); !isItem || json.Unmarshal([]byte(text), &id) != nil {
		return -1
	}
	return slices.IndexFunc(items, func(item any) bool { return len(unmetIn("", id, item, nil)) == 0 })
}
