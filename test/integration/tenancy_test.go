//go:build slow

package integration

import (
	"context"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/test/integration/harness"
	"github.com/capi-trellis/trellis/util/netguard"
)

// tenant acts with the role edit in its namespace. Its neighbour owns the gateway, and has a cluster on it.
type tenant struct {
	*harness.Cluster
	t         *testing.T
	user      client.Client
	neighbour *harness.Cluster
	s3        *s3test.Server
}

// edit changes an object as the tenant.
func (x tenant) edit(object client.Object, change func()) {
	x.t.Helper()
	before, _ := object.DeepCopyObject().(client.Object)
	change()
	x.Expect(x.user.Patch(x.t.Context(), object, client.MergeFrom(before))).To(Succeed())
}

// addCluster creates a Cluster whose infrastructure never comes, which is enough to claim names.
func (x tenant) addCluster(name string, change func(*cpv1.TrellisControlPlaneSpec)) func() *cpv1.TrellisControlPlane {
	x.t.Helper()
	return x.add(x.clusterOn(noInfrastructure, name, change))
}

var noInfrastructure = clusterv1.ContractVersionedObjectReference{APIGroup: harness.InfrastructureRef("").APIGroup, Kind: "DevCluster", Name: "none"}

const insecure = "insecure-skip-tls-verify: true"

// kubeconfig takes the fields of its cluster and its user in YAML.
func kubeconfig(server, cluster, user string) []byte {
	return fmt.Appendf(nil, `{apiVersion: v1, kind: Config, current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}],
		clusters: [{name: c, cluster: {server: %q, %s}}], users: [{name: u, user: {%s}}]}`, server, cluster, user)
}

// addProvisioned creates a Cluster that needs no infrastructure, so managers connect to it, with this kubeconfig. It gets no Machine.
func (x tenant) addProvisioned(name string, kubeconfig []byte, change func(*cpv1.TrellisControlPlaneSpec)) func() *cpv1.TrellisControlPlane {
	x.t.Helper()
	x.Expect(x.user.Create(x.t.Context(), &corev1.Secret{ObjectMeta: x.Meta(name + "-kubeconfig"), Data: map[string][]byte{"value": kubeconfig}})).To(Succeed())
	return x.add(x.clusterOn(clusterv1.ContractVersionedObjectReference{}, name, change))
}

func (x tenant) clusterOn(infrastructure clusterv1.ContractVersionedObjectReference, name string, change func(*cpv1.TrellisControlPlaneSpec)) (*cpv1.TrellisControlPlane, *clusterv1.Cluster) {
	cp := &cpv1.TrellisControlPlane{ObjectMeta: x.Meta(name), Spec: *x.Spec.DeepCopy()}
	cp.Spec.Expose = cpv1.Expose{Strategy: cpv1.TunnelingStrategy, GatewayRef: cpv1.GatewayReference{Namespace: x.neighbour.Namespace, Name: harness.Gateway}}
	cp.Spec.MachineTemplate.Spec.InfrastructureRef.Name = "none"
	change(&cp.Spec)
	cluster := &clusterv1.Cluster{ObjectMeta: x.Meta(name), Spec: clusterv1.ClusterSpec{
		ControlPlaneRef:   clusterv1.ContractVersionedObjectReference{APIGroup: cpv1.GroupVersion.Group, Kind: cpv1.TrellisControlPlaneKind, Name: name},
		InfrastructureRef: infrastructure,
	}}
	return cp, cluster
}

func (x tenant) add(cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) func() *cpv1.TrellisControlPlane {
	x.t.Helper()
	name := cp.Name
	x.Expect(x.user.Create(x.t.Context(), cluster)).To(Succeed())
	cp.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(cluster, clusterv1.GroupVersion.WithKind("Cluster"))}
	x.Expect(x.user.Create(x.t.Context(), cp)).To(Succeed())
	return func() *cpv1.TrellisControlPlane { return harness.Get[cpv1.TrellisControlPlane](x.Cluster, name) }
}

// decoy stands in for a service on the manager's own host. It counts the requests of Trellis; core reads kubeconfigs too.
func (x tenant) decoy() (address string, visits func() int32) {
	var count atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.UserAgent(), "trellis") {
			count.Add(1)
		}
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	x.t.Cleanup(server.Close)
	return server.URL, count.Load
}

// idleKubeconfig leads to no API server.
func (x tenant) idleKubeconfig() []byte {
	return kubeconfig("https://"+process.Address(process.Port(x.t)), insecure, "token: none")
}

