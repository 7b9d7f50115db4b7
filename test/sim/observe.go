package sim

import (
	"context"
	"encoding/binary"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/world"
)

// Observe reads the management cluster. Read then takes the workload cluster and etcd in turn, and the world may move between them.
func (r *run) Observe(_ context.Context, live bool) world.World {
	r.from = r.cache
	if live {
		r.from = r.state
	}
	s := r.from.clone()
	r.management = s
	w := world.World{Observation: world.Observation{Now: r.now, Live: live}, ControlPlane: r.controlPlane(s), Cluster: newCluster(s.clusterInitialized, s.published || !r.managed), Secrets: r.secretsOf(s)}
	binary.BigEndian.PutUint64(w.Seed[:], r.random.Uint64())
	if s.deleted {
		for i := range r.machines {
			w.Remaining = append(w.Remaining, r.machines[i].object("", false))
		}
		if r.hasWorkers {
			w.Workers = []string{"Machine worker"}
		}
	}
	r.latest = w
	return w
}

// Read makes the costly reads.
func (r *run) Read(_ context.Context, w world.World, reads world.Reads) world.World {
	if w.Live {
		r.meanwhile()
	}
	if reads.Cluster {
		w.HasCluster = true
		r.readManagement(r.management, &w)
		w.Workload = r.readWorkload(r.from)
		w.EtcdProbe.Watched = r.process.watched != nil
	}
	if reads.Cluster && !w.Live && w.EtcdProbe.Watched {
		w.EtcdProbe.Report, w.EtcdProbe.Target = r.probe(r.cache, *r.process.watched), *r.process.watched
	}
	if reads.Etcd != nil {
		r.process.watched = reads.Etcd
		w.EtcdProbe = world.EtcdProbe{Watched: true, Report: r.probe(r.state, *reads.Etcd), Target: *reads.Etcd}
	}
	if reads.Endpoint != "" {
		w.EndpointAnswers = new(r.answers(r.state))
	}
	if reads.CallAPIServers {
		w.Machines, w.CalledAPIServers = slices.Clone(w.Machines), true
		for i, m := range w.Machines {
			w.Machines[i].Answered = reads.Certificates[m.Name] != "" && r.serves(r.state, r.machineOrNone(m.Name))
		}
	}
	r.latest = w
	return w
}

var endpoint = clusterv1.APIEndpoint{Host: "sim", Port: 30443}

func newCluster(initialized, hasEndpoint bool) *clusterv1.Cluster {
	cluster := &clusterv1.Cluster{ObjectMeta: metav1.ObjectMeta{Name: "sim", UID: clusterUID}}
	if hasEndpoint {
		cluster.Spec.ControlPlaneEndpoint = endpoint
	}
	cluster.Status.Initialization.InfrastructureProvisioned = new(true)
	if initialized {
		cluster.Status.Conditions = []metav1.Condition{{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: metav1.ConditionTrue}}
	}
	return cluster
}

// controlPlaneVersion changes with all of the control plane that Trellis writes.
func (s *state) controlPlaneVersion() string {
	return strconv.FormatBool(s.hasFinalizer) + strconv.FormatBool(s.deleted) + s.annotations[kcpv1.RemediationInProgressAnnotation] + s.annotations[requestAnnotation] + strconv.Itoa(len(s.annotations))
}

func (w *model) controlPlane(s *state) *cpv1.TrellisControlPlane {
	cp := &cpv1.TrellisControlPlane{ObjectMeta: identity, Spec: w.specFor(s.config, false).TrellisControlPlaneSpec}
	cp.Annotations, cp.ResourceVersion = s.annotations, s.controlPlaneVersion()
	cp.Spec.Replicas, cp.Spec.Rollout.Strategy.RollingUpdate.MaxSurge = new(int32(s.replicas)), new(intstr.FromInt(s.surge))
	cp.Spec.Rollout.ParallelProvisioning = &w.early
	cp.Spec.Remediation.RetryPeriodSeconds = new(int32(20))
	cp.Status.Initialization.ControlPlaneInitialized = new(s.statusInitialized)
	if w.scheduled {
		cp.Spec.Etcd.Maintenance.Snapshots = snapshots
	}
	if s.hasFinalizer {
		cp.Finalizers = []string{cpv1.Finalizer}
	}
	if s.deleted {
		cp.DeletionTimestamp = new(metav1.NewTime(s.now))
	}
	return cp
}

