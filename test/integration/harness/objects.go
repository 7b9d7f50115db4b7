package harness

import (
	"cmp"
	"slices"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// Key names an object in the test's namespace.
func (c *Cluster) Key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: c.Namespace, Name: name}
}

// Meta names a new object in the test's namespace.
func (c *Cluster) Meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: c.Namespace, Name: name}
}

// Add creates objects.
func (c *Cluster) Add(objects ...client.Object) {
	c.t.Helper()
	for _, object := range objects {
		c.Expect(Client().Create(c.t.Context(), object)).To(Succeed())
	}
}

// Remove deletes an object.
func (c *Cluster) Remove(object client.Object) {
	c.t.Helper()
	c.Expect(Client().Delete(c.t.Context(), object)).To(Succeed())
}

// Has reports whether the named object exists, and reads it.
func (c *Cluster) Has(name string, into client.Object) bool {
	c.t.Helper()
	err := Client().Get(c.t.Context(), c.Key(name), into)
	c.Expect(client.IgnoreNotFound(err)).To(Succeed())
	return err == nil
}

type object[T any] interface {
	*T
	client.Object
}

// Get waits for an object to exist.
func Get[T any, P object[T]](c *Cluster, name string) P {
	c.t.Helper()
	var out T
	c.Eventually(func() bool { return c.Has(name, P(&out)) }).Should(BeTrue(), "%T %s should exist", out, name)
	return &out
}

// Edit changes an object.
func Edit[T any, P object[T]](c *Cluster, name string, change func(P)) {
	c.t.Helper()
	edited := Get[T, P](c, name)
	before, _ := edited.DeepCopyObject().(client.Object)
	change(edited)
	c.Expect(Client().Patch(c.t.Context(), edited, client.MergeFrom(before))).To(Succeed())
}

// List reads the objects of the test's namespace.
func List[L client.ObjectList](c *Cluster, into L, options ...client.ListOption) L {
	c.t.Helper()
	c.Expect(Client().List(c.t.Context(), into, append(options, client.InNamespace(c.Namespace))...)).To(Succeed())
	return into
}

// PutSecret creates or replaces a Secret as a user would, without labels.
func (c *Cluster) PutSecret(name string, data map[string][]byte) {
	c.t.Helper()
	if c.Has(name, &corev1.Secret{}) {
		Edit(c, name, func(secret *corev1.Secret) { secret.Data = data })
	} else {
		c.Add(&corev1.Secret{ObjectMeta: c.Meta(name), Data: data})
	}
}

// ControlPlane reads the TrellisControlPlane.
func (c *Cluster) ControlPlane() *cpv1.TrellisControlPlane {
	return Get[cpv1.TrellisControlPlane](c, Name)
}

// EditSpec changes the TrellisControlPlane.
func (c *Cluster) EditSpec(change func(*cpv1.TrellisControlPlaneSpec)) {
	c.t.Helper()
	Edit(c, Name, func(cp *cpv1.TrellisControlPlane) { change(&cp.Spec) })
}

// SetPaused pauses or resumes the Cluster.
func (c *Cluster) SetPaused(paused bool) {
	Edit(c, Name, func(cluster *clusterv1.Cluster) { cluster.Spec.Paused = &paused })
}

// Machines returns the control-plane Machines, oldest first.
func (c *Cluster) Machines() []clusterv1.Machine {
	machines := List(c, &clusterv1.MachineList{}, client.HasLabels{clusterv1.MachineControlPlaneLabel}).Items
	slices.SortFunc(machines, func(a, b clusterv1.Machine) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return machines
}

// MachineNames returns the names of Machines.
func (c *Cluster) MachineNames() []string {
	var names []string
	for _, m := range c.Machines() {
		names = append(names, m.Name)
	}
	return names
}

// Events returns the namespace's events, as reason and note.
func (c *Cluster) Events() []string {
	var out []string
	for _, event := range List(c, &eventsv1.EventList{}).Items {
		out = append(out, event.Reason+": "+event.Note)
	}
	return out
}

// Await waits for a condition of the control plane.
func (c *Cluster) Await(conditionType string, status metav1.ConditionStatus, reason string, inMessage ...string) {
	c.t.Helper()
	c.Eventually(c.ControlPlane).Should(HaveCondition(conditionType, status, reason, inMessage...))
}

// Settle waits until the control plane has as many ready and current Machines as it wants, and nothing to do.
func (c *Cluster) Settle() *Cluster {
	c.t.Helper()
	c.Eventually(func(g Gomega) {
		cp := c.ControlPlane()
		g.Expect(cp).To(HaveCondition(cpv1.SettledCondition, metav1.ConditionTrue, cpv1.SettledReason))
		s := cp.Status
		for _, count := range []*int32{s.Replicas, s.ReadyReplicas, s.AvailableReplicas, s.UpToDateReplicas} {
			g.Expect(ptr.Deref(count, 0)).To(Equal(*cp.Spec.Replicas))
		}
	}).Should(Succeed())
	return c
}

// SettleWithout waits until the named Machines have been replaced.
func (c *Cluster) SettleWithout(names ...string) {
	c.t.Helper()
	c.Eventually(c.MachineNames).ShouldNot(ContainElement(BeElementOf(names)))
	c.Settle()
}

// HaveCondition matches an object whose condition is about its latest generation.
func HaveCondition(conditionType string, status metav1.ConditionStatus, reason string, inMessage ...string) types.GomegaMatcher {
	matchers := []types.GomegaMatcher{HaveField("Status", status), HaveField("Reason", reason)}
	for _, text := range inMessage {
		matchers = append(matchers, HaveField("Message", ContainSubstring(text)))
	}
	type conditioned interface {
		conditions.Getter
		metav1.Object
	}
	return WithTransform(func(object conditioned) metav1.Condition {
		if found := conditions.Get(object, conditionType); found != nil && found.ObservedGeneration == object.GetGeneration() {
			return *found
		}
		return metav1.Condition{Type: conditionType}
	}, And(matchers...))
}
