package controlplane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/status"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/owned"
)

// agentTimeout keeps a workload cluster that has stopped answering from holding up the pass.
const agentTimeout = 10 * time.Second

func (r *reconciler) readExposure(ctx context.Context, v view, f *assess.Facts) (err error) {
	cp, e := f.ControlPlane, &f.Exposure
	if err := r.noteDepartures(ctx, f); err != nil {
		return err
	}
	switch key := endpoint.GatewayOf(cp); {
	case !cp.Spec.Expose.IsManaged():
	case cp.Spec.Expose.Strategy != cpv1.TunnelingStrategy:
		service := &corev1.Service{}
		found, err := apply.Find(ctx, client.ObjectKey{Namespace: cp.Namespace, Name: names.APIServerService(f.Cluster.Name)}, service, v)
		if found && metav1.IsControlledBy(service, cp) {
			e.Service = service
		}
		return err
	default:
		e.Attachment, err = gateway.Attachment(ctx, v, r.Scope, key, cp.Namespace, routes.Key(cp.Namespace, cp.Name))
	}
	return err
}

// noteDepartures sets Unlisted. A new process counts from the start, which only delays a deletion.
func (r *reconciler) noteDepartures(ctx context.Context, f *assess.Facts) error {
	notes, unlisted := r.memory.of(client.ObjectKeyFromObject(f.ControlPlane)), map[types.UID]time.Time{}
	for i, m := range f.Machines {
		if m.DeletionTimestamp.IsZero() || !f.ControlPlane.Spec.Expose.IsManaged() {
			continue
		}
		listed, err := r.slicesOf(ctx, f, names.APIServerService(f.Cluster.Name))
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(endpoint.BackendsOf(listed), func(b endpoint.Backend) bool { return b.Ready && m.HasAddress(b.Addr()) && !isShared(f, b) }) {
			unlisted[m.UID] = cmp.Or(notes.unlisted[m.UID], f.Now)
		}
		f.Machines[i].Unlisted = unlisted[m.UID]
	}
	notes.unlisted = unlisted
	return nil
}

// isShared reports whether a Machine that is staying has the backend's address, as a successor may.
func isShared(f *assess.Facts, b endpoint.Backend) bool {
	return slices.ContainsFunc(f.Machines, func(m assess.Machine) bool { return m.DeletionTimestamp.IsZero() && m.HasAddress(b.Addr()) })
}

// publishEndpoint writes the Cluster's endpoint, over whatever core has copied from the infrastructure.
func (r *reconciler) publishEndpoint(ctx context.Context, a *assess.Assessment) error {
	n := a.Network
	if a.IsPublished() || !n.Endpoint.IsValid() {
		return nil
	}
	cluster := a.Cluster.DeepCopy()
	key := apply.Key{Owner: a.ControlPlane.UID, Object: "Cluster " + cluster.Name}
	return r.applier.Write(key, fmt.Sprint(n.Endpoint, n.Address), []string{"spec.controlPlaneEndpoint"}, func() error {
		return r.edit(ctx, cluster, func() {
			cluster.Spec.ControlPlaneEndpoint = n.Endpoint
			delete(cluster.Annotations, cpv1.EndpointAddressAnnotation)
			if n.Address.IsValid() {
				metav1.SetMetaDataAnnotation(&cluster.ObjectMeta, cpv1.EndpointAddressAnnotation, n.Address.String())
			}
		})
	})
}

// keepVirtual keeps the workload cluster's part of the virtual address. It returns nil once every node's agent works.
func (r *reconciler) keepVirtual(ctx context.Context, a *assess.Assessment) error {
	n, cluster := a.Network, client.ObjectKeyFromObject(a.Cluster)
	if !n.Advertise.IsValid() {
		return nil
	}
	if a.Workload == nil || !a.State.Initialized {
		return &outcome.WaitError{Reason: clusterv1.NotAvailableReason, Message: "Waiting for an API server to answer."}
	}
	ctx, cancel := context.WithTimeout(ctx, agentTimeout)
	defer cancel()
	key := client.ObjectKeyFromObject(a.ControlPlane)
	cached, err := r.workloads.Virtual(ctx, cluster, func() { r.enqueue(key) })
	if err != nil {
		return err
	}
	direct, err := r.workloads.GetUncachedClient(ctx, cluster)
	if err != nil {
		return err
	}
	to := remote{applier: r.applier, owner: a.ControlPlane, cached: cached, direct: direct}
	err = errors.Join(
		keepRemote(ctx, to, desired.KubernetesSlice(n.Advertise), &discoveryv1.EndpointSlice{}),
		keepRemote(ctx, to, desired.KubernetesEndpoints(n.Advertise), &corev1.Endpoints{})) //nolint:staticcheck // Older clients still read it.
	gatewayCA, known := a.GatewayCA()
	if !known || !a.HasDialAddress() {
		// The agents that run are left as they are.
		return errors.Join(err, &outcome.WaitError{Reason: clusterv1.NotAvailableReason, Message: "Waiting for the endpoint. See the EndpointAvailable condition."})
	}
	agent := &appsv1.DaemonSet{}
	if err := errors.Join(err, keepRemote(ctx, to, desired.Agent(r.TunnelImage, n.Addresses, gatewayCA), agent)); err != nil {
		return err
	}
	if message := status.AgentTrouble(agent, r.TunnelImage); message != "" {
		return &outcome.WaitError{Reason: cpv1.AgentNotReadyReason, Message: message}
	}
	return nil
}

// remote is a workload cluster to apply objects in.
type remote struct {
	applier *apply.Applier
	owner   metav1.Object
	cached  client.Reader
	direct  client.Client
}

func keepRemote[T any](ctx context.Context, to remote, wanted *T, cached client.Object) error {
	intent, err := apply.Intent(wanted)
	if err != nil {
		return err
	}
	request := apply.Request{Owner: to.owner.GetUID(), Manager: owned.Manager, Intent: intent, Via: to.direct}
	if found, err := apply.Find(ctx, client.ObjectKeyFromObject(intent), cached, to.cached); err != nil {
		return fmt.Errorf("reading %s %s in the workload cluster: %w", intent.GetKind(), intent.GetName(), err)
	} else if found {
		request.Cached = cached
	}
	return to.applier.Apply(ctx, request)
}

// checkAddresses notes which of some addresses may not be published.
func (r *reconciler) checkAddresses(ctx context.Context, f *assess.Facts, addresses ...netip.Addr) {
	for _, address := range addresses {
		if err := r.Addresses.CheckBackend(ctx, f.Cluster.Namespace, address); err != nil {
			f.Refused[address] = err.Error()
		}
	}
}
