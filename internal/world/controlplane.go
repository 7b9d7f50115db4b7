package world

import (
	"crypto/x509"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world/record"
)

// World is one observation of a control plane.
type World struct {
	Observation
	// ControlPlane is nil if it is gone. Cluster is nil unless one owns the control plane and refers to it.
	ControlPlane *cpv1.TrellisControlPlane
	Cluster      *clusterv1.Cluster
	// FollowsClusterShard means that the control plane is to have its Cluster's watch-filter label.
	FollowsClusterShard bool
	// Secrets holds those of SecretNames that exist.
	Secrets map[string]*corev1.Secret
	// Remaining and Workers are read live, and only for a control plane that is being deleted. Workers holds kinds and names.
	Remaining []*clusterv1.Machine
	Workers   []string

	// HasCluster means that Reads.Cluster has been made, which sets all that follows.
	HasCluster bool
	// Kubeconfigs holds what is in the two kubeconfig Secrets, by their names.
	Kubeconfigs map[string]Kubeconfig
	// RecordObject is nil until Record has been stored.
	RecordObject *corev1.ConfigMap
	Record       record.Record

	BootstrapProviderMissing bool
	// SelfHosted means that the workload cluster is the management cluster.
	SelfHosted bool
	// Machines are the control plane's, oldest first. Foreign holds the cluster's control-plane Machines that it does not control.
	Machines []Machine
	Foreign  []*clusterv1.Machine
	// Unattached holds the KubeadmConfigs that no Machine names, each with any infrastructure of the same name.
	Unattached []Parts
	// Template is the infrastructure template. It is nil if it does not exist, or if TemplateErr is set.
	Template    *unstructured.Unstructured
	TemplateErr error

	// Service is <cluster>-apiserver, if it is the control plane's. Slices are those of both Services.
	Service    *corev1.Service
	Slices     []discoveryv1.EndpointSlice
	Attachment Attachment
	// Refused says why, for each address of a Machine or of etcd that may not be published.
	Refused map[netip.Addr]string
	// AgentImage is the manager's setting, in the repository of spec.agent.
	AgentImage string
	Hosted     Hosted

	// Workload is nil if the workload cluster could not be read.
	Workload  *Workload
	Contact   Contact
	EtcdProbe EtcdProbe
	// CalledAPIServers means that Reads.CallAPIServers has been made.
	CalledAPIServers bool

	Snapshot, Defragmentation Job
	// Stored is the snapshot that the last job stored, or zero.
	Stored cpv1.SnapshotStatus
	// DefragmentedAny means that the last defragmentation found something to do.
	DefragmentedAny bool

	// EndpointAnswers is the result of Reads.Endpoint, or nil.
	EndpointAnswers *bool
	Recovery        Recovery
	Keys            Keys

	hasAddedEncryption bool
}

// Parts are the objects that a Machine is made of. Either may be nil.
type Parts struct {
	Config         *bootstrapv1.KubeadmConfig
	Infrastructure *unstructured.Unstructured
}

// Machine is a Machine and what is known of it.
type Machine struct {
	*clusterv1.Machine
	Parts
	bootstrap.Data
	// NodeSecret holds its additional certificates. It may be nil.
	NodeSecret *corev1.Secret
	Served     Served
	Reached    Reached
	// Answered is the result of Reads.CallAPIServers.
	Answered bool
	// Unlisted is since when a deleted Machine has been seen to be no backend of the endpoint, or zero.
	Unlisted time.Time
}

// RenderedAnnotation marks a Machine that joins with bootstrap data which Trellis has rendered.
const RenderedAnnotation = "trellis.cluster.x-k8s.io/rendered"

// ServedTries is how often a Machine's certificate is asked for at short intervals, before its date is estimated instead.
const ServedTries = 3

// Served is the outcome of the last try to read the certificate of a Machine's API server.
type Served struct {
	// Certificate is nil if that failed, and Failures counts such tries in a row.
	Certificate *x509.Certificate
	Failures    int
	At          time.Time
}

// AddressTry names the addresses of one Machine. IsServing means that its API server is known to run.
type AddressTry struct {
	Machine    string
	Candidates []netip.Addr
	IsServing  bool
}

// Reached is the outcome of such tries.
type Reached struct {
	// At holds the addresses of the last try in which any answered.
	At    []netip.Addr
	Tried time.Time
	// WhileServing is the last try's IsServing.
	WhileServing bool
}

// Hosted is what was read of the TrellisEtcd that spec.etcd.ref names.
type Hosted struct {
	// Object is nil if there is none.
	Object *cpv1.TrellisEtcd
	// Disabled means that the manager runs without hosted etcd.
	Disabled bool
}

// Contact is this process's history with a workload cluster.
type Contact struct {
	// Watched is for how long it has known the control plane, and Lost for how long no API server has answered.
	Watched, Lost time.Duration
	// Ever means that one has answered at some time.
	Ever bool
}

// AddressesOf returns all of the IP addresses that the infrastructure provider has given a Machine.
func AddressesOf(m *clusterv1.Machine) (addresses []netip.Addr) {
	for _, candidate := range m.Status.Addresses {
		if address, err := netip.ParseAddr(candidate.Address); err == nil {
			addresses = append(addresses, address.Unmap())
		}
	}
	return addresses
}

// HasAddress reports whether an address is one of those.
func (m Machine) HasAddress(address netip.Addr) bool {
	return slices.Contains(AddressesOf(m.Machine), address)
}

// APIServerPort returns the port that the Machine's API server listens on.
func (m Machine) APIServerPort() int32 {
	if m.Config == nil {
		return bootstrap.DefaultAPIServerPort
	}
	return bootstrap.APIServerPort(&m.Config.Spec)
}

// HasPreTerminateHook reports whether the pre-terminate hook holds the Machine's host.
func (m Machine) HasPreTerminateHook() bool {
	return metav1.HasAnnotation(m.ObjectMeta, kcpv1.PreTerminateHookCleanupAnnotation)
}

// SlicesOf returns the EndpointSlices of one of the cluster's Services.
func (w *World) SlicesOf(service string) []discoveryv1.EndpointSlice {
	return slices.DeleteFunc(slices.Clone(w.Slices), func(s discoveryv1.EndpointSlice) bool { return s.Labels[discoveryv1.LabelServiceName] != service })
}

// SecretNames returns every Secret that a control plane refers to or keeps.
func SecretNames(cp *cpv1.TrellisControlPlane, cluster string) []string {
	spec := bootstrap.WithHostedEtcd(&cp.Spec, bootstrap.HostedEtcd{})
	all := slices.Concat(
		certificates.ForControlPlane(spec.KubeadmConfigSpec.ClusterConfiguration, spec.Certificates).SecretNames(cluster),
		bootstrap.SourceNames(&spec.KubeadmConfigSpec), []string{names.Kubeconfig(cluster), names.InternalKubeconfig(cluster), names.Rotation(cluster), names.Encryption(cluster)})
	if name := spec.Etcd.Maintenance.Snapshots.S3.SecretRef.Name; name != "" {
		return append(all, name)
	}
	return all
}

// InRepository returns an image with the same tag and digest in another repository, which may be empty.
func InRepository(image, repository string) string {
	if repository == "" {
		return image
	}
	name, _, _ := strings.Cut(image, "@")
	if i := strings.LastIndex(name, ":"); i > strings.LastIndex(name, "/") {
		name = name[:i]
	}
	return repository + strings.TrimPrefix(image, name)
}
