package harness

import (
	"errors"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

// File is a file that cloud-init would write.
type File struct {
	Path, Content, Permissions string
}

// Data is a node's cloud-config.
type Data struct {
	Files    []File   `json:"write_files"`
	Commands []string `json:"runcmd"`
	// Text is the whole document.
	Text string `json:"-"`
}

// ParseData reads a data Secret's value.
func ParseData(value []byte) (Data, error) {
	data := Data{Text: string(value)}
	return data, yaml.Unmarshal(value, &data)
}

// File returns the file at a path, or a zero one.
func (d Data) File(path string) File {
	if i := slices.IndexFunc(d.Files, func(f File) bool { return f.Path == path }); i >= 0 {
		return d.Files[i]
	}
	return File{}
}

// Bytes returns the content of the file at a path.
func (d Data) Bytes(path string) []byte { return []byte(d.File(path).Content) }

// IsInit reports whether the node runs kubeadm init.
func (d Data) IsInit() bool {
	return slices.ContainsFunc(d.Commands, func(command string) bool { return strings.HasPrefix(command, "kubeadm init") })
}

// clusterConfiguration is the part of kubeadm's document that the stand-in acts on.
type clusterConfiguration struct {
	KubernetesVersion, ControlPlaneEndpoint string
	APIServer                               struct {
		CertSANs  []string
		ExtraArgs []struct{ Name, Value string }
	}
	Etcd struct {
		External *struct {
			Endpoints                 []string
			CAFile, CertFile, KeyFile string
		}
	}
}

type joinConfiguration struct {
	ControlPlane *struct{}
	Discovery    struct{ BootstrapToken struct{ Token string } }
}

func (d Data) clusterConfiguration() (string, error) {
	for document := range strings.SplitSeq(d.File("/run/kubeadm/kubeadm.yaml").Content, "---\n") {
		if strings.Contains(document, "kind: ClusterConfiguration") {
			return document, nil
		}
	}
	return "", errors.New("the data holds no ClusterConfiguration")
}

func (d Data) joinConfiguration() (join joinConfiguration, err error) {
	return join, yaml.Unmarshal(d.Bytes("/run/kubeadm/kubeadm-join-config.yaml"), &join)
}

// Token returns the bootstrap token that the node joins with.
func (d Data) Token() string {
	join, _ := d.joinConfiguration()
	return join.Discovery.BootstrapToken.Token
}
