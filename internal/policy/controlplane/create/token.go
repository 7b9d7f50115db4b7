package create

import (
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	tokenapi "k8s.io/cluster-bootstrap/token/api"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
)

const (
	// tokenAlphabet is kubeadm's.
	tokenAlphabet = "0123456789abcdefghijklmnopqrstuvwxyz"
	// connectTime is how long the kubeadm bootstrap provider may take to connect to a new cluster. It tries every 30 seconds.
	connectTime = time.Minute
	// tokenLife is that provider's default. It prolongs a token until its Machine has a Node.
	tokenLife = 15 * time.Minute
)

// addJoinToken makes the token of a queued Machine. It makes that of any other join while the kubeadm
// bootstrap provider may be unable to, which saves a new cluster up to 30 seconds.
// The token's life starts here and not at rendering, so a config that is not rendered for that long gets a dead one.
func (c *creation) addJoinToken(config *bootstrapv1.KubeadmConfig) {
	discovery, initialized := &config.Spec.JoinConfiguration.Discovery, conditions.Get(c.Cluster, clusterv1.ClusterControlPlaneInitializedCondition)
	isEarly := initialized != nil && c.Now.Sub(initialized.LastTransitionTime.Time) <= connectTime
	if c.role != bootstrap.Join || discovery.File.IsDefined() || discovery.BootstrapToken.Token != "" || !isEarly && !c.isQueued {
		return
	}
	discovery.BootstrapToken.Token = c.text(tokenAlphabet, tokenapi.BootstrapTokenIDBytes) + "." + c.text(tokenAlphabet, tokenapi.BootstrapTokenSecretBytes)
	if c.isQueued {
		metav1.SetMetaDataAnnotation(&config.ObjectMeta, bootstrap.TurnAnnotation, bootstrap.Waiting)
		bootstrap.AddPatience(&config.Spec)
	}
	// The bootstrap provider reports an error for as long as a token has no Secret.
	if c.State.Initialized {
		c.writes = append(c.writes, storeToken(config, c.Now, !c.isQueued))
	}
}

// Admission takes a Machine out of the queue, in two steps. It counts as joining from before its token is signed, and is marked until after.
func Admission(a *assess.Assessment, m assess.Machine) []policy.Write {
	sign := storeToken(m.Config, a.Now, true)
	if !m.State.Queued {
		return []policy.Write{sign, policy.Change(m.Config, func(config *bootstrapv1.KubeadmConfig) { delete(config.Annotations, bootstrap.TurnAnnotation) })}
	}
	// The record comes first, since kubeadm init may be tried again until it says that the cluster is initialised.
	return append(desired.WriteRecord(a, a.NextRecord(false)).Writes,
		policy.EnsurePermissions{Version: a.Generator.Version},
		policy.Change(m.Config, func(config *bootstrapv1.KubeadmConfig) {
			config.Annotations[bootstrap.TurnAnnotation] = bootstrap.Admitted
		}),
		sign)
}

// storeToken gives a token that is not usable no use at all. kubeadm join then waits for its signature in cluster-info.
func storeToken(config *bootstrapv1.KubeadmConfig, now time.Time, isUsable bool) policy.StoreToken {
	id, secret, _ := strings.Cut(config.Spec.JoinConfiguration.Discovery.BootstrapToken.Token, ".")
	usable := []byte(strconv.FormatBool(isUsable))
	return policy.StoreToken{Secret: &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: tokenapi.BootstrapTokenSecretPrefix + id},
		Type:       tokenapi.SecretTypeBootstrapToken,
		Data: map[string][]byte{
			tokenapi.BootstrapTokenDescriptionKey:      []byte("For Machine " + config.Name),
			tokenapi.BootstrapTokenIDKey:               []byte(id),
			tokenapi.BootstrapTokenSecretKey:           []byte(secret),
			tokenapi.BootstrapTokenExpirationKey:       []byte(now.Add(tokenLife).UTC().Format(time.RFC3339)),
			tokenapi.BootstrapTokenUsageAuthentication: usable,
			tokenapi.BootstrapTokenUsageSigningKey:     usable,
			tokenapi.BootstrapTokenExtraGroupsKey:      []byte("system:bootstrappers:kubeadm:default-node-token"),
		},
	}}
}
