package sim

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// observe reads the three sources in turn, as the controller does, and calls between after each.
func (w *world) observe(s *state, between func()) *assess.Facts {
	seen := s.clone()
	f := w.readManagement(seen)
	between()
	w.readWorkload(s, f)
	between()
	if w.external {
		w.readExternalEtcd(s, seen, f)
	} else {
		w.readStackedEtcd(s, f)
	}
	return f
}

func newCluster(initialized bool) *clusterv1.Cluster {
	cluster := &clusterv1.Cluster{ObjectMeta: metav1.ObjectMeta{Name: "sim"}}
	cluster.Spec.ControlPlaneEndpoint = clusterv1.APIEndpoint{Host: "sim", Port: 6443}
	cluster.Status.Initialization.InfrastructureProvisioned = new(true)
	if initialized {
		cluster.Status.Conditions = []metav1.Condition{{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: metav1.ConditionTrue}}
	}
	return cluster
}

func (w *world) readManagement(s *state) *assess.Facts {
	wanted := w.specFor(s.config, false)
	cp := &cpv1.TrellisControlPlane{Spec: wanted.TrellisControlPlaneSpec}
	cp.UID, cp.Annotations = "uid", map[string]string{kcpv1.RemediationInProgressAnnotation: s.pending}
	cp.Spec.Replicas, cp.Spec.Rollout.Strategy.RollingUpdate.MaxSurge = new(int32(s.replicas)), new(intstr.FromInt(s.surge))
	cp.Spec.Remediation.RetryPeriodSeconds = new(int32(20))
	cp.Status.Initialization.ControlPlaneInitialized = new(s.statusInitialized)
	f := &assess.Facts{
		Now: w.now, ControlPlane: cp, Cluster: newCluster(s.clusterInitialized), Generator: wanted.generator, Rendered: wanted.rendered, Record: s.record,
		RecordObject: &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Generation: int64(s.recordVersion)}},
	}
	for i := range s.machines {
		m := &s.machines[i]
		if m.lost {
			continue
		}
		own := w.specFor(m.config, m.forInit)
		read := assess.Machine{Machine: m.object(own.Version), Config: own.config}
		key := [2]specKey{{config: s.config, external: w.external}, {config: m.config, forInit: m.forInit}}
		read.ConfigDifferences = remember(w.differences, key, func() []string { return wanted.generator.Differences(own.config) })
		if m.phase >= rendered {
			read.Held = w.heldBy(m)
		}
		f.Machines = append(f.Machines, read)
	}
	w.resolveCertificates(s, f)
	return f
}

func (m *machine) object(version string) *clusterv1.Machine {
	out := &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{
		Name: m.name, CreationTimestamp: metav1.NewTime(m.created), Annotations: map[string]string{kcpv1.RemediationForAnnotation: m.remediationFor},
	}}
	out.Spec.Version = version
	mark := func(conditionType string, status metav1.ConditionStatus, reason string) {
		out.Status.Conditions = append(out.Status.Conditions, metav1.Condition{Type: conditionType, Status: status, Reason: reason})
	}
	if m.phase >= provisioned {
		out.Spec.ProviderID = m.name
	}
	// Some infrastructure providers report no address, which leaves a new member without a Machine for a while.
	if m.phase >= provisioned && m.name[len(m.name)-1]%2 == 0 {
		out.Status.Addresses = clusterv1.MachineAddresses{{Address: "ip-" + m.name}}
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

func (w *world) readWorkload(s *state, f *assess.Facts) {
	if !w.answers(s) {
		return
	}
	f.Workload = &workload.Snapshot{KubeadmConfig: &corev1.ConfigMap{}}
	f.Alignment = remember(w.alignments, [2]string{s.kubeadmConfig, f.Rendered}, func() bootstrap.Alignment {
		return must(f.Generator.Align(s.kubeadmConfig, f.Rendered, f.Past))
	})
	for _, m := range s.machines {
		if m.phase < registered {
			continue
		}
		node := corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: m.name}, Spec: corev1.NodeSpec{ProviderID: m.name}}
		if m.noticed {
			node.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable}}
		}
		f.Workload.Nodes = append(f.Workload.Nodes, node)
		// The Pods of a host that is off keep their status.
		if m.phase < ready || m.apiDown || m.memberDown || m.schedulerDown {
			continue
		}
		for _, component := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd"} {
			f.Workload.Pods = append(f.Workload.Pods, corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: workload.PodName(component, m.name)}, Status: readyPod})
		}
	}
}

func (w *world) readStackedEtcd(s *state, f *assess.Facts) {
	if f.Workload == nil {
		return
	}
	f.Etcd = &etcd.Report{}
	anyHealthy := false
	for _, node := range f.NodeNames() {
		endpoint := etcd.Endpoint{URL: assess.MemberURL(node), State: etcd.Unreachable}
		if own := s.memberOf(node); own != nil && s.runs(*own) && w.answers(s) {
			endpoint.State, endpoint.ClusterID, endpoint.MemberID, endpoint.LeaderID = etcd.Healthy, w.dataCluster, own.id, s.leader
			anyHealthy = true
			if s.alarm {
				endpoint.Alarms = []string{"NOSPACE"}
			}
		}
		f.Etcd.Endpoints = append(f.Etcd.Endpoints, endpoint)
	}
	for _, m := range s.members {
		member := etcd.Member{ID: m.id, IsLearner: m.learner, PeerHosts: []string{"ip-" + m.host}}
		if m.named {
			member.Name = m.host
		}
		if anyHealthy {
			f.Etcd.Members = append(f.Etcd.Members, member)
		}
	}
}

// readExternalEtcd probes the endpoints and the certificate of seen.
func (w *world) readExternalEtcd(s, seen *state, f *assess.Facts) {
	if seen.client == absent {
		return
	}
	f.Etcd = &etcd.Report{}
	for _, url := range endpointLists[seen.config.endpoints] {
		endpoint := etcd.Endpoint{URL: url, State: etcd.Healthy, ClusterID: clusterAt(seen.config.endpoints)}
		switch {
		case w.blind:
			endpoint.State, endpoint.ClusterID = etcd.Unreachable, 0
		case seen.client == refusedClient:
			endpoint.State, endpoint.ClusterID = etcd.Refused, 0
		case s.etcdDown:
			endpoint.State = etcd.NoQuorum
		case s.alarm:
			endpoint.Alarms = []string{"NOSPACE"}
		}
		f.Etcd.Endpoints = append(f.Etcd.Endpoints, endpoint)
	}
	if s.endpointDown {
		f.Etcd.Endpoints = append(f.Etcd.Endpoints, etcd.Endpoint{State: etcd.Down})
	}
	if w.answers(s) {
		f.Etcd.Indirect = etcd.Ready
	}
}
