package controlplane

import (
	"errors"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// replacing has an external etcd and two replicas, of which one Machine is drained and waits to be released.
func replacing() world.World {
	ca := certs.NewCA("ca")
	w := world.World{
		Observation: world.Observation{Now: time.Now(), Live: true}, HasCluster: true,
		ControlPlane: &cpv1.TrellisControlPlane{ObjectMeta: metav1.ObjectMeta{Name: "demo", UID: "uid", Finalizers: []string{cpv1.Finalizer}}},
		Cluster:      &clusterv1.Cluster{ObjectMeta: metav1.ObjectMeta{Name: "demo"}}, Workload: &world.Workload{}, Template: &unstructured.Unstructured{},
		Secrets: map[string]*corev1.Secret{"demo-apiserver-etcd-client": {Data: ca.Issue("client").Data()}, "demo-etcd": {Data: certificates.SecretData{corev1.TLSCertKey: ca.PEM()}}},
	}
	for _, name := range []string{"demo-ca", "demo-sa", "demo-proxy"} {
		w.Secrets[name] = &corev1.Secret{Data: certs.NewCA(name).Data()}
	}
	spec := &w.ControlPlane.Spec
	spec.Version, spec.Replicas = "v1.34.3", new(int32(2))
	spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External = bootstrapv1.ExternalEtcd{Endpoints: []string{"https://a"}, CAFile: "/ca", CertFile: "/crt", KeyFile: "/key"}
	w.Cluster.Spec.ControlPlaneEndpoint = clusterv1.APIEndpoint{Host: "api.example.test", Port: 1}
	w.Cluster.Status.Initialization.InfrastructureProvisioned = new(true)
	w.Cluster.Status.Conditions = []metav1.Condition{{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: metav1.ConditionTrue}}
	for _, name := range []string{"leaving", "staying"} {
		m := &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{kcpv1.PreTerminateHookCleanupAnnotation: ""}}}
		m.Spec.Version, m.Status.NodeRef.Name = spec.Version, name
		w.Machines = append(w.Machines, world.Machine{Machine: m, Answered: true, Served: world.Served{At: w.Now}})
		w.Workload.Nodes = append(w.Workload.Nodes, corev1.Node{ObjectMeta: m.ObjectMeta})
		for _, component := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"} {
			w.Workload.Pods = append(w.Workload.Pods, corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{Name: world.PodName(component, name)},
				Status:     corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
			})
		}
	}
	w.Machines[0].DeletionTimestamp = new(metav1.Now())
	w.Machines[0].Status.Conditions = []metav1.Condition{{
		Type: clusterv1.MachineDeletingCondition, Status: metav1.ConditionTrue, Reason: clusterv1.MachineDeletingWaitingForPreTerminateHookReason,
	}}
	return w
}

// decide answers the reads that a decision asks for: etcd is healthy, and the API servers answer as the Machines say.
func decide(g *WithT, w world.World) policy.Decision {
	a, err := Assess(w)
	g.Expect(err).NotTo(HaveOccurred())
	w.Workload.KubeadmConfig = &corev1.ConfigMap{Data: map[string]string{world.ClusterConfigurationKey: a.Rendered}}
	d := Decide(w)
	if d.Needs.Etcd != nil {
		w.EtcdProbe = world.EtcdProbe{Target: *d.Needs.Etcd, Report: &probe.Report{Endpoints: []probe.Endpoint{{State: probe.Healthy}}}}
		d = Decide(w)
	}
	if d.Needs.CallAPIServers {
		w.CalledAPIServers = true
		d = Decide(w)
	}
	g.Expect(d.Needs).To(BeZero())
	return d
}

func TestWhichStepComesFirst(t *testing.T) {
	const onlyTheRecord = "Updating the record"
	silent := func(w *world.World) { w.Machines[1].Answered = false }
	for name, tc := range map[string]struct {
		change func(*world.World)
		want   string
	}{
		"a drained Machine goes":             {func(*world.World) {}, "Releasing the host of Machine leaving"},
		"unless the other is silent":         {silent, "Creating a Machine"},
		"whose successor needs its template": {func(w *world.World) { silent(w); w.Template = nil }, onlyTheRecord},
		"a defragmentation holds Machines":   {func(w *world.World) { w.Defragmentation.Running = true }, onlyTheRecord},
		"a pause holds all":                  {func(w *world.World) { w.Cluster.Spec.Paused = new(true) }, ""},
		"so does a failure to observe":       {func(w *world.World) { w.Err = errors.New("unreadable") }, ""},
		"an ownerless Machine is adopted": {func(w *world.World) {
			w.Foreign = []*clusterv1.Machine{{}}
			w.Foreign[0].Spec.Bootstrap.ConfigRef = clusterv1.ContractVersionedObjectReference{APIGroup: bootstrap.ConfigKind.Group, Kind: bootstrap.ConfigKind.Kind}
		}, "Adopting"},
		"one of another bootstrap provider is not": {func(w *world.World) { w.Foreign = []*clusterv1.Machine{{}} }, ""},
		"parts without a Machine go": {func(w *world.World) {
			w.Unattached = []world.Parts{{Config: &bootstrapv1.KubeadmConfig{ObjectMeta: metav1.ObjectMeta{OwnerReferences: []metav1.OwnerReference{{UID: "uid"}}}}}}
			w.Defragmentation.Running = true
		}, "Deleting the parts"},
		"but not those that a restore left without owners": {func(w *world.World) {
			w.Unattached, w.Defragmentation.Running = []world.Parts{{Config: &bootstrapv1.KubeadmConfig{}}}, true
		}, onlyTheRecord},
	} {
		g, w := NewWithT(t), replacing()
		tc.change(&w)
		step := decide(g, w).Step
		g.Expect(step.Acts()).To(Equal(tc.want != ""), name)
		g.Expect(step.Message).To(HavePrefix(tc.want), name)
	}
}

func TestACreationThatFailsEndsItsPassWithAnError(t *testing.T) {
	g, w := NewWithT(t), replacing()
	orphan := &bootstrapv1.KubeadmConfig{ObjectMeta: metav1.ObjectMeta{OwnerReferences: []metav1.OwnerReference{{UID: "uid"}}}}
	w.Machines[1].Answered, w.Unattached = false, []world.Parts{{Config: orphan}}
	step := decide(g, w).Step
	g.Expect(step.Message).To(Equal("Creating a Machine"), "a step of its own that removes the last try's parts would reset the back-off")
	g.Expect(step.Writes[0]).To(Equal(policy.Delete{Object: orphan}))
}

func TestAPauseEndsTheJobsEvenIfAReadFails(t *testing.T) {
	w := replacing()
	w.Cluster.Spec.Paused, w.Err = new(true), errors.New("unreadable")
	NewWithT(t).Expect(Decide(w)).To(And(HaveField("Objects", ConsistOf(policy.Keep(policy.StopWatching{}))), HaveField("Err", w.Err)))
}
