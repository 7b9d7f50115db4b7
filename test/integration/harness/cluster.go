package harness

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/cmd/manager/provider"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
)

// What every test's cluster starts with.
const (
	Name    = "demo"
	Version = "v1.34.3"

	// EtcdSecret holds an external etcd's certificates, under keys of its own.
	EtcdSecret   = "corp-etcd"
	EtcdCAFile   = "/opt/etcd/trust.pem"
	EtcdCertFile = "/opt/etcd/client.pem"
	EtcdKeyFile  = "/opt/etcd/client-key.pem"
)

// Cluster is one test's workload cluster, in a namespace of its own.
type Cluster struct {
	*WithT
	Namespace string
	// Spec is the control plane that Create makes.
	Spec cpv1.TrellisControlPlaneSpec
	// Network is the Cluster's.
	Network clusterv1.ClusterNetwork
	// Unprovisioned leaves the infrastructure waiting, so that no Machine is created and nothing dials the endpoint.
	Unprovisioned bool
	// Stored creates the control plane with its finalizer, as a move or a restore does.
	Stored bool
	// Etcd is nil unless UseExternalEtcd was called.
	Etcd *etcdtest.Cluster
	// Pods is nil unless NewEtcd was called.
	Pods    *Pods
	Hosts   *Hosts
	Trellis *Trellis

	t        *testing.T
	deleting atomic.Bool
}

// New makes a namespace, and describes a cluster with stacked etcd. The test runs in parallel with others.
func New(t *testing.T, replicas int32) *Cluster {
	t.Helper()
	t.Parallel()
	return newCluster(t, replicas)
}

// NewBeside describes a cluster with the spec and the external etcd of another. Its test runs in turn.
func NewBeside(t *testing.T, other *Cluster) *Cluster {
	t.Helper()
	c := newCluster(t, 1)
	c.Spec = *other.Spec.DeepCopy()
	c.PutEtcdSecret(other.Etcd.CA.PEM(), other.Etcd.CA.Issue("client"))
	return c
}

func newCluster(t *testing.T, replicas int32) *Cluster {
	t.Helper()
	c := &Cluster{WithT: NewWithT(t), t: t, Namespace: "test-" + strings.ToLower(rand.Text()[:8])}
	c.Spec.Version, c.Spec.Replicas = Version, &replicas
	c.Spec.MachineTemplate.Spec.InfrastructureRef = InfrastructureRef("DevMachineTemplate")
	// RSA keys would take most of the tests' time.
	c.Spec.KubeadmConfigSpec.ClusterConfiguration.EncryptionAlgorithm = bootstrapv1.EncryptionAlgorithmECDSAP256
	c.Expect(Client().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.Namespace}})).To(Succeed())

	log, err := logFile(strings.ReplaceAll(t.Name(), "/", "-"))
	c.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { _ = log.Close() })
	c.Hosts, c.Trellis = &Hosts{c: c, port: process.Port(t)}, &Trellis{c: c, log: log, TunnelImage: TunnelImage, Tenancy: provider.Tenancy{
		Policy: policy, AllowCIDRs: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, StandIn: rerouteEtcd,
	}}
	return c
}

// UseExternalEtcd starts an etcd, stores its certificates in EtcdSecret, and points Spec at both.
func (c *Cluster) UseExternalEtcd(members int, flags ...string) *Cluster {
	c.Etcd = etcdtest.Start(c.t, certs.NewCA("etcd"), members, flags...)
	PointAtEtcd(&c.Spec, c.Etcd.URLs(etcdtest.RoutedHost)...)
	c.PutEtcdSecret(c.Etcd.CA.PEM(), c.Etcd.CA.Issue("client"))
	return c
}

// PointAtEtcd gives a spec an external etcd, with the certificates in EtcdSecret.
func PointAtEtcd(spec *cpv1.TrellisControlPlaneSpec, endpoints ...string) {
	spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External = bootstrapv1.ExternalEtcd{
		Endpoints: endpoints, CAFile: EtcdCAFile, CertFile: EtcdCertFile, KeyFile: EtcdKeyFile,
	}
	from := func(name string, keys configv1.CertificateSecretKeys) cpv1.Certificate {
		return cpv1.Certificate{Certificate: configv1.Certificate{Name: name, SecretRef: &configv1.CertificateSecretRef{Name: EtcdSecret, Keys: keys}}}
	}
	spec.Certificates = append(spec.Certificates,
		from(configv1.EtcdCA, configv1.CertificateSecretKeys{Certificate: "trust"}),
		from(configv1.APIServerEtcdClient, configv1.CertificateSecretKeys{Certificate: "client", PrivateKey: "client-key"}))
}

