package bootstrap

import (
	"path"

	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/bootstrap/names"
)

// EncryptionArg names the API server's EncryptionConfiguration.
const EncryptionArg = "encryption-provider-config"

// AddEncryption has a config take its EncryptionConfiguration from the Secret that Trellis keeps. One of the user's own is left alone.
func AddEncryption(spec *bootstrapv1.KubeadmConfigSpec, cluster string) {
	if ArgValue(spec, EncryptionArg) != "" {
		return
	}
	// The API server's Pod mounts this folder.
	file := path.Join(certificatesFolder(spec), "trellis-encryption.yaml")
	addArg(spec, EncryptionArg, file)
	spec.Files = append(spec.Files, bootstrapv1.File{
		Path: file, Owner: "root:root", Permissions: "0600",
		ContentFrom: bootstrapv1.FileSource{Secret: bootstrapv1.SecretFileSource{Name: names.Encryption(cluster), Key: encryption.FileKey}},
	})
}
