// Package config reconciles TrellisConfigs. Each gets a KubeadmConfig, which the kubeadm bootstrap provider renders.
package config

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/cluster-api/util/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/config/worker"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// reconciler is built by Setup.
type reconciler struct {
	Options
	client         client.Client
	live           client.Reader
	secrets        secrets.Getter
	data           func(context.Context, client.ObjectKey) (bootstrap.Data, error)
	kubeadmConfigs *cabpk.Watch
	guard          apply.Guard
}

// Reconcile handles one TrellisConfig.
func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	config := &configv1.TrellisConfig{}
	if found, err := apply.Find(ctx, request.NamespacedName, config, r.client); err != nil {
		return ctrl.Result{}, err
	} else if !found {
		forgetMetrics(request.NamespacedName)
		return ctrl.Result{}, r.removeAbandoned(ctx, request.NamespacedName)
	}
	if !config.DeletionTimestamp.IsZero() || r.WatchFilter != "" && !labels.HasWatchLabel(config, r.WatchFilter) {
		forgetMetrics(request.NamespacedName)
		return ctrl.Result{}, nil
	}
	after, err := r.reconcile(ctx, config)
	if contested, ok := errors.AsType[*apply.ContestedError](err); ok {
		return ctrl.Result{RequeueAfter: contested.RetryAfter}, nil
	}
	switch {
	case apply.IsStale(err):
		return ctrl.Result{RequeueAfter: apply.StaleRetry}, nil
	case err != nil:
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: after}, nil
}

func (r *reconciler) reconcile(ctx context.Context, config *configv1.TrellisConfig) (time.Duration, error) {
	f, err := r.observe(ctx, config)
	if f == nil || err != nil {
		return 0, err
	}
	after := config.DeepCopy()
	defer recordMetrics(after, f.Cluster.Name)
	if condition.MarkPaused(after, f.Cluster) {
		condition.MarkUnknown(after, clusterv1.PausedReason, "Trellis is paused, and does not watch the certificates.",
			configv1.CertificatesAvailableCondition, cpv1.CertificatesExpiringCondition)
		if annotations.HasPaused(config) && f.KubeadmConfig != nil && f.IsOurs(f.KubeadmConfig) {
			err = r.editKubeadmConfig(ctx, f, f.WithMarks(f.KubeadmConfig))
		}
		return 0, errors.Join(err, condition.Store(ctx, r.client, config, after))
	}
	var recheck time.Duration
	hold := f.Hold()
	if f.WantsKubeadmConfig(hold) {
		recheck, err = r.act(ctx, f, hold)
	}
	if err = errors.Join(err, r.guardOwner(ctx, f)); apply.IsStale(err) {
		return 0, err
	}
	if hold != nil {
		recheck = hold.RecheckAfter
	}
	f.Report(after, hold, err)
	return recheck, errors.Join(err, condition.Store(ctx, r.client, config, after))
}

// observe returns nil until the config has an owner and the Cluster exists.
func (r *reconciler) observe(ctx context.Context, config *configv1.TrellisConfig) (*worker.Facts, error) {
	f := &worker.Facts{Now: r.Now(), Config: config, Cluster: &clusterv1.Cluster{}}
	in := func(name string) client.ObjectKey { return client.ObjectKey{Namespace: config.Namespace, Name: name} }
	owner := ownerOf(config)
	if owner == nil {
		return nil, nil
	}
	if err := r.client.Get(ctx, in(owner.GetName()), owner); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	f.Owner = worker.Owner{Object: owner}
	if err := r.client.Get(ctx, in(f.Owner.ClusterName()), f.Cluster); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	installed, err := r.kubeadmConfigs.Start(ctx)
	if err != nil {
		return nil, err
	}
	name := names.WorkerConfig(config.Name)
	if f.ProviderMissing = !installed; installed {
		existing := &bootstrapv1.KubeadmConfig{}
		if found, err := apply.Find(ctx, in(name), existing, r.client, r.live); err != nil {
			return nil, fmt.Errorf("reading KubeadmConfig %s: %w", name, err)
		} else if found {
			f.KubeadmConfig = existing
		}
	}
	if data := f.DataSecretName(); data != "" {
		if f.Data, err = r.data(ctx, in(data)); err != nil {
			return nil, err
		}
	}
	if err := r.readMakers(ctx, f); err != nil {
		return nil, err
	}
	if f.Secrets, err = r.secrets.All(ctx, config.Namespace, sourcesOf(&config.Spec)); err != nil {
		return nil, err
	}
	list := certlist.ForWorker(config.Spec.Certificates)
	if len(list) == 0 {
		return f, nil
	}
	f.Certificates = certlist.Resolve(certlist.Input{Cluster: f.Cluster.Name, List: list, Secrets: f.Secrets, Now: f.Now})
	f.NodeSecret, err = r.secrets(ctx, in(names.NodeCertificates(name)))
	return f, err
}

