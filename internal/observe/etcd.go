package observe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/labels/format"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/launcher"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// launcherTimeout covers the launcher's own tries of its peers.
const launcherTimeout = 4 * time.Second

// Etcds observes hosted etcds.
type Etcds struct {
	*Management
	Monitor *etcd.Monitor
	// Dial reaches the Pods of a namespace.
	Dial     func(namespace string) etcd.DialFunc
	Download func(client.ObjectKey) world.Job
}

// Etcd is the source of one pass.
type Etcd struct {
	*Etcds
	Key client.ObjectKey
	// Latest is the last world that it has returned.
	Latest world.Etcd
}

// Observe reads the objects. The control planes come from the cache even if live is set, since only that has them by etcd.
func (o *Etcd) Observe(ctx context.Context, live bool) world.Etcd {
	w := world.Etcd{Observation: o.begin(live), LauncherImage: o.Image, Probe: etcdProbe(o.Monitor.Get(o.Key), live), Download: o.Download(o.Key)}
	w.Object, w.Err = objects.Get[cpv1.TrellisEtcd](ctx, o.Key, o.view(live))
	if w.Object == nil || !o.Shard.Has(w.Object) {
		w.Object = nil
	} else {
		w.Err = errors.Join(o.readUsers(ctx, o.view(live), &w), o.readObjects(ctx, o.view(live), &w))
	}
	o.Latest = w
	return w
}

func (o *Etcd) readUsers(ctx context.Context, v view, w *world.Etcd) error {
	var users cpv1.TrellisControlPlaneList
	if err := o.Cached.List(ctx, &users, UsersOf(w.Object), client.UnsafeDisableDeepCopy); err != nil {
		return fmt.Errorf("listing control planes: %w", err)
	}
	// The spec of one that is migrating away names another etcd, while this one still has its data.
	name := w.Object.Status.ControlPlane
	if name != "" && !slices.ContainsFunc(users.Items, func(cp cpv1.TrellisControlPlane) bool { return cp.Name == name }) {
		leaving, err := objects.Get[cpv1.TrellisControlPlane](ctx, beside(w.Object, name), o.Cached)
		if err != nil {
			return err
		}
		if leaving != nil {
			users.Items = append(users.Items, *leaving)
		}
	}
	for i := range users.Items {
		if err := o.readUser(ctx, v, w, &users.Items[i]); err != nil {
			return err
		}
	}
	return nil
}

func (o *Etcd) readUser(ctx context.Context, v view, w *world.Etcd, cp *cpv1.TrellisControlPlane) (err error) {
	user, cluster := world.EtcdUser{ControlPlane: cp}, cmp.Or(owned.ClusterOf(cp), cp.Labels[clusterv1.ClusterNameLabel], cp.Name)
	if user.Record, err = objects.Get[corev1.ConfigMap](ctx, beside(cp, names.ClusterConfiguration(cluster)), v); err != nil {
		return err
	}
	recorded, _ := record.Read(user.Record)
	if cp.Spec.Etcd.Ref.Name != w.Object.Name && (recorded.Etcd == nil || recorded.Etcd.Ref != w.Object.Name) {
		return nil
	}
	if recorded.Operation.Recovery.HostedEtcd == w.Object.Name {
		user.RecoverySecret, err = v.secrets(ctx, beside(cp, names.Recovery(cluster)))
		if name := cp.Spec.Etcd.Maintenance.Snapshots.S3.SecretRef.Name; name != "" && err == nil {
			user.BucketSecret, err = v.secrets(ctx, beside(cp, name))
		}
	}
	w.Users = append(w.Users, user)
	return err
}

func (o *Etcd) readObjects(ctx context.Context, v view, w *world.Etcd) (err error) {
	e := w.Object
	if w.Secrets, err = v.secrets.All(ctx, e.Namespace, world.EtcdSecretNames(e)); err != nil {
		return err
	}
	if e.Spec.Expose.Strategy == cpv1.EtcdTunnelingStrategy {
		var keys []string
		for member := range world.EtcdNames {
			keys = append(keys, routes.OfEtcd(e.Namespace, e.Name, member).Key())
		}
		w.Attachment, err = o.attachment(ctx, v, world.GatewayOfEtcd(e), e.Namespace, keys...)
	}
	var (
		pods    corev1.PodList
		volumes corev1.PersistentVolumeClaimList
	)
	its := []client.ListOption{client.InNamespace(e.Namespace), client.MatchingLabels{world.EtcdLabel: format.MustFormatValue(e.Name)}}
	err = errors.Join(err,
		client.IgnoreNotFound(v.Get(ctx, beside(e, names.EtcdMembers(e.Name)), &w.Set)), client.IgnoreNotFound(v.Get(ctx, beside(e, names.EtcdClients(e.Name)), &w.Service)),
		v.List(ctx, &pods, its...), v.List(ctx, &volumes, its...))
	w.Pods, w.Volumes = pods.Items, volumes.Items
	return err
}

// Read asks the members and the launchers. One that does not answer is a fact, and no error.
func (o *Etcd) Read(ctx context.Context, w world.Etcd, reads world.Reads) world.Etcd {
	if reads.Etcd != nil {
		report := o.Monitor.Watch(o.Key, o.Target(*reads.Etcd)).Probe(ctx)
		w.Probe = world.EtcdProbe{Watched: true, Report: &report, Target: *reads.Etcd}
	}
	if len(reads.Launchers) > 0 {
		w.Launchers = o.askLaunchers(ctx, reads.Launchers)
	}
	return w
}

func (o *Etcd) askLaunchers(ctx context.Context, launchers []world.Launcher) map[int]protocol.State {
	ctx, cancel := context.WithTimeout(ctx, launcherTimeout)
	defer cancel()
	var (
		answers = map[int]protocol.State{}
		mu      sync.Mutex
		group   sync.WaitGroup
	)
	for _, l := range launchers {
		group.Go(func() {
			if state, err := o.Launcher(l).State(ctx, l.Peers); err == nil {
				mu.Lock()
				defer mu.Unlock()
				answers[l.Slot] = state
			}
		})
	}
	group.Wait()
	return answers
}

// Launcher returns a client for one Pod.
func (o *Etcd) Launcher(l world.Launcher) launcher.Client {
	return launcher.Client{Name: l.Pod, Address: l.Address, Dial: o.Dial(o.Key.Namespace), TLS: etcd.Target{Target: probe.Target{CA: l.CA, Client: l.Client}}.TLS(l.Host)}
}

// Target adds the way to the members. It goes by the Pods and not by DNS, which lags.
func (o *Etcd) Target(target probe.Target) etcd.Target {
	namespace, cached, dial := o.Key.Namespace, o.Cached, o.Dial(o.Key.Namespace)
	return etcd.Target{Target: target, Dial: func(ctx context.Context, address string) (net.Conn, error) {
		name, _, _ := strings.Cut(address, ".")
		var pod corev1.Pod
		if cached.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &pod, client.UnsafeDisableDeepCopy) != nil || pod.Status.PodIP == "" {
			return nil, syscall.EHOSTUNREACH
		}
		return dial(ctx, net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(world.EtcdClientPort)))
	}}
}
