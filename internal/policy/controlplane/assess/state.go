package assess

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/utils/ptr"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

func (a *Assessment) baseState() plan.State {
	spec := a.ControlPlane.Spec
	s := plan.State{
		Now:                a.Now,
		Replicas:           int(ptr.Deref(spec.Replicas, 1)),
		MaxSurge:           1,
		Version:            a.Generator.Version,
		CanQueue:           a.Generator.CanQueue(),
		ProvisionsEarly:    ptr.Deref(spec.Rollout.ParallelProvisioning, false),
		BlocksAll:          a.blockerOfAll(),
		Initialized:        a.IsInitialized(),
		ClusterInitialized: conditions.IsTrue(a.Cluster, clusterv1.ClusterControlPlaneInitializedCondition),
		APIServerAnswers:   a.Workload != nil,
		Drift:              a.Alignment.Drift,
		IsDriftAnEdit:      a.isDriftAnEdit(),
		ReplaceAfter:       a.replaceAfter(),
		Pending:            RemediationIn(a.ControlPlane.Annotations[kcpv1.RemediationInProgressAnnotation]),
		Limits: plan.RemediationLimits{
			MaxRetry:         spec.Remediation.MaxRetry,
			RetryPeriod:      time.Duration(ptr.Deref(spec.Remediation.RetryPeriodSeconds, 0)) * time.Second,
			MinHealthyPeriod: time.Duration(ptr.Deref(spec.Remediation.MinHealthyPeriodSeconds, kcpv1.DefaultMinHealthyPeriodSeconds)) * time.Second,
		},
	}
	if surge := spec.Rollout.Strategy.RollingUpdate.MaxSurge; surge != nil {
		s.MaxSurge = surge.IntValue()
	}
	for _, domain := range a.Cluster.Status.FailureDomains {
		if ptr.Deref(domain.ControlPlane, false) {
			s.FailureDomains = append(s.FailureDomains, domain.Name)
		}
	}
	return s
}

func (a *Assessment) blockerOfAll() *reasons.Explanation {
	switch {
	case len(a.Foreign) > 0:
		return reasons.Explain(cpv1.ForeignMachinesReason,
			"Control-plane Machine %s is not this object's. Trellis adopts a Machine that has no controller, uses a KubeadmConfig and is within one minor version; "+
				"make it so, or delete it.", a.Foreign[0].Name)
	case a.Leftover != "":
		return reasons.Explain(cpv1.LeftoversReason,
			"%s belongs to an earlier control plane of a Cluster with this name. Trellis waits for the garbage collector to remove it. If that lasts, delete it.", a.Leftover)
	case !a.IsProvisioned():
		return reasons.Explain(cpv1.WaitingForInfrastructureReason, "Waiting for the infrastructure of Cluster %s.", a.Cluster.Name)
	case !a.Cluster.Spec.ControlPlaneEndpoint.IsValid():
		return cmp.Or(a.Network.Hold, reasons.Explain(cpv1.WaitingForInfrastructureReason, "Waiting for spec.controlPlaneEndpoint of Cluster %s.", a.Cluster.Name))
	}
	return nil
}

func (a *Assessment) blockerOfMachines() *reasons.Explanation {
	version, topology := a.ControlPlane.Spec.Version, a.Cluster.Spec.Topology
	switch problem := a.Certificates.Problem(); {
	case a.BootstrapProviderMissing:
		return reasons.Explain(configv1.BootstrapProviderMissingReason, bootstrap.ProviderMissingMessage)
	case a.Network.Hold != nil:
		return a.Network.Hold
	case a.HostedHold() != nil:
		return a.HostedHold()
	case problem != nil:
		return problem
	case a.keysHold() != nil:
		return a.keysHold()
	case a.foundCluster() != nil:
		return a.foundCluster()
	case a.Certificates.IsPending() && (a.MayGenerate() || a.copiesCertificates()), a.LacksFirstKey() && a.MayGenerate():
		return reasons.Explain(cpv1.WritingCertificatesReason, "Waiting for the certificate Secrets to be written.")
	case topology.IsDefined() && topology.Version != version && a.Cluster.Annotations[clusterv1.ClusterTopologyUpgradeStepAnnotation] != version:
		return reasons.Explain(cpv1.WaitingForTopologyReason, "Waiting for version %s to arrive from the Cluster's topology.", topology.Version)
	}
	hold := cmp.Or(a.usedEtcd(), a.editHold())
	if hold == nil && (a.Certificates.IsPending() || a.LacksFirstKey()) {
		return a.State.Etcd.Unfit
	}
	return hold
}

