package sim

import (
	"crypto/x509"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/util/pki"
)

// Secrets are known by number. Zero is a Secret that does not exist.
const (
	absent = 0

	generatedCA, foreignCA = 1, 2

	goodClient, nextClient, refusedClient = 1, 2, 3
)

// endpointLists are the lists that a user may give. The last leads to another etcd.
var endpointLists = [][]string{{"https://a", "https://b"}, {"https://b", "https://c"}, {"https://c"}, {"https://x"}}

const (
	otherEtcd  = 3
	clusterUID = "c1a2b3c4-0000-0000-0000-000000000000"
)

func clusterAt(endpoints int) uint64 {
	if endpoints == otherEtcd {
		return 0xbad
	}
	return 0xe7cd
}

func endpointsOf(urls []string) int {
	return max(slices.IndexFunc(endpointLists, func(list []string) bool { return slices.Equal(list, urls) }), 0)
}

var (
	identity  = metav1.ObjectMeta{Name: "sim", UID: "uid"}
	snapshots = cpv1.Snapshots{Schedule: "@hourly", Encryption: cpv1.NoEncryption}
)

func init() {
	snapshots.S3.Endpoint, snapshots.S3.Name, snapshots.S3.SecretRef.Name = "https://s3.test", "bucket", "s3"
}

// fixtures holds the objects that no seed changes, and what Trellis's costly pure functions have returned.
type fixtures struct {
	cas, clients  []certs.Pair
	etcd, signing certs.Pair
	// trust is the CAs that an external etcd's clients may come from.
	trust     []byte
	served    *x509.Certificate
	template  *unstructured.Unstructured
	sliceMeta metav1.ObjectMeta
	specs     map[specKey]*spec
	secrets   map[secretsKey]map[string]*corev1.Secret
	held      map[[2]int]certificates.OnNode
	memory
}

type specKey struct {
	config
	external, managed, forInit bool
	discovery                  discovery
}

type spec struct {
	cpv1.TrellisControlPlaneSpec
	generator bootstrap.ControlPlane
	config    *bootstrapv1.KubeadmConfig
	rendered  string
}

type secretsKey struct {
	external           bool
	ca, source, client int
}

func newFixtures() *fixtures {
	etcd, other := certs.NewCA("etcd"), certs.NewCA("other")
	template := &unstructured.Unstructured{}
	template.SetGroupVersionKind(schema.GroupVersionKind{Group: "infrastructure.test", Version: "v1", Kind: "HostTemplate"})
	template.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: clusterv1.GroupVersion.String(), Kind: clusterv1.ClusterKind, Name: "sim", UID: clusterUID}})
	if err := unstructured.SetNestedStringMap(template.Object, map[string]string{}, "spec", "template", "spec"); err != nil {
		panic(err)
	}
	return &fixtures{
		cas:     []certs.Pair{{}, certs.NewCA("kubernetes"), certs.NewCA("kubernetes")},
		clients: []certs.Pair{{}, etcd.Issue("good"), etcd.Issue("next"), other.Issue("refused")},
		etcd:    etcd, signing: certs.NewCA("sa"), trust: append(etcd.PEM(), other.PEM()...), template: template,
		served: &x509.Certificate{DNSNames: []string{endpoint.Host}},
		sliceMeta: metav1.ObjectMeta{
			Name: "sim-apiserver-ipv4", Labels: map[string]string{discoveryv1.LabelServiceName: "sim-apiserver"},
			OwnerReferences: []metav1.OwnerReference{{UID: identity.UID, Controller: new(true)}},
		},
		specs: map[specKey]*spec{}, secrets: map[secretsKey]map[string]*corev1.Secret{}, held: map[[2]int]certificates.OnNode{}, memory: newMemory(),
	}
}

func variantFlag(variant int) []bootstrapv1.Arg {
	return []bootstrapv1.Arg{{Name: "v", Value: new(strconv.Itoa(variant))}}
}

func minorOf(version string) int {
	minor, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(version, "v1."), ".0"))
	return minor
}

// configOf reads back what specFor writes.
func configOf(version string, from *bootstrapv1.KubeadmConfigSpec) config {
	cc := &from.ClusterConfiguration
	flag := cc.APIServer.ExtraArgs[slices.IndexFunc(cc.APIServer.ExtraArgs, func(arg bootstrapv1.Arg) bool { return arg.Name == "v" })]
	return config{minor: minorOf(version), variant: must(strconv.Atoi(*flag.Value)), endpoints: endpointsOf(cc.Etcd.External.Endpoints)}
}

