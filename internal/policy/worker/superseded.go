package worker

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/capi-trellis/trellis/bootstrap/certificates"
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

// noteSuperseded keeps the annotation of a pool's Secret, which still has its old data.
func (f *Facts) noteSuperseded(secret *corev1.Secret, dataWillChange bool) {
	pool, isPool := f.Owner.Object.(*clusterv1.MachinePool)
	if !isPool {
		return
	}
	all, nodes := f.stillHeld(secret), nodesOf(pool)
	for _, s := range all {
		nodes.Delete(s.Nodes...)
	}
	if len(nodes) > 0 && len(secret.Data) > 0 && len(all) < maxSuperseded && dataWillChange {
		entry := superseded{NotAfter: map[string]time.Time{}, Nodes: sets.List(nodes)}
		held := certificates.ForWorker(f.Config.Spec.Certificates).InNodeData(secret.Data)
		for _, it := range f.Certificates {
			if cert := held[it.CertFile].Expiring(f.Now); cert != nil {
				entry.NotAfter[it.Name] = cert.NotAfter
			}
		}
		all = append(all, entry)
	}
	delete(secret.Annotations, supersededAnnotation)
	if text, err := json.Marshal(all); err == nil && len(all) > 0 {
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, supersededAnnotation, string(text))
	}
}
