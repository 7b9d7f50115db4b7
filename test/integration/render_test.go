package integration

import (
	"crypto/tls"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func fromSecret(key string) bootstrapv1.FileSource {
	return bootstrapv1.FileSource{Secret: bootstrapv1.SecretFileSource{Name: "sources", Key: key}}
}

var sourcesSecret = map[string][]byte{"plain": []byte("one\r\n  two\n"), "template": []byte("{{ .controlPlane.version }}\n"), "packed": []byte("aGVsbG8K"), "password": []byte("$6$salt$hash")}

// hostSettings uses each field that Trellis resolves or passes on by itself.
func hostSettings(spec *bootstrapv1.KubeadmConfigSpec) {
	spec.Verbosity, spec.PreKubeadmCommands, spec.PostKubeadmCommands = new(int32(5)), []string{`echo "it's: on"`}, []string{"true"}
	spec.Files = []bootstrapv1.File{
		{Path: "/etc/inline", Content: "text", Owner: "root:root", Permissions: "0644"},
		{Path: "/etc/plain", Permissions: "0600", ContentFrom: fromSecret("plain")},
		{Path: "/etc/template", Permissions: "0600", ContentFrom: fromSecret("template"), ContentFormat: bootstrapv1.FileContentFormatTemplate},
		{Path: "/etc/packed", Permissions: "0600", ContentFrom: fromSecret("packed"), Encoding: bootstrapv1.Base64},
	}
	spec.Users = []bootstrapv1.User{{Name: "ops", PasswdFrom: bootstrapv1.PasswdSource{Secret: bootstrapv1.SecretPasswdSource{Name: "sources", Key: "password"}}}}
	spec.NTP = bootstrapv1.NTP{Enabled: new(true), Servers: []string{"ntp.example.test"}}
	spec.DiskSetup = bootstrapv1.DiskSetup{
		Partitions:  []bootstrapv1.Partition{{Device: "/dev/sdb", Layout: new(true)}},
		Filesystems: []bootstrapv1.Filesystem{{Device: "/dev/sdb1", Filesystem: "ext4", Label: "etcd", Overwrite: new(false)}},
	}
	spec.Mounts = []bootstrapv1.MountPoints{{"etcd", "/var/lib/etcd"}}
}

func TestTrellisRendersWhatTheBootstrapProviderDoes(t *testing.T) {
	for name, shape := range map[string]func(*harness.Cluster){
		"defaults": func(*harness.Cluster) {},
		"cloud-init": func(c *harness.Cluster) {
			hostSettings(&c.Spec.KubeadmConfigSpec)
			c.Spec.KubeadmConfigSpec.BootCommands = []string{"true"}
			addCertificates(&c.Spec, issued("public", configv1.ClusterCA, "api.example.test"))
		},
		"Ignition": func(c *harness.Cluster) {
			hostSettings(&c.Spec.KubeadmConfigSpec)
			c.Spec.KubeadmConfigSpec.Format = bootstrapv1.Ignition
			c.Spec.KubeadmConfigSpec.Ignition.ContainerLinuxConfig.AdditionalConfig = "systemd: {units: [{name: docker.service, enabled: false}]}"
		},
		"an external etcd, an old version and a network": func(c *harness.Cluster) {
			c.UseExternalEtcd(1)
			c.Spec.Version, c.Spec.KubeadmConfigSpec.InitConfiguration.Timeouts.ControlPlaneComponentHealthCheckSeconds = "v1.30.2+vendor.1", new(int32(600))
			c.Spec.KubeadmConfigSpec.JoinConfiguration.Timeouts = c.Spec.KubeadmConfigSpec.InitConfiguration.Timeouts
			c.Network = clusterv1.ClusterNetwork{ServiceDomain: "corp.test", Pods: clusterv1.NetworkRanges{CIDRBlocks: []string{"10.8.0.0/16", "fd08::/56"}}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := harness.New(t, 1)
			shape(c)
			c.PutSecret("sources", sourcesSecret)
			c.Hosts.SetBoot(stall)
			c.Create().Eventually(c.Machines).Should(ConsistOf(HaveField("Spec.Bootstrap.DataSecretName", Not(BeNil()))))

			machine := c.Machines()[0]
			sources := sourcesOf(c, machine.Name)
			// The provider has filled this in.
			sources.Spec.ClusterConfiguration.ControlPlaneEndpoint = ""
			ours, err := sources.InitData(harness.Get[clusterv1.Cluster](c, harness.Name), machine.Spec.Version)
			c.Expect(err).NotTo(HaveOccurred())
			expectSameData(c, ours, sources.Secrets[machine.Name])
		})
	}
}

func TestTrellisRendersTheJoinsThatTheBootstrapProviderDoes(t *testing.T) {
	for _, format := range []bootstrapv1.Format{bootstrapv1.CloudConfig, bootstrapv1.Ignition} {
		t.Run(string(format), func(t *testing.T) {
			c := harness.New(t, 1)
			if format == bootstrapv1.Ignition {
				c.UseExternalEtcd(1)
			}
			c.PutSecret("sources", sourcesSecret)
			first := c.Create().Settle().MachineNames()[0]
			c.Hosts.SetBoot(stall)
			c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
				hostSettings(&spec.KubeadmConfigSpec)
				spec.KubeadmConfigSpec.Format = format
			})
			var joins []clusterv1.Machine
			c.Eventually(c.Machines).Should(ContainElement(And(HaveField("Name", Not(Equal(first))), HaveField("Spec.Bootstrap.DataSecretName", Not(BeNil()))), &joins))

			sources := sourcesOf(c, joins[0].Name)
			// The provider has filled these in.
			discovery := &sources.Spec.JoinConfiguration.Discovery.BootstrapToken
			discovery.APIServerEndpoint, discovery.CACertHashes = "", nil
			ours, err := sources.JoinData(harness.Get[clusterv1.Cluster](c, harness.Name), joins[0].Spec.Version)
			c.Expect(err).NotTo(HaveOccurred())
			expectSameData(c, ours, sources.Secrets[joins[0].Name])
		})
	}
}

