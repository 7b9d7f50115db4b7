// Package edits checks that a cluster's history leaves no trace in its next Machine.
package edits

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

type spec = cpv1.TrellisControlPlaneSpec

// edit sets one field to a value.
type edit struct {
	path  string
	apply func(reflect.Value)
}

// editsOf returns an edit for each field of a type. For a list of objects, that is each field of one item.
func editsOf(path string, of reflect.Type, random *rand.Rand) (all []edit) {
	leaf := func(value any) []edit {
		return []edit{{path, func(v reflect.Value) { v.Set(reflect.ValueOf(value).Convert(of)) }}}
	}
	within := func(inner reflect.Type, path string, enter func(reflect.Value) reflect.Value) {
		for _, e := range editsOf(path, inner, random) {
			all = append(all, edit{e.path, func(v reflect.Value) { e.apply(enter(v)) }})
		}
	}
	word := fmt.Sprintf("w%d.test", random.IntN(1000))
	switch kind := of.Kind(); {
	case path == ".version":
		return leaf("v1.31.1")
	case of == reflect.TypeFor[metav1.Time]():
		return leaf(metav1.Unix(random.Int64N(1e9), 0))
	case of == reflect.TypeFor[resource.Quantity]():
		return leaf(resource.MustParse("2"))
	case of == reflect.TypeFor[intstr.IntOrString]():
		return leaf(intstr.FromInt32(0))
	case kind == reflect.Struct:
		for i := range of.NumField() {
			name, _, _ := strings.Cut(of.Field(i).Tag.Get("json"), ",")
			within(of.Field(i).Type, strings.TrimSuffix(path+"."+name, "."), func(v reflect.Value) reflect.Value { return v.Field(i) })
		}
	case kind == reflect.Pointer:
		within(of.Elem(), path, func(v reflect.Value) reflect.Value {
			if v.IsNil() {
				v.Set(reflect.New(of.Elem()))
			}
			return v.Elem()
		})
	case kind == reflect.Slice:
		within(of.Elem(), path, func(v reflect.Value) reflect.Value {
			v.Set(reflect.Append(v, reflect.Zero(of.Elem())))
			return v.Index(v.Len() - 1)
		})
	case kind == reflect.Map:
		item := reflect.New(of.Elem()).Elem()
		editsOf(path, of.Elem(), random)[0].apply(item)
		value := reflect.MakeMap(of)
		value.SetMapIndex(reflect.ValueOf(word).Convert(of.Key()), item)
		return leaf(value.Interface())
	case kind == reflect.Bool:
		return leaf(true)
	case kind == reflect.String:
		return leaf(word)
	default:
		return leaf(2 + random.IntN(100))
	}
	return all
}

func edited(base *spec, edits ...edit) *spec {
	out := base.DeepCopy()
	for _, e := range edits {
		e.apply(reflect.ValueOf(out).Elem())
	}
	return out
}

func hasPrefix(path string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
}

const (
	kubeadm       = ".kubeadmConfigSpec."
	configuration = kubeadm + "clusterConfiguration."
)

// onlyForNewMachines are the fields that reach a new node and replace no existing one, as with KCP.
var onlyForNewMachines = []string{
	configuration + "dns", configuration + "controlPlaneEndpoint", kubeadm + "joinConfiguration.discovery", kubeadm + "joinConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds",
}

func TestAnEditAndItsRemovalLeaveNoTrace(t *testing.T) {
	const template = `machineTemplate: {spec: {infrastructureRef: {apiGroup: example.test, kind: HostTemplate, name: hosts}}}`
	for name, tc := range map[string]struct {
		spec string
		// fixed are the fields that admission keeps as they are.
		fixed []string
	}{
		"stacked":         {`version: v1.32.0`, []string{configuration + "etcd.external"}},
		"kubeadm v1beta3": {`version: v1.30.0`, []string{configuration + "etcd.external"}},
		"external": {
			`version: v1.32.0, kubeadmConfigSpec: {clusterConfiguration: {etcd: {external: {endpoints: ["https://a"], caFile: /a, certFile: /c, keyFile: /k}}}}`,
			[]string{configuration + "etcd.local"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, base, random := NewWithT(t), &spec{}, rand.New(rand.NewPCG(12, 1))
			g.Expect(yaml.UnmarshalStrict([]byte("{"+template+", "+tc.spec+"}"), base)).To(Succeed())
			all := slices.DeleteFunc(editsOf("", reflect.TypeFor[spec](), random), func(e edit) bool {
				return hasPrefix(e.path, append(tc.fixed, ".etcd.ref", ".expose.strategy")...)
			})
			g.Expect(len(all)).To(BeNumerically(">", 250))
			original := create(g, base).apply(g, base)
			for _, e := range all {
				changed := edited(base, e)
				c := create(g, base)
				c.apply(g, base)
				got := c.apply(g, changed)
				g.Expect(got.next).To(Equal(create(g, changed).apply(g, changed).next), "after setting %s", e.path)
				if !reflect.DeepEqual(got.config, original.config) && !hasPrefix(e.path, onlyForNewMachines...) {
					g.Expect(got.replaced).To(BeTrue(), "%s should replace the Machine", e.path)
				}
				g.Expect(c.apply(g, base).next).To(Equal(original.next), "after removing %s", e.path)
				g.Expect(create(g, changed).apply(g, base).next).To(Equal(original.next), "after removing %s, which the cluster was made with", e.path)
			}

			// One cluster goes through many specs, each with several of the edits.
			c := create(g, base)
			for range 100 {
				some := slices.DeleteFunc(slices.Clone(all), func(e edit) bool { return random.IntN(20) > 0 || e.path == ".version" })
				changed := edited(base, some...)
				g.Expect(c.apply(g, changed).next).To(Equal(create(g, changed).apply(g, changed).next))
			}
		})
	}
}
