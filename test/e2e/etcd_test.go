//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/capi-trellis/trellis/internal/testing/certs"
)

const (
	etcdSecret     = "etcd-client"
	etcdClientFile = "/etc/kubernetes/pki/apiserver-etcd-client.crt"
)

// externalEtcd is an etcd in containers of the lab.
type externalEtcd struct {
	endpoints  string
	members    []string
	ca, client certs.Pair
}

// startEtcd comes before newCluster, so that it is removed after the cluster.
func startEtcd(name string, size int) externalEtcd {
	name = labName + "-" + name + "-etcd"
	e := externalEtcd{endpoints: lab("etcd", name, fmt.Sprint(size))}
	for i := range size {
		e.members = append(e.members, fmt.Sprintf("%s-%d", name, i+1))
	}
	DeferCleanup(func() { run(append([]string{"docker", "rm", "--force", "--volumes"}, e.members...)...) })
	load := func(file string) certs.Pair {
		folder := filepath.Join(labHome, "etcd", name)
		pair, err := certs.Load(readFile(folder, file+".crt"), readFile(folder, file+".key"))
		Expect(err).NotTo(HaveOccurred())
		return pair
	}
	e.ca, e.client = load("ca"), load("client")
	return e
}

// secret is what the external-etcd template expects.
func (e externalEtcd) secret(c *cluster, client certs.Pair) *corev1.Secret {
	secret := &corev1.Secret{ObjectMeta: c.meta(etcdSecret), Data: client.Data()}
	secret.Data["ca.crt"] = e.ca.PEM()
	return secret
}

func addressOf(container string) string {
	return run("docker", "inspect", "--format", "{{.NetworkSettings.Networks.kind.IPAddress}}", container)
}

// askStackedEtcd calls the etcd on a node, past Trellis.
func askStackedEtcd[T any](node, call, request string, answer *T) {
	GinkgoHelper()
	const pki = "/etc/kubernetes/pki/etcd/"
	text := onNode(node, "curl", "--silent", "--show-error", "--cacert", pki+"ca.crt", "--cert", pki+"peer.crt", "--key", pki+"peer.key",
		"--data", request, "https://127.0.0.1:2379/v3/"+call)
	Expect(json.Unmarshal([]byte(text), answer)).To(Succeed())
}

func stackedMembers(node string) []string {
	GinkgoHelper()
	var list struct {
		Members []struct {
			Name      string
			IsLearner bool
		}
	}
	askStackedEtcd(node, "cluster/member/list", "{}", &list)
	var names []string
	for _, member := range list.Members {
		Expect(member.IsLearner).To(BeFalse())
		names = append(names, member.Name)
	}
	return names
}

func pemOn(node, path string) string { return onNode(node, "cat", path) + "\n" }

func pairOn(node, certFile, keyFile string) certs.Pair {
	GinkgoHelper()
	pair, err := certs.Load([]byte(pemOn(node, certFile)), []byte(pemOn(node, keyFile)))
	Expect(err).NotTo(HaveOccurred())
	return pair
}

// keyFilesOn lists the files with a private key, wherever bootstrap data or kubeadm may have put one.
func keyFilesOn(node string) []string {
	return strings.Fields(onNode(node, "sh", "-c",
		"grep -rlIs -D skip --exclude-dir=containerd -e '-----BEGIN .*PRIVATE KEY' /etc /run /srv /tmp /root /var/lib/kubelet/pki; true"))
}
