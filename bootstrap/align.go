package bootstrap

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	kubeadmtypes "sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/capi-trellis/trellis/util/memo"
)

// managedField is a field of kubeadm-config that Trellis keeps in line.
type managedField struct {
	path string
	// unset is what kubeadm stores when the field is not given.
	unset string
	// keep leaves the field alone unless the spec has ever given it, because kubeadm's default depends on its build.
	keep bool
}

// managedFields leaves out networking and clusterName. Changing them takes more
// than new Machines, so an edit of the Cluster must not reach the next join.
var managedFields = []managedField{
	{path: "kubernetesVersion"},
	{path: "controlPlaneEndpoint", keep: true},
	{path: "imageRepository", keep: true},
	{path: "certificatesDir", unset: "/etc/kubernetes/pki"},
	{path: "certificateValidityPeriod", unset: "8760h0m0s"},
	{path: "caCertificateValidityPeriod", unset: "87600h0m0s"},
	{path: "encryptionAlgorithm", unset: "RSA-2048"},
	{path: "featureGates"},
	{path: "apiServer.certSANs"},
	{path: "apiServer.timeoutForControlPlane", unset: "4m0s"},
	{path: "apiServer.extraArgs"},
	{path: "apiServer.extraEnvs"},
	{path: "apiServer.extraVolumes"},
	{path: "controllerManager.extraArgs"},
	{path: "controllerManager.extraEnvs"},
	{path: "controllerManager.extraVolumes"},
	{path: "scheduler.extraArgs"},
	{path: "scheduler.extraEnvs"},
	{path: "scheduler.extraVolumes"},
	{path: "dns.imageRepository", keep: true},
	{path: "dns.imageTag", keep: true},
	{path: "etcd.external.endpoints"},
	{path: "etcd.external.caFile"},
	{path: "etcd.external.certFile"},
	{path: "etcd.external.keyFile"},
	{path: "etcd.local.dataDir", unset: "/var/lib/etcd"},
	{path: "etcd.local.imageRepository"},
	{path: "etcd.local.imageTag"},
	{path: "etcd.local.extraArgs"},
	{path: "etcd.local.extraEnvs"},
	{path: "etcd.local.serverCertSANs"},
	{path: "etcd.local.peerCertSANs"},
}

// document is a ClusterConfiguration. It has no Go type, because it must keep the fields of any kubeadm version.
type document = map[string]any

// Alignment is how the ClusterConfiguration in a workload cluster compares with the wanted one.
type Alignment struct {
	// Drift lists the fields that differ.
	Drift []string
	// Document is the live one with those fields corrected and all others kept.
	Document string
	// Unknown has the field and the placeholder of each value that cannot be filled in. Those fields are left as they are.
	Unknown []string
}

var alignments = memo.New[Alignment]()

// Align compares the live ClusterConfiguration with the rendered one. A live
// one that does not parse is replaced whole.
func (c ControlPlane) Align(live, rendered string, past Past) (Alignment, error) {
	input, _ := json.Marshal(struct { //nolint:errchkjson // It is plain data.
		Live, Rendered, Version string
		Port                    int32
		Past                    Past
	}{live, rendered, c.Version.String(), c.initPort(), past})
	return alignments.Get(input, func() (Alignment, error) { return c.align(live, rendered, past) })
}

func (c ControlPlane) align(live, rendered string, past Past) (Alignment, error) {
	var have, want document
	if err := yaml.Unmarshal([]byte(rendered), &want); err != nil {
		return Alignment{}, fmt.Errorf("reading the rendered ClusterConfiguration: %w", err)
	}
	var drift, unknown []string
	if yaml.Unmarshal([]byte(live), &have) != nil || have["apiVersion"] != want["apiVersion"] || have["kind"] != want["kind"] {
		drift, have = []string{"apiVersion"}, c.convert(live)
	}
	if have == nil {
		drift, have = []string{"ClusterConfiguration"}, runtime.DeepCopyJSON(want)
	}
	dropDefaultHTTPEndpoints(have, want)
	for _, field := range managedFields {
		field.keep = field.keep && !slices.Contains(past.Overridden, field.path)
		wanted, missing := past.fillIn(field.value(want))
		if endpoint, ok := wanted.(string); ok && field.path == "controlPlaneEndpoint" {
			wanted = c.withPort(endpoint)
		}
		for _, name := range missing {
			unknown = append(unknown, name+" in "+field.path)
		}
		if len(missing) == 0 && field.align(have, wanted) && !slices.Contains(drift, "ClusterConfiguration") {
			drift = append(drift, field.path)
		}
	}
	// kubeadm refuses a document with both kinds of etcd.
	if _, external, _ := unstructured.NestedFieldNoCopy(want, "etcd", "external"); external {
		unstructured.RemoveNestedField(have, "etcd", "local")
	} else {
		unstructured.RemoveNestedField(have, "etcd", "external")
	}
	out, err := yaml.Marshal(have)
	return Alignment{Drift: drift, Document: string(out), Unknown: unknown}, err
}

// dropDefaultHTTPEndpoints removes the copy of the endpoints that kubeadm 1.35 and later may store, which would go stale.
func dropDefaultHTTPEndpoints(have, want document) {
	list := func(doc document, name string) []string {
		values, _, _ := unstructured.NestedStringSlice(doc, "etcd", "external", name)
		return values
	}
	if old := list(have, "endpoints"); !slices.Equal(old, list(want, "endpoints")) && slices.Equal(old, list(have, "httpEndpoints")) {
		unstructured.RemoveNestedField(have, "etcd", "external", "httpEndpoints")
	}
}

// convert moves a document to the API version of our kubeadm, or returns nil.
func (c ControlPlane) convert(live string) document {
	cc, data, err := kubeadmtypes.UnmarshalClusterConfiguration(live)
	if err != nil || strings.TrimSpace(live) == "" {
		return nil
	}
	var out document
	if text, err := kubeadmtypes.MarshalClusterConfigurationForVersion(cc, c.Version, data); err != nil || yaml.Unmarshal([]byte(text), &out) != nil {
		return nil
	}
	return out
}

// align corrects the field in have, and reports whether it had to.
func (f managedField) align(have document, wanted any) bool {
	path, got := strings.Split(f.path, "."), f.value(have)
	if reflect.DeepEqual(got, wanted) || wanted == nil && f.keep {
		return false
	}
	// kubeadm stores names in lower case.
	if strings.HasSuffix(f.path, "SANs") && strings.EqualFold(fmt.Sprint(got), fmt.Sprint(wanted)) {
		return false
	}
	if wanted == nil {
		unstructured.RemoveNestedField(have, path...)
		return true
	}
	parent := have
	for _, name := range path[:len(path)-1] {
		child, ok := parent[name].(document)
		if !ok {
			child = document{}
			parent[name] = child
		}
		parent = child
	}
	parent[path[len(path)-1]] = wanted
	return true
}

// value returns nil for a field that is absent, empty or at kubeadm's default.
func (f managedField) value(doc document) any {
	value, _, _ := unstructured.NestedFieldNoCopy(doc, strings.Split(f.path, ".")...)
	switch v := reflect.ValueOf(value); v.Kind() { //nolint:exhaustive // Other kinds are never empty.
	case reflect.String, reflect.Slice, reflect.Map:
		if v.Len() == 0 || v.Kind() == reflect.String && v.String() == f.unset && !f.keep {
			return nil
		}
	}
	return value
}
