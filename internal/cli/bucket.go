package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"filippo.io/age"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/util/snapshot"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// maxIdentityFile is well above a file of many post-quantum identities.
const maxIdentityFile = 1 << 20

// openBucket uses the bucket's Secret in the management cluster, and this machine's own routes and workload identity.
func (s *session) openBucket(ctx context.Context, spec cpv1.Bucket) (bucket *snapshot.Bucket, err error) {
	var secret *corev1.Secret
	if name := spec.SecretRef.Name; name != "" {
		if secret, err = objects.Get[corev1.Secret](ctx, client.ObjectKey{Namespace: s.namespace, Name: name}, s); err != nil {
			return nil, err
		}
	}
	return snapshot.Opener{IdentityNamespaces: []string{s.namespace}}.Open(s.namespace, spec, secret)
}

func addIdentity(c *cobra.Command, into *string) {
	c.Flags().StringVarP(into, "identity", "i", "", "The file that age-keygen wrote, which opens encrypted snapshots.")
	_ = c.MarkFlagFilename("identity")
}

// readIdentity returns nothing for an empty path.
func readIdentity(path string) (text []byte, identities []age.Identity, _ error) {
	if path == "" {
		return nil, nil, nil
	}
	file, err := os.Open(path) //nolint:gosec // The user has named it.
	if err == nil {
		defer func() { _ = file.Close() }()
		text, err = io.ReadAll(io.LimitReader(file, maxIdentityFile))
	}
	if err == nil {
		identities, err = snapshotspec.ParseIdentities(text)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("--identity %s: %w", path, err)
	}
	return text, identities, nil
}
