// Package record is the format of the ConfigMap <cluster>-cluster-configuration,
// which holds what must outlive status: a move or a restore keeps it.
package record

import (
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/capi-trellis/trellis/bootstrap"
)

const (
	formatVersion = "1"
	// operationVersion is written while an operation is open. It stops a manager that would act as if there were none.
	operationVersion = "2"

	formatKey               = "formatVersion"
	clusterConfigurationKey = "ClusterConfiguration"
	hadMachineKey           = "hadMachine"
	initializedKey          = "initialized"
	fingerprintPrefix       = "keyFingerprint."
	endpointKey             = "endpoint"
	advertiseKey            = "advertiseAddress"
	etcdAddressKey          = "etcdAddress"
	etcdRevisionKey         = "etcdRevision"
	etcdDataLostKey         = "etcdDataLost"
	etcdEpochKey            = "etcdEpoch"
	etcdTakenKey            = "etcdTaken"
	filledInKey             = "placeholders"
	overriddenKey           = "overriddenImages"
	operationKey            = "operation"
	finishedKey             = "finishedOperations"
	replacementsKey         = "replacements"
	etcdSettingsKey         = "etcdSettings"
	encryptsKey             = "encrypts"
	rotationKey             = "rotation"

	// EtcdClusterIDKey holds the ID in hexadecimal.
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
	// Initialized is written before status says so. From then on kubeadm init runs only on the cluster's own data.
	Initialized bool
	// Identities holds the identity of each CA and of the service-account key, by entry name.
	Identities map[string]string
	// EtcdClusterID is zero until etcd has answered for the initialised cluster.
	EtcdClusterID uint64
	// EtcdRevision is one that this etcd has reached, or zero. Like EtcdDataLost, it goes when a user removes the ID.
	EtcdRevision int64
	// EtcdDataLost means that etcd has been seen with a lower revision than before.
	EtcdDataLost bool
	// EtcdEpoch changes whenever etcd may have other data under the same ID, which keeps the snapshots from before in a series of their own.
	EtcdEpoch int64
	// EtcdTaken names the data of another cluster that a probe has found, before this cluster had any.
	EtcdTaken string
	// EtcdEndpoints is the last list of external endpoints that all Machines used.
	EtcdEndpoints []string
	// EtcdAddress is what their hosts files had for the names of a hosted etcd.
	EtcdAddress netip.Addr
	// Etcd is where the cluster's data is, whatever the spec says now. It is nil until Machines have shown that.
	Etcd *EtcdSettings
	// Endpoint is written before the first Machine, if Trellis provides it.
	Endpoint clusterv1.APIEndpoint
	// Advertise is the virtual address that the cluster was initialised with.
	Advertise netip.AddrPort
	// Past is what earlier specs have left in kubeadm-config.
	Past bootstrap.Past
	// Replacements is zero unless a rollout has begun, and has yet to end with every Machine current.
	Replacements Replacements
	// Operation is zero unless one is open. Finished holds the ID of the last one of each kind.
	Operation Operation
	Finished  map[string]string
	// Encrypts means that the API servers need the keys of spec.encryption.
	Encrypts bool
	// Rotation is zero until there has been one.
	Rotation Rotation
}

// Replacements is a run of deletions of outdated Machines under one spec.
type Replacements struct {
	// Generation is the spec's.
	Generation int64 `json:"generation"`
	// Since is when the newest Machine at the start of the run was created.
	Since time.Time `json:"since"`
	// Futile counts the Machines that were made during the run and deleted in it, and Last is when the latest was.
	Futile int       `json:"futile,omitempty"`
	Last   time.Time `json:"last"`
}

