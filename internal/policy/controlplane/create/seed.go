package create

import (
	"encoding/base64"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Seed is a Machine that runs kubeadm init on the data of a cluster that has served.
type Seed struct {
	// Restore is nil if that data is in an external etcd. Order is then not used.
	Restore *bootstrap.Restore
	Order   protocol.SeedOrder
}

// Writes makes the Machine, for the open operation.
func (s Seed) Writes(a *assess.Assessment) []policy.Write {
	c := newCreation(a, bootstrap.Init)
	c.seed = &s
	base := &clusterv1.Machine{
		ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{world.SeedAnnotation: a.Record.Operation.ID}},
		Spec:       clusterv1.MachineSpec{ClusterName: a.Cluster.Name, Version: a.ControlPlane.Spec.Version, FailureDomain: a.State.EmptiestDomain()},
	}
	if err := c.addMachine(base); err != nil {
		return []policy.Write{policy.Fail{Err: err}}
	}
	return append(c.writes, policy.Announce{Explanation: *reasons.Explain(cpv1.CreatingMachineReason, "Created Machine %s, which runs kubeadm init on the cluster's own data", base.Name)})
}

func (s Seed) order() []byte {
	order, _ := json.Marshal(s.Order) //nolint:errchkjson // It is plain data.
	return base64.StdEncoding.AppendEncode(nil, order)
}
