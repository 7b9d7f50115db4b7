package policy

import (
	"errors"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Write is one request, as data. The controllers and the simulation walk the same lists of them.
type Write interface{ isWrite() }

// Resource is a Kubernetes object.
type Resource interface {
	metav1.Object
	runtime.Object
}

// Apply keeps the fields of an object that Trellis owns. Nothing is sent while they are as wanted.
type Apply struct {
	Configuration runtime.ApplyConfiguration
	// Label tells the owner's object from another of that name, once it has lost its owner references. Another's is left alone.
	// It is empty for an object that is taken over whoever made it.
	Label string
	// Seen is the object that the decision rests on, if it rests on one. A newer one stops the write.
	Seen       Resource
	InWorkload bool
}

// ApplyToMachine is Apply for a Machine or one of its parts, under one of KCP's field managers. It creates nothing.
type ApplyToMachine struct {
	Manager      string
	Wanted, Seen Resource
}

// Create makes a Machine or one of its parts. An owner reference without a UID names an object that the same step has created.
type Create struct {
	Manager string
	Object  Resource
	// MetadataOwner may be nil.
	MetadataOwner *MetadataOwner
}

// MetadataOwner is the field manager that keeps some of a new object's labels and annotations from then on.
type MetadataOwner struct {
	Manager             string
	Labels, Annotations map[string]string
}

// Edit patches an object, unless it has changed since Before was read. It creates one that has no resourceVersion.
type Edit struct {
	Before, After        Resource
	InWorkload, OfStatus bool
	// Intent tells a repeat of this write from another one, where the patch itself does not. It holds nothing secret.
	Intent string
	// IfForbidden is reported in place of a failure, if it is set.
	IfForbidden *reasons.Explanation
}

// Change returns the Edit that has the effect of a function on a copy of an object.
func Change[T Resource](before T, change func(T)) Edit {
	after, _ := before.DeepCopyObject().(T)
	change(after)
	return Edit{Before: before, After: after}
}

// StoreSecret is an Edit of a Secret whose data is made only now, because it holds new keys.
type StoreSecret struct {
	Edit
	Data func() (certificates.SecretData, error)
}

// Delete spares a newer object of the same name.
type Delete struct {
	Object Resource
	// InWorkload also means that no grace period is given.
	InWorkload bool
	// Quickly gives a Pod one second. Unlike none, that still waits for the kubelet's word that it has stopped.
	Quickly bool
}

// StoreStatus writes a status that has changed, unless the object has since Before was read.
type StoreStatus struct{ Before, After Resource }

// Announce emits an event about the object of the pass.
type Announce struct {
	reasons.Explanation
	IsWarning bool
}

// Fail stands for a write that could not be put together.
type Fail struct{ Err error }

func (Apply) isWrite()          {}
func (ApplyToMachine) isWrite() {}
func (Create) isWrite()         {}
func (Edit) isWrite()           {}
func (Delete) isWrite()         {}
func (StoreStatus) isWrite()    {}
func (Announce) isWrite()       {}
func (Fail) isWrite()           {}

// Taken is the problem of an object that has one of Trellis's names and belongs to something else.
func Taken(kind, name string) *reasons.Explanation {
	return reasons.Explain(cpv1.NameTakenReason, "%s %s exists and is not this object's. Delete or rename it, and Trellis creates its own.", kind, name).Recheck(RecheckPeriod)
}

// Try is a write of a step whose failure is reported, and holds up none of the writes after it.
type Try struct{ Write }

// ErrMissing goes with a contested write that has left no object behind.
var ErrMissing = errors.New("the object does not exist")

// Release removes the pre-terminate hook from a Machine, whatever else has changed about it.
type Release struct{ Machine *clusterv1.Machine }

// TaintNode adds or removes the PreferNoSchedule taint of an outdated Node.
type TaintNode struct {
	Node     string
	Outdated bool
}

// EnsurePermissions creates the role bindings that kubeadm join expects of a cluster of this version.
type EnsurePermissions struct{ Version semver.Version }

// StoreToken creates or replaces the Secret of a bootstrap token, in the workload cluster.
type StoreToken struct{ Secret *corev1.Secret }

// UpdateAddons brings kube-proxy and CoreDNS in line, as KCP would.
type UpdateAddons struct {
	ControlPlane                   *cpv1.TrellisControlPlane
	ProxyRepository, DNSRepository string
}

// WithdrawAPIServer takes some addresses out of the kubernetes Service, unless no other is in it.
type WithdrawAPIServer struct {
	Addresses []string
	// Leases is the folder in etcd from which the other API servers would put them back.
	Leases string
}

// BindInternalGroup gives the group of the internal kubeconfig its role, and notes on kubeadm-config that it has.
type BindInternalGroup struct{}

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
	Sizes              map[string]probe.Size
	Machines, Outdated int
}

func (Release) isWrite()           {}
func (TaintNode) isWrite()         {}
func (EnsurePermissions) isWrite() {}
func (StoreToken) isWrite()        {}
func (UpdateAddons) isWrite()      {}
func (WithdrawAPIServer) isWrite() {}
func (BindInternalGroup) isWrite() {}
func (StopWatching) isWrite()      {}
func (SetMetrics) isWrite()        {}
