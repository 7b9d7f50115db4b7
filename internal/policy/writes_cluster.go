package policy

import (
	"github.com/blang/semver/v4"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// Release removes the pre-terminate hook from a Machine, whatever else has changed about it.
type Release struct{ Machine *clusterv1.Machine }

// TaintNode adds or removes the PreferNoSchedule taint of an outdated Node.
type TaintNode struct {
	Node     string
	Outdated bool
}

// EnsurePermissions creates the role bindings that kubeadm join expects of a cluster of this version.
type EnsurePermissions struct{ Version semver.Version }

// UpdateAddons brings kube-proxy and CoreDNS in line, as KCP would. It is repeated only now and then while Input stays the same.
type UpdateAddons struct {
	ControlPlane                   *cpv1.TrellisControlPlane
	ProxyRepository, DNSRepository string
	Input                          string
}

// StopWatching closes every connection to a cluster and its etcd, and ends its jobs.
type StopWatching struct{}

// SetMetrics replaces the series of a control plane or a TrellisConfig with those that follow from its new status.
type SetMetrics struct {
	Object  Resource
	Cluster string
	// Health is nil unless it is a control plane that is being watched.
	Health *Health
}

// Health is what a control plane's metrics say beyond its status.
type Health struct {
	Initialized, EtcdUsable bool
	// Endpoints says for each of etcd's whether it is healthy.
	Endpoints          map[string]bool
	Machines, Outdated int
}

func (Release) isWrite()           {}
func (TaintNode) isWrite()         {}
func (EnsurePermissions) isWrite() {}
func (UpdateAddons) isWrite()      {}
func (StopWatching) isWrite()      {}
func (SetMetrics) isWrite()        {}
