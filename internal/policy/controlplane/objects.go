package controlplane

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/status"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
	"github.com/capi-trellis/trellis/util/reasons"
)

// serving returns the objects by which the cluster is reached.
func serving(a *assess.Assessment) []policy.Object {
	if !a.OwnsCluster() {
		return nil
	}
	return append(virtualAddress(a), kubeconfigs(a), internalGroup(a),
		service(a, desired.APIServerService(a.ControlPlane, a.Cluster.Name, a.PinnedEndpoint()), desired.APIServerBackends),
		service(a, desired.EtcdService(a.ControlPlane, a.Cluster.Name), desired.EtcdBackends))
}

// service writes the Service first, because slices would send the traffic of someone else's Service here.
func service(a *assess.Assessment, s desired.Service, backends func(*assess.Assessment, []world.Backend) []world.Backend) policy.Object {
	object := policy.Object{Condition: cpv1.ServicesAvailableCondition, Writes: []policy.Write{policy.Apply{Configuration: s.Object(), Label: owned.Label}}}
	existing, wanted := a.SlicesOf(s.Name), []string{}
	allowed := slices.DeleteFunc(backends(a, world.BackendsOf(existing)), func(b world.Backend) bool { return a.Refused[b.Addr()] != "" })
	for _, slice := range s.Slices(allowed) {
		wanted = append(wanted, *slice.Name)
		object.Writes = append(object.Writes, policy.Apply{Configuration: slice, Label: owned.Label})
	}
	for i, slice := range existing {
		// Kubernetes mirrors a user's Endpoints into slices that carry the Service's labels.
		if !slices.Contains(wanted, slice.Name) && metav1.IsControlledBy(&existing[i], a.ControlPlane) {
			object.Writes = append(object.Writes, policy.Delete{Object: &existing[i]})
		}
	}
	return object
}

// virtualAddress returns the workload cluster's part of advertise mode Virtual.
func virtualAddress(a *assess.Assessment) (objects []policy.Object) {
	if !a.Network.Advertise.IsValid() || a.Workload == nil || !a.State.Initialized {
		return nil
	}
	keep := func(wanted runtime.ApplyConfiguration, seen policy.Resource) {
		objects = append(objects, policy.Object{Condition: cpv1.AgentAvailableCondition, Writes: []policy.Write{policy.Apply{Configuration: wanted, Seen: seen, InWorkload: true}}})
	}
	keep(desired.KubernetesSlice(a.Network.Advertise), a.Workload.Slice)
	keep(desired.KubernetesEndpoints(a.Network.Advertise), a.Workload.Endpoints)
	// Otherwise the agents that run are left as they are.
	if gatewayCA, known := a.GatewayCA(); known && a.HasDialAddress() {
		keep(desired.Agent(a.AgentImage, a.ControlPlane.Spec.Agent.ImagePullSecrets, a.Network.Addresses, gatewayCA), a.Workload.Agent)
	}
	return objects
}

// agentProblem returns nil once every node's agent works.
func agentProblem(a *assess.Assessment) *reasons.Explanation {
	switch _, known := a.GatewayCA(); {
	case a.Workload == nil || !a.State.Initialized:
		return reasons.Explain(clusterv1.NotAvailableReason, "Waiting for an API server to answer.")
	case !known || !a.HasDialAddress():
		return reasons.Explain(clusterv1.NotAvailableReason, "Waiting for the endpoint. See the EndpointAvailable condition.")
	}
	if message := status.AgentTrouble(cmp.Or(a.Workload.Agent, &appsv1.DaemonSet{}), a.AgentImage); message != "" {
		return reasons.Explain(cpv1.AgentNotReadyReason, "%s", message)
	}
	return nil
}

// syncMachines passes on all that needs no rollout.
func syncMachines(a *assess.Assessment, next plan.Step) []policy.Object {
	if !a.OwnsCluster() {
		return nil
	}
	objects := append(reownSecrets(a), publishEndpoint(a), ownTemplate(a))
	isRolling := slices.ContainsFunc(a.Machines, func(m assess.Machine) bool { return !m.State.Outdated && !m.State.Deleting })
	for _, m := range a.Machines {
		objects = append(objects, policy.Keep(policy.ApplyToMachine{Manager: desired.MachineManager, Wanted: desired.Machine(a.ControlPlane, m.Object()), Seen: m.Object()}))
		if !m.State.Deleting {
			objects = append(objects, syncParts(a, m), taintNode(a, m, m.State.Outdated && isRolling))
		}
	}
	if next.IsNone() {
		objects = append(objects, addons(a))
	}
	return objects
}

