package assess

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
)

// Assessment is what follows from Facts.
type Assessment struct {
	*Facts
	State plan.State
	// Reports has one item for each of Facts.Machines, as State.Machines has.
	Reports       []MachineReport
	EtcdCondition metav1.Condition
}

// Assess judges the facts.
func Assess(f *Facts) *Assessment {
	a := &Assessment{Facts: f, State: baseState(f)}
	for _, m := range f.Machines {
		report := f.reportOn(m)
		a.Reports = append(a.Reports, report)
		a.State.Machines = append(a.State.Machines, f.planned(m, report))
	}
	if f.ExternalEtcd().IsDefined() {
		a.judgeExternalEtcd()
	} else {
		a.judgeStackedEtcd()
	}
	return a
}

func baseState(f *Facts) plan.State {
	spec := f.ControlPlane.Spec
	s := plan.State{
		Now:              f.Now,
		Replicas:         int(ptr.Deref(spec.Replicas, 1)),
		MaxSurge:         1,
		Version:          f.Generator.Version,
		Halt:             f.halt(),
		Hold:             f.hold(),
		Initialized:      f.IsInitialized(),
		JoinsRender:      conditions.IsTrue(f.Cluster, clusterv1.ClusterControlPlaneInitializedCondition),
		APIServerAnswers: f.Workload != nil,
		Drift:            f.Alignment.Drift,
		ReplaceAfter:     f.replaceAfter(),
		Pending:          RemediationIn(f.ControlPlane.Annotations[kcpv1.RemediationInProgressAnnotation]),
		Limits: plan.RemediationLimits{
			MaxRetry:         spec.Remediation.MaxRetry,
			RetryPeriod:      time.Duration(ptr.Deref(spec.Remediation.RetryPeriodSeconds, 0)) * time.Second,
			MinHealthyPeriod: time.Duration(ptr.Deref(spec.Remediation.MinHealthyPeriodSeconds, kcpv1.DefaultMinHealthyPeriodSeconds)) * time.Second,
		},
	}
	if surge := spec.Rollout.Strategy.RollingUpdate.MaxSurge; surge != nil {
		s.MaxSurge = surge.IntValue()
	}
	for _, domain := range f.Cluster.Status.FailureDomains {
		if ptr.Deref(domain.ControlPlane, false) {
			s.FailureDomains = append(s.FailureDomains, domain.Name)
		}
	}
	return s
}

func (f *Facts) halt() *plan.Blocker {
	switch {
	case len(f.Foreign) > 0:
		return blocker(cpv1.ForeignMachinesReason,
			"Control-plane Machine %s is not this object's. Trellis adopts a Machine that has no controller, uses a KubeadmConfig and is within one minor version; "+
				"make it so, or delete it.", f.Foreign[0].Name)
	case f.Leftover != "":
		return blocker(cpv1.LeftoversReason,
			"%s belongs to an earlier control plane of a Cluster with this name. Trellis waits for the garbage collector to remove it. If that lasts, delete it.", f.Leftover)
	case !f.IsProvisioned():
		return blocker(cpv1.WaitingForInfrastructureReason, "Waiting for the infrastructure of Cluster %s.", f.Cluster.Name)
	case !f.Cluster.Spec.ControlPlaneEndpoint.IsValid():
		return cmp.Or(f.Network.Hold, blocker(cpv1.WaitingForInfrastructureReason, "Waiting for spec.controlPlaneEndpoint of Cluster %s.", f.Cluster.Name))
	}
	return nil
}

func (f *Facts) hold() *plan.Blocker {
	version, topology := f.ControlPlane.Spec.Version, f.Cluster.Spec.Topology
	template := f.ControlPlane.Spec.MachineTemplate.Spec.InfrastructureRef
	switch problem := f.Certificates.Problem(); {
	case f.BootstrapProviderMissing:
		return blocker(configv1.BootstrapProviderMissingReason, bootstrap.ProviderMissingMessage)
	case f.Network.Hold != nil:
		return f.Network.Hold
	case f.hostedHold() != nil:
		return f.hostedHold()
	case problem != nil:
		return &plan.Blocker{Reason: problem.Reason, Message: problem.Message}
	case f.Certificates.IsPending():
		return blocker(cpv1.WritingCertificatesReason, "Waiting for the certificate Secrets to be written.")
	case f.TemplateMissing:
		return blocker(cpv1.TemplateMissingReason, "%s %s does not exist. Create it, or correct spec.machineTemplate.spec.infrastructureRef.", template.Kind, template.Name)
	case topology.IsDefined() && topology.Version != version && f.Cluster.Annotations[clusterv1.ClusterTopologyUpgradeStepAnnotation] != version:
		return blocker(cpv1.WaitingForTopologyReason, "Waiting for version %s to arrive from the Cluster's topology.", topology.Version)
	}
	return cmp.Or(f.usedEtcd(), f.editHold())
}

// WritesCertificates reports whether a certificate's Secret is to be written now.
func (a *Assessment) WritesCertificates() bool {
	return a.IsProvisioned() && a.OwnsCluster() && a.Certificates.IsPending()
}

// NeedsLiveUpkeep reports whether something is about to be stored for good. A stale cache
// might hide the Machine that forbids a new CA, or show an init that has since been given up.
func (a *Assessment) NeedsLiveUpkeep() bool {
	return a.WritesCertificates() || a.State.Initialized && !a.Record.Initialized
}

// NextRecord returns the record to store. Nothing that it says of the cluster's keys or its initialisation is ever taken back.
func (a *Assessment) NextRecord(creating bool) record.Record {
	r := a.Record
	r.ClusterConfiguration = a.Rendered
	r.Initialized = a.State.Initialized
	r.HadMachine = creating || a.Record.HadMachine || r.Initialized
	// Where Machines came first, it takes their bootstrap data and a working connection to show that the CA is theirs.
	if creating || a.Workload != nil && len(a.Machines) > 0 {
		r.Identities = a.Certificates.Identities()
		maps.Copy(r.Identities, a.Record.Identities)
	}
	if a.ControlPlane.Spec.Expose.IsManaged() && (creating || a.HadMachine() && a.Network.Problem == nil) {
		r.Endpoint = a.Network.Endpoint
	}
	// It is pinned by then, unless every Machine's config is gone.
	if r.Initialized {
		r.Advertise = a.Network.Advertise
	}
	r.EtcdEndpoints = a.knownEndpoints()
	if r.Initialized && a.State.Etcd.Blocker == nil {
		r.EtcdClusterID = cmp.Or(r.EtcdClusterID, a.clusterID())
		if a.allUseTheEndpoints() {
			r.EtcdEndpoints, r.EtcdAddress = a.ExternalEtcd().Endpoints, a.Hosted.given.Address
		}
		// An API server that answers shows that the nodes trust this CA.
		if authority := a.Certificates.Get(configv1.EtcdCA); a.IsHosted() && a.Workload != nil && authority.Problem == nil && r.Identities[configv1.EtcdCA] == "" {
			r.Identities = map[string]string{configv1.EtcdCA: authority.Material.Identity()}
			maps.Copy(r.Identities, a.Certificates.Identities())
			maps.Copy(r.Identities, a.Record.Identities)
		}
	}
	a.recordRevision(&r)
	r.EtcdTaken = a.takenData()
	if r.Initialized {
		r.Past = a.Past
	}
	r.Replacements = a.replacements()
	if a.hasMadeProgress() {
		r.Replacements = record.Replacements{}
	}
	return r
}

func blocker(reason, format string, args ...any) *plan.Blocker {
	return &plan.Blocker{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func bullets(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "* " + strings.Join(lines, "\n* ")
}
