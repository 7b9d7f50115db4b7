package snapshot

import (
	"bufio"
	"errors"
	"io"

	"filippo.io/age"
)

const ageHeader = "age-encryption.org/"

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
	plain, err := decrypt(buffered, identities)
	if err != nil {
		return nil, err
	}
	return Checked(plain), nil
}

func decrypt(stored io.Reader, identities []age.Identity) (io.Reader, error) {
	plain, err := age.Decrypt(stored, identities...)
	if _, wrongKey := errors.AsType[*age.NoIdentityMatchError](err); wrongKey {
		return nil, errors.New("it is encrypted for another key than the given age identity")
	} else if err != nil {
		return nil, ErrDamaged
	}
	return readerFunc(func(p []byte) (int, error) {
		n, err := plain.Read(p)
		if _, inTransit := errors.AsType[*StorageError](err); err != nil && !errors.Is(err, io.EOF) && !inTransit {
			err = ErrDamaged
		}
		return n, err
	}), nil
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// notingIdentity and notingRecipient keep the file key, which opens one snapshot and no other.
type (
	notingIdentity struct {
		age.Identity
		fileKey *[]byte
	}
	notingRecipient struct {
		age.Recipient
		fileKey *[]byte
	}
)

func (n notingIdentity) Unwrap(stanzas []*age.Stanza) ([]byte, error) {
	fileKey, err := n.Identity.Unwrap(stanzas)
	if err == nil {
		*n.fileKey = fileKey
	}
	return fileKey, err
}

func (n notingRecipient) WrapWithLabels(fileKey []byte) ([]*age.Stanza, []string, error) {
	*n.fileKey = fileKey
	if labelled, ok := n.Recipient.(age.RecipientWithLabels); ok {
		return labelled.WrapWithLabels(fileKey)
	}
	stanzas, err := n.Wrap(fileKey)
	return stanzas, nil, err
}
