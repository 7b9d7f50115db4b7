package harness

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"

	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

// EtcdLabel is on all that belongs to a TrellisEtcd.
const EtcdLabel = "trellis.cluster.x-k8s.io/etcd"

// NewEtcd returns a TrellisEtcd for the test to add, on a node port that leads to its ready Pods.
func (c *Cluster) NewEtcd(name string, replicas int32) *cpv1.TrellisEtcd {
	var running sync.WaitGroup
	if c.Pods == nil {
		c.Pods = &Pods{c: c, dir: c.t.TempDir(), network: process.Port(c.t), running: map[types.UID]*container{}}
		running.Go(func() { c.Pods.run(c.t.Context()) })
		c.t.Cleanup(running.Wait)
	}
	port := process.Port(c.t)
	listener, err := process.Listen(c.t, port)
	c.Expect(err).NotTo(HaveOccurred())
	go relay.Accept(listener, slog.Default(), func(in *net.TCPConn) { go c.balance(c.t.Context(), name, in) })
	return &cpv1.TrellisEtcd{ObjectMeta: c.Meta(name), Spec: cpv1.TrellisEtcdSpec{
		Version: "v3.6.14", Replicas: replicas, Mesh: cpv1.EtcdMesh{ExtraIPAddresses: []string{"127.0.0.1"}},
		Expose: cpv1.EtcdExpose{Strategy: cpv1.EtcdNodePortStrategy, Host: etcdtest.RoutedHost, Port: int32(port)},
	}}
}

// balance stands in for kube-proxy.
func (c *Cluster) balance(ctx context.Context, etcd string, in *net.TCPConn) {
	defer func() { _ = in.Close() }()
	var pods corev1.PodList
	_ = management.cache.List(ctx, &pods, client.InNamespace(c.Namespace), client.MatchingLabels{EtcdLabel: etcd})
	for _, i := range rand.Perm(len(pods.Items)) {
		if status := pods.Items[i].Status; len(status.Conditions) > 0 && status.Conditions[0].Status == corev1.ConditionTrue {
			if out, err := relay.Dial(ctx, onLoopback(status.PodIP)+":2379"); err == nil {
				relay.Join(in, out, &relay.Traffic{}, nil)
				return
			}
		}
	}
}

// HostedEtcd returns a poller for a TrellisEtcd.
func (c *Cluster) HostedEtcd(name string) func() *cpv1.TrellisEtcd {
	return func() *cpv1.TrellisEtcd { return Get[cpv1.TrellisEtcd](c, name) }
}

// SettleEtcd waits until a TrellisEtcd is at rest without the members of these IDs, and returns its members.
func (c *Cluster) SettleEtcd(name string, without ...string) (members []cpv1.EtcdMemberStatus) {
	c.t.Helper()
	c.Eventually(func(g Gomega) {
		e := c.HostedEtcd(name)()
		g.Expect(e).To(HaveCondition(cpv1.SettledCondition, metav1.ConditionTrue, cpv1.SettledReason))
		members = e.Status.Members
		g.Expect(members).To(And(HaveLen(int(e.Spec.Replicas)), HaveEach(HaveField("Healthy", true))))
		for _, id := range without {
			g.Expect(members).NotTo(ContainElement(HaveField("ID", id)))
		}
	}).Should(Succeed())
	return members
}

// EtcdClient connects through the node port.
func (c *Cluster) EtcdClient(name string) *clientv3.Client {
	data := Get[corev1.Secret](c, name+"-etcd-authority").Data
	ca, err := certs.Load(data["tls.crt"], data["tls.key"])
	c.Expect(err).NotTo(HaveOccurred())
	etcd, err := clientv3.New(clientv3.Config{
		Endpoints: []string{fmt.Sprint("https://127.0.0.1:", c.HostedEtcd(name)().Spec.Expose.Port)}, TLS: ca.Issue("test").ClientConfig(ca), Logger: zap.NewNop(),
	})
	c.Expect(err).NotTo(HaveOccurred())
	c.t.Cleanup(func() { _ = etcd.Close() })
	return etcd
}

// RemoveEtcd deletes a TrellisEtcd, and stands in for the garbage collector.
func (c *Cluster) RemoveEtcd(name string) {
	e := c.HostedEtcd(name)()
	c.Remove(e)
	c.Eventually(func() bool { return c.Has(name, &cpv1.TrellisEtcd{}) }).Should(BeFalse())
	for object, names := range map[client.Object][]string{
		&appsv1.StatefulSet{}: {"member"}, &policyv1.PodDisruptionBudget{}: {"member"}, &corev1.Secret{}: {"member", "authority"}, &corev1.Service{}: {"peers", "clients"},
	} {
		for _, suffix := range names {
			found, _ := object.DeepCopyObject().(client.Object)
			switch {
			case !c.Has(name+"-etcd-"+suffix, found) || !metav1.IsControlledBy(found, e):
			case len(found.GetOwnerReferences()) == 1:
				c.Remove(found)
			default:
				found.SetOwnerReferences(slices.DeleteFunc(found.GetOwnerReferences(), func(ref metav1.OwnerReference) bool { return ref.UID == e.UID }))
				c.Expect(Client().Update(c.t.Context(), found)).To(Succeed())
			}
		}
	}
	c.Eventually(func() []corev1.Pod { return List(c, &corev1.PodList{}, client.MatchingLabels{EtcdLabel: name}).Items }).Should(BeEmpty())
}

// Kill ends the processes of Pods at one stroke, and empties their volumes if wipe is set. They start again.
func (p *Pods) Kill(wipe bool, names ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, name := range names {
		p.running[Get[corev1.Pod](p.c, name).UID].stop()
		if wipe {
			p.c.Expect(os.RemoveAll(filepath.Join(p.volume(name), "data"))).To(Succeed())
		}
	}
}
