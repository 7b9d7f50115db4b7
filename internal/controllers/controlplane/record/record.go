// Package record is the format of the ConfigMap <cluster>-cluster-configuration,
// which holds what must outlive status: a move or a restore keeps it.
package record

import (
	"fmt"
	"maps"
	"net"
	"net/netip"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

const (
	formatVersion = "1"

	formatKey               = "formatVersion"
	clusterConfigurationKey = "ClusterConfiguration"
	hadMachineKey           = "hadMachine"
	initializedKey          = "initialized"
	fingerprintPrefix       = "keyFingerprint."
	endpointKey             = "endpoint"
	advertiseKey            = "advertiseAddress"
	etcdAddressKey          = "etcdAddress"
	// EtcdClusterIDKey is the one key that a user removes, after restoring etcd.
	EtcdClusterIDKey = "etcdClusterID"
	// EtcdEndpointsKey holds one URL on each line.
	EtcdEndpointsKey = "etcdEndpoints"
)

// Record is what Trellis remembers of a cluster.
type Record struct {
	// ClusterConfiguration is the rendered kubeadm document.
	ClusterConfiguration string
	// HadMachine is written before the first Machine. From then on no CA is generated.
	HadMachine bool
	// Initialized is written before status says so. From then on kubeadm init never runs.
	Initialized bool
	// Identities holds the identity of each CA and of the service-account key, by entry name.
	Identities map[string]string
	// EtcdClusterID is zero until etcd has answered for the initialised cluster.
	EtcdClusterID uint64
	// EtcdEndpoints is the last list of external endpoints that all Machines used.
	EtcdEndpoints []string
	// EtcdAddress is what their hosts files had for the names of a hosted etcd.
	EtcdAddress netip.Addr
	// Endpoint is written before the first Machine, if Trellis provides it.
	Endpoint clusterv1.APIEndpoint
	// Advertise is the virtual address that the cluster was initialised with.
	Advertise netip.AddrPort
}

// Read parses the ConfigMap, which may be nil.
func Read(from *corev1.ConfigMap) (Record, error) {
	r := Record{Identities: map[string]string{}}
	if from == nil {
		return r, nil
	}
	data := from.Data
	if data[formatKey] != formatVersion {
		return Record{}, fmt.Errorf("ConfigMap %s has %s %q, and this Trellis reads only %q: upgrade Trellis, or rename the ConfigMap if it is your own",
			from.Name, formatKey, data[formatKey], formatVersion)
	}
	r.ClusterConfiguration = data[clusterConfigurationKey]
	r.HadMachine, r.Initialized = data[hadMachineKey] == "true", data[initializedKey] == "true"
	r.EtcdEndpoints = strings.Fields(data[EtcdEndpointsKey])
	for key, value := range data {
		if name, ok := strings.CutPrefix(key, fingerprintPrefix); ok {
			r.Identities[name] = value
		}
	}
	// Each of these is worked out again if it is damaged.
	r.EtcdAddress, _ = netip.ParseAddr(data[etcdAddressKey])
	r.Advertise, _ = netip.ParseAddrPort(data[advertiseKey])
	if host, text, err := net.SplitHostPort(data[endpointKey]); err == nil {
		port, _ := strconv.ParseInt(text, 10, 32)
		r.Endpoint = clusterv1.APIEndpoint{Host: host, Port: int32(port)}
	}
	if text := strings.TrimSpace(data[EtcdClusterIDKey]); text != "" {
		var err error
		if r.EtcdClusterID, err = strconv.ParseUint(text, 16, 64); err != nil {
			return Record{}, fmt.Errorf("ConfigMap %s: %s is not a hexadecimal number: remove that key", from.Name, EtcdClusterIDKey)
		}
	}
	return r, nil
}

// Data returns the ConfigMap's data, keeping the keys of old that it does not know.
func (r Record) Data(old map[string]string) map[string]string {
	data := map[string]string{}
	maps.Copy(data, old)
	data[formatKey] = formatVersion
	data[clusterConfigurationKey] = r.ClusterConfiguration
	data[hadMachineKey] = strconv.FormatBool(r.HadMachine)
	data[initializedKey] = strconv.FormatBool(r.Initialized)
	for name, identity := range r.Identities {
		data[fingerprintPrefix+name] = identity
	}
	if r.EtcdClusterID != 0 {
		data[EtcdClusterIDKey] = strconv.FormatUint(r.EtcdClusterID, 16)
	}
	if len(r.EtcdEndpoints) > 0 {
		data[EtcdEndpointsKey] = strings.Join(r.EtcdEndpoints, "\n")
	}
	if delete(data, etcdAddressKey); r.EtcdAddress.IsValid() {
		data[etcdAddressKey] = r.EtcdAddress.String()
	}
	if r.Endpoint.IsValid() {
		data[endpointKey] = r.Endpoint.String()
	}
	if r.Advertise.IsValid() {
		data[advertiseKey] = r.Advertise.String()
	}
	return data
}
