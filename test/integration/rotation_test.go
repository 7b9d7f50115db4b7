package integration

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/integration/harness"
	"github.com/capi-trellis/trellis/util/pki"
)

func rotationStatus(c *harness.Cluster) func() cpv1.RotationStatus {
	return func() cpv1.RotationStatus { return c.ControlPlane().Status.Rotation }
}

func hasCompleted(stage cpv1.RotationStage) OmegaMatcher {
	return And(HaveField("Stage", stage), HaveField("Complete", true))
}

func TestBadInputToARotationStartsNothing(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	root := certs.NewCA("root")
	current := root.Issue("current", certs.AsCA)
	c.PutSecret("current", current.Data())
	c.Spec.Certificates = append(c.Spec.Certificates, cpv1.Certificate{Certificate: supplied(configv1.ClusterCA, "current", "")})
	// A new cluster's keys are new.
	c.Spec.Rotation = cpv1.Rotation{ID: "at-birth", ProceedTo: cpv1.DropStage}
	machines := c.Create().Settle().MachineNames()
	rotate := func(flags ...string) harness.Outcome {
		return readOnly(t, c, "", append([]string{"rotate", harness.Name, "--yes"}, flags...)...)
	}
	c.Expect(rotate()).To(fails("name its successor in the entry's nextSecretRef"))
	c.Expect(rotate("--include", "etcd")).To(fails("The CA of an external etcd is yours"))
	c.Expect(rotate("--include", "encryption")).To(fails("no encryption key"))
	c.Expect(rotate("--include", "kubelet")).To(fails("Unsupported value"))
	c.Expect(rotate("--to", "Abort")).To(fails("none to abort"))
	c.Expect(rotate("--id", "at-birth")).To(fails("another --id"))
	c.Expect(rotate("--include", "sa", "--id", "git", "--dry-run")).To(And(
		HaveField("Out", MatchYAML("spec: {rotation: {id: git, include: [sa], proceedTo: Trust}}")), HaveField("Err", ContainSubstring("renewing legacy tokens"))))

	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.Certificates[len(s.Certificates)-1].NextSecretRef = &configv1.CertificateSecretRef{Name: "next"}
		s.Rotation = cpv1.Rotation{ID: "one", Include: []cpv1.RotatedKey{cpv1.ClusterCAKey}}
	})
	c.Await(settled, no, cpv1.RotationHeldReason, "Secret next: the Secret does not exist")
	next, sibling := certs.NewCA("next"), root.Issue("sibling", certs.AsCA)
	for cause, data := range map[string]map[string][]byte{
		"expired":              certs.NewCA("old", certs.Valid(-2*day, -day)).Data(),
		"would stay valid":     {"tls.crt": append(sibling.PEM(), root.PEM()...), "tls.key": sibling.KeyPEM()},
		"no private key":       {"tls.crt": next.PEM()},
		"is not a CA":          next.Issue("leaf").Data(),
		"the cluster uses now": current.Data(),
	} {
		c.PutSecret("next", data)
		c.Await(settled, no, cpv1.RotationHeldReason, "Secret next", cause)
	}

	pinned := &bootstrapv1.KubeadmConfigTemplate{ObjectMeta: c.Meta("pinned")}
	pinned.Spec.Template.Spec.JoinConfiguration.Discovery.BootstrapToken.CACertHashes = []string{"sha256:00"}
	c.Add(pinned, &clusterv1.MachineDeployment{ObjectMeta: c.Meta("pinned"), Spec: clusterv1.MachineDeploymentSpec{
		ClusterName: harness.Name, Replicas: new(int32(0)), Template: workerTemplate("pinned", "KubeadmConfigTemplate", "DevMachineTemplate", harness.Version),
	}})
	c.PutSecret("next", next.Data())
	c.Await(settled, no, cpv1.RotationHeldReason, "KubeadmConfigTemplate pinned", "caCertHashes")
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Rotation.ProceedTo = cpv1.AbortStage })
	c.Expect(c.Settle().MachineNames()).To(Equal(machines))
	c.Expect(c.ControlPlane().Status.Rotation).To(BeZero())
	c.Expect(c.Has("demo-rotation", &corev1.Secret{})).To(BeFalse())

	cp := c.ControlPlane()
	c.Expect(tryEdit(t, cp, func() {
		cp.Spec.Encryption.Resources = []string{"secrets"}
		cp.Spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "encryption-provider-config", Value: new("/etc/own.yaml")}}
	})).To(MatchError(ContainSubstring("remove one of the two")))

	asAlice := func(flags ...string) harness.Outcome {
		return readOnly(t, c, "", append([]string{"kubeconfig", harness.Name, "--user", "alice"}, flags...)...)
	}
	c.Expect(asAlice("--group", "system:masters")).To(fails("cannot be taken back"))
	c.Expect(asAlice("--ttl", "1000h")).To(fails("from 1m to 168h"))
	config, err := clientcmd.RESTConfigFromKubeConfig([]byte(asAlice("--group", "viewers", "--ttl", "10m").Out))
	c.Expect(err).NotTo(HaveOccurred())
	api, review := kubernetes.NewForConfigOrDie(config), &authenticationv1.SelfSubjectReview{}
	c.Expect(api.AuthenticationV1().SelfSubjectReviews().Create(t.Context(), review, metav1.CreateOptions{})).To(HaveField("Status.UserInfo", And(
		HaveField("Username", "alice"), HaveField("Groups", ConsistOf("viewers", "system:authenticated")))))
	identity, _ := pki.Parse(config.CertData)
	c.Expect(identity.Leaf().NotAfter).To(BeTemporally("~", time.Now().Add(10*time.Minute), 3*time.Minute))
}
