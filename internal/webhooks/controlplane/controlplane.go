// Package controlplane holds the admission webhooks of the control-plane provider.
// They run KubeadmControlPlane's own defaults and checks, and then ours.
package controlplane

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	kcpadmission "sigs.k8s.io/cluster-api/controlplane/kubeadm/webhooks/admission"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// +kubebuilder:webhook:mutating=true,name=default.trelliscontrolplane.controlplane.cluster.x-k8s.io,path=/mutate-controlplane-cluster-x-k8s-io-v1alpha1-trelliscontrolplane,groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes,versions=v1alpha1,verbs=create;update,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
// +kubebuilder:webhook:mutating=false,name=validation.trelliscontrolplane.controlplane.cluster.x-k8s.io,path=/validate-controlplane-cluster-x-k8s-io-v1alpha1-trelliscontrolplane,groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes,versions=v1alpha1,verbs=create;update;delete,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1

var upstream = &kcpadmission.KubeadmControlPlane{}

// Setup adds the webhooks to a manager.
func Setup(mgr ctrl.Manager, policy Policy) error {
	gate := &Gate{Policy: policy, Client: mgr.GetClient()}
	controlPlane := ControlPlane{Reader: mgr.GetAPIReader()}
	mgr.GetWebhookServer().Register(clusterPath, admission.WithValidator[*clusterv1.Cluster](mgr.GetScheme(), Cluster{Reader: mgr.GetAPIReader()}))
	mgr.GetWebhookServer().Register(mutatePath, namingOldShape(admission.WithDefaulter[*cpv1.TrellisControlPlane](mgr.GetScheme(), controlPlane).Handler))
	mgr.GetWebhookServer().Register(mutatePath+"template", namingOldShape(admission.HandlerFunc(allow)))
	return errors.Join(
		ctrl.NewWebhookManagedBy(mgr, &cpv1.TrellisControlPlane{}).WithValidator(controlPlane).Complete(),
		ctrl.NewWebhookManagedBy(mgr, &cpv1.TrellisEtcd{}).WithValidator(Etcd{Reader: mgr.GetAPIReader(), Gate: gate}).Complete(),
		ctrl.NewWebhookManagedBy(mgr, &cpv1.TrellisRecovery{}).WithValidator(Recovery{Reader: mgr.GetAPIReader()}).Complete(),
		ctrl.NewWebhookManagedBy(mgr, &cpv1.TrellisGateway{}).WithValidator(Gateway{Gate: gate}).Complete(),
		ctrl.NewWebhookManagedBy(mgr, &cpv1.TrellisControlPlaneTemplate{}).WithValidator(Template{}).Complete())
}

// ControlPlane is the webhook of TrellisControlPlanes.
type ControlPlane struct{ Reader client.Reader }

// Default sets KCP's defaults.
func (ControlPlane) Default(ctx context.Context, cp *cpv1.TrellisControlPlane) error {
	k := kcp.From(cp)
	if err := upstream.Default(ctx, k); err != nil {
		return err
	}
	if cp.Spec.Version != "" {
		cp.Spec.Version = k.Spec.Version
	}
	cp.Spec.Replicas = k.Spec.Replicas
	cp.Spec.Rollout.Strategy = cpv1.RolloutStrategy{
		Type: k.Spec.Rollout.Strategy.Type, RollingUpdate: cpv1.RollingUpdate(k.Spec.Rollout.Strategy.RollingUpdate),
	}
	return nil
}

// ValidateCreate checks a new object.
func (w ControlPlane) ValidateCreate(ctx context.Context, cp *cpv1.TrellisControlPlane) (admission.Warnings, error) {
	_, err := upstream.ValidateCreate(ctx, forUpstream(cp))
	// clusterctl move and a restore create stored objects again, finalizer and all.
	isStored := controllerutil.ContainsFinalizer(cp, cpv1.Finalizer)
	return w.verdict(ctx, cp, append(fieldErrors(err), requireEncryption(&cp.Spec.Settings, isStored)...))
}

