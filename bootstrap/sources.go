package bootstrap

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"text/template"

	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/bootstrap/userdata"
)

// maxRendered bounds a file that is a template.
const maxRendered = 2 << 20

// Sources is the Secrets that a config's files and passwords come from.
type Sources struct {
	Spec *bootstrapv1.KubeadmConfigSpec
	// Secrets holds those of SourceNames that exist, and may hold others.
	Secrets map[string]*corev1.Secret
}

// SourceNames returns the Secrets that a config's files and passwords come from.
func SourceNames(spec *bootstrapv1.KubeadmConfigSpec) []string {
	var out []string
	for _, file := range spec.Files {
		out = append(out, file.ContentFrom.Secret.Name)
	}
	for _, user := range spec.Users {
		out = append(out, user.PasswdFrom.Secret.Name)
	}
	slices.Sort(out)
	return slices.DeleteFunc(slices.Compact(out), func(name string) bool { return name == "" })
}

// Missing has a line for each source that the kubeadm bootstrap provider could not read, or is empty.
func (s Sources) Missing() string {
	var lines []string
	check := func(what, name, key string) {
		if secret := s.Secrets[name]; name != "" && secret == nil {
			lines = append(lines, fmt.Sprintf("%s comes from Secret %s, which does not exist. Create it in this namespace, or correct the reference.", what, name))
		} else if _, found := s.value(name, key); name != "" && !found {
			lines = append(lines, fmt.Sprintf("%s comes from Secret %s, which has no value %s. Add it, or correct the reference.", what, name, key))
		}
	}
	for _, file := range s.Spec.Files {
		check("File "+file.Path, file.ContentFrom.Secret.Name, file.ContentFrom.Secret.Key)
	}
	for _, user := range s.Spec.Users {
		check("The password of user "+user.Name, user.PasswdFrom.Secret.Name, user.PasswdFrom.Secret.Key)
	}
	return strings.Join(lines, "\n")
}

// Changed says which files and passwords a node got with other content than their Secrets have now. What cannot be
// known is no difference. version is the Kubernetes version that the control plane had when the data was rendered.
func (s Sources) Changed(data Data, version string) []string {
	var out []string
	for _, file := range s.Spec.Files {
		if name := file.ContentFrom.Secret.Name; s.follows(name) && s.differs(file, data, version) {
			out = append(out, fmt.Sprintf("File %s has changed in Secret %s", file.Path, name))
		}
	}
	for _, user := range s.Spec.Users {
		from := user.PasswdFrom.Secret
		got, has := data.Passwords[user.Name]
		if password, known := s.value(from.Name, from.Key); has && known && s.follows(from.Name) && got != passwordSum(password) {
			out = append(out, fmt.Sprintf("The password of user %s has changed in Secret %s", user.Name, from.Name))
		}
	}
	return out
}

func (s Sources) differs(file bootstrapv1.File, data Data, version string) bool {
	got := data.Files[file.Path]
	if len(got) == 0 {
		return false
	}
	content, known := s.content(file, version)
	return known && !slices.Contains(got, userdata.SumOf(content))
}

// follows reports whether a Secret exists, and its changes are to reach the nodes.
func (s Sources) follows(name string) bool {
	secret := s.Secrets[name]
	return secret != nil && secret.Annotations[configv1.OnChangeAnnotation] != string(cpv1.IgnoreOnChange)
}

func (s Sources) value(name, key string) (string, bool) {
	secret := s.Secrets[name]
	if secret == nil {
		return "", false
	}
	value, found := secret.Data[key]
	return string(value), found
}

// content returns what a new node would write for a file, if that is known.
func (s Sources) content(file bootstrapv1.File, version string) ([]byte, bool) {
	text, known := s.text(file, version)
	return userdata.Decode(text, file.Encoding, s.Spec.Format), known
}

// text returns a file's content from its source, with its template filled in and its encoding as it is.
func (s Sources) text(file bootstrapv1.File, version string) (string, bool) {
	text, known := file.Content, true
	if from := file.ContentFrom.Secret; from.Name != "" {
		text, known = s.value(from.Name, from.Key)
	}
	if known && file.ContentFormat == bootstrapv1.FileContentFormatTemplate {
		var out boundedText
		parsed, err := template.New(file.Path).Parse(text)
		known = err == nil && parsed.Execute(&out, map[string]map[string]string{"controlPlane": {"version": version}}) == nil
		text = out.String()
	}
	return text, known
}

type boundedText struct{ strings.Builder }

func (b *boundedText) Write(p []byte) (int, error) {
	if b.Len()+len(p) > maxRendered {
		return 0, io.ErrShortWrite
	}
	return b.Builder.Write(p)
}

// Encryption returns how a new API server would encrypt, if that is known.
func (s Sources) Encryption(version string) (encryption.Config, bool) {
	if encryptionFile(s.Spec) == "" {
		return encryption.Config{}, true
	}
	file, found := s.encryptionSource()
	if !found {
		return encryption.Config{}, false
	}
	content, _ := s.content(file, version)
	return encryption.Parse(content)
}

// EncryptionChanged reports whether a node got another EncryptionConfiguration than a new one would, even if its Secret's changes are ignored.
func (s Sources) EncryptionChanged(data Data, version string) bool {
	file, found := s.encryptionSource()
	return found && s.differs(file, data, version)
}

// IgnoredEncryptionSecret names the Secret with the EncryptionConfiguration if its changes start no rollout, and is empty otherwise.
func (s Sources) IgnoredEncryptionSecret() string {
	file, _ := s.encryptionSource()
	if name := file.ContentFrom.Secret.Name; !s.follows(name) {
		return name
	}
	return ""
}

func (s Sources) encryptionSource() (bootstrapv1.File, bool) {
	hostPath := encryptionFile(s.Spec)
	for _, file := range slices.Backward(s.Spec.Files) {
		if path.Clean(file.Path) == hostPath {
			return file, true
		}
	}
	return bootstrapv1.File{}, false
}

// EncryptionOf returns how a Machine's API server encrypts, if that is known.
func EncryptionOf(spec *bootstrapv1.KubeadmConfigSpec, data Data, version string) (encryption.Config, bool) {
	if config, found := data.Encryption[encryptionFile(spec)]; found {
		return config, true
	}
	// Today's Secrets say nothing of what the Machine got, but inline content does.
	return Sources{Spec: spec}.Encryption(version)
}

// encryptionFile returns the path on the host of the API server's EncryptionConfiguration, or "".
func encryptionFile(spec *bootstrapv1.KubeadmConfigSpec) string {
	inPod := ArgValue(spec, EncryptionArg)
	if inPod == "" {
		return ""
	}
	onHost, longest := path.Clean(inPod), 0
	for _, volume := range spec.ClusterConfiguration.APIServer.ExtraVolumes {
		mount := path.Clean(volume.MountPath)
		if rest, inside := strings.CutPrefix(path.Clean(inPod)+"/", mount+"/"); inside && len(mount) > longest {
			onHost, longest = path.Join(volume.HostPath, rest), len(mount)
		}
	}
	return onHost
}
