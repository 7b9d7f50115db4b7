package controlplane

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// +kubebuilder:webhook:mutating=false,name=validation.trellisetcd.controlplane.cluster.x-k8s.io,path=/validate-controlplane-cluster-x-k8s-io-v1alpha1-trellisetcd,groups=controlplane.cluster.x-k8s.io,resources=trellisetcds,versions=v1alpha1,verbs=create;update;delete,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1

var (
	// oldestEtcd is the first from which an upgrade to 3.6 is safe.
	oldestEtcd     = semver.MustParse("3.5.26")
	smallestVolume = resource.MustParse("1Gi")
)

// Etcd is the webhook of TrellisEtcds.
type Etcd struct {
	Reader client.Reader
	Gate   *Gate
}

// ValidateCreate holds the checks that the schema cannot.
func (w Etcd) ValidateCreate(ctx context.Context, e *cpv1.TrellisEtcd) (admission.Warnings, error) {
	is := desired.Etcd{TrellisEtcd: e}
	return nil, invalid(cpv1.TrellisEtcdKind, e.Name, slices.Concat(validateHosted(is), validateKnownVersion(is), w.Gate.checkEtcd(ctx, &cpv1.TrellisEtcd{}, e)))
}

// ValidateUpdate lets any edit of the metadata through, so that a finalizer can always go.
func (w Etcd) ValidateUpdate(ctx context.Context, old, e *cpv1.TrellisEtcd) (admission.Warnings, error) {
	if equality.Semantic.DeepEqual(old.Spec, e.Spec) {
		return nil, nil
	}
	was, is := desired.Etcd{TrellisEtcd: old}, desired.Etcd{TrellisEtcd: e}
	errs, spec := append(validateHosted(is), w.Gate.checkEtcd(ctx, old, e)...), field.NewPath("spec")
	forbid := func(bad bool, at *field.Path, why string) {
		if bad {
			errs = append(errs, field.Forbidden(at, why))
		}
	}
	if old.Spec.Version != e.Spec.Version {
		errs = append(errs, validateUpgrade(was, is)...)
	}
	size := is.VolumeSize()
	stuck := slices.Contains([]string{cpv1.ExpansionRefusedReason, cpv1.WaitingForVolumesReason}, conditions.GetReason(old, cpv1.SettledCondition))
	forbid(size.Cmp(was.VolumeSize()) < 0 && !stuck, spec.Child("storage", "size"), "cannot be lowered once the volumes have grown")
	forbid(old.Spec.Storage.StorageClassName != e.Spec.Storage.StorageClassName, spec.Child("storage", "storageClassName"), "is immutable")
	forbid(!equality.Semantic.DeepEqual(fixedPart(old), fixedPart(e)), spec.Child("expose"),
		"is immutable but for address and annotations, because API servers dial it")
	forbid(old.Status.ClusterID != "" && e.Spec.Restore.Key != "" && e.Spec.Restore != old.Spec.Restore, spec.Child("restore"),
		"applies only to a new TrellisEtcd; delete this one and its volumes, and create it again")
	return nil, invalid(cpv1.TrellisEtcdKind, e.Name, errs)
}

func validateKnownVersion(e desired.Etcd) field.ErrorList {
	if e.Version().Minor <= probe.NewestMinor {
		return nil
	}
	return field.ErrorList{field.Invalid(field.NewPath("spec", "version"), e.Spec.Version,
		fmt.Sprintf("this Trellis knows the flags and upgrade rules of etcd up to v3.%d; choose such a version, or upgrade Trellis", probe.NewestMinor))}
}

// validateUpgrade goes from what runs, so that an upgrade that has not begun can be taken back, and none is stacked on another.
func validateUpgrade(was, is desired.Etcd) field.ErrorList {
	var errs field.ErrorList
	if is.Version().Minor != was.Version().Minor {
		errs = validateKnownVersion(is)
	}
	if running, err := semver.ParseTolerant(was.Status.Version); err == nil {
		if err := probe.OnlyV3Data.Check(running, is.Version()); err != nil {
			errs = append(errs, field.Forbidden(field.NewPath("spec", "version"), err.Error()))
		}
	}
	return errs
}

