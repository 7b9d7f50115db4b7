//go:build slow

package integration

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/cli/bundle"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/util/snapshot"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// storedBucket is one snapshot of a cluster with encryption at rest, what lies beside it, and the identity that opens both.
type storedBucket struct {
	Cluster  client.ObjectKey `json:"cluster"`
	Identity string           `json:"identity"`
	Objects  []s3test.Object  `json:"objects"`
}

func TestEachReleasesBucketStillOpens(t *testing.T) {
	g, server := NewWithT(t), s3test.Start(t, "127.0.0.1")
	files, _ := filepath.Glob("../compat/testdata/*/bucket.json")
	g.Expect(files).NotTo(BeEmpty())
	for _, file := range files {
		stored, err := os.ReadFile(file)
		g.Expect(err).NotTo(HaveOccurred())
		expectToOpen(t, server, stored)
	}
}

func expectToOpen(t *testing.T, server *s3test.Server, file []byte) {
	g, stored := NewWithT(t), storedBucket{}
	g.Expect(json.Unmarshal(file, &stored)).To(Succeed())
	server.Import(stored.Objects)
	identity, err := age.ParseX25519Identity(stored.Identity)
	g.Expect(err).NotTo(HaveOccurred())
	bucket, err := snapshot.Opener{}.Open("", server.Bucket, &corev1.Secret{Data: s3test.Credentials()})
	g.Expect(err).NotTo(HaveOccurred())
	defer bucket.Close()

	series := snapshotspec.Series{Namespace: stored.Cluster.Namespace, Cluster: stored.Cluster.Name}
	listed, err := bucket.List(t.Context(), series.Folder())
	g.Expect(listed, err).To(ConsistOf(And(HaveField("Verified", true), HaveField("HasBundle", true))))
	verified, err := bucket.VerifyFor(t.Context(), series, listed[0].Key, []age.Identity{identity}, snapshotspec.Marks{Key: "/registry/namespaces/kube-system"})
	g.Expect(verified.Needs.Version, err).NotTo(BeEmpty())

	content, err := bucket.Bundle(t.Context(), verified.Key, []age.Identity{identity})
	g.Expect(err).NotTo(HaveOccurred())
	objects, err := bundle.Parse(content, stored.Cluster)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(objects.Names()).To(ContainElements("TrellisControlPlane demo", "Secret demo-ca"))

	var keys encryption.Config
	for line := range bytes.Lines(content) {
		if secret := (corev1.Secret{}); json.Unmarshal(line, &secret) == nil && secret.Name == names.Encryption(stored.Cluster.Name) {
			keys, _ = encryption.Parse(secret.Data[encryption.FileKey])
		}
	}
	g.Expect(verified.Needs.Keys).To(ConsistOf(Satisfy(keys.Has)), "the snapshot asks for the key that its bundle has")
}
