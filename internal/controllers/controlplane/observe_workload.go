package controlplane

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/etcd"
)

// readWorkload returns no error: a cluster that does not answer is a fact.
func (r *reconciler) readWorkload(ctx context.Context, v view, f *assess.Facts) {
	key, cluster := client.ObjectKeyFromObject(f.ControlPlane), client.ObjectKeyFromObject(f.Cluster)
	var err error
	if v.isLive {
		f.Workload, err = r.workloads.Read(ctx, cluster, f.NodeNames())
	} else {
		r.memory.of(key).watched = cluster
		f.Workload, err = r.workloads.Follow(ctx, cluster, f.NodeNames(), func() { r.enqueue(key) })
	}
	if err != nil {
		ctrl.LoggerFrom(ctx).V(2).Info("Cannot read the workload cluster", "cause", err.Error())
	}
}

func (r *reconciler) readEtcd(ctx context.Context, v view, f *assess.Facts) {
	key := client.ObjectKeyFromObject(f.ControlPlane)
	target, ok := r.etcdTarget(f)
	if !ok {
		r.etcd.Forget(key)
		return
	}
	watcher := r.etcd.Watch(key, target)
	report, current := watcher.Latest()
	switch {
	case v.probesEtcd:
		report = watcher.Probe(ctx)
	case !current && (f.ExternalEtcd().IsDefined() || len(report.Endpoints) == 0):
		// An older report on a stacked etcd lacks only the newest Node. One on an external etcd is about other settings.
		f.EtcdPending = true
		return
	}
	f.Etcd = &report
	for _, e := range report.Endpoints {
		for _, at := range e.Addresses {
			r.checkAddresses(ctx, f, at.Addr())
		}
	}
}

// etcdTarget uses the certificates that a new Machine would get.
func (r *reconciler) etcdTarget(f *assess.Facts) (etcd.Target, bool) {
	cluster := client.ObjectKeyFromObject(f.Cluster)
	target := etcd.Target{CA: f.Certificates.Get(configv1.EtcdCA).Stored, Bloat: maintain.Bloat(&f.ControlPlane.Spec.Settings), History: f.History()}
	if !f.ExternalEtcd().IsDefined() {
		for _, node := range f.NodeNames() {
			target.Endpoints = append(target.Endpoints, assess.MemberURL(node))
		}
		target.Dial = r.DialPod(cluster)
		// Without contact, open connections are still worth asking, but new ones would only fail.
		contact := f.Workload != nil || r.etcd.Get(client.ObjectKeyFromObject(f.ControlPlane)) != nil
		return target, target.CA.Key != nil && len(target.Endpoints) > 0 && contact
	}
	target.Client, target.Dial = f.Certificates.Get(configv1.APIServerEtcdClient).Stored, r.DialEtcd(cluster.Namespace)
	target.Key, target.ClaimKey = f.EtcdKeys()
	usable := !target.CA.IsZero() && !target.Client.IsZero()
	if f.IsHosted() {
		target.Endpoints, target.ServerName = f.HostedMembers()
		return target, usable && len(target.Endpoints) > 0
	}
	target.Endpoints = f.ExternalEtcd().Endpoints
	_, target.NoRoute = f.ControlPlane.Annotations[cpv1.SkipEtcdProbeAnnotation]
	target.Indirect = func(ctx context.Context) etcd.Indirect { return r.workloads.AskAboutEtcd(ctx, cluster) }
	return target, usable
}

func (r *reconciler) readHosted(ctx context.Context, v view, f *assess.Facts) error {
	f.Hosted.Disabled = !r.Scope.HostedEtcd
	if !f.IsHosted() || f.Hosted.Disabled {
		return nil
	}
	object := &cpv1.TrellisEtcd{}
	found, err := apply.Find(ctx, client.ObjectKey{Namespace: f.Cluster.Namespace, Name: f.ControlPlane.Spec.Etcd.Ref.Name}, object, v)
	if found {
		f.Hosted.Object = object
	}
	return err
}

// detectSelfHosting looks for the cluster's own record in the cluster, once. Only a move can make a cluster its own management cluster.
func (r *reconciler) detectSelfHosting(ctx context.Context, f *assess.Facts) {
	notes := r.memory.of(client.ObjectKeyFromObject(f.ControlPlane))
	if f.IsHosted() && f.Workload != nil && f.RecordObject != nil && notes.selfHosted == nil {
		ctx, cancel := context.WithTimeout(ctx, agentTimeout)
		defer cancel()
		if direct, err := r.workloads.GetUncachedClient(ctx, client.ObjectKeyFromObject(f.Cluster)); err == nil {
			var theirs corev1.ConfigMap
			if _, err := apply.Find(ctx, client.ObjectKeyFromObject(f.RecordObject), &theirs, direct); err == nil {
				notes.selfHosted = new(theirs.UID == f.RecordObject.UID)
			}
		}
	}
	f.Hosted.SelfHosted = ptr.Deref(notes.selfHosted, false)
}