// trap counts the connections to a loopback address that the manager's operator has not allowed.
func (x tenant) trap() (address string, connections func() int32) {
	var count atomic.Int32
	listener, err := (&net.ListenConfig{}).Listen(x.t.Context(), "tcp", "127.0.0.2:0")
	x.Expect(err).NotTo(HaveOccurred())
	x.t.Cleanup(func() { _ = listener.Close() })
	go relay.Accept(listener, slog.Default(), func(conn *net.TCPConn) {
		count.Add(1)
		_ = conn.Close()
	})
	return listener.Addr().String(), count.Load
}

// watchNeighbour asks its API server through the gateway, on a new connection each time, until the returned function is called.
func (x tenant) watchNeighbour() (stop func()) {
	config, err := clientcmd.RESTConfigFromKubeConfig(harness.Get[corev1.Secret](x.neighbour, "demo-kubeconfig").Data["value"])
	x.Expect(err).NotTo(HaveOccurred())
	secured, err := rest.TLSConfigFor(config)
	x.Expect(err).NotTo(HaveOccurred())
	api := &http.Client{Transport: &http.Transport{TLSClientConfig: secured, DisableKeepAlives: true}}
	ctx, cancel := context.WithCancel(x.t.Context())
	var asking sync.WaitGroup
	requests := 0
	asking.Go(func() {
		for ; relay.Sleep(ctx, 50*time.Millisecond); requests++ {
			request, _ := http.NewRequestWithContext(ctx, http.MethodGet, config.Host+"/api/v1/namespaces/default", nil)
			response, err := api.Do(request)
			if err == nil {
				_ = response.Body.Close()
			}
			if ctx.Err() == nil && (err != nil || response.StatusCode != http.StatusOK) {
				x.t.Errorf("a request of the neighbour has failed: %v %v", response, err)
			}
		}
	})
	return func() {
		cancel()
		asking.Wait()
		x.t.Logf("the neighbour made %d requests", requests)
		x.Expect(requests).To(BeNumerically(">", 20))
	}
}

func TestATenantAffectsOnlyItsOwnNamespace(t *testing.T) {
	owner := harness.New(t, 1)
	x := tenant{Cluster: owner.NewNeighbour(), t: t, neighbour: owner, s3: s3test.Start(t, "127.0.0.1")}
	x.user = x.Editor()
	gateway := owner.UseGateway()
	gateway.Spec.AllowedNamespaces.From, gateway.Spec.Address, gateway.Spec.Limits.Connections = cpv1.AllNamespaces, "192.0.2.1", 200
	owner.Spec.Expose.Host = "localhost"
	owner.Add(gateway)
	owner.Create().RunGateway()
	// The tenant's first cluster runs, on an endpoint of its own.
	x.Spec.Expose = cpv1.Expose{Strategy: cpv1.NodePortStrategy, Host: "localhost", Port: x.Hosts.Port()}
	x.Create()
	owner.Settle()
	x.Settle()
	machines := owner.MachineNames()
	defer x.watchNeighbour()()

	x.triesImagesAndPlacement()
	x.triesNames()
	x.triesEndpoints()
	x.triesMachineAddresses()
	x.triesKubeconfigs()
	x.reachesEveryLimit()

	owner.Settle()
	owner.Expect(owner.MachineNames()).To(Equal(machines))
}

func (x tenant) triesImagesAndPlacement() {
	try := func(user client.Client, spec cpv1.TrellisEtcdSpec) error {
		spec.Version = "v3.6.14"
		return user.Create(x.t.Context(), &cpv1.TrellisEtcd{ObjectMeta: x.Meta("store"), Spec: spec}, client.DryRunAll)
	}
	for _, repository := range []string{"example.test/miner", harness.MirrorRepository + "/below", "gcr.io/etcd-development/etcd-not"} {
		x.Expect(try(x.user, cpv1.TrellisEtcdSpec{ImageRepository: repository})).To(MatchError(And(ContainSubstring(repository), ContainSubstring("--extra-etcd-repositories"))))
	}
	x.Expect(try(x.user, cpv1.TrellisEtcdSpec{ImageRepository: harness.MirrorRepository})).To(Succeed())

	author, placed := x.Author(), cpv1.PodSettings{PriorityClassName: "system-cluster-critical"}
	x.Expect(try(author, cpv1.TrellisEtcdSpec{Pods: placed})).To(MatchError(ContainSubstring("author may not create Pods")))
	own := &cpv1.TrellisGateway{ObjectMeta: x.Meta("own"), Spec: cpv1.TrellisGatewaySpec{Domain: "own.test", Pods: placed}}
	x.Expect(author.Create(x.t.Context(), own, client.DryRunAll)).To(MatchError(ContainSubstring("author may not create Pods")))
	x.Expect(try(author, cpv1.TrellisEtcdSpec{})).To(Succeed())
	own.Spec.Address, own.Spec.TLSRoutes.ParentRefs = "192.0.2.1", []cpv1.ParentReference{{Name: "front"}}
	x.Expect(x.user.Create(x.t.Context(), own, client.DryRunAll)).To(MatchError(ContainSubstring("editor may not create TLSRoutes")))
	x.Expect(try(x.user, cpv1.TrellisEtcdSpec{Pods: placed})).To(Succeed(), "this user could create such a Pod anyway")
}