// fixedPart applies the defaults, so that they may be spelt out.
func fixedPart(e *cpv1.TrellisEtcd) cpv1.EtcdExpose {
	expose := e.Spec.Expose
	expose.Address, expose.Annotations, expose.GatewayRef.Namespace = "", nil, world.GatewayOfEtcd(e).Namespace
	expose.Strategy, expose.NameResolution = cmp.Or(expose.Strategy, cpv1.EtcdClusterIPStrategy), cmp.Or(expose.NameResolution, cpv1.DNSResolution)
	return expose
}

// ValidateDelete refuses outright, because a deletion that a finalizer holds cannot be taken back.
func (w Etcd) ValidateDelete(ctx context.Context, e *cpv1.TrellisEtcd) (admission.Warnings, error) {
	if _, allowed := e.Annotations[cpv1.AllowDeleteAnnotation]; allowed || e.Status.ControlPlane == "" {
		return nil, nil
	}
	cp, cluster := &cpv1.TrellisControlPlane{}, &clusterv1.Cluster{}
	if err := w.Reader.Get(ctx, client.ObjectKey{Namespace: e.Namespace, Name: e.Status.ControlPlane}, cp); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if name := owned.ClusterOf(cp); name != "" {
		if err := w.Reader.Get(ctx, client.ObjectKey{Namespace: e.Namespace, Name: name}, cluster); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
	}
	// A deleted control plane may wait for its workers. The finalizer holds etcd until then, but not against a foreground deletion.
	isHeldByFinalizer := !cp.DeletionTimestamp.IsZero() && (cluster.Name == "" || !isForeground(ctx, e))
	// The record names the etcd that has the data, until a migration has moved that.
	stored, err := objects.Get[corev1.ConfigMap](ctx, client.ObjectKey{Namespace: e.Namespace, Name: names.ClusterConfiguration(cluster.Name)}, w.Reader)
	if err != nil {
		return nil, err
	}
	r, _ := record.Read(stored)
	isUsed := cp.Spec.Etcd.Ref.Name == e.Name || r.Initialized && r.Etcd != nil && r.Etcd.Ref == e.Name
	if !isUsed || isHeldByFinalizer || !cluster.DeletionTimestamp.IsZero() {
		return nil, nil
	}
	return nil, fmt.Errorf("TrellisEtcd %s is in use by TrellisControlPlane %s; delete that Cluster first, or annotate this object with %s; to restore a snapshot, run trellis recover",
		e.Name, cp.Name, cpv1.AllowDeleteAnnotation)
}

func validateHosted(e desired.Etcd) field.ErrorList {
	spec := field.NewPath("spec")
	errs := slices.Concat(validatePods(e.Spec.Pods, spec.Child("pods")), network.ValidateEtcdExpose(e.Spec.Expose, spec.Child("expose")),
		apivalidation.ValidateAnnotations(e.Spec.Expose.Annotations, spec.Child("expose", "annotations")))
	if version := e.Version(); (semver.Version{Major: version.Major, Minor: version.Minor, Patch: version.Patch}).LT(oldestEtcd) {
		errs = append(errs, field.Invalid(spec.Child("version"), e.Spec.Version, "must be v"+oldestEtcd.String()+" or later"))
	}
	if size := e.VolumeSize(); size.Cmp(smallestVolume) < 0 {
		errs = append(errs, field.Invalid(spec.Child("storage", "size"), size.String(), "must be at least 1Gi, since etcd's log alone takes 400Mi"))
	}
	for i, text := range e.Spec.Mesh.ExtraIPAddresses {
		if !network.ParseAddress(text).IsValid() {
			errs = append(errs, field.Invalid(spec.Child("mesh", "extraIPAddresses").Index(i), text, "must be one IPv4 or IPv6 address"))
		}
	}
	if e.Spec.Restore.Key != "" {
		errs = append(errs, validateBucket(e.Spec.Restore.S3, spec.Child("restore", "s3"))...)
	}
	return errs
}