// ownerOf returns an empty Machine or MachinePool with the owner's name, or nil.
func ownerOf(config metav1.Object) client.Object {
	for _, ref := range config.GetOwnerReferences() {
		name := metav1.ObjectMeta{Name: ref.Name}
		switch schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind() {
		case clusterv1.GroupVersion.WithKind("Machine").GroupKind():
			return &clusterv1.Machine{ObjectMeta: name}
		case clusterv1.GroupVersion.WithKind("MachinePool").GroupKind():
			return &clusterv1.MachinePool{ObjectMeta: name}
		}
	}
	return nil
}

// act writes the Secret before the KubeadmConfig that refers to it. A hold freezes both, but not the marks and touches.
func (r *reconciler) act(ctx context.Context, f *worker.Facts, hold *worker.Hold) (time.Duration, error) {
	follow := hold == nil && f.FollowsSpec()
	if err := r.keepNodeSecret(ctx, f, follow); err != nil {
		return 0, err
	}
	wanted, recheck := f.WantedKubeadmConfig(follow)
	if f.KubeadmConfig != nil {
		if follow && f.HasStaleData() && len(worker.Differences(f.KubeadmConfig, wanted)) == 0 {
			return recheck, r.renderAgain(ctx, f)
		}
		return recheck, r.editKubeadmConfig(ctx, f, wanted)
	}
	if err := r.client.Create(ctx, wanted); err != nil {
		return 0, fmt.Errorf("creating KubeadmConfig %s: %w", wanted.Name, err)
	}
	f.KubeadmConfig = wanted
	return recheck, nil
}

func (r *reconciler) keepNodeSecret(ctx context.Context, f *worker.Facts, follow bool) error {
	wanted, fields, err := f.WantedNodeSecret(follow)
	if err != nil || len(fields) == 0 {
		return err
	}
	object := &corev1.Secret{}
	if f.NodeSecret != nil {
		object = f.NodeSecret.DeepCopy()
	}
	return r.guard.Write(apply.Key{Owner: f.Config.UID, Object: "Secret " + wanted.Name}, f.CertificatesIntent(), fields, func() error {
		err := apply.CreateOrEdit(ctx, r.client, object, func() { wanted.DeepCopyInto(object) })
		if err == nil {
			f.NodeSecret = object
		}
		return err
	})
}

// editKubeadmConfig is a merge patch, so that the token which the kubeadm bootstrap provider keeps in the spec stays.
func (r *reconciler) editKubeadmConfig(ctx context.Context, f *worker.Facts, wanted *bootstrapv1.KubeadmConfig) error {
	fields := worker.Differences(f.KubeadmConfig, wanted)
	if len(fields) == 0 {
		return nil
	}
	key := apply.Key{Owner: f.Config.UID, Object: "KubeadmConfig " + wanted.Name}
	intent := fmt.Sprint(f.Config.Generation, apply.Hash(wanted.Labels), apply.Hash(wanted.Annotations))
	return r.guard.Write(key, intent, fields, func() error {
		object := f.KubeadmConfig.DeepCopy()
		return apply.Edit(ctx, r.client, object, func() { wanted.DeepCopyInto(object) })
	})
}

// renderAgain clears the status, as a move does. The provider would otherwise wait for the token's
// rotation, which never comes with file discovery, or while an instance fails to join.
func (r *reconciler) renderAgain(ctx context.Context, f *worker.Facts) error {
	key := apply.Key{Owner: f.Config.UID, Object: "Secret " + f.DataSecretName()}
	var versions []string
	for _, secret := range append(slices.Collect(maps.Values(f.Secrets)), cmp.Or(f.NodeSecret, &corev1.Secret{})) {
		versions = append(versions, secret.ResourceVersion)
	}
	slices.Sort(versions)
	return r.guard.Write(key, strings.Join(versions, " "), []string{"its certificates or files"}, func() error {
		after := f.KubeadmConfig.DeepCopy()
		after.Status.Initialization.DataSecretCreated = new(false)
		return condition.Store(ctx, r.client, f.KubeadmConfig, after)
	})
}