// ValidateUpdate lets any edit of the metadata through, so that a finalizer can always go.
func (w ControlPlane) ValidateUpdate(ctx context.Context, old, cp *cpv1.TrellisControlPlane) (admission.Warnings, error) {
	if equality.Semantic.DeepEqual(old.Spec, cp.Spec) {
		return nil, nil
	}
	_, err := upstream.ValidateUpdate(ctx, forUpstream(migrated(old, cp)), forUpstream(cp))
	return w.verdict(ctx, cp, slices.Concat(fieldErrors(err), validateEndpointUpdate(old, cp), validateEtcdUpdate(old, cp), validateRotationUpdate(old, cp),
		requireEncryption(&cp.Spec.Settings, lacksEncryption(&old.Spec.Settings))))
}

// forUpstream shows a hosted etcd as an external one, and hides a surge above one, which validateRollout judges.
func forUpstream(cp *cpv1.TrellisControlPlane) *kcpv1.KubeadmControlPlane {
	k := kcp.From(&cpv1.TrellisControlPlane{ObjectMeta: cp.ObjectMeta, Spec: *withSampleEtcd(&cp.Spec)})
	if update := &k.Spec.Rollout.Strategy.RollingUpdate; update.MaxSurge != nil && update.MaxSurge.IntValue() > 1 {
		update.MaxSurge = new(intstr.FromInt32(1))
	}
	return k
}

func (w ControlPlane) verdict(ctx context.Context, cp *cpv1.TrellisControlPlane, errs field.ErrorList) (admission.Warnings, error) {
	errs = append(errs, validateSpec(&cp.Spec, field.NewPath("spec"))...)
	if len(errs) == 0 {
		errs = w.conflictsWithCluster(ctx, cp)
	}
	if len(errs) > 0 {
		return nil, invalid(cpv1.TrellisControlPlaneKind, cp.Name, errs)
	}
	out, cc := warnings(&cp.Spec.Settings), cp.Spec.KubeadmConfigSpec.ClusterConfiguration
	if cc.CertificateValidityPeriodDays != 0 && !bootstrap.HasValidityPeriods(cp.Spec.Version) {
		out = append(out, "certificateValidityPeriodDays takes effect from Kubernetes v1.31; until then kubeadm's certificates last 365 days")
	}
	return out, nil
}

// isForeground reports whether a deletion has the garbage collector take an object's dependents at once, whatever holds the object itself.
func isForeground(ctx context.Context, object client.Object) bool {
	var options metav1.DeleteOptions
	if request, err := admission.RequestFromContext(ctx); err != nil || json.Unmarshal(request.Options.Raw, &options) != nil {
		return false
	}
	if options.PropagationPolicy == nil {
		return controllerutil.ContainsFinalizer(object, metav1.FinalizerDeleteDependents)
	}
	return *options.PropagationPolicy == metav1.DeletePropagationForeground
}

// ValidateDelete refuses a foreground deletion that would take the CAs and the endpoint from a cluster that runs on until its workers are gone.
func (w ControlPlane) ValidateDelete(ctx context.Context, cp *cpv1.TrellisControlPlane) (admission.Warnings, error) {
	name, cluster := owned.ClusterOf(cp), &clusterv1.Cluster{}
	if name == "" || !isForeground(ctx, cp) {
		return nil, nil
	}
	if err := w.Reader.Get(ctx, client.ObjectKey{Namespace: cp.Namespace, Name: name}, cluster); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if !cluster.DeletionTimestamp.IsZero() {
		return nil, nil
	}
	own, workers, err := objects.Machines(ctx, w.Reader, cp)
	if err != nil || len(own) == 0 || len(workers) == 0 {
		return nil, err
	}
	return nil, fmt.Errorf("TrellisControlPlane %s would wait for %s and any other worker, but a foreground deletion would take the cluster's CAs and endpoint at once; "+
		"delete Cluster %s instead, or delete this object with --cascade=background", cp.Name, workers[0], name)
}
