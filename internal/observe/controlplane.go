package observe

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/labels/format"
	"sigs.k8s.io/cluster-api/util/secret"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe/workload"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// ControlPlanes observes control planes.
type ControlPlanes struct {
	*Management
	Workloads *workload.Clusters
	Etcd      *etcd.Monitor
	// DialEtcd reaches etcd, a seed or an endpoint directly, on behalf of a namespace.
	DialEtcd func(namespace string) etcd.DialFunc
	// DialPod returns a dialer for a cluster's static Pods. It defaults to port-forwarding.
	DialPod func(cluster client.ObjectKey) etcd.DialFunc

	// The rest is nil without a controller. Changed asks for a pass, and AddJobs sets the jobs of a World.
	Changed func(client.ObjectKey)
	Watch   Watcher
	AddJobs func(client.ObjectKey, *world.World)

	// notes holds the *notes of each control plane. Its pass, which never runs twice at once, owns them.
	notes sync.Map
}

// notes is what this process remembers of a control plane.
type notes struct {
	// since is when this process first read the cluster, and lostAt when contact was first missed. Either may be zero.
	since, lostAt time.Time
	hadContact    bool
	// followed is the Cluster whose objects are watched.
	followed client.ObjectKey
	// stage is that of the operation that was open when the watches began.
	stage    string
	unlisted map[types.UID]time.Time
	served   map[types.UID]world.Served
	reached  map[types.UID]world.Reached
	template knownTemplate
	// isCached means that the cache of this shard has been seen to hold all of the Machines.
	isCached bool
	// selfHosted is nil until it is known.
	selfHosted *bool
}

func (o *ControlPlanes) notesOn(key client.ObjectKey) *notes {
	entry, _ := o.notes.LoadOrStore(key, &notes{})
	return entry.(*notes)
}

// StopWatching closes the connections to a control plane's cluster and its etcd.
func (o *ControlPlanes) StopWatching(key client.ObjectKey) {
	o.Etcd.Forget(key)
	o.Workloads.Forget(o.notesOn(key).followed)
	o.notes.Delete(key)
}

// ControlPlane is the source of one pass.
type ControlPlane struct {
	*ControlPlanes
	Key client.ObjectKey
	// Latest is the last World that it has returned.
	Latest world.World
	// IsGone means that the control plane does not exist, in any shard.
	IsGone bool
}

// Observe reads the control plane, its Cluster and its Secrets.
func (o *ControlPlane) Observe(ctx context.Context, live bool) world.World {
	v := o.view(live)
	cp, err := objects.Get[cpv1.TrellisControlPlane](ctx, o.Key, v)
	o.IsGone = cp == nil && err == nil
	if cp == nil || !o.Shard.Has(cp) {
		o.Latest = world.World{Observation: world.Observation{Err: err}}
		return o.Latest
	}
	var cluster *clusterv1.Cluster
	if name := owned.ClusterOf(cp); name != "" {
		cluster, err = objects.Get[clusterv1.Cluster](ctx, beside(cp, name), o.forShard(v)...)
	}
	if cluster != nil && owned.ControlPlaneOf(cluster) != cp.Name {
		cluster = nil
	}
	o.Latest = o.Given(ctx, cp, cluster, live)
	o.Latest.Err = cmp.Or(err, o.Latest.Err)
	return o.Latest
}

// Given is Observe for objects that the caller has, and that need not be stored.
func (o *ControlPlane) Given(ctx context.Context, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster, live bool) world.World {
	w, name := world.World{Observation: o.begin(live), ControlPlane: cp, Cluster: cluster, FollowsClusterShard: o.Shard.IsInstalled}, owned.ClusterOf(cp)
	if cluster != nil {
		name = cluster.Name
	}
	w.Secrets, w.Err = o.view(live).secrets.All(ctx, cp.Namespace, world.SecretNames(cp, name))
	if w.Err == nil && !cp.DeletionTimestamp.IsZero() {
		// The finalizer must not go while a Machine exists that the cache has yet to see.
		w.Remaining, w.Workers, w.Err = objects.Machines(ctx, o.Live, cp)
	}
	return w
}