func (w *model) specFor(c config, forInit bool) *spec {
	return remember(w.specs, specKey{c, w.external, w.managed, forInit, w.discovery}, func() *spec {
		s := &spec{}
		s.Version = fmt.Sprintf("v1.%d.0", c.minor)
		cc := &s.KubeadmConfigSpec.ClusterConfiguration
		cc.APIServer.ExtraArgs = variantFlag(c.variant)
		w.discovery.put(&s.KubeadmConfigSpec.JoinConfiguration)
		if w.managed {
			s.Expose, s.Advertise.Mode = cpv1.Expose{Strategy: cpv1.NodePortStrategy, Host: endpoint.Host}, cpv1.NodeMode
		}
		if w.external {
			cc.Etcd.External = bootstrapv1.ExternalEtcd{Endpoints: endpointLists[c.endpoints], CAFile: "/ca", CertFile: "/client", KeyFile: "/key"}
			s.Certificates = []cpv1.Certificate{{Certificate: configv1.Certificate{Name: configv1.APIServerEtcdClient, SecretRef: &configv1.CertificateSecretRef{Name: "source"}}}}
		}
		s.generator = must(bootstrap.NewControlPlane(&s.TrellisControlPlaneSpec, network.Addresses{Endpoint: endpoint}))
		s.rendered = must(s.generator.ClusterConfiguration(newCluster(false, true)))
		s.config = &bootstrapv1.KubeadmConfig{Spec: s.generator.Config(bootstrap.Join, "")}
		if forInit {
			s.config.Spec = s.generator.Config(bootstrap.Init, "")
		}
		s.config.Annotations = map[string]string{clusterv1.MachineCertificatesExpiryDateAnnotation: certificates.Date(time.Now().AddDate(1, 0, 0))}
		return s
	})
}

// secretsOf gives the cluster kubeconfigs of the user's own, so that no key is made for them.
func (w *model) secretsOf(s *state) map[string]*corev1.Secret {
	return remember(w.secrets, secretsKey{w.external, s.ca, s.source, s.client}, func() map[string]*corev1.Secret {
		all := map[string]*corev1.Secret{
			"sim-sa": ours(w.signing.Data()), "sim-proxy": ours(w.signing.Data()), "sim-etcd": ours(w.etcd.Data()), "sim-kubeconfig": {}, "sim-kubeconfig-internal": {},
			"s3": {Data: certificates.SecretData{"AWS_ACCESS_KEY_ID": []byte("id"), "AWS_SECRET_ACCESS_KEY": []byte("key")}},
		}
		if s.ca != absent {
			all["sim-ca"] = ours(w.cas[s.ca].Data())
		}
		if w.external {
			all["sim-etcd"] = &corev1.Secret{Data: certificates.SecretData{corev1.TLSCertKey: w.trust}}
		}
		if s.source != absent {
			all["source"] = &corev1.Secret{Data: w.clients[s.source].Data()}
		}
		if s.client != absent {
			all["sim-apiserver-etcd-client"] = ours(w.clients[s.client].Data())
		}
		for name, secret := range all {
			secret.Name = name
			metav1.SetMetaDataLabel(&secret.ObjectMeta, clusterv1.ClusterNameLabel, "sim")
		}
		return all
	})
}

func ours(data certificates.SecretData) *corev1.Secret {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{certificates.SourceAnnotation: "Generated"}}, Data: data}
	desired.Mark(&cpv1.TrellisControlPlane{ObjectMeta: identity}, "sim").Put(secret)
	return secret
}

func remember[K comparable, V any](memory map[K]V, key K, compute func() V) V {
	value, ok := memory[key]
	if !ok {
		value = compute()
		memory[key] = value
	}
	return value
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (w *model) heldBy(m *machine) certificates.OnNode {
	return remember(w.held, [2]int{m.ca, m.client}, func() certificates.OnNode {
		held := certificates.OnNode{"/etc/kubernetes/pki/ca.crt": must(pki.Parse(w.cas[m.ca].PEM()))}
		if m.client != absent {
			held["/client"] = must(pki.Parse(w.clients[m.client].PEM()))
		}
		return held
	})
}