// TemplateProblem says why no Machine can be made from the infrastructure template, or returns nil. It blocks only the steps that count on one.
func (a *Assessment) TemplateProblem() *reasons.Explanation {
	switch ref := a.ControlPlane.Spec.MachineTemplate.Spec.InfrastructureRef; {
	case a.TemplateErr != nil:
		return reasons.Explain(clusterv1.InspectionFailedReason, "%s %s cannot be read: %s", ref.Kind, ref.Name, a.TemplateErr)
	case a.Template == nil:
		return reasons.Explain(cpv1.TemplateMissingReason, "%s %s does not exist. Create it, or correct spec.machineTemplate.spec.infrastructureRef.", ref.Kind, ref.Name)
	}
	return nil
}

// WritesCertificates reports whether a certificate's Secret is to be written now.
func (a *Assessment) WritesCertificates() bool {
	return a.IsProvisioned() && a.OwnsCluster() && a.Certificates.IsPending()
}

// NextRecord returns the record to store. Nothing that it says of the cluster's keys or its initialisation is ever taken back.
func (a *Assessment) NextRecord(creating bool) record.Record {
	r := a.Record
	r.ClusterConfiguration = a.Rendered
	r.Initialized = a.State.Initialized
	r.HadMachine = creating || a.Record.HadMachine || r.Initialized
	// For adopted or restored Machines, the CAs are recorded only once a connection has shown that the cluster uses them.
	if creating || a.Workload != nil && len(a.Machines) > 0 {
		r.Identities = a.Certificates.Identities(r.Identities)
	}
	if a.ControlPlane.Spec.Expose.IsManaged() && (creating || a.HadMachine() && a.Network.Problem == nil) {
		r.Endpoint = a.Network.Endpoint
	}
	// Once the cluster is initialised, the virtual address comes from the record or from a Machine's config.
	if r.Initialized {
		r.Advertise = a.Network.Advertise
	}
	// The keys of a new cluster need no rotation, and a lost record must not repeat one.
	if !a.HadMachine() || a.RecordObject == nil && a.Secrets[names.Rotation(a.Cluster.Name)] == nil {
		r.NoteRotated(a.ControlPlane.Spec.Rotation.ID)
	}
	if s := a.EncryptionSecret(); s != nil && r.HadMachine {
		r.Encrypts = len(s.Data[encryption.FileKey]) > 0
	}
	r.EtcdEndpoints = a.knownEndpoints()
	if r.Initialized && a.State.Etcd.Unfit == nil {
		r.EtcdClusterID = cmp.Or(r.EtcdClusterID, a.ClusterID())
		if a.allUseTheEndpoints() {
			r.EtcdEndpoints, r.EtcdAddress = a.ExternalEtcd().Endpoints, a.hostedEtcd.Address
		}
		// An API server that answers shows that the nodes trust this CA.
		if authority := a.Certificates.Get(configv1.EtcdCA); a.IsHosted() && a.Workload != nil && authority.Problem == nil && r.Identities[configv1.EtcdCA] == "" {
			r.Identities = a.Certificates.Identities(r.Identities)
			r.Identities[configv1.EtcdCA] = authority.Material.Identity()
		}
	}
	a.recordRevision(&r)
	r.EtcdTaken = a.takenData()
	if r.Initialized {
		r.Past = a.Past
	}
	if r.Initialized && a.showsEtcdSettings() {
		r.Etcd = record.EtcdSettingsOf(&a.ControlPlane.Spec)
	}
	r.Replacements = a.replacements()
	if a.hasMadeProgress() {
		r.Replacements = record.Replacements{}
	}
	return r
}

// showsEtcdSettings reports whether the spec is known to name the etcd that has the cluster's data.
// Once there is a record of it, the spec of an Assessment names no other.
func (a *Assessment) showsEtcdSettings() bool {
	return a.Record.Etcd != nil || a.allUseTheEndpoints() && !slices.ContainsFunc(a.Machines, func(m Machine) bool { return m.State.Stacked == a.State.Etcd.External })
}

func bullets(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "* " + strings.Join(lines, "\n* ")
}
