package bootstrap

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"math/rand/v2"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/cloudinit"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/ignition"

	"github.com/capi-trellis/trellis/bootstrap/encryption"
)

func sourcesWith(format bootstrapv1.Format, file bootstrapv1.File, content, password string) Sources {
	file.Path, file.ContentFrom.Secret = "/etc/file", bootstrapv1.SecretFileSource{Name: "s", Key: "file"}
	user := bootstrapv1.User{Name: "me", PasswdFrom: bootstrapv1.PasswdSource{Secret: bootstrapv1.SecretPasswdSource{Name: "s", Key: "password"}}}
	return Sources{
		Spec:    &bootstrapv1.KubeadmConfigSpec{Format: format, Files: []bootstrapv1.File{file}, Users: []bootstrapv1.User{user}},
		Secrets: map[string]*corev1.Secret{"s": {Data: map[string][]byte{"file": []byte(content), "password": []byte(password)}}},
	}
}

// render uses the kubeadm bootstrap provider's own code.
func render(g *WithT, format bootstrapv1.Format, encoding bootstrapv1.Encoding, content, password string) Data {
	input := &cloudinit.NodeInput{BaseUserData: cloudinit.BaseUserData{
		AdditionalFiles: []bootstrapv1.File{{Path: "/etc/file", Permissions: "0600", Encoding: encoding, Content: content}}, Users: []bootstrapv1.User{{Name: "me", Passwd: password}},
	}}
	value, _, err := ignition.NewNode(&ignition.NodeInput{NodeInput: input})
	if format == bootstrapv1.CloudConfig {
		value, err = cloudinit.NewNode(input)
	}
	g.Expect(err).NotTo(HaveOccurred(), "%q", content)
	data := Digest(&corev1.Secret{Data: map[string][]byte{"format": []byte(format), "value": value}})
	g.Expect(data.Parsed).To(BeTrue(), "%q", content)
	return data
}

func TestAFileHasChangedOnlyIfItsSecretHas(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(7, 7))
	lines := []string{"a: b", "  nested: {{ x }}", "", "   ", "# comment ", "- 'é'", "x\ty", "---"}
	for range 200 {
		format := []bootstrapv1.Format{bootstrapv1.CloudConfig, bootstrapv1.Ignition}[random.IntN(2)]
		indent, end := []string{"", "  "}[random.IntN(2)], []string{"\n", "\r\n"}[random.IntN(2)]
		content := []string{"", end}[random.IntN(2)] + indent + "first"
		if format == bootstrapv1.CloudConfig && random.IntN(4) == 0 {
			content, indent = "\ufefffirst", ""
		}
		for range random.IntN(5) {
			content += end + indent + lines[random.IntN(len(lines))]
		}
		content += strings.Repeat(end, random.IntN(3))
		file, encode := bootstrapv1.File{}, func(text string) string { return text }
		if random.IntN(4) == 0 {
			file.Encoding, encode = bootstrapv1.Base64, func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) + "\n" }
		}
		data := render(g, format, file.Encoding, encode(content), "$6$hash\n")
		g.Expect(sourcesWith(format, file, encode(content), "$6$hash\n").Changed(data, "")).To(BeEmpty(), "%s: %q", format, content)
		g.Expect(sourcesWith(format, file, encode(content+end+indent+"more"), "$6$other").Changed(data, "")).To(ConsistOf(
			"File /etc/file has changed in Secret s", "The password of user me has changed in Secret s"), "%s: %q", format, content)
	}
	nested := render(g, bootstrapv1.CloudConfig, "", "a:\n  b: c", "p")
	g.Expect(sourcesWith("", bootstrapv1.File{}, "a:\nb: c", "p").Changed(nested, "")).To(HaveLen(1), "indentation has a meaning")

	template := sourcesWith("", bootstrapv1.File{ContentFormat: bootstrapv1.FileContentFormatTemplate}, "at {{ .controlPlane.version }}", "p")
	g.Expect(template.Changed(render(g, bootstrapv1.CloudConfig, "", "at v1.34.3", "p"), "v1.34.3")).To(BeEmpty())
	g.Expect(template.Changed(render(g, bootstrapv1.CloudConfig, "", "in v1.34.3", "p"), "v1.34.3")).To(HaveLen(1))
}

func TestTheEncryptionConfigurationIsFoundThroughItsMount(t *testing.T) {
	g := NewWithT(t)
	const content = "kind: EncryptionConfiguration\r\nresources: [{resources: [secrets], providers: [{kms: {name: vault}}]}]\r\n"
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	g.Expect(writer.Write([]byte(content))).To(Equal(len(content)))
	g.Expect(writer.Close()).To(Succeed())
	for text, encoding := range map[string]bootstrapv1.Encoding{content: "", "\ufeff" + content: "", base64.StdEncoding.EncodeToString(packed.Bytes()): bootstrapv1.GzipBase64} {
		s := sourcesWith("", bootstrapv1.File{Encoding: encoding}, text, "p")
		s.Spec.ClusterConfiguration.APIServer = bootstrapv1.APIServer{
			ExtraArgs:    []bootstrapv1.Arg{{Name: "encryption_provider_config", Value: new("/in/pod/file")}},
			ExtraVolumes: []bootstrapv1.HostPathMount{{HostPath: "/other", MountPath: "/in"}, {HostPath: "/etc/", MountPath: "/in/pod"}},
		}
		next, known := s.Encryption("")
		g.Expect(known).To(BeTrue())
		g.Expect(encryption.Conflict(encryption.Config{}, next)).To(ContainSubstring("vault"))
		running, _ := EncryptionOf(s.Spec, render(g, bootstrapv1.CloudConfig, encoding, text, "p"), "")
		g.Expect(running).To(Equal(next))
	}
}