// Read parses the ConfigMap, which may be nil.
func Read(from *corev1.ConfigMap) (Record, error) {
	r := Record{Identities: map[string]string{}}
	if from == nil {
		return r, nil
	}
	data := from.Data
	if text := data[rotationKey]; text != "" && json.Unmarshal([]byte(text), &r.Rotation) != nil {
		return Record{}, fmt.Errorf("ConfigMap %s: the key %s is damaged: restore it from a backup", from.Name, rotationKey)
	}
	switch data[formatKey] {
	case formatVersion:
	case operationVersion:
		if data[operationKey] == "" && r.Rotation.IsOpen() {
			break
		}
		if json.Unmarshal([]byte(data[operationKey]), &r.Operation) != nil || r.Operation.Kind == "" {
			return Record{}, fmt.Errorf("ConfigMap %s: an operation is open, and the key %s is missing or damaged: restore it from a backup", from.Name, operationKey)
		}
	default:
		return Record{}, fmt.Errorf("ConfigMap %s has %s %q, and this Trellis reads only %q and %q: upgrade Trellis, or rename the ConfigMap if it is your own",
			from.Name, formatKey, data[formatKey], formatVersion, operationVersion)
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
	r.EtcdEpoch, _ = strconv.ParseInt(data[etcdEpochKey], 10, 64)
	r.EtcdTaken, r.Encrypts = data[etcdTakenKey], data[encryptsKey] == "true"
	r.Past.Overridden = slices.Collect(strings.FieldsSeq(data[overriddenKey]))
	_ = json.Unmarshal([]byte(data[filledInKey]), &r.Past.FilledIn)
	_ = json.Unmarshal([]byte(data[replacementsKey]), &r.Replacements)
	_ = json.Unmarshal([]byte(data[finishedKey]), &r.Finished)
	if json.Unmarshal([]byte(data[etcdSettingsKey]), &r.Etcd) != nil {
		r.Etcd = nil
	}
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
		r.EtcdRevision, _ = strconv.ParseInt(data[etcdRevisionKey], 10, 64)
		r.EtcdDataLost = data[etcdDataLostKey] == "true"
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
	maps.DeleteFunc(data, func(key, _ string) bool { return strings.HasPrefix(key, fingerprintPrefix) })
	for name, identity := range r.Identities {
		data[fingerprintPrefix+name] = identity
	}
	if r.EtcdClusterID != 0 {
		data[EtcdClusterIDKey] = strconv.FormatUint(r.EtcdClusterID, 16)
	}
	optional := func(key string, isSet bool, value string) {
		delete(data, key)
		if isSet {
			data[key] = value
		}
	}
	optional(EtcdEndpointsKey, len(r.EtcdEndpoints) > 0, strings.Join(r.EtcdEndpoints, "\n"))
	optional(etcdSettingsKey, r.Etcd != nil, asJSON(r.Etcd))
	optional(etcdAddressKey, r.EtcdAddress.IsValid(), r.EtcdAddress.String())
	optional(etcdRevisionKey, r.EtcdRevision > 0, strconv.FormatInt(r.EtcdRevision, 10))
	optional(etcdDataLostKey, r.EtcdDataLost, "true")
	optional(etcdEpochKey, r.EtcdEpoch > 0, strconv.FormatInt(r.EtcdEpoch, 10))
	optional(etcdTakenKey, r.EtcdTaken != "", r.EtcdTaken)
	optional(overriddenKey, len(r.Past.Overridden) > 0, strings.Join(r.Past.Overridden, "\n"))
	optional(filledInKey, len(r.Past.FilledIn) > 0, asJSON(r.Past.FilledIn))
	optional(replacementsKey, r.Replacements.Generation != 0, asJSON(r.Replacements))
	optional(finishedKey, len(r.Finished) > 0, asJSON(r.Finished))
	optional(operationKey, r.Operation.Kind != "", asJSON(r.Operation))
	optional(encryptsKey, r.Encrypts, "true")
	optional(rotationKey, r.Rotation.Phase != "", asJSON(r.Rotation))
	if r.Operation.Kind != "" || r.Rotation.IsOpen() {
		data[formatKey] = operationVersion
	}
	if r.Endpoint.IsValid() {
		data[endpointKey] = r.Endpoint.String()
	}
	if r.Advertise.IsValid() {
		data[advertiseKey] = r.Advertise.String()
	}
	return data
}

func asJSON[T any](value T) string {
	text, _ := json.Marshal(value) //nolint:errchkjson // It is plain data.
	return string(text)
}