func (r *run) readManagement(s *state, w *world.World) {
	w.RecordObject, w.Record, w.Template = s.stored, s.record, r.template
	w.Snapshot, w.Stored, w.Defragmentation = r.process.snapshot, r.process.stored, r.process.defragmentation
	w.Contact = world.Contact{Watched: time.Hour, Ever: true}
	listed := discoveryv1.EndpointSlice{ObjectMeta: r.sliceMeta, Ports: []discoveryv1.EndpointPort{{Port: new(bootstrap.DefaultAPIServerPort)}}}
	for i := range s.machines {
		m := &s.machines[i]
		if m.listed {
			listed.Endpoints = append(listed.Endpoints, discoveryv1.Endpoint{Addresses: []string{m.address()}})
		}
		own := r.specFor(m.config, m.forInit)
		read := world.Machine{Machine: m.object(own.Version, r.managed), Parts: world.Parts{Config: m.configWith(own.config)}, Served: world.Served{Certificate: r.served}}
		if m.phase >= rendered {
			read.NodeCertificates = r.heldBy(m)
		}
		switch {
		case m.lost:
		case m.ownerless:
			w.Foreign = append(w.Foreign, read.Machine)
		default:
			w.Machines = append(w.Machines, read)
		}
	}
	for _, p := range s.parts {
		made := world.Parts{Config: &bootstrapv1.KubeadmConfig{ObjectMeta: metav1.ObjectMeta{Name: p.name, OwnerReferences: []metav1.OwnerReference{{UID: identity.UID}}}}}
		if p.hasInfrastructure {
			made.Infrastructure = &unstructured.Unstructured{}
			made.Infrastructure.SetName(p.name)
			made.Infrastructure.SetOwnerReferences(made.Config.OwnerReferences)
		}
		w.Unattached = append(w.Unattached, made)
	}
	if s.hasService {
		w.Service = &corev1.Service{Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeNodePort, Ports: []corev1.ServicePort{{NodePort: endpoint.Port}}}}
		w.Slices = []discoveryv1.EndpointSlice{listed}
		r.process.unlisted = w.NoteDepartures(r.process.unlisted)
	}
}

func (m *machine) address() string {
	return "10.0." + strconv.Itoa(m.serial/250) + "." + strconv.Itoa(1+m.serial%250)
}

func (m *machine) object(version string, needsAddress bool) *clusterv1.Machine {
	out := &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{
		Name: m.name, UID: types.UID(m.name), CreationTimestamp: metav1.NewTime(m.created), Annotations: map[string]string{kcpv1.RemediationForAnnotation: m.remediationFor},
	}}
	out.Spec.Version, out.Spec.Bootstrap.ConfigRef = version, clusterv1.ContractVersionedObjectReference{APIGroup: bootstrap.ConfigKind.Group, Kind: bootstrap.ConfigKind.Kind}
	mark := func(conditionType string, status metav1.ConditionStatus, reason string) {
		out.Status.Conditions = append(out.Status.Conditions, metav1.Condition{Type: conditionType, Status: status, Reason: reason})
	}
	if m.phase >= rendered {
		out.Spec.Bootstrap.DataSecretName = &out.Name
	}
	if m.phase >= provisioned {
		out.Spec.ProviderID = m.name
	}
	// Some infrastructure providers report no address, which leaves a new member without a Machine for a while.
	if m.phase >= provisioned && (needsAddress || m.serial%2 == 0) {
		out.Status.Addresses = clusterv1.MachineAddresses{{Type: clusterv1.MachineInternalIP, Address: m.address()}}
	}
	if m.nodeRef {
		out.Status.NodeRef.Name = m.name
	}
	if m.hooked {
		out.Annotations[kcpv1.PreTerminateHookCleanupAnnotation] = ""
	}
	if m.deleting {
		out.DeletionTimestamp = new(out.CreationTimestamp)
	}
	if m.drained {
		mark(clusterv1.MachineDeletingCondition, metav1.ConditionTrue, clusterv1.MachineDeletingWaitingForPreTerminateHookReason)
	}
	if m.failed {
		mark(clusterv1.MachineHealthCheckSucceededCondition, metav1.ConditionFalse, "")
		mark(clusterv1.MachineOwnerRemediatedCondition, metav1.ConditionFalse, "")
	}
	return out
}

var readyPod = corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}

func (w *model) readWorkload(s *state) *world.Workload {
	if !w.answers(s) {
		return nil
	}
	seen := &world.Workload{
		KubeadmConfig: &corev1.ConfigMap{Data: map[string]string{world.ClusterConfigurationKey: s.kubeadmConfig}},
		Nodes:         make([]corev1.Node, 0, len(s.machines)), Pods: make([]corev1.Pod, 0, 4*len(s.machines)),
	}
	for _, m := range s.machines {
		if m.phase < registered {
			continue
		}
		node := corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: m.name}, Spec: corev1.NodeSpec{ProviderID: m.name}}
		if m.noticed {
			node.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable}}
		}
		seen.Nodes = append(seen.Nodes, node)
		// The Pods of a host that is off keep their status.
		if m.phase < ready || m.apiDown || m.memberDown || m.schedulerDown {
			continue
		}
		for _, component := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd"} {
			seen.Pods = append(seen.Pods, corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: world.PodName(component, m.name)}, Status: readyPod})
		}
	}
	return seen
}
