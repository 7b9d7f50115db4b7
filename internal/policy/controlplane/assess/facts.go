package assess

import (
	"maps"
	"slices"

	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/reasons"
)

// ExternalEtcd returns the external etcd's settings, which are zero if etcd is stacked.
func (a *Assessment) ExternalEtcd() *bootstrapv1.ExternalEtcd {
	if a.IsHosted() {
		return &a.hostedExternal
	}
	return &a.ControlPlane.Spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External
}

// IsProvisioned reports whether the cluster's infrastructure exists.
func (a *Assessment) IsProvisioned() bool {
	return ptr.Deref(a.Cluster.Status.Initialization.InfrastructureProvisioned, false)
}

// HadMachine reports whether any sign says that the cluster has had a Machine.
func (a *Assessment) HadMachine() bool {
	return a.Record.HadMachine || len(a.Machines)+len(a.Foreign) > 0 || a.IsInitialized()
}

// IsInitialized reports whether any sign says that kubeadm init has succeeded.
func (a *Assessment) IsInitialized() bool {
	if a.Record.Initialized ||
		ptr.Deref(a.ControlPlane.Status.Initialization.ControlPlaneInitialized, false) ||
		conditions.IsTrue(a.Cluster, clusterv1.ClusterControlPlaneInitializedCondition) {
		return true
	}
	return slices.ContainsFunc(a.Machines, func(m Machine) bool {
		switch {
		case a.turnOf(m) == bootstrap.Waiting:
			// It is no part of any kubeadm init.
			return false
		case !a.Record.HadMachine && (m.Spec.ProviderID != "" || m.Status.NodeRef.IsDefined()):
			// The record is lost or the Machine is adopted, so the host may have been serving for years.
			return true
		case !m.DeletionTimestamp.IsZero() && !m.HasPreTerminateHook():
			// Its init was given up, and finishing now cannot save it.
			return false
		default:
			// Not the Node, which registers before kubeadm init has got far.
			return a.Workload != nil && a.Workload.KubeadmConfig != nil
		}
	})
}

// NodeOf returns the name of a Machine's Node. It also goes by provider ID,
// because a move or restore wipes nodeRef and core may be slow to set it.
func (a *Assessment) NodeOf(m Machine) string {
	if m.Status.NodeRef.IsDefined() || a.Workload == nil || m.Spec.ProviderID == "" {
		return m.Status.NodeRef.Name
	}
	for _, node := range a.Workload.Nodes {
		if node.Spec.ProviderID == m.Spec.ProviderID {
			return node.Name
		}
	}
	return ""
}

// NodeNames returns the Machines' Nodes and any other control-plane Node.
func (a *Assessment) NodeNames() []string {
	names := map[string]bool{}
	for _, m := range a.Machines {
		names[m.Status.NodeRef.Name] = true
	}
	if a.Workload != nil {
		for _, node := range a.Workload.Nodes {
			names[node.Name] = true
		}
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

// NodeCertificates returns the certificates of the Machines that the cluster depends on.
func (a *Assessment) NodeCertificates() []certificates.OnNode {
	var out []certificates.OnNode
	for _, m := range a.holders() {
		out = append(out, m.NodeCertificates)
	}
	return out
}

// holders returns the Machines that are staying, or all if none is.
func (a *Assessment) holders() []Machine {
	staying := slices.DeleteFunc(slices.Clone(a.Machines), func(m Machine) bool { return !m.DeletionTimestamp.IsZero() })
	if len(staying) == 0 {
		return a.Machines
	}
	return staying
}

// Machine returns the named Machine, which must exist.
func (a *Assessment) Machine(name string) Machine {
	return a.Machines[slices.IndexFunc(a.Machines, func(m Machine) bool { return m.Name == name })]
}

// resolveCertificates sets Certificates from Secrets, the record and the Machines.
func (a *Assessment) resolveCertificates() (err error) {
	rotating := a.Rotating()
	if signer := rotating[configv1.ClusterCA].Leaf(); signer != nil && a.Record.Rotation.TrustsBoth() {
		a.Generator, err = a.Generator.TrustingTwoCAs(signer, a.Cluster)
	}
	var nodes []certificates.OnNode
	for _, m := range a.Machines {
		nodes = append(nodes, m.NodeCertificates)
	}
	a.certificateInput = certificates.Input{
		Cluster: a.Cluster.Name, List: a.Generator.Certificates, Secrets: a.Secrets, Owner: a.ControlPlane.UID,
		HadMachine: a.HadMachine(), Identities: a.Record.Identities, Nodes: nodes, Rotating: rotating, Now: a.Now,
	}
	a.Certificates = a.library.Resolve(a.certificateInput)
	a.Certificates.CheckNamed(a.ControlPlane.Spec.NamedCertificates)
	return err
}

// Successor returns what a rotation would move a certificate to, which is zero if Trellis is to make that.
func (a *Assessment) Successor(entry string) (pki.Material, *reasons.Explanation) {
	it := a.Certificates.Get(entry)
	if s := a.Secrets[a.SignerSecret(entry)]; it.Kind == certificates.EtcdTrust && s != nil && s.Labels[world.EtcdLabel] != "" {
		// The TrellisEtcd has made it.
		it.SecretRef = nil
	}
	return a.certificateInput.Successor(it)
}

// compareConfigs sets Rendered, Past, Alignment, and how each Machine compares with the spec.
func (a *Assessment) compareConfigs() (err error) {
	var configs []*bootstrapv1.ClusterConfiguration
	for i, m := range a.Machines {
		if m.Config != nil {
			configs = append(configs, &m.Config.Spec.ClusterConfiguration)
			a.Machines[i].ConfigDifferences = a.library.Differences(a.Generator, m.Config)
			a.Machines[i].MadeFromSpec = len(a.specDifferences(a.Machines[i])) > 0 && a.hasStampOfSpec(m.Config)
		}
	}
	if a.Rendered, err = a.library.Render(a.Generator, a.Cluster); err != nil {
		return err
	}
	if a.Workload == nil {
		a.Past = a.library.Learn(a.Generator, a.Record.Past, configs, "", a.Rendered)
		a.PlaceholdersUnchecked = !a.Past.Covers(configs)
		if a.PlaceholdersUnchecked || len(configs) == 0 {
			return nil
		}
		alone, err := a.library.Align(a.Generator, a.Rendered, a.Rendered, a.Past)
		a.Alignment = bootstrap.Alignment{Unknown: alone.Unknown}
		return err
	}
	a.Past = a.library.Learn(a.Generator, a.Record.Past, configs, a.Workload.ClusterConfiguration(), a.Rendered)
	a.Alignment, err = a.library.Align(a.Generator, a.Workload.ClusterConfiguration(), a.Rendered, a.Past)
	return err
}

// Sources returns the Secrets that the spec's files and passwords come from.
func (a *Assessment) Sources() bootstrap.Sources {
	return bootstrap.Sources{Spec: &a.ControlPlane.Spec.KubeadmConfigSpec, Secrets: a.Secrets}
}