func (x tenant) triesNames() {
	cp := x.addCluster("names", func(*cpv1.TrellisControlPlaneSpec) {})
	x.Eventually(cp).Should(harness.HaveCondition(endpointAvailable, yes, "Available"))
	ask := func(host string) {
		object := cp()
		x.edit(object, func() { object.Spec.Expose.Host = host })
	}
	for _, host := range []string{"localhost", "prod.k8s.test", "next." + x.neighbour.Namespace + ".k8s.test", "login.corp.test"} {
		ask(host)
		x.Eventually(cp).Should(harness.HaveCondition(endpointAvailable, no, cpv1.HostNotAllowedReason, host, "nameGrants"))
		x.Eventually(table(x.neighbour)).Should(HaveLen(1))
	}

	editGateway(x.neighbour, func(s *cpv1.TrellisGatewaySpec) {
		s.NameGrants = []cpv1.NameGrant{{Domain: "corp.test", Namespace: x.Namespace}}
	})
	x.Eventually(cp).Should(harness.HaveCondition(endpointAvailable, yes, "Available"))
	// The table is now as an earlier release left it, which asked for no grant.
	editGateway(x.neighbour, func(s *cpv1.TrellisGatewaySpec) { s.NameGrants = nil })
	x.Eventually(theGateway(x.neighbour)).Should(HaveField("Status.NamesWithoutGrant", ConsistOf(x.Namespace+"/login.corp.test")))
	x.Consistently(cp, "1s").Should(harness.HaveCondition(endpointAvailable, yes, "Available"))

	object := cp()
	x.edit(object, func() { object.OwnerReferences[0].Name = strings.Repeat("x", 600<<10) })
	x.Eventually(table(x.neighbour)).Should(HaveLen(1), "an owner's name cannot fill the table")

	x.Expect(x.user.Get(x.t.Context(), x.neighbour.Key(harness.GatewayObjects), &corev1.ConfigMap{})).To(MatchError(apierrors.IsForbidden, "is forbidden"))
	x.Expect(harness.Get[corev1.Secret](x.neighbour, harness.GatewayObjects).Data[routes.MetricsTokenKey]).To(HaveLen(26))
}

func (x tenant) triesEndpoints() {
	address, connections := x.trap()
	ca := certs.NewCA("etcd")
	x.PutEtcdSecret(ca.PEM(), ca.Issue("client"))
	cp := x.addProvisioned("etcd", x.idleKubeconfig(), func(spec *cpv1.TrellisControlPlaneSpec) {
		harness.PointAtEtcd(spec, "https://"+address, "https://"+etcdtest.UnroutedHost+":2379")
	})
	x.Eventually(cp).Should(harness.HaveCondition(etcdHealthy, unknown, cpv1.EtcdNoRouteReason, address, "--allow-cidrs"))
	x.Expect(backends(x.Cluster, "etcd-etcd")()).To(BeEmpty(), "no address is published unverified")

	bucket := cpv1.Bucket{Endpoint: "https://" + address, Name: "internal", SecretRef: cpv1.LocalReference{Name: s3test.SecretName}}
	x.Expect(x.user.Create(x.t.Context(), &corev1.Secret{ObjectMeta: x.Meta(s3test.SecretName), Data: s3test.Credentials()})).To(Succeed())
	running := x.ControlPlane()
	x.edit(running, func() {
		running.Spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{Schedule: "@daily", Encryption: cpv1.NoEncryption, S3: cpv1.SnapshotStorage{Bucket: bucket}}
	})
	x.Await(cpv1.SnapshotCurrentCondition, no, cpv1.SnapshotFailedReason, "127.0.0.2 is local to the manager's host", "--allow-cidrs")
	x.edit(running, func() { running.Spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{} })

	x.Expect(x.user.Create(x.t.Context(), &cpv1.TrellisEtcd{ObjectMeta: x.Meta("restored"), Spec: cpv1.TrellisEtcdSpec{
		Version: "v3.6.14", Restore: cpv1.EtcdRestore{S3: bucket, Key: "any"},
	}})).To(Succeed())
	x.Eventually(x.HostedEtcd("restored")).Should(harness.HaveCondition(settled, no, cpv1.SnapshotRefusedReason, "--allow-cidrs"))
	x.Expect(connections()).To(BeZero())
}

