package observe

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/launcher"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// handshakeTimeout bounds a look at an endpoint or a seed, where mostly nothing listens.
const handshakeTimeout = 2 * time.Second

// readRecovery needs the record. It adds the Secrets of an etcd that the spec no longer names.
func (o *ControlPlane) readRecovery(ctx context.Context, v view, w *world.World) (err error) {
	cp, r := w.ControlPlane, &w.Recovery
	// Most control planes never have a request, and so need no live list.
	if r.Requests, err = o.requests(ctx, o.Cached, cp); err == nil && w.Live && w.IsRecovering() {
		r.Requests, err = o.requests(ctx, o.Live, cp)
	}
	if err != nil {
		return err
	}
	var identities []string
	for _, request := range r.Requests {
		if name := request.Spec.IdentitySecretRef.Name; name != "" {
			identities = append(identities, name)
		}
	}
	if r.Identities, err = v.secrets.All(ctx, cp.Namespace, identities); err != nil {
		return err
	}
	secrets := o.secrets
	if w.IsRecovering() {
		secrets = v.secrets
	}
	if r.Secret, err = secrets(ctx, beside(cp, names.Recovery(w.Cluster.Name))); err != nil {
		return err
	}
	if running := w.WithRecordedEtcd(); running.Recovery.Wanted != nil {
		more, err := v.secrets.All(ctx, cp.Namespace, world.SecretNames(running.ControlPlane, w.Cluster.Name))
		if err != nil {
			return err
		}
		maps.Copy(more, w.Secrets)
		w.Secrets = more
		r.Destination, err = o.readHosted(ctx, v, cp)
		return err
	}
	return nil
}

// readHosted returns nil unless the control plane's TrellisEtcd exists.
func (o *ControlPlane) readHosted(ctx context.Context, v view, cp *cpv1.TrellisControlPlane) (*cpv1.TrellisEtcd, error) {
	if cp.Spec.Etcd.Ref.Name == "" || !o.Scope.HostedEtcd {
		return nil, nil
	}
	return objects.Get[cpv1.TrellisEtcd](ctx, EtcdOf(cp), v)
}

func (o *ControlPlane) requests(ctx context.Context, from client.Reader, cp *cpv1.TrellisControlPlane) (own []*cpv1.TrellisRecovery, _ error) {
	var list cpv1.TrellisRecoveryList
	err := from.List(ctx, &list, client.InNamespace(cp.Namespace))
	// A person may look at a cluster without the right to list these.
	if isPerson := o.Changed == nil; err != nil && (!isPerson || !apierrors.IsForbidden(err) && !meta.IsNoMatchError(err)) {
		return nil, fmt.Errorf("listing TrellisRecoveries: %w", err)
	}
	for i, request := range list.Items {
		if request.Spec.ControlPlaneRef.Name == cp.Name {
			own = append(own, &list.Items[i])
		}
	}
	slices.SortFunc(own, func(a, b *cpv1.TrellisRecovery) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return own, nil
}

// readForRecovery makes the costly reads. What fails is a fact.
func (o *ControlPlane) readForRecovery(ctx context.Context, w *world.World, reads world.RecoveryReads) {
	r := &w.Recovery
	if target := reads.Survey; target != nil {
		r.Surveys = append(slices.Clip(r.Surveys), world.EtcdProbe{Target: *target, Report: new(o.EtcdTarget(w.Cluster, *target).Survey(ctx, o.ProbeTimeout))})
	}
	if reads.Link != "" {
		r.Link = &world.Link{}
		r.Link.Err = o.withBucket(ctx, w, func(ctx context.Context, bucket *snapshot.Bucket) (err error) {
			r.Link.URL, err = bucket.Link(ctx, reads.Link)
			return err
		})
	}
	if reads.Seed != "" {
		r.Seed = new(o.askSeed(ctx, w.Cluster.Namespace, reads))
	}
	if reads.Restored {
		r.Restored = &world.Restored{}
		r.Restored.Err = o.readRestored(ctx, w.Cluster, r.Restored)
	}
}

func (o *ControlPlane) withBucket(ctx context.Context, w *world.World, use func(context.Context, *snapshot.Bucket) error) error {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	spec := w.ControlPlane.Spec.Etcd.Maintenance.Snapshots.S3.Bucket
	bucket, err := o.Buckets.Open(w.Cluster.Namespace, spec, w.Secrets[spec.SecretRef.Name])
	if err != nil {
		return err
	}
	defer bucket.Close()
	return use(ctx, bucket)
}

// askSeed gets an answer only from a launcher that has given up.
func (o *ControlPlane) askSeed(ctx context.Context, namespace string, reads world.RecoveryReads) (state protocol.State) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	if identity, err := etcd.IssueClient(protocol.ServerName, reads.SeedCA); err == nil {
		// kubeadm puts localhost into each member's certificate.
		config := etcd.Target{Target: probe.Target{CA: reads.SeedCA, Client: identity}}.TLS("localhost")
		state, _ = launcher.Client{Name: protocol.SeedName, Address: reads.Seed, Dial: o.DialEtcd(namespace), TLS: config}.State(ctx, nil)
	}
	return state
}

// readRestored lists the Machines before and after the Nodes, so that a worker that joins meanwhile lacks neither.
func (o *ControlPlane) readRestored(ctx context.Context, cluster *clusterv1.Cluster, into *world.Restored) (err error) {
	inCluster := []client.ListOption{client.InNamespace(cluster.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: cluster.Name}}
	var before, after clusterv1.MachineList
	if err := o.Live.List(ctx, &before, inCluster...); err != nil {
		return err
	}
	if into.Nodes, into.Pods, err = o.Workloads.ReadNodes(ctx, client.ObjectKeyFromObject(cluster)); err != nil {
		return err
	}
	if err := o.Live.List(ctx, &after, inCluster...); err != nil {
		return err
	}
	for _, m := range after.Items {
		// A Node that has registered since it was listed is not missing, so a Machine counts with the status that it had before.
		i := slices.IndexFunc(before.Items, func(old clusterv1.Machine) bool { return old.UID == m.UID })
		if i < 0 || !before.Items[i].Status.NodeRef.IsDefined() {
			m.Status.NodeRef = clusterv1.MachineNodeReference{}
		}
		if _, isControlPlane := m.Labels[clusterv1.MachineControlPlaneLabel]; !isControlPlane {
			into.Workers = append(into.Workers, m)
		}
	}
	return nil
}

// hasAPIServer reports whether something at an address presents the certificate of an API server. It sends no request.
func (o *ControlPlane) hasAPIServer(ctx context.Context, cluster *clusterv1.Cluster, address string) (found bool) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	raw, err := o.DialEtcd(cluster.Namespace)(ctx, address)
	if err != nil {
		return false
	}
	defer func() { _ = raw.Close() }()
	//nolint:gosec // The CA of that cluster is not known here, and nothing is sent or trusted.
	config := &tls.Config{ServerName: cluster.Spec.ControlPlaneEndpoint.Host, InsecureSkipVerify: true, VerifyConnection: func(state tls.ConnectionState) error {
		found = slices.Contains(state.PeerCertificates[0].DNSNames, "kubernetes")
		return nil
	}}
	_ = tls.Client(raw, config).HandshakeContext(ctx)
	return found
}
