package assess

import (
	"fmt"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// DropLeftovers sets Leftover if the record or a CA belongs to an earlier control plane, whose
// Cluster had the same name. The garbage collector is about to take those, and they are not this cluster's.
func (f *Facts) DropLeftovers() (found bool) {
	if len(f.Machines)+len(f.Foreign) > 0 {
		return false
	}
	isLeftover := func(object metav1.Object) bool {
		ref := metav1.GetControllerOf(object)
		return ref != nil && ref.UID != f.ControlPlane.UID && strings.HasPrefix(ref.APIVersion, cpv1.GroupVersion.Group+"/") && strings.HasSuffix(ref.Kind, "ControlPlane")
	}
	own := []string{configv1.ClusterCA, configv1.ServiceAccountKey, configv1.FrontProxyCA, configv1.EtcdCA, configv1.APIServerEtcdClient}
	for i, entry := range own {
		own[i] = names.Certificate(f.Cluster.Name, entry)
	}
	for _, name := range slices.Backward(append(own, names.Kubeconfig(f.Cluster.Name), names.InternalKubeconfig(f.Cluster.Name))) {
		if secret := f.Secrets[name]; secret != nil && isLeftover(secret) {
			f.Leftover = "Secret " + name
			delete(f.Secrets, name)
		}
	}
	if f.RecordObject != nil && isLeftover(f.RecordObject) {
		f.Leftover = "ConfigMap " + f.RecordObject.Name
		f.RecordObject, f.Record = nil, record.Record{}
	}
	return f.Leftover != ""
}

// OwnsCluster is false while another control plane's Machines or objects stand in the way. Nothing is written then.
func (f *Facts) OwnsCluster() bool { return len(f.Foreign) == 0 && f.Leftover == "" }

// EtcdKeys returns the key that shows that a cluster has used an external etcd, and the one by which a new cluster
// claims it. The second is empty once that is decided.
func (f *Facts) EtcdKeys() (used, claim string) {
	prefix := bootstrap.EtcdPrefix(&f.ControlPlane.Spec.KubeadmConfigSpec)
	if !f.IsInitialized() {
		claim = path.Join(prefix, "trellis-claim")
	}
	return path.Join(prefix, "namespaces/kube-system"), claim
}

// Claimant returns what this cluster writes under the key that claims an etcd.
func (f *Facts) Claimant() string { return f.claimPrefix() + string(f.Cluster.UID) }

func (f *Facts) claimPrefix() string { return f.Cluster.Namespace + "/" + f.Cluster.Name + "/" }

// takenData names the data under this cluster's prefix if it is another's, and else returns "". What an earlier try of this
// cluster's own init has left is not, nor is the bare claim of a Cluster of the same name that never got as far as writing any.
func (f *Facts) takenData() string {
	if !f.ExternalEtcd().IsDefined() || f.IsInitialized() || len(f.Machines) > 0 {
		return ""
	}
	prefix, answered := bootstrap.EtcdPrefix(&f.ControlPlane.Spec.KubeadmConfigSpec), false
	for _, e := range ptr.Deref(f.Etcd, etcd.Report{}).Endpoints {
		answered = answered || e.State == etcd.Healthy
		if e.HasKey && e.Claim != f.Claimant() || e.Claim != "" && !strings.HasPrefix(e.Claim, f.claimPrefix()) {
			return fmt.Sprintf("%x%s", e.ClusterID, prefix)
		}
	}
	// An etcd that cannot be reached for a moment has not become empty.
	if _, recorded, _ := strings.Cut(f.Record.EtcdTaken, "/"); !answered && "/"+recorded == prefix {
		return f.Record.EtcdTaken
	}
	return ""
}

// usedEtcd keeps kubeadm init off another cluster's data.
func (f *Facts) usedEtcd() *plan.Blocker {
	name := f.takenData()
	if name == "" || strings.TrimSpace(f.ControlPlane.Annotations[cpv1.AcceptEtcdDataAnnotation]) == name {
		return nil
	}
	what, remedy := "etcd", "Give this cluster an etcd-prefix of its own in apiServer.extraArgs, or delete the keys under that prefix"
	if f.IsHosted() {
		what, remedy = "TrellisEtcd "+f.ControlPlane.Spec.Etcd.Ref.Name, "To start anew, delete it and its volumes"
	}
	return blocker(cpv1.EtcdTakenReason,
		"%s holds the data of an earlier cluster under %s, or another cluster has claimed that. %s. To bring that cluster back, supply its CAs, and annotate this object with %s=%s.",
		what, bootstrap.EtcdPrefix(&f.ControlPlane.Spec.KubeadmConfigSpec), remedy, cpv1.AcceptEtcdDataAnnotation, name)
}
