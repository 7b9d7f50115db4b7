package bootstrap

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcp "sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg"

	"github.com/capi-trellis/trellis/bootstrap/names"
)

// Differences lists the fields in which a Machine's KubeadmConfig differs from a
// fresh one. An init config is current if it equals a fresh init or join config.
func (c ControlPlane) Differences(config *bootstrapv1.KubeadmConfig) []string {
	differences := c.differencesAs(Join, config)
	if len(differences) > 0 && RoleOf(&config.Spec) == Init {
		return c.differencesAs(Init, config)
	}
	return differences
}

func (c ControlPlane) differencesAs(role Role, config *bootstrapv1.KubeadmConfig) []string {
	// An older config lacks the derived address, and got the same one from kubeadm or never worked.
	stored := config.Spec.DeepCopy()
	followBindAddress(stored)
	if c.HasAddedPatience(stored) {
		stored.JoinConfiguration.Timeouts.DiscoverySeconds = nil
	}
	// KCP's own normalisation, so that both providers agree on which Machines are current.
	fresh, current := kcp.PrepareKubeadmConfigsForDiff(
		&bootstrapv1.KubeadmConfig{Spec: c.Config(role, config.Name)},
		&bootstrapv1.KubeadmConfig{Spec: *stored},
		role == Join)
	c.dropIgnoredFiles(&fresh.Spec, config.Name)
	c.dropIgnoredFiles(&current.Spec, config.Name)
	return differingFields("", reflect.ValueOf(fresh.Spec), reflect.ValueOf(current.Spec))
}

// Comparable returns a fresh config without what a change of replaces no Machine.
func (c ControlPlane) Comparable(role Role) bootstrapv1.KubeadmConfigSpec {
	fresh, _ := kcp.PrepareKubeadmConfigsForDiff(&bootstrapv1.KubeadmConfig{Spec: c.Config(role, "")}, &bootstrapv1.KubeadmConfig{}, false)
	c.dropIgnoredFiles(&fresh.Spec, "")
	fresh.Spec.ClusterConfiguration.ControlPlaneEndpoint, fresh.Spec.ClusterConfiguration.DNS = "", bootstrapv1.DNS{}
	return fresh.Spec
}

func (c ControlPlane) dropIgnoredFiles(spec *bootstrapv1.KubeadmConfigSpec, name string) {
	spec.Files = slices.DeleteFunc(spec.Files, func(file bootstrapv1.File) bool {
		from := file.ContentFrom.Secret
		return from.Name == names.NodeCertificates(name) && c.Certificates.Ignores(from.Key)
	})
}

// differingFields returns JSON paths and no values, because values may be secret.
func differingFields(path string, a, b reflect.Value) []string {
	if a.Kind() == reflect.Pointer && !a.IsNil() && !b.IsNil() {
		a, b = a.Elem(), b.Elem()
	}
	// Only the order among arguments of one name counts. Cluster API sorts those of v1beta1, and a class's patch appends.
	if equality.Semantic.DeepEqual(a.Interface(), b.Interface()) || a.Type() == reflect.TypeFor[[]bootstrapv1.Arg]() && differingItems(a, b) == "" {
		return nil
	}
	if a.Kind() != reflect.Struct {
		return []string{strings.TrimPrefix(path, ".") + differingItems(a, b)}
	}
	var out []string
	for i := range a.NumField() {
		name, _, _ := strings.Cut(a.Type().Field(i).Tag.Get("json"), ",")
		out = append(out, differingFields(strings.TrimSuffix(path+"."+name, "."), a.Field(i), b.Field(i))...)
	}
	return out
}

// differingItems names, in brackets, the items of a map or of a list of named things that differ. It returns "" for any other value, or if only the order does.
func differingItems(a, b reflect.Value) string {
	first, second := itemsOf(a), itemsOf(b)
	var names []string
	for _, name := range slices.Concat(slices.Collect(maps.Keys(first)), slices.Collect(maps.Keys(second))) {
		if !slices.EqualFunc(first[name], second[name], func(x, y reflect.Value) bool { return equality.Semantic.DeepEqual(x.Interface(), y.Interface()) }) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	slices.Sort(names)
	return "[" + strings.Join(slices.Compact(names), " ") + "]"
}

func itemsOf(v reflect.Value) map[string][]reflect.Value {
	items := map[string][]reflect.Value{}
	switch {
	case v.Kind() == reflect.Pointer && !v.IsNil():
		return itemsOf(v.Elem())
	case v.Kind() == reflect.Map:
		for key, item := range v.Seq2() {
			items[key.String()] = []reflect.Value{item}
		}
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Struct:
		for _, item := range v.Seq2() {
			if key := cmp.Or(item.FieldByName("Name"), item.FieldByName("Path")); key.IsValid() {
				items[key.String()] = append(items[key.String()], item)
			}
		}
	}
	return items
}
