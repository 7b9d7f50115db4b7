package worker

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
)

// supersededAnnotation on a pool's certificates Secret says which of its Nodes still hold older certificates.
const supersededAnnotation = "trellis.cluster.x-k8s.io/superseded"

// maxSuperseded bounds the annotation. The earliest dates are the ones that stay.
const maxSuperseded = 32

// superseded is the certificates that a pool's data had, and the Nodes that existed when they were replaced.
type superseded struct {
	NotAfter map[string]time.Time `json:"notAfter"`
	// Nodes holds a short hash for each, since a pool may have thousands.
	Nodes []string `json:"nodes"`
}

// stillHeld returns what a Secret says was superseded, without the Nodes that have left the pool.
func (f *Facts) stillHeld(secret *corev1.Secret) (all []superseded) {
	pool, isPool := f.Owner.Object.(*clusterv1.MachinePool)
	if !isPool || secret == nil || json.Unmarshal([]byte(secret.Annotations[supersededAnnotation]), &all) != nil {
		return nil
	}
	// A move or a restore wipes the list of Nodes for a while.
	if len(pool.Status.NodeRefs) == 0 && ptr.Deref(pool.Spec.Replicas, 1) > 0 {
		return all
	}
	nodes := nodesOf(pool)
	for i := range all {
		all[i].Nodes = sets.List(nodes.Intersection(sets.New(all[i].Nodes...)))
	}
	return slices.DeleteFunc(all, func(s superseded) bool { return len(s.Nodes) == 0 })
}

func nodesOf(pool *clusterv1.MachinePool) sets.Set[string] {
	nodes := sets.New[string]()
	for _, node := range pool.Status.NodeRefs {
		nodes.Insert(fmt.Sprintf("%.4x", sha256.Sum256([]byte(node.Name+string(node.UID)))))
	}
	return nodes
}

// noteSuperseded keeps the annotation of a pool's Secret, whose data may be about to change from old to wanted.
func (f *Facts) noteSuperseded(old, wanted *corev1.Secret) {
	pool, isPool := f.Owner.Object.(*clusterv1.MachinePool)
	if !isPool {
		return
	}
	all, nodes := f.stillHeld(old), nodesOf(pool)
	for _, s := range all {
		nodes.Delete(s.Nodes...)
	}
	if len(nodes) > 0 && len(old.Data) > 0 && len(all) < maxSuperseded && !maps.EqualFunc(old.Data, wanted.Data, slices.Equal) {
		entry := superseded{NotAfter: map[string]time.Time{}, Nodes: sets.List(nodes)}
		held := certlist.ForWorker(f.Config.Spec.Certificates).HeldInNodeData(old.Data)
		for _, it := range f.Certificates {
			if cert := held[it.CertFile].Expiring(f.Now); cert != nil {
				entry.NotAfter[it.Name] = cert.NotAfter
			}
		}
		all = append(all, entry)
	}
	delete(wanted.Annotations, supersededAnnotation)
	if text, err := json.Marshal(all); err == nil && len(all) > 0 {
		metav1.SetMetaDataAnnotation(&wanted.ObjectMeta, supersededAnnotation, string(text))
	}
}