// triesMachineAddresses only looks at what is published. Nothing dials these addresses.
func (x tenant) triesMachineAddresses() {
	host, published := x.Hosts.All()[0], backends(x.Cluster, "demo-apiserver")
	service := &corev1.Service{ObjectMeta: x.neighbour.Meta("private"), Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 6443}}}}
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: x.Namespace}, Status: corev1.NodeStatus{Addresses: []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "198.51.100.201"}}}}
	x.Add(service, node)
	addPod := func(in *harness.Cluster, address string) {
		pod := &corev1.Pod{ObjectMeta: in.Meta("app"), Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: "app"}}}}
		x.Add(pod)
		pod.Status.PodIPs = []corev1.PodIP{{IP: address}}
		x.Expect(harness.Client().Status().Update(x.t.Context(), pod)).To(Succeed())
	}
	accepted := func(address string) {
		x.Await(endpointAvailable, yes, "Available")
		x.Eventually(published).Should(ConsistOf(HavePrefix(address + ":")))
	}
	refused := func(address string) {
		x.Await(endpointAvailable, no, cpv1.AddressRefusedReason, host.Name, address, "use another")
		x.Eventually(published).Should(BeEmpty())
		x.Eventually(backends(x.Cluster, "demo-etcd")).Should(BeEmpty())
	}
	x.neighbour.SetIngress(harness.GatewayObjects, corev1.LoadBalancerIngress{IP: "198.51.100.200"})
	for _, address := range []string{service.Spec.ClusterIP, "198.51.100.200", "198.51.100.201"} {
		x.Hosts.Readdress(host.Name, address)
		refused(address)
	}
	x.Expect(tryEdit(x.t, node, func() { node.Annotations = map[string]string{clusterv1.ClusterNamespaceAnnotation: x.Namespace} })).To(Succeed())
	accepted("198.51.100.201")

	x.Hosts.Readdress(host.Name, "198.51.100.202")
	accepted("198.51.100.202")
	addPod(x.neighbour, "198.51.100.202")
	refused("198.51.100.202")
	harness.Edit(x.neighbour, "app", func(pod *corev1.Pod) { pod.Labels = map[string]string{netguard.SharedLabel: "true"} })
	accepted("198.51.100.202")

	addPod(x.Cluster, "198.51.100.203")
	x.Hosts.Readdress(host.Name, "198.51.100.203")
	accepted("198.51.100.203")
	x.Hosts.Readdress(host.Name, host.Address)
}

func (x tenant) triesKubeconfigs() {
	server, visits := x.decoy()
	dir := x.t.TempDir()
	token, ran := filepath.Join(dir, "token"), filepath.Join(dir, "ran")
	x.Expect(os.WriteFile(token, []byte("stands in for the manager's token"), 0o600)).To(Succeed())
	connect := func(name, cluster, user string) func() *cpv1.TrellisControlPlane {
		// With this record the cluster counts as running, and so is dialled.
		x.Expect(x.user.Create(x.t.Context(), &corev1.ConfigMap{
			ObjectMeta: x.Meta(name + "-cluster-configuration"), Data: map[string]string{"formatVersion": "1", "hadMachine": "true", "initialized": "true"},
		})).To(Succeed())
		return x.addProvisioned(name, kubeconfig(server, cluster, user), func(*cpv1.TrellisControlPlaneSpec) {})
	}
	for name, parts := range map[string][2]string{
		"token-file": {insecure, "tokenFile: " + token},
		"key-file":   {insecure, "client-certificate: " + token + ", client-key: " + token},
		"ca-file":    {"certificate-authority: " + token, "token: own"},
		"program":    {insecure, "exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: touch, args: [" + ran + "]}"},
	} {
		x.Eventually(connect(name, parts[0], parts[1])).Should(harness.HaveCondition(cpv1.KubeconfigsAvailableCondition, no, cpv1.KubeconfigRefusedReason, name+"-kubeconfig", "a program or a file"))
	}
	x.Consistently(visits).Should(BeZero())
	x.Expect(ran).NotTo(BeAnExistingFile())
	connect("inline", insecure, "token: own")
	x.Eventually(visits).ShouldNot(BeZero(), "a kubeconfig that holds its own credentials is used")
}
