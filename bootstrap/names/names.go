// Package names derives the names of the objects that Trellis creates. They are stored, so they never change.
package names

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	hashLength         = 8
	certificatesSuffix = "-certificates"
)

// Objects in a workload cluster.
const (
	// Agent is the DaemonSet in kube-system that serves the virtual address.
	Agent = "trellis-agent"
	// KubernetesService is the API server's Service in default, and its Endpoints and EndpointSlice.
	KubernetesService = "kubernetes"
)

// Certificate is the Secret that the kubeadm bootstrap provider reads a built-in certificate from.
func Certificate(cluster, entry string) string { return cluster + "-" + entry }

// NodeCertificates is the Secret that holds the additional certificates of one KubeadmConfig.
func NodeCertificates(kubeadmConfig string) string { return kubeadmConfig + certificatesSuffix }

// Kubeconfig is the Secret with the administrator's kubeconfig.
func Kubeconfig(cluster string) string { return cluster + "-kubeconfig" }

// InternalKubeconfig is the Secret with the kubeconfig that uses the API server's Service.
func InternalKubeconfig(cluster string) string { return cluster + "-kubeconfig-internal" }

// ClusterConfiguration is the ConfigMap that records a cluster.
func ClusterConfiguration(cluster string) string { return cluster + "-cluster-configuration" }

// Recovery is the Secret that holds the key of one snapshot, while that is being restored.
func Recovery(cluster string) string { return cluster + "-recovery-key" }

// Rotation is the Secret that holds the old and the new keys, while they are being rotated.
func Rotation(cluster string) string { return cluster + "-rotation" }

// Encryption is the Secret with the keys of spec.encryption.
func Encryption(cluster string) string { return cluster + "-encryption-keys" }

// APIServerService is the Service in front of a cluster's API servers.
func APIServerService(cluster string) string { return service(cluster, "-apiserver") }

// EtcdService is the Service in front of a cluster's etcd.
func EtcdService(cluster string) string { return service(cluster, "-etcd") }

// Gateway is the name of each object of a TrellisGateway.
func Gateway(gateway string) string { return service(gateway, "-gateway") }

// The names of a TrellisEtcd's objects end as none of a Cluster's does.

// EtcdMembers is the StatefulSet, its disruption budget and the Secret with its certificates.
// A StatefulSet's name must leave room for a revision's hash in a label.
func EtcdMembers(etcd string) string { return label(etcd, "-etcd-member", 52) }

// EtcdMember is a Pod, the member in it, and a Service that leads to it alone.
func EtcdMember(etcd string, slot int) string { return EtcdMembers(etcd) + "-" + strconv.Itoa(slot) }

// EtcdPeers is the headless Service.
func EtcdPeers(etcd string) string { return service(etcd, "-etcd-peers") }

// EtcdClients is the Service in front of the members that serve.
func EtcdClients(etcd string) string { return service(etcd, "-etcd-clients") }

// EtcdAuthority is the Secret with the CA.
func EtcdAuthority(etcd string) string { return service(etcd, "-etcd-authority") }

// TLSRoute is the route for one host name on a TrellisGateway.
func TLSRoute(gateway, host string) string {
	return withHash(Gateway(gateway)+"."+host, host, validation.DNS1123SubdomainMaxLength)
}

// WorkerConfig is the KubeadmConfig of a TrellisConfig. The hash is there because the
// kubeadm bootstrap provider overwrites any Secret that is named like its config.
func WorkerConfig(config string) string {
	return withHash(config, config, validation.DNS1123SubdomainMaxLength-len(certificatesSuffix))
}

// service falls back on a hash for Cluster names that a Service cannot have:
// those with dots, with a leading digit, or too long.
func service(cluster, suffix string) string {
	return label(cluster, suffix, validation.DNS1035LabelMaxLength)
}

func label(cluster, suffix string, limit int) string {
	if len(validation.IsDNS1035Label(cluster+suffix)) == 0 && len(cluster+suffix) <= limit {
		return cluster + suffix
	}
	base := strings.ReplaceAll(cluster, ".", "-")
	if base == "" || base[0] < 'a' {
		base = "c" + base
	}
	return withHash(base, cluster, limit-len(suffix)) + suffix
}

func withHash(base, of string, limit int) string {
	sum := sha256.Sum256([]byte(of))
	base = base[:min(len(base), limit-hashLength-1)]
	return strings.TrimRight(base, "-.") + "-" + hex.EncodeToString(sum[:])[:hashLength]
}
