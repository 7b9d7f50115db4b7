// Package bundle creates a cluster's management objects from what was stored beside a snapshot.
package bundle

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world"
)

// importingAnnotation is on the Cluster from the first write to the last, so that an import can be run again.
const importingAnnotation = "trellis.cluster.x-k8s.io/importing"

// Bundle is the objects of one cluster, owners first.
type Bundle struct {
	cluster client.ObjectKey
	objects []*unstructured.Unstructured
}

// Parse reads one JSON document on each line.
func Parse(content []byte, cluster client.ObjectKey) (*Bundle, error) {
	b := &Bundle{cluster: cluster}
	byUID := map[types.UID]*unstructured.Unstructured{}
	var all []*unstructured.Unstructured
	for line := range bytes.Lines(content) {
		object := &unstructured.Unstructured{}
		if json.Unmarshal(line, object) != nil || object.GetNamespace() != cluster.Namespace || !mayBeBundled(object.GroupVersionKind()) {
			return nil, fmt.Errorf("its object %d is damaged, or is none of a cluster in namespace %s", len(all)+1, cluster.Namespace)
		}
		all, byUID[object.GetUID()] = append(all, object), object
	}
	var place func(*unstructured.Unstructured)
	place = func(object *unstructured.Unstructured) {
		if object == nil || byUID[object.GetUID()] == nil {
			return
		}
		delete(byUID, object.GetUID())
		for _, ref := range object.GetOwnerReferences() {
			place(byUID[ref.UID])
		}
		b.objects = append(b.objects, object)
	}
	for _, object := range all {
		place(object)
	}
	if len(b.objects) == 0 || b.objects[0] != b.find(clusterv1.ClusterKind, cluster.Name) || b.find("ConfigMap", names.ClusterConfiguration(cluster.Name)) == nil {
		return nil, fmt.Errorf("it lacks Cluster %s or its record", cluster.Name)
	}
	return b, nil
}

// mayBeBundled keeps whoever can write to the bucket from having an administrator create anything else. Check goes on from here.
func mayBeBundled(kind schema.GroupVersionKind) bool {
	switch kind.Group {
	case "":
		return kind.Kind == "Secret" || kind.Kind == "ConfigMap"
	case clusterv1.GroupVersion.Group:
		return kind.Kind == clusterv1.ClusterKind || slices.Contains(world.MachineKinds, kind.Kind)
	case cpv1.GroupVersion.Group:
		return kind.Kind == cpv1.TrellisControlPlaneKind || kind.Kind == cpv1.TrellisEtcdKind
	case bootstrapv1.GroupVersion.Group, "infrastructure.cluster.x-k8s.io":
		return true
	}
	return !strings.HasSuffix(kind.Group, ".k8s.io") && !strings.HasSuffix(kind.Group, ".cluster.x-k8s.io")
}

// find returns nil if there is no such object. An empty name matches any.
func (b *Bundle) find(kind, name string) *unstructured.Unstructured {
	for _, object := range b.objects {
		if object.GetKind() == kind && (name == "" || object.GetName() == name) {
			return object
		}
	}
	return nil
}

func nameOf(object *unstructured.Unstructured) string {
	return object.GetKind() + " " + object.GetName()
}

// Names returns the kind and the name of each object.
func (b *Bundle) Names() (all []string) {
	for _, object := range b.objects {
		all = append(all, nameOf(object))
	}
	return all
}

// HostedEtcd returns the name of the cluster's TrellisEtcd, or "".
func (b *Bundle) HostedEtcd() string {
	if e := b.find(cpv1.TrellisEtcdKind, ""); e != nil {
		return e.GetName()
	}
	return ""
}