func syncParts(a *assess.Assessment, m assess.Machine) (object policy.Object) {
	sync := func(kind schema.GroupVersionKind, part policy.Resource) {
		wanted := desired.PartMetadata(a.ControlPlane, a.Cluster.Name, kind, part)
		object.Writes = append(object.Writes, policy.ApplyToMachine{Manager: desired.MetadataManager, Wanted: wanted, Seen: part})
	}
	if m.Infrastructure != nil {
		sync(m.Infrastructure.GroupVersionKind(), m.Infrastructure)
	}
	if m.Config != nil {
		sync(bootstrap.ConfigKind, m.Config)
	}
	if m.Config != nil && m.Spec.Bootstrap.DataSecretName != nil && a.Generator.HasAddedPatience(&m.Config.Spec) {
		object.Writes = append(object.Writes, policy.Change(m.Config, func(config *bootstrapv1.KubeadmConfig) { config.Spec.JoinConfiguration.Timeouts.DiscoverySeconds = nil }))
	}
	// Core turns this annotation into the Machine's certificatesExpiryDate.
	if date := a.DateToNote(m); date != "" {
		object.Writes = append(object.Writes, policy.Change(m.Config, func(config *bootstrapv1.KubeadmConfig) {
			metav1.SetMetaDataAnnotation(&config.ObjectMeta, clusterv1.MachineCertificatesExpiryDateAnnotation, date)
		}))
	}
	return object
}

// taintNode steers the Pods of a drained Node to the new ones, so that a rollout moves them once.
func taintNode(a *assess.Assessment, m assess.Machine, outdated bool) policy.Object {
	if node := a.Workload.Node(m.State.Node); node == nil || world.IsMarkedOutdated(node) == outdated {
		return policy.Object{}
	}
	return policy.Keep(policy.TaintNode{Node: m.State.Node, Outdated: outdated})
}

// addons waits for a settled control plane, as with KCP.
func addons(a *assess.Assessment) policy.Object {
	proxy, dns := a.Past.AddonRepositories(a.ControlPlane.Spec.KubeadmConfigSpec.ClusterConfiguration)
	return policy.Keep(policy.UpdateAddons{ControlPlane: a.ControlPlane, ProxyRepository: proxy, DNSRepository: dns})
}

// publishEndpoint writes the Cluster's endpoint, over whatever core has copied from the infrastructure.
func publishEndpoint(a *assess.Assessment) policy.Object {
	if a.IsPublished() || !a.Network.Endpoint.IsValid() {
		return policy.Object{}
	}
	return policy.Keep(policy.Change(a.Cluster, func(cluster *clusterv1.Cluster) {
		cluster.Spec.ControlPlaneEndpoint = a.Network.Endpoint
		delete(cluster.Annotations, cpv1.EndpointAddressAnnotation)
		if a.Network.Address.IsValid() {
			metav1.SetMetaDataAnnotation(&cluster.ObjectMeta, cpv1.EndpointAddressAnnotation, a.Network.Address.String())
		}
	}))
}

// ownTemplate makes the Cluster an owner of the infrastructure template, so that it moves and goes with it.
func ownTemplate(a *assess.Assessment) policy.Object {
	ref := metav1.OwnerReference{APIVersion: clusterv1.GroupVersion.String(), Kind: clusterv1.ClusterKind, Name: a.Cluster.Name, UID: a.Cluster.UID}
	switch {
	case a.TemplateErr != nil:
		return policy.Keep(policy.Fail{Err: a.TemplateErr})
	case a.Template == nil || util.HasExactOwnerRef(a.Template.GetOwnerReferences(), ref):
		return policy.Object{}
	}
	return policy.Keep(policy.Change(a.Template, func(template *unstructured.Unstructured) {
		template.SetOwnerReferences(util.EnsureOwnerRef(template.GetOwnerReferences(), ref))
	}))
}

// moveBlock keeps the annotation that makes clusterctl move wait. No condition reports a fight over it, so that holds up nothing.
func moveBlock(w world.World) policy.Object {
	cp := w.ControlPlane
	left := certificates.LeftBehind(owned.ClusterOf(cp), slices.Collect(maps.Values(w.Secrets)))
	wanted := metav1.ObjectMeta{Annotations: maps.Clone(cp.Annotations)}
	certificates.SetMoveBlock(&wanted, desired.MoveBlock(cp, left, condition.IsPaused(cp, w.Cluster)))
	if maps.Equal(wanted.Annotations, cp.Annotations) {
		return policy.Object{}
	}
	return policy.Object{Condition: configv1.MovableCondition, Writes: []policy.Write{
		policy.Change(cp, func(cp *cpv1.TrellisControlPlane) { cp.Annotations = wanted.Annotations }),
	}}
}
