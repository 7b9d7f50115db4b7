package integration

import (
	"os"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const (
	yes     = metav1.ConditionTrue
	no      = metav1.ConditionFalse
	unknown = metav1.ConditionUnknown

	settled      = cpv1.SettledCondition
	certificates = configv1.CertificatesAvailableCondition
	etcdHealthy  = kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

func stall(harness.Host) harness.Boot { return harness.Stall }

func stallJoins(host harness.Host) harness.Boot {
	if host.Data.IsInit() {
		return harness.Finish
	}
	return harness.Stall
}

func scaleTo(replicas int32) func(*cpv1.TrellisControlPlaneSpec) {
	return func(spec *cpv1.TrellisControlPlaneSpec) { spec.Replicas = &replicas }
}

// change is an edit that replaces every Machine.
func change(spec *cpv1.TrellisControlPlaneSpec) {
	spec.KubeadmConfigSpec.PreKubeadmCommands = append(spec.KubeadmConfigSpec.PreKubeadmCommands, "true")
}

func issued(name, signer string, dnsNames ...string) configv1.Certificate {
	return configv1.Certificate{
		Name: name, Issue: &configv1.CertificateRequest{Signer: signer, DNSNames: dnsNames},
		CertFile: "/etc/" + name + ".crt", KeyFile: "/etc/" + name + ".key",
	}
}

func supplied(name, secret, certFile string) configv1.Certificate {
	return configv1.Certificate{Name: name, SecretRef: &configv1.CertificateSecretRef{Name: secret}, CertFile: certFile}
}

func addCertificates(spec *cpv1.TrellisControlPlaneSpec, entries ...configv1.Certificate) {
	for _, entry := range entries {
		spec.Certificates = append(spec.Certificates, cpv1.Certificate{Certificate: entry})
	}
}
