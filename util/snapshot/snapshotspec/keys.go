package snapshotspec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"filippo.io/age"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
)

// ParseRecipients reads public keys. Its errors hold no part of them, since one may be a private key by mistake.
func ParseRecipients(texts []string) ([]age.Recipient, error) {
	var all []age.Recipient
	for i, text := range texts {
		parsed, err := age.ParseRecipients(tidy([]byte(text)))
		if err != nil {
			return nil, fmt.Errorf("item %d is not an age public key, which starts with age1; age-keygen -y prints it", i)
		}
		all = append(all, parsed...)
	}
	if len(all) > 0 {
		if _, err := age.Encrypt(io.Discard, all...); err != nil {
			return nil, errors.New("post-quantum and classic age keys cannot be mixed; use one kind")
		}
	}
	return all, nil
}

// ParseIdentities reads a file that age-keygen wrote.
func ParseIdentities(file []byte) ([]age.Identity, error) {
	identities, err := age.ParseIdentities(tidy(file))
	if err != nil {
		return nil, errors.New("it is not a file of age identities, whose lines start with AGE-SECRET-KEY-")
	}
	return identities, nil
}

// tidy undoes what editors and shells add: byte-order marks, UTF-16, carriage returns and indentation.
func tidy(file []byte) io.Reader {
	var out bytes.Buffer
	for line := range strings.Lines(strings.ReplaceAll(decode(file), "\r", "\n")) {
		out.WriteString(strings.TrimSpace(line) + "\n")
	}
	return &out
}

func decode(file []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	return string(text)
}

// IdentityKey is the value of a Secret that holds age identities.
const IdentityKey = "identity"

// IdentitiesIn reads the named Secret, which may be nil.
func IdentitiesIn(name string, secret *corev1.Secret) ([]age.Identity, error) {
	if secret == nil || len(secret.Data[IdentityKey]) == 0 {
		return nil, fmt.Errorf("there is no Secret %s with the value %s; store the age identity there", name, IdentityKey)
	}
	identities, err := ParseIdentities(secret.Data[IdentityKey])
	if err != nil {
		return nil, fmt.Errorf("%s in Secret %s: %w", IdentityKey, name, err)
	}
	return identities, nil
}
