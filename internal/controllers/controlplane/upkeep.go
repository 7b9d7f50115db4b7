package controlplane

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// chorePeriod is how often to check what no watch covers.
const chorePeriod = 5 * time.Minute

// upkeep is the outcome of the writes that need no plan. Only a vital failure holds the planner up.
type upkeep struct {
	assessment                          *assess.Assessment
	vital                               error
	kubeconfigs, services, agent, other error
}

// keepUpInTurn does nothing if a new cluster must wait to generate its keys. A turn takes in no wait for a workload cluster or etcd.
func (r *reconciler) keepUpInTurn(ctx context.Context, a *assess.Assessment) (u upkeep, hadTurn bool) {
	if a.WritesCertificates() && !a.HadMachine() {
		end := r.keyTurns.Take(client.ObjectKeyFromObject(a.ControlPlane))
		if end == nil {
			return upkeep{kubeconfigs: errNotYet, services: errNotYet, agent: errNotYet}, false
		}
		defer end()
	}
	return r.keepUp(ctx, a), true
}

func (r *reconciler) keepUp(ctx context.Context, a *assess.Assessment) upkeep {
	u := upkeep{assessment: a}
	if u.vital = r.adopt(ctx, a); u.vital != nil {
		return u
	}
	if a.NeedsLiveUpkeep() {
		live := r.live
		live.probesEtcd = false
		if a, u.vital = r.observeAnew(ctx, live, a.ControlPlane); u.vital != nil {
			return u
		}
	}
	var certificates error
	if a.WritesCertificates() {
		certificates = r.writeCertificates(ctx, a)
		r.readEtcd(ctx, r.cached, a.Facts)
		a = assess.Assess(a.Facts)
	}
	u.assessment = a
	if !a.OwnsCluster() {
		return u
	}
	recordErr := r.writeRecord(ctx, a, false)
	if _, contested := errors.AsType[*apply.ContestedError](recordErr); !contested || a.State.Initialized != a.Record.Initialized {
		if u.vital = recordErr; u.vital != nil {
			return u
		}
	}
	u.kubeconfigs = r.keepKubeconfigs(ctx, a)
	u.services = r.keepServices(ctx, a)
	u.agent = r.keepVirtual(ctx, a)
	u.other = errors.Join(certificates, recordErr, r.publishEndpoint(ctx, a),
		r.reownSecrets(ctx, a), r.reownNodeCertificates(ctx, a), r.noteCertificateExpiry(ctx, a), r.syncMachines(ctx, a), r.removeOrphans(ctx, a),
		r.markOutdatedNodes(ctx, a), r.ownTemplate(ctx, a), r.closeRemediation(ctx, a))
	return u
}

func (r *reconciler) writeRecord(ctx context.Context, a *assess.Assessment, creating bool) error {
	return r.storeRecord(ctx, a, a.NextRecord(creating))
}

// storeRecord writes the record if it has changed, and fails if it was read stale.
func (r *reconciler) storeRecord(ctx context.Context, a *assess.Assessment, next record.Record) error {
	cp := a.ControlPlane
	object := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: cp.Namespace, Name: names.ClusterConfiguration(a.Cluster.Name)}}
	if a.RecordObject != nil {
		object = a.RecordObject.DeepCopy()
	}
	data := next.Data(object.Data)
	if maps.Equal(data, object.Data) && isClaimed(object, cp, a.Cluster.Name) {
		return nil
	}
	change := func() {
		object.Data = data
		claim(object, cp, a.Cluster.Name)
	}
	return r.applier.Write(apply.Key{Owner: cp.UID, Object: "ConfigMap " + object.Name}, apply.Hash(data), []string{"data"}, func() error {
		if err := apply.CreateOrEdit(ctx, r.client, object, change); err != nil {
			return err
		}
		a.RecordObject, a.Record = object, next
		return nil
	})
}

// isClaimed reports whether claim would change nothing.
func isClaimed(object metav1.Object, cp *cpv1.TrellisControlPlane, cluster string) bool {
	for key, value := range desired.Labels(cp, cluster) {
		if object.GetLabels()[key] != value {
			return false
		}
	}
	return util.HasExactOwnerRef(object.GetOwnerReferences(), desired.ControllerRef(cp))
}

// claim labels an object and makes the control plane its one controller.
func claim(object metav1.Object, cp *cpv1.TrellisControlPlane, cluster string) {
	labels := desired.Labels(cp, cluster)
	for key, value := range object.GetLabels() {
		if _, ours := labels[key]; !ours {
			labels[key] = value
		}
	}
	object.SetLabels(labels)
	others := slices.DeleteFunc(slices.Clone(object.GetOwnerReferences()), func(ref metav1.OwnerReference) bool {
		return ref.UID == cp.UID || ref.Controller != nil && *ref.Controller
	})
	object.SetOwnerReferences(append(others, desired.ControllerRef(cp)))
}

// closeRemediation removes the annotation of a remediation that is over.
func (r *reconciler) closeRemediation(ctx context.Context, a *assess.Assessment) error {
	if !a.State.PendingIsOver() {
		return nil
	}
	// The cache may be behind on the very Machine that the annotation names.
	a, err := r.observeLive(ctx, a.ControlPlane)
	if err != nil || !a.State.PendingIsOver() {
		return err
	}
	return r.edit(ctx, a.ControlPlane, func() { delete(a.ControlPlane.Annotations, kcpv1.RemediationInProgressAnnotation) })
}
