package workload

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	tokenapi "k8s.io/cluster-bootstrap/token/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/pki"
)

const (
	pageSize = 250
	// maxFound bounds the objects of one kind that a read names. The next read finds more.
	maxFound = 100
)

// ReadPublished compares as it reads, so that no token is kept.
func (c *Clusters) ReadPublished(ctx context.Context, cluster client.ObjectKey, expected world.Expected, into *world.Published) error {
	from, err := c.Connection(ctx, cluster)
	if err != nil {
		return err
	}
	err = cmp.Or(
		get(ctx, from, selection{namespace: metav1.NamespacePublic, name: tokenapi.ConfigMapClusterInfo}, &into.ClusterInfo),
		get(ctx, from, selection{namespace: metav1.NamespaceSystem, name: "extension-apiserver-authentication"}, &into.Authentication))
	if err == nil && !expected.Root.IsZero() {
		err = eachPage(ctx, from, client.MatchingFields{"metadata.name": "kube-root-ca.crt"}, func(page *corev1.ConfigMapList) {
			for _, config := range page.Items {
				has, _ := pki.Parse([]byte(config.Data["ca.crt"]))
				if has.Trusting(expected.Root).Fingerprint() != has.Fingerprint() && len(into.WithoutRoot) < maxFound && config.DeletionTimestamp.IsZero() {
					into.WithoutRoot = append(into.WithoutRoot, config.Namespace)
				}
			}
		})
	}
	if err == nil && expected.TokenKeyID != "" {
		err = eachPage(ctx, from, client.MatchingFields{"type": string(corev1.SecretTypeServiceAccountToken)}, func(page *corev1.SecretList) {
			for _, secret := range page.Items {
				if token := secret.Data[corev1.ServiceAccountTokenKey]; len(token) > 0 && keyIDOf(token) != expected.TokenKeyID && len(into.OldTokens) < maxFound {
					into.OldTokens = append(into.OldTokens, client.ObjectKeyFromObject(&secret))
				}
			}
		})
	}
	return err
}

// keyIDOf returns "" for what is no JWT, or names no key.
func keyIDOf(token []byte) string {
	encoded, _, _ := strings.Cut(string(token), ".")
	text, _ := base64.RawURLEncoding.DecodeString(encoded)
	var header struct {
		KeyID string `json:"kid"`
	}
	_ = json.Unmarshal(text, &header)
	return header.KeyID
}

// ReadPods returns the Pods on some Nodes, without their specs.
func (c *Clusters) ReadPods(ctx context.Context, cluster client.ObjectKey, nodes []corev1.Node) (pods []corev1.Pod, _ error) {
	from, err := c.Connection(ctx, cluster)
	for _, node := range nodes {
		if err != nil {
			break
		}
		err = eachPage(ctx, from, client.MatchingFields{"spec.nodeName": node.Name}, func(page *corev1.PodList) {
			for _, pod := range page.Items {
				pod.Spec, pod.ManagedFields = corev1.PodSpec{}, nil
				pods = append(pods, pod)
			}
		})
	}
	return pods, err
}

func eachPage[T any, L interface {
	*T
	client.ObjectList
}](ctx context.Context, from client.Reader, fields client.MatchingFields, use func(L)) error {
	for next, isOver := "", false; !isOver; isOver = next == "" {
		page := L(new(T))
		if err := from.List(ctx, page, fields, client.Limit(pageSize), client.Continue(next)); err != nil {
			return err
		}
		use(page)
		next = page.GetContinue()
	}
	return nil
}
