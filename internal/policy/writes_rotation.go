package policy

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/capi-trellis/trellis/internal/world"
)

// Evict asks for a Pod of the workload cluster to go, within its disruption budget.
type Evict struct{ Pod *corev1.Pod }

// RenewToken empties a legacy token's Secret in the workload cluster, which the controller manager then fills again.
type RenewToken struct{ Secret types.NamespacedName }

// StartRewrite replaces the job that has the API servers store each object anew.
type StartRewrite struct {
	Input     world.JobInput
	Resources []Rewritten
	// Proof is the member whose values are then checked. It is nil if the manager has no route to etcd.
	Proof *Member
	// EtcdPrefix is the API server's folder there.
	EtcdPrefix string
}

// Rewritten is a resource, and how its values must begin in etcd. That is empty for plaintext.
type Rewritten struct {
	schema.GroupResource
	Prefix string
}

func (Evict) isWrite()        {}
func (RenewToken) isWrite()   {}
func (StartRewrite) isWrite() {}
