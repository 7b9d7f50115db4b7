package controlplane

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/blang/semver/v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
	"github.com/capi-trellis/trellis/util/window"
)

// plainPath keeps out what would not stay text in cloud-init's YAML, which the kubeadm bootstrap provider writes unquoted.
var plainPath = regexp.MustCompile(`^(/+[A-Za-z0-9._@+=~,-]+)+$`)

// validateSpec holds the checks that KCP lacks.
func validateSpec(spec *cpv1.TrellisControlPlaneSpec, at *field.Path) field.ErrorList {
	own := validateEtcd(&spec.Settings, at)
	spec = withSampleEtcd(spec)
	config, configPath := &spec.KubeadmConfigSpec, at.Child("kubeadmConfigSpec")
	return slices.Concat(
		own,
		validateEncryption(&spec.Settings, at),
		validateWindows(spec.Rollout.Windows, at.Child("rollout", "windows")),
		validateRanges(spec.MachineAddresses.CIDRs, at.Child("machineAddresses", "cidrs")),
		validateRollout(spec, at.Child("rollout")),
		validateExternalEtcd(&config.ClusterConfiguration.Etcd.External, configPath.Child("clusterConfiguration", "etcd", "external")),
		validatePorts(config, configPath),
		certificates.ValidateControlPlane(spec.Certificates, config, at.Child("certificates")),
		network.Validate(&spec.Settings, at),
		bootstrap.ValidateAdditions(&spec.Settings, at),
		metav1validation.ValidateLabels(spec.Services.Labels, at.Child("services", "labels")),
		apivalidation.ValidateAnnotations(spec.Services.Annotations, at.Child("services", "annotations")))
}

func validateWindows(windows []cpv1.Window, at *field.Path) (errs field.ErrorList) {
	for i, w := range windows {
		if _, err := window.Parse(w); err != nil {
			errs = append(errs, field.Invalid(at.Index(i), field.OmitValueType{}, err.Error()))
		}
	}
	return errs
}

func validateRanges(ranges []string, at *field.Path) (errs field.ErrorList) {
	for i, text := range ranges {
		if _, err := netip.ParsePrefix(text); err != nil {
			errs = append(errs, field.Invalid(at.Index(i), text, "must be a range such as 10.1.0.0/16"))
		}
	}
	return errs
}

func validateRollout(spec *cpv1.TrellisControlPlaneSpec, at *field.Path) (errs field.ErrorList) {
	// A version that does not parse is refused elsewhere.
	version, _ := semver.ParseTolerant(spec.Version)
	obstacle := bootstrap.ObstacleToQueueing(&spec.KubeadmConfigSpec, version)
	if obstacle != "" && ptr.Deref(spec.Rollout.ParallelProvisioning, false) {
		errs = append(errs, field.Invalid(at.Child("parallelProvisioning"), true, "must be false, because a host cannot wait for its turn to join: "+obstacle))
	}
	surge, surgePath := spec.Rollout.Strategy.RollingUpdate.MaxSurge, at.Child("strategy", "rollingUpdate", "maxSurge")
	switch {
	case surge == nil || surge.IntValue() <= 1:
	case surge.IntValue() > int(ptr.Deref(spec.Replicas, 1)):
		errs = append(errs, field.Invalid(surgePath, surge.IntValue(), "must not exceed replicas"))
	case obstacle != "" && spec.IsStacked():
		errs = append(errs, field.Invalid(surgePath, surge.IntValue(), "must be 0 or 1 with a stacked etcd, because a host cannot wait for its turn to join: "+obstacle))
	}
	return errs
}

// warnings are about values that KCP accepts, or that an object may have been stored with.
func warnings(s *cpv1.Settings) admission.Warnings {
	out := bootstrap.BindWarnings(s)
	if surge := s.Rollout.Strategy.RollingUpdate.MaxSurge; surge != nil && surge.IntValue() == 0 && surge.String() != "0" {
		out = append(out, "maxSurge is not a whole number, so it counts as 0")
	}
	if life := bootstrap.KubeadmLifeDays(&s.KubeadmConfigSpec); s.Rollout.Before.CertificatesExpiryDays >= life {
		out = append(out, fmt.Sprintf("rollout.before.certificatesExpiryDays is not less than the %d days that kubeadm's certificates last, so it is ignored; Machines are replaced two thirds through that time", life))
	}
	if lacksEncryption(s) {
		out = append(out, "no snapshot is uploaded without a choice of encryption: "+snapshotspec.ErrEncryptionUnset.Error())
	}
	return out
}

