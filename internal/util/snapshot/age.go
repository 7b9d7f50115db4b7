package snapshot

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"filippo.io/age"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const ageHeader = "age-encryption.org/"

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

// Encrypt copies a snapshot, and encrypts it if there are recipients.
func Encrypt(to io.Writer, snapshot io.Reader, recipients []age.Recipient) error {
	if len(recipients) == 0 {
		_, err := io.Copy(to, snapshot)
		return err
	}
	sealed, err := age.Encrypt(to, recipients...)
	if err != nil {
		return err
	}
	if _, err := io.Copy(sealed, snapshot); err != nil {
		return err
	}
	return sealed.Close()
}

// Open returns the checked snapshot in a stored one, which may be encrypted.
func Open(stored io.Reader, identities []age.Identity) (io.Reader, error) {
	buffered := bufio.NewReader(stored)
	switch start, err := buffered.Peek(len(ageHeader)); {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case string(start) != ageHeader:
		return Checked(buffered), nil
	case len(identities) == 0:
		return nil, errors.New("it is encrypted, and no age identity is given")
	}
	plain, err := age.Decrypt(buffered, identities...)
	if _, wrongKey := errors.AsType[*age.NoIdentityMatchError](err); wrongKey {
		return nil, errors.New("it is encrypted for another key than the given age identity")
	} else if err != nil {
		return nil, ErrDamaged
	}
	return Checked(readerFunc(func(p []byte) (int, error) {
		n, err := plain.Read(p)
		if _, inTransit := errors.AsType[*StorageError](err); err != nil && !errors.Is(err, io.EOF) && !inTransit {
			err = ErrDamaged
		}
		return n, err
	})), nil
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