func sourcesOf(c *harness.Cluster, machine string) bootstrap.Sources {
	sources := bootstrap.Sources{Spec: &harness.Get[bootstrapv1.KubeadmConfig](c, machine).Spec, Secrets: map[string]*corev1.Secret{}}
	for _, secret := range harness.List(c, &corev1.SecretList{}).Items {
		sources.Secrets[secret.Name] = &secret
	}
	return sources
}

func expectSameData(c *harness.Cluster, ours map[string][]byte, theirs *corev1.Secret) {
	for key, value := range theirs.Data {
		c.Expect(string(ours[key])).To(Equal(string(value)))
	}
	c.Expect(ours).To(HaveLen(2))
}

func TestNoCAIsMadeBesideAClusterThatAnswers(t *testing.T) {
	c := harness.New(t, 1)
	running := httptest.NewUnstartedServer(http.NotFoundHandler())
	serving := certs.NewCA("another management cluster's").Issue("kube-apiserver", certs.Hosts("kubernetes"))
	running.TLS = &tls.Config{MinVersion: tls.VersionTLS12, Certificates: []tls.Certificate{{Certificate: [][]byte{serving.Raw}, PrivateKey: serving.Key}}}
	running.StartTLS()
	defer running.Close()
	c.Unprovisioned = true
	c.Create()
	harness.Edit(c, harness.Name, func(cluster *clusterv1.Cluster) {
		cluster.Spec.ControlPlaneEndpoint = clusterv1.APIEndpoint{Host: etcdtest.RoutedHost, Port: int32(netip.MustParseAddrPort(running.Listener.Addr().String()).Port())}
	})
	infrastructure := harness.Get[devv1.DevCluster](c, harness.Name)
	patch := client.MergeFrom(infrastructure.DeepCopy())
	infrastructure.Status.Initialization.Provisioned = new(true)
	c.Expect(harness.Client().Status().Patch(t.Context(), infrastructure, patch)).To(Succeed())

	c.Await(settled, no, cpv1.ClusterExistsReason, "trellis import")
	c.Expect(harness.List(c, &corev1.SecretList{}).Items).To(BeEmpty())
	c.Expect(c.Machines()).To(BeEmpty())
}