// PutEtcdSecret replaces the content of EtcdSecret.
func (c *Cluster) PutEtcdSecret(trust []byte, identity certs.Pair) {
	c.PutSecret(EtcdSecret, map[string][]byte{"trust": trust, "client": identity.PEM(), "client-key": identity.KeyPEM()})
}

// InfrastructureRef refers to the object of a kind that Create makes.
func InfrastructureRef(kind string) clusterv1.ContractVersionedObjectReference {
	return clusterv1.ContractVersionedObjectReference{APIGroup: devv1.GroupVersion.Group, Kind: kind, Name: Name}
}

// Create starts Trellis and the stand-in, and creates the Cluster with provisioned infrastructure.
func (c *Cluster) Create() *Cluster {
	c.t.Helper()
	var running sync.WaitGroup
	running.Go(func() { c.Hosts.run(c.t.Context()) })
	if c.Trellis.c == c {
		c.Trellis.Start()
	}
	c.t.Cleanup(func() {
		c.Trellis.Stop()
		running.Wait()
		c.leave()
	})
	return c.Apply()
}

// Apply creates the objects of Create, as when its manifest is applied again after a deletion.
func (c *Cluster) Apply() *Cluster {
	c.t.Helper()

	infrastructure := &devv1.DevCluster{ObjectMeta: c.Meta(Name)}
	infrastructure.Spec.Backend.Docker = &devv1.DockerClusterBackendSpec{}
	infrastructure.Spec.ControlPlaneEndpoint = devv1.APIEndpoint{Host: "127.0.0.1", Port: int32(c.Hosts.port)}
	template := &devv1.DevMachineTemplate{ObjectMeta: c.Meta(Name)}
	template.Spec.Template.Spec.Backend.Docker = &devv1.DockerMachineBackendSpec{}
	c.Expect(client.IgnoreAlreadyExists(Client().Create(c.t.Context(), template))).To(Succeed())
	cp := &cpv1.TrellisControlPlane{ObjectMeta: c.Meta(Name), Spec: *c.Spec.DeepCopy()}
	if c.Stored {
		cp.Finalizers = []string{cpv1.Finalizer}
	}
	c.Add(infrastructure, cp)
	infrastructure.Status.Initialization.Provisioned = new(!c.Unprovisioned)
	infrastructure.Status.FailureDomains = []clusterv1.FailureDomain{
		{Name: "a", ControlPlane: new(true)}, {Name: "b", ControlPlane: new(true)}, {Name: "c", ControlPlane: new(true)}, {Name: "workers-only"},
	}
	c.Expect(Client().Status().Update(c.t.Context(), infrastructure)).To(Succeed())
	c.Add(&clusterv1.Cluster{ObjectMeta: c.Meta(Name), Spec: clusterv1.ClusterSpec{
		ClusterNetwork:    c.Network,
		InfrastructureRef: InfrastructureRef("DevCluster"),
		ControlPlaneRef:   clusterv1.ContractVersionedObjectReference{APIGroup: cpv1.GroupVersion.Group, Kind: cpv1.TrellisControlPlaneKind, Name: Name},
	}})
	return c
}

// Delete deletes the Cluster.
func (c *Cluster) Delete() {
	c.deleting.Store(true)
	c.Remove(&clusterv1.Cluster{ObjectMeta: c.Meta(Name)})
}

// leave reports on a failed test, and stops upstream's controllers from dialling a port that is no longer its own.
func (c *Cluster) leave() {
	ctx := context.Background()
	var cp cpv1.TrellisControlPlane
	if c.t.Failed() && Client().Get(ctx, c.Key(Name), &cp) == nil {
		report := "namespace " + c.Namespace
		for _, condition := range cp.Status.Conditions {
			report += fmt.Sprintf("\n%s=%s %s %s", condition.Type, condition.Status, condition.Reason, condition.Message)
		}
		c.t.Log(report)
	}
	cluster := &clusterv1.Cluster{ObjectMeta: c.Meta(Name)}
	_ = Client().Patch(ctx, cluster, client.RawPatch("application/merge-patch+json", []byte(`{"metadata": {"finalizers": null}, "spec": {"paused": true}}`)))
	_ = Client().Delete(ctx, cluster)
}
