// Package assess turns what was read about a control plane into the planner's
// State and into conditions. It does no I/O.
package assess

import (
	"crypto/x509"
	"maps"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// Facts is one reading of the world.
type Facts struct {
	Now          time.Time
	ControlPlane *cpv1.TrellisControlPlane
	Cluster      *clusterv1.Cluster
	Exposure     Exposure
	Network      Network
	Hosted       Hosted
	Generator    bootstrap.ControlPlane

	// RecordObject is nil until Record has been stored.
	RecordObject *corev1.ConfigMap
	Record       record.Record
	Secrets      map[string]*corev1.Secret
	Certificates certlist.Resolved

	Machines []Machine
	// Foreign holds the cluster's control-plane Machines that this object does not control.
	Foreign []*clusterv1.Machine

	// Refused says why, for each address of a Machine or of etcd that may not be published.
	Refused map[netip.Addr]string

	// Leftover names an object of an earlier control plane that has a name which this one needs, or is empty.
	Leftover string

	BootstrapProviderMissing bool
	TemplateMissing          bool

	// Workload is nil if the workload cluster could not be read.
	Workload *workload.Snapshot
	// Rendered is the wanted ClusterConfiguration, and Alignment how the workload cluster's compares with it.
	Rendered  string
	Alignment bootstrap.Alignment
	// Past is the record's, and what this reading adds to it.
	Past bootstrap.Past
	// PlaceholdersUnchecked means that only the workload cluster, which could not be read, has their values.
	PlaceholdersUnchecked bool
	// Etcd is nil until there is a report that can be relied on.
	Etcd *etcd.Report
	// EtcdPending means that such a report is on its way.
	EtcdPending bool
}

// Machine is a Machine and what hangs off it. Any of those may be missing.
type Machine struct {
	*clusterv1.Machine
	Config         *bootstrapv1.KubeadmConfig
	Infrastructure *unstructured.Unstructured
	bootstrap.Data
	// ConfigDifferences lists the fields in which Config differs from a fresh one.
	ConfigDifferences []string
	// MadeFromSpec means that its parts differ from fresh ones, although Trellis made them from a spec like today's.
	MadeFromSpec bool
	// Served is the certificate that its API server presented, or nil. Unreadable means that the last try to read it failed.
	Served     *x509.Certificate
	Unreadable bool
	// Silent means that its API server failed a direct check that another passed.
	Silent bool
	// Unlisted is since when a deleted Machine has been seen to be no backend of the endpoint, or zero.
	Unlisted time.Time
}

// HasAddress reports whether the infrastructure provider has given the Machine an address.
func (m Machine) HasAddress(address netip.Addr) bool {
	return slices.ContainsFunc(m.Status.Addresses, func(own clusterv1.MachineAddress) bool {
		parsed, err := netip.ParseAddr(own.Address)
		return err == nil && parsed.Unmap() == address
	})
}

// APIServerPort returns the port that the Machine's API server listens on.
func (m Machine) APIServerPort() int32 {
	if m.Config == nil {
		return bootstrap.DefaultAPIServerPort
	}
	return bootstrap.APIServerPort(&m.Config.Spec)
}

// IsHooked reports whether the pre-terminate hook holds the Machine's host.
func (m Machine) IsHooked() bool {
	_, hooked := m.Annotations[kcpv1.PreTerminateHookCleanupAnnotation]
	return hooked
}

// ExternalEtcd returns the external etcd's settings, which are zero if etcd is stacked.
func (f *Facts) ExternalEtcd() *bootstrapv1.ExternalEtcd {
	if f.IsHosted() {
		return &f.Hosted.external
	}
	return &f.ControlPlane.Spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External
}

// IsProvisioned reports whether the cluster's infrastructure exists.
func (f *Facts) IsProvisioned() bool {
	return ptr.Deref(f.Cluster.Status.Initialization.InfrastructureProvisioned, false)
}

// HadMachine reports whether any sign says that the cluster has had a Machine.
func (f *Facts) HadMachine() bool {
	return f.Record.HadMachine || len(f.Machines)+len(f.Foreign) > 0 || f.IsInitialized()
}

// IsInitialized reports whether any sign says that kubeadm init has succeeded.
func (f *Facts) IsInitialized() bool {
	if f.Record.Initialized ||
		ptr.Deref(f.ControlPlane.Status.Initialization.ControlPlaneInitialized, false) ||
		conditions.IsTrue(f.Cluster, clusterv1.ClusterControlPlaneInitializedCondition) {
		return true
	}
	return slices.ContainsFunc(f.Machines, func(m Machine) bool {
		switch {
		case !f.Record.HadMachine && (m.Spec.ProviderID != "" || m.Status.NodeRef.IsDefined()):
			// The record is lost or the Machine is adopted, so the host may have been serving for years.
			return true
		case !m.DeletionTimestamp.IsZero() && !m.IsHooked():
			// Its init was given up, and finishing now cannot save it.
			return false
		default:
			// Not the Node, which registers before kubeadm init has got far.
			return f.Workload != nil && f.Workload.KubeadmConfig != nil
		}
	})
}

// NodeOf returns the name of a Machine's Node. It also goes by provider ID,
// because a move or restore wipes nodeRef and core may be slow to set it.
func (f *Facts) NodeOf(m Machine) string {
	if m.Status.NodeRef.IsDefined() || f.Workload == nil || m.Spec.ProviderID == "" {
		return m.Status.NodeRef.Name
	}
	for _, node := range f.Workload.Nodes {
		if node.Spec.ProviderID == m.Spec.ProviderID {
			return node.Name
		}
	}
	return ""
}

// NodeNames returns the Machines' Nodes and any other control-plane Node.
func (f *Facts) NodeNames() []string {
	names := map[string]bool{}
	for _, m := range f.Machines {
		names[m.Status.NodeRef.Name] = true
	}
	if f.Workload != nil {
		for _, node := range f.Workload.Nodes {
			names[node.Name] = true
		}
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

// Held returns the certificates of the Machines that the cluster depends on.
func (f *Facts) Held() []certlist.Held {
	var out []certlist.Held
	for _, m := range f.holders() {
		out = append(out, m.Held)
	}
	return out
}

// holders returns the Machines that are staying, or all if none is.
func (f *Facts) holders() []Machine {
	staying := slices.DeleteFunc(slices.Clone(f.Machines), func(m Machine) bool { return !m.DeletionTimestamp.IsZero() })
	if len(staying) == 0 {
		return f.Machines
	}
	return staying
}

// Machine returns the named Machine, which must exist.
func (f *Facts) Machine(name string) Machine {
	return f.Machines[slices.IndexFunc(f.Machines, func(m Machine) bool { return m.Name == name })]
}

// ResolveCertificates sets Certificates from Secrets, the record and the Machines.
func (f *Facts) ResolveCertificates() {
	var nodes []certlist.Held
	for _, m := range f.Machines {
		nodes = append(nodes, m.Held)
	}
	f.Certificates = certlist.Resolve(certlist.Input{
		Cluster: f.Cluster.Name, List: f.Generator.Certificates, Secrets: f.Secrets, Owner: f.ControlPlane.UID,
		HadMachine: f.HadMachine(), Identities: f.Record.Identities, Nodes: nodes, Now: f.Now,
	})
	f.Certificates.CheckNamed(f.ControlPlane.Spec.NamedCertificates)
}

// CompareConfigs sets Rendered, Past, Alignment, and how each Machine compares with the spec.
func (f *Facts) CompareConfigs() (err error) {
	var configs []*bootstrapv1.ClusterConfiguration
	for i, m := range f.Machines {
		if m.Config != nil {
			configs = append(configs, &m.Config.Spec.ClusterConfiguration)
			f.Machines[i].ConfigDifferences = f.Generator.Differences(m.Config)
			f.Machines[i].MadeFromSpec = len(f.specDifferences(f.Machines[i])) > 0 && f.hasStampOfSpec(m.Config)
		}
	}
	if f.Rendered, err = f.Generator.ClusterConfiguration(f.Cluster); err != nil {
		return err
	}
	if f.Workload == nil {
		f.Past = f.Generator.Learn(f.Record.Past, configs, "", f.Rendered)
		if f.PlaceholdersUnchecked = !f.Past.Covers(configs); f.PlaceholdersUnchecked || len(configs) == 0 {
			return nil
		}
		alone, err := f.Generator.Align(f.Rendered, f.Rendered, f.Past)
		f.Alignment = bootstrap.Alignment{Unknown: alone.Unknown}
		return err
	}
	f.Past = f.Generator.Learn(f.Record.Past, configs, f.Workload.ClusterConfiguration(), f.Rendered)
	f.Alignment, err = f.Generator.Align(f.Workload.ClusterConfiguration(), f.Rendered, f.Past)
	return err
}

// Sources returns the Secrets that the spec's files and passwords come from.
func (f *Facts) Sources() bootstrap.Sources {
	return bootstrap.Sources{Spec: &f.ControlPlane.Spec.KubeadmConfigSpec, Secrets: f.Secrets}
}
