package bootstrap

import (
	"time"

	"github.com/blang/semver/v4"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
)

// TurnAnnotation is on the KubeadmConfig of a node whose kubeadm join waits for its bootstrap token to be signed.
const TurnAnnotation = "trellis.cluster.x-k8s.io/turn"

// The values of TurnAnnotation. It is removed once the token is signed.
const (
	Waiting  = "Waiting"
	Admitted = "Admitted"
)

const (
	// kubeadmPatience is kubeadm's own timeout for discovery, and queuePatience that of a node which waits for its turn.
	kubeadmPatience = 5 * 60
	queuePatience   = 2 * 60 * 60
)

// ObstacleToQueueing says why a join under this config cannot be made to wait for its turn, or returns "".
func ObstacleToQueueing(spec *bootstrapv1.KubeadmConfigSpec, version semver.Version) string {
	switch join := &spec.JoinConfiguration; {
	case join.Discovery.File.IsDefined() || join.Discovery.BootstrapToken.Token != "":
		return "joinConfiguration.discovery has a file or a token of your own"
	case ptr.Deref(join.Timeouts.DiscoverySeconds, kubeadmPatience) < kubeadmPatience:
		return "joinConfiguration.timeouts.discoverySeconds is below 300"
	case version.Minor < 31:
		return "a kubeadm before v1.31 cannot be told how long to wait"
	}
	return ""
}

// CanQueue reports whether there is no such obstacle.
func (c ControlPlane) CanQueue() bool { return ObstacleToQueueing(c.spec, c.Version) == "" }

// Patience returns how long the kubeadm of a queued node waits.
func Patience(spec *bootstrapv1.KubeadmConfigSpec) time.Duration {
	return time.Duration(ptr.Deref(spec.JoinConfiguration.Timeouts.DiscoverySeconds, queuePatience)) * time.Second
}

// AddPatience makes a join wait for that long.
func AddPatience(spec *bootstrapv1.KubeadmConfigSpec) {
	spec.JoinConfiguration.Timeouts.DiscoverySeconds = new(int32(Patience(spec).Seconds()))
}

// HasAddedPatience reports whether a config has a timeout that is not the user's. KCP would take it for a change, so it goes once it is rendered.
func (c ControlPlane) HasAddedPatience(spec *bootstrapv1.KubeadmConfigSpec) bool {
	return c.spec.JoinConfiguration.Timeouts.DiscoverySeconds == nil && ptr.Deref(spec.JoinConfiguration.Timeouts.DiscoverySeconds, 0) == queuePatience
}
