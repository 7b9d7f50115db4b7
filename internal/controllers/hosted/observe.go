package hosted

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/plan"
	"github.com/capi-trellis/trellis/internal/launcher"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/owned"
)

// launcherTimeout covers the launcher's own tries of its peers.
const launcherTimeout = 4 * time.Second

// readUsers chooses the one control plane to serve: the one that has it, else one that has run, else the oldest.
func (r *reconciler) readUsers(ctx context.Context, f *facts) error {
	var users cpv1.TrellisControlPlaneList
	if err := r.cached.List(ctx, &users, UsersOf(f), client.UnsafeDisableDeepCopy); err != nil {
		return fmt.Errorf("listing control planes: %w", err)
	}
	rank, records := map[string]int{}, map[string]record.Record{}
	for i := range users.Items {
		cp, stored := &users.Items[i], &corev1.ConfigMap{}
		key := client.ObjectKey{Namespace: f.Namespace, Name: names.ClusterConfiguration(cmp.Or(owned.ClusterOf(cp), cp.Labels[clusterv1.ClusterNameLabel]))}
		if _, err := apply.Find(ctx, key, stored, r.cached); err != nil {
			return err
		}
		// One with another controller is what is left of an earlier cluster.
		if metav1.GetControllerOf(stored) == nil || metav1.IsControlledBy(stored, cp) {
			records[cp.Name], _ = record.Read(stored)
		}
		if records[cp.Name].Initialized || ptr.Deref(cp.Status.Initialization.ControlPlaneInitialized, false) {
			rank[cp.Name] = 1
		}
	}
	incumbent := f.Status.ControlPlane
	if f.Status.ControlPlane = ""; len(users.Items) == 0 {
		return nil
	}
	f.Status.ControlPlane = incumbent
	if !slices.ContainsFunc(users.Items, func(cp cpv1.TrellisControlPlane) bool { return cp.Name == incumbent }) {
		f.Status.ControlPlane = slices.MinFunc(users.Items, func(a, b cpv1.TrellisControlPlane) int {
			return cmp.Or(rank[b.Name]-rank[a.Name], a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
		}).Name
	}
	f.userHasRun, f.recorded = rank[f.Status.ControlPlane] == 1, records[f.Status.ControlPlane]
	f.user = &users.Items[slices.IndexFunc(users.Items, func(cp cpv1.TrellisControlPlane) bool { return cp.Name == f.Status.ControlPlane })]
	// The API servers go on dialling what they were given, so a TrellisEtcd that is made anew must offer the same.
	if len(f.Status.Endpoints) == 0 {
		f.Status.Endpoints = f.recorded.EtcdEndpoints
	}
	return nil
}

func (r *reconciler) readObjects(ctx context.Context, from client.Reader, f *facts) error {
	f.set = appsv1.StatefulSet{}
	if _, err := apply.Find(ctx, client.ObjectKey{Namespace: f.Namespace, Name: names.EtcdMembers(f.Name)}, &f.set, from); err != nil {
		return fmt.Errorf("reading the StatefulSet: %w", err)
	}
	var (
		pods    corev1.PodList
		volumes corev1.PersistentVolumeClaimList
	)
	for _, list := range []client.ObjectList{&pods, &volumes} {
		if err := from.List(ctx, list, client.InNamespace(f.Namespace), client.MatchingLabels(f.Selector())); err != nil {
			return fmt.Errorf("listing Pods and volumes: %w", err)
		}
	}
	for slot := range plan.Slots {
		f.slots[slot] = slotFacts{}
		if i := slices.IndexFunc(pods.Items, func(pod corev1.Pod) bool { return pod.Name == names.EtcdMember(f.Name, slot) }); i >= 0 {
			f.slots[slot].pod = &pods.Items[i]
		}
		if i := slices.IndexFunc(volumes.Items, func(v corev1.PersistentVolumeClaim) bool { return v.Name == f.VolumeName(slot) }); i >= 0 {
			f.slots[slot].volume = &volumes.Items[i]
		}
	}
	return nil
}

// readMembers returns no error: a member that does not answer is a fact.
func (r *reconciler) readMembers(ctx context.Context, f *facts, live bool) {
	key := client.ObjectKeyFromObject(f)
	target := etcd.Target{CA: f.ca, Client: f.identity, Hosted: true, Dial: r.dialerFor(f.Etcd)}
	for slot := range f.size() {
		target.Endpoints = append(target.Endpoints, f.ClientURL(slot))
	}
	if f.identity.IsZero() || len(target.Endpoints) == 0 {
		r.etcd.Forget(key)
		f.report, f.probed = etcd.Report{}, true
		return
	}
	watcher := r.etcd.Watch(key, target)
	if live {
		f.report, f.probed = watcher.Probe(ctx), true
	} else {
		// A report from before a change of size or certificates will do until a step is confirmed.
		f.report, _ = watcher.Latest()
		f.probed = len(f.report.Endpoints) > 0
	}
	var peers []string
	for slot := range plan.Slots {
		if f.endpoint(slot).State == etcd.Healthy {
			peers = append(peers, f.PeerURL(slot))
		}
	}
	ctx, cancel := context.WithTimeout(ctx, launcherTimeout)
	defer cancel()
	var group sync.WaitGroup
	for slot := range plan.Slots {
		if state := f.endpoint(slot).State; state != etcd.Healthy && state != etcd.Learner && f.slots[slot].isRunning() {
			group.Go(func() {
				if state, err := r.launcher(f, slot).State(ctx, peers); err == nil {
					f.slots[slot].launcher = &state
				}
			})
		}
	}
	group.Wait()
}

func (r *reconciler) launcher(f *facts, slot int) launcher.Client {
	pod := f.slots[slot].pod
	return launcher.Client{
		Name: pod.Name, Address: net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(desired.ClientPort)), Dial: r.Dial(f.Namespace),
		TLS: etcd.Target{CA: f.ca, Client: f.identity}.TLS(f.Host(slot)),
	}
}

// dialerFor goes by the Pods and not by DNS, which lags.
func (r *reconciler) dialerFor(e desired.Etcd) etcd.DialFunc {
	namespace := e.Namespace
	return func(ctx context.Context, address string) (net.Conn, error) {
		name, _, _ := strings.Cut(address, ".")
		var pod corev1.Pod
		if r.cached.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &pod, client.UnsafeDisableDeepCopy) != nil || pod.Status.PodIP == "" {
			return nil, syscall.EHOSTUNREACH
		}
		return r.Dial(namespace)(ctx, net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(desired.ClientPort)))
	}
}
