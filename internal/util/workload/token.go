package workload

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	tokenapi "k8s.io/cluster-bootstrap/token/api"
	tokenutil "k8s.io/cluster-bootstrap/token/util"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// tokenLife is the kubeadm bootstrap provider's default. That provider prolongs a token until its Machine has a Node.
const tokenLife = 15 * time.Minute

// NewJoinToken creates a bootstrap token for one kubeadm join.
func (c *Clusters) NewJoinToken(ctx context.Context, cluster client.ObjectKey, machine string) (string, error) {
	direct, err := c.GetUncachedClient(ctx, cluster)
	if err != nil {
		return "", err
	}
	token, err := tokenutil.GenerateBootstrapToken()
	if err != nil {
		return "", err
	}
	id, secret, _ := strings.Cut(token, ".")
	if err := direct.Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: tokenutil.BootstrapTokenSecretName(id)},
		Type:       tokenapi.SecretTypeBootstrapToken,
		Data: map[string][]byte{
			tokenapi.BootstrapTokenDescriptionKey:      []byte("For Machine " + machine),
			tokenapi.BootstrapTokenIDKey:               []byte(id),
			tokenapi.BootstrapTokenSecretKey:           []byte(secret),
			tokenapi.BootstrapTokenExpirationKey:       []byte(time.Now().Add(tokenLife).UTC().Format(time.RFC3339)),
			tokenapi.BootstrapTokenUsageAuthentication: []byte("true"),
			tokenapi.BootstrapTokenUsageSigningKey:     []byte("true"),
			tokenapi.BootstrapTokenExtraGroupsKey:      []byte("system:bootstrappers:kubeadm:default-node-token"),
		},
	}); err != nil {
		return "", fmt.Errorf("creating a bootstrap token: %w", err)
	}
	return token, nil
}
