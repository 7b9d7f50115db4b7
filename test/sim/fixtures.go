package sim

import (
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// Secrets are known by number. Zero is a Secret that does not exist.
const (
	absent = 0

	generatedCA, foreignCA = 1, 2

	goodClient, nextClient, refusedClient = 1, 2, 3
)

// endpointLists are the lists that a user may give. The last leads to another etcd.
var endpointLists = [][]string{{"https://a", "https://b"}, {"https://b", "https://c"}, {"https://c"}, {"https://x"}}

const otherEtcd = 3

func clusterAt(endpoints int) uint64 {
	if endpoints == otherEtcd {
		return 0xbad
	}
	return 0xe7cd
}

// fixtures remembers what Trellis's costly pure functions return, which is what makes thousands of seeds affordable.
type fixtures struct {
	cas, clients []certs.Pair
	fixed        map[string]*corev1.Secret
	trust        []byte

	specs       map[specKey]*spec
	differences map[[2]specKey][]string
	alignments  map[[2]string]bootstrap.Alignment
	resolved    map[resolveKey]certlist.Resolved
	held        map[[2]int]certlist.Held
}

type specKey struct {
	config
	external, forInit bool
}

type spec struct {
	cpv1.TrellisControlPlaneSpec
	generator bootstrap.ControlPlane
	config    *bootstrapv1.KubeadmConfig
	rendered  string
}

type resolveKey struct {
	external, hadMachine bool
	ca, source, client   int
	pinned               string
	heldCAs              int
}

func newFixtures() *fixtures {
	etcd, other := certs.NewCA("etcd"), certs.NewCA("other")
	signing := certs.NewCA("sa")
	return &fixtures{
		cas:     []certs.Pair{{}, certs.NewCA("kubernetes"), certs.NewCA("kubernetes")},
		clients: []certs.Pair{{}, etcd.Issue("good"), etcd.Issue("next"), other.Issue("refused")},
		fixed:   map[string]*corev1.Secret{"sim-sa": ours(signing.Data()), "sim-proxy": ours(signing.Data()), "sim-etcd": ours(etcd.Data())},
		trust:   append(etcd.PEM(), other.PEM()...),

		specs: map[specKey]*spec{}, differences: map[[2]specKey][]string{}, alignments: map[[2]string]bootstrap.Alignment{},
		resolved: map[resolveKey]certlist.Resolved{}, held: map[[2]int]certlist.Held{},
	}
}

func ours(data certlist.SecretData) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{certlist.SourceAnnotation: "Generated"}}, Data: data}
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

func (w *world) specFor(c config, forInit bool) *spec {
	return remember(w.specs, specKey{c, w.external, forInit}, func() *spec {
		s := &spec{}
		s.Version = fmt.Sprintf("v1.%d.0", c.minor)
		cc := &s.KubeadmConfigSpec.ClusterConfiguration
		cc.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "v", Value: new(fmt.Sprint(c.variant))}}
		if w.external {
			cc.Etcd.External = bootstrapv1.ExternalEtcd{Endpoints: endpointLists[c.endpoints], CAFile: "/ca", CertFile: "/client", KeyFile: "/key"}
			s.Certificates = []cpv1.Certificate{{Certificate: configv1.Certificate{
				Name: configv1.APIServerEtcdClient, SecretRef: &configv1.CertificateSecretRef{Name: "source"},
			}}}
		}
		s.generator = must(bootstrap.NewControlPlane(&s.TrellisControlPlaneSpec, endpoint.Addresses{}))
		s.rendered = must(s.generator.ClusterConfiguration(newCluster(false)))
		s.config = &bootstrapv1.KubeadmConfig{Spec: s.generator.Config(bootstrap.Join, "")}
		if forInit {
			s.config.Spec = s.generator.Config(bootstrap.Init, "")
		}
		return s
	})
}

func (w *world) heldBy(m *machine) certlist.Held {
	return remember(w.held, [2]int{m.ca, m.client}, func() certlist.Held {
		held := certlist.Held{"/etc/kubernetes/pki/ca.crt": must(pki.Parse(w.cas[m.ca].PEM()))}
		if m.client != absent {
			held["/client"] = must(pki.Parse(w.clients[m.client].PEM()))
		}
		return held
	})
}

func (w *world) resolveCertificates(s *state, f *assess.Facts) {
	key := resolveKey{external: w.external, hadMachine: f.HadMachine(), ca: s.ca, source: s.source, client: s.client, pinned: s.record.Identities[configv1.ClusterCA]}
	for _, m := range s.machines {
		if m.phase >= rendered && !m.lost {
			key.heldCAs |= 1 << m.ca
		}
	}
	f.Certificates = remember(w.resolved, key, func() certlist.Resolved {
		f.Secrets = maps.Clone(w.fixed)
		if s.ca != absent {
			f.Secrets["sim-ca"] = ours(w.cas[s.ca].Data())
		}
		if w.external {
			f.Secrets["sim-etcd"] = &corev1.Secret{Data: certlist.SecretData{corev1.TLSCertKey: w.trust}}
		}
		if s.source != absent {
			f.Secrets["source"] = &corev1.Secret{Data: w.clients[s.source].Data()}
		}
		if s.client != absent {
			f.Secrets["sim-apiserver-etcd-client"] = ours(w.clients[s.client].Data())
		}
		f.ResolveCertificates()
		return f.Certificates
	})
}
