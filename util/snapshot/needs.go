package snapshot

import (
	"strings"

	"github.com/minio/minio-go/v7"

	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// The metadata of a snapshot's object. S3 allows 2 KiB of it.
const (
	versionHeader = "X-Amz-Meta-Kubernetes-Version"
	keysHeader    = "X-Amz-Meta-Encryption-Keys"
	maxKeys       = 64
)

func withNeeds(needs snapshotspec.Needs) minio.PutObjectOptions {
	options := minio.PutObjectOptions{UserMetadata: map[string]string{}}
	if needs.Version != "" {
		options.UserMetadata[versionHeader] = needs.Version
	}
	if len(needs.Keys) > 0 {
		options.UserMetadata[keysHeader] = strings.Join(needs.Keys[:min(len(needs.Keys), maxKeys)], " ")
	}
	return options
}

func needsOf(object minio.ObjectInfo) snapshotspec.Needs {
	return snapshotspec.Needs{Version: object.Metadata.Get(versionHeader), Keys: strings.Fields(object.Metadata.Get(keysHeader))}
}