// Read adds costly reads to a World.
func (o *ControlPlane) Read(ctx context.Context, w world.World, reads world.Reads) world.World {
	if reads.Cluster {
		w.HasCluster, w.Err = true, o.readCluster(ctx, &w)
	}
	if reads.Etcd != nil {
		report := o.Etcd.Watch(o.Key, o.EtcdTarget(w.Cluster, *reads.Etcd)).Probe(ctx)
		w.EtcdProbe = world.EtcdProbe{Watched: true, Report: &report, Target: *reads.Etcd}
		w.Refused = o.refusedAddresses(ctx, &w)
	}
	if reads.CallAPIServers || len(reads.Certificates) > 0 {
		o.readCertificates(ctx, &w, reads)
	}
	if len(reads.Addresses) > 0 {
		o.tryAddresses(ctx, &w, reads)
	}
	if reads.Endpoint != "" {
		w.EndpointAnswers = new(o.hasAPIServer(ctx, w.Cluster, reads.Endpoint))
	}
	o.readForRecovery(ctx, &w, reads.Recovery)
	o.readKeys(ctx, &w, reads.Keys)
	o.Latest = w
	return w
}

func (o *ControlPlane) readCluster(ctx context.Context, w *world.World) (err error) {
	v := o.view(w.Live)
	hasProvider, err := o.findProvider(ctx, o.Watch)
	if err != nil {
		return err
	}
	w.BootstrapProviderMissing, w.AgentImage = !hasProvider, world.InRepository(o.Image, w.ControlPlane.Spec.Agent.ImageRepository)
	if err := o.readMachines(ctx, v, w); err != nil {
		return err
	}
	if w.RecordObject, err = objects.Get[corev1.ConfigMap](ctx, beside(w.Cluster, names.ClusterConfiguration(w.Cluster.Name)), v.thorough...); err != nil {
		return err
	}
	if w.Record, err = record.Read(w.RecordObject); err != nil {
		return err
	}
	if err := o.readExposure(ctx, v, w); err != nil {
		return fmt.Errorf("reading what provides the endpoint: %w", err)
	}
	if err := o.readRecovery(ctx, v, w); err != nil {
		return err
	}
	w.Hosted.Disabled = !o.Scope.HostedEtcd
	if w.Hosted.Object, err = o.readHosted(ctx, v, w.WithRecordedEtcd().ControlPlane); err != nil {
		return err
	}
	w.Kubeconfigs = map[string]world.Kubeconfig{}
	for _, name := range []string{names.Kubeconfig(w.Cluster.Name), names.InternalKubeconfig(w.Cluster.Name)} {
		if s := w.Secrets[name]; s != nil {
			w.Kubeconfigs[name] = world.ReadKubeconfig(s.Data[secret.KubeconfigDataName])
		}
	}
	o.readTemplate(ctx, w)
	o.readWorkload(ctx, w)
	w.EtcdProbe = etcdProbe(o.Etcd.Get(o.Key), w.Live)
	w.Refused = o.refusedAddresses(ctx, w)
	if o.AddJobs != nil {
		o.AddJobs(o.Key, w)
	}
	return nil
}

func (o *ControlPlane) readExposure(ctx context.Context, v view, w *world.World) (err error) {
	cp := w.ControlPlane
	var list discoveryv1.EndpointSliceList
	if err := v.List(ctx, &list, client.InNamespace(cp.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: w.Cluster.Name, owned.Label: format.MustFormatValue(cp.Name)}); err != nil {
		return fmt.Errorf("listing EndpointSlices: %w", err)
	}
	w.Slices = list.Items
	switch {
	case !cp.Spec.Expose.IsManaged():
		return nil
	case cp.Spec.Expose.Strategy == cpv1.TunnelingStrategy:
		w.Attachment, err = o.attachment(ctx, v, world.GatewayOf(cp), cp.Namespace, routes.Key(cp.Namespace, cp.Name))
	default:
		w.Service, err = objects.Get[corev1.Service](ctx, beside(cp, names.APIServerService(w.Cluster.Name)), v)
	}
	if w.Service != nil && !metav1.IsControlledBy(w.Service, cp) {
		w.Service = nil
	}
	notes := o.notesOn(o.Key)
	notes.unlisted = w.NoteDepartures(notes.unlisted)
	return err
}

// refusedAddresses says why, for each address of a Machine or of etcd that may not be published.
func (o *ControlPlane) refusedAddresses(ctx context.Context, w *world.World) map[netip.Addr]string {
	refused := map[netip.Addr]string{}
	check := func(address netip.Addr) {
		if err := o.Addresses.CheckBackend(ctx, w.Cluster.Namespace, address); err != nil {
			refused[address] = err.Error()
		}
	}
	for _, m := range w.Machines {
		for _, address := range world.AddressesOf(m.Machine) {
			check(address)
		}
	}
	for _, e := range ptr.Deref(w.EtcdProbe.Report, probe.Report{}).Endpoints {
		for _, at := range e.Addresses {
			check(at.Addr())
		}
	}
	return refused
}