func validateExternalEtcd(etcd *bootstrapv1.ExternalEtcd, at *field.Path) field.ErrorList {
	if !etcd.IsDefined() {
		return nil
	}
	var errs field.ErrorList
	for i, text := range etcd.Endpoints {
		if !isEtcdURL(text) {
			// The value is left out, since a URL may hold a password.
			errs = append(errs, field.Invalid(at.Child("endpoints").Index(i), field.OmitValueType{}, "must be one URL of the form https://HOST:PORT"))
		}
	}
	var seen []string
	for _, file := range []struct{ name, path string }{{"caFile", etcd.CAFile}, {"certFile", etcd.CertFile}, {"keyFile", etcd.KeyFile}} {
		switch {
		case !plainPath.MatchString(file.path):
			errs = append(errs, field.Invalid(at.Child(file.name), file.path, "must be an absolute path of letters, digits and . _ @ + = ~ , -"))
		case slices.Contains(seen, path.Clean(file.path)):
			errs = append(errs, field.Invalid(at.Child(file.name), file.path, "must differ from the other two paths, or one file would overwrite another"))
		}
		seen = append(seen, path.Clean(file.path))
	}
	return errs
}

func isEtcdURL(text string) bool {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.Contains(u.Host, ",") {
		return false
	}
	port, err := strconv.ParseUint(u.Port(), 10, 16)
	return (u.Port() == "" || err == nil && port > 0) && strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment == ""
}

func validatePorts(config *bootstrapv1.KubeadmConfigSpec, at *field.Path) field.ErrorList {
	var errs field.ErrorList
	check := func(port int32, at *field.Path) {
		if port > math.MaxUint16 {
			errs = append(errs, field.Invalid(at.Child("localAPIEndpoint", "bindPort"), port, "must be at most 65535"))
		}
	}
	check(config.InitConfiguration.LocalAPIEndpoint.BindPort, at.Child("initConfiguration"))
	if join := config.JoinConfiguration.ControlPlane; join != nil {
		check(join.LocalAPIEndpoint.BindPort, at.Child("joinConfiguration", "controlPlane"))
	}
	return errs
}

// fieldErrors takes upstream's verdict apart, so that it can be given under our kind.
func fieldErrors(err error) field.ErrorList {
	if err == nil {
		return nil
	}
	status, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || !apierrors.IsInvalid(err) || status.ErrStatus.Details == nil {
		return field.ErrorList{field.InternalError(field.NewPath("spec"), err)}
	}
	var errs field.ErrorList
	for _, cause := range status.ErrStatus.Details.Causes {
		kind := field.ErrorType(cause.Type)
		detail := strings.TrimPrefix(cause.Message, kind.String()+": ")
		errs = append(errs, &field.Error{
			Type: kind, Field: cause.Field, BadValue: field.OmitValueType{},
			Detail: strings.ReplaceAll(detail, "when KubeadmControlPlane is", "when the control plane is"),
		})
	}
	return errs
}

func validatePods(pods cpv1.PodSettings, at *field.Path) field.ErrorList {
	return slices.Concat(
		metav1validation.ValidateLabels(pods.Labels, at.Child("labels")),
		apivalidation.ValidateAnnotations(pods.Annotations, at.Child("annotations")),
		metav1validation.ValidateLabels(pods.NodeSelector, at.Child("nodeSelector")))
}

func invalid(kind, name string, errs field.ErrorList) error {
	if len(errs) == 0 {
		return nil
	}
	return apierrors.NewInvalid(cpv1.GroupVersion.WithKind(kind).GroupKind(), name, errs)
}
