package bootstrap

import (
	"path"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/bootstrap/userdata"
)

// Data is what is kept of rendered bootstrap data, which is no file's content. It is zero until there is any.
type Data struct {
	NodeCertificates certificates.OnNode
	Bytes            int32
	// Parsed is false if the data is missing or does not parse.
	Parsed bool
	// Files identifies what was written to each path, and Passwords each user's password.
	Files     map[string][]userdata.Sum
	Passwords map[string]userdata.Sum
	// Encryption holds the files that are EncryptionConfigurations, by path.
	Encryption map[string]encryption.Config
}

// Digest reads a data Secret.
func Digest(secret *corev1.Secret) Data {
	document, err := userdata.Parse(secret.Data)
	data := Data{
		NodeCertificates: certificates.OnNodeIn(document.Files), Bytes: int32(len(secret.Data["value"])), //nolint:gosec // A Secret holds a mebibyte at most.
		Parsed: err == nil, Files: map[string][]userdata.Sum{}, Passwords: map[string]userdata.Sum{}, Encryption: map[string]encryption.Config{},
	}
	for _, file := range document.Files {
		data.Files[file.Path] = append(data.Files[file.Path], userdata.SumOf(file.Content))
		if config, ok := encryption.Parse(file.Content); ok {
			data.Encryption[path.Clean(file.Path)] = config
		}
	}
	for user, password := range document.Passwords {
		data.Passwords[user] = passwordSum(password)
	}
	return data
}

// passwordSum drops the quotes that a source needs to be a YAML value, if it has any.
func passwordSum(password string) userdata.Sum {
	return userdata.SumOf([]byte(strings.Trim(strings.TrimSpace(password), `"'`)))
}
