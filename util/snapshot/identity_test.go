//go:build slow

package snapshot

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

func TestWorkloadIdentityIsOnlyForTheNamespacesThatAreAllowed(t *testing.T) {
	g, spec, token := NewWithT(t), s3test.Start(t, "127.0.0.1").Bucket, filepath.Join(t.TempDir(), "token")
	spec.SecretRef.Name, spec.WorkloadIdentity = "", true
	opener := Opener{IdentityNamespaces: []string{"trusted"}}
	t.Setenv("AWS_WEB_IDENTITY_TOKEN_FILE", "")
	t.Setenv("AWS_CONTAINER_CREDENTIALS_FULL_URI", "")
	g.Expect(opener.Open("trusted", spec, nil)).Error().To(MatchError(ContainSubstring("no workload identity")))

	// A stand-in for the token service, which trades the ServiceAccount's token for the store's keys.
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("WebIdentityToken") != "projected" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		_, _ = fmt.Fprintf(w, `<AssumeRoleWithWebIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><AssumeRoleWithWebIdentityResult><Credentials>`+
			`<AccessKeyId>%s</AccessKeyId><SecretAccessKey>%s</SecretAccessKey><Expiration>2099-01-01T00:00:00Z</Expiration>`+
			`</Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`, s3test.AccessKey, s3test.SecretKey)
	}))
	defer service.Close()
	g.Expect(os.WriteFile(token, []byte("projected"), 0o600)).To(Succeed())
	t.Setenv("AWS_WEB_IDENTITY_TOKEN_FILE", token)
	t.Setenv("AWS_ENDPOINT_URL_STS", service.URL)

	g.Expect(opener.Open("other", spec, nil)).Error().To(MatchError(ContainSubstring("--s3-identity-namespaces")))
	bucket, err := opener.Open("trusted", spec, nil)
	g.Expect(err).NotTo(HaveOccurred())
	defer bucket.Close()
	g.Expect(bucket.Store(t.Context(), snapshotspec.Series{Namespace: "trusted", Cluster: "demo"}, hour(0), snapshotspec.Needs{}, nil, from(synthetic(4096)))).Error().NotTo(HaveOccurred())
}
