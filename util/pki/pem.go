package pki

import (
	"bytes"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	certificateBlock = "CERTIFICATE"
	publicKeyBlock   = "PUBLIC KEY"
	pkcs8Block       = "PRIVATE KEY"

	// maxBlocks is well above a distribution's whole trust store.
	maxBlocks = 1000
)

var (
	blockPattern  = regexp.MustCompile(`(?s)-----BEGIN ([A-Z0-9 ]{1,40})-----(.*?)-----END ([A-Z0-9 ]{1,40})-----`)
	beginMark     = []byte("-----BEGIN ")
	escapedBreaks = strings.NewReplacer(`\r`, "", `\n`, "")

	errEncrypted = errors.New("the private key is encrypted; store it without a passphrase")
)

// blocks finds the PEM blocks of a value as people store them: with any line
// ends, indentation, byte-order mark or surrounding text. A damaged block is an
// error, where encoding/pem would pass over it.
func blocks(value []byte) ([]pem.Block, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), value)
	if err != nil {
		return nil, errors.New("it is not text")
	}
	count := bytes.Count(text, beginMark)
	switch {
	case count == 0:
		return nil, notPEM(text)
	case count > maxBlocks:
		return nil, fmt.Errorf("it holds more than %d PEM blocks", maxBlocks)
	}
	found := blockPattern.FindAllSubmatch(text, -1)
	if len(found) != count {
		return nil, errors.New("a PEM block is cut short")
	}
	out := make([]pem.Block, 0, count)
	for i, match := range found {
		kind, body := string(match[1]), string(match[2])
		if strings.Contains(kind, "ENCRYPTED") || strings.Contains(body, "Proc-Type:") {
			return nil, errEncrypted
		}
		der, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(escapedBreaks.Replace(body)), ""))
		if err != nil || kind != string(match[3]) {
			return nil, fmt.Errorf("PEM block %d is damaged", i+1)
		}
		out = append(out, pem.Block{Type: kind, Bytes: der})
	}
	return out, nil
}

func notPEM(text []byte) error {
	if inner, _ := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(string(text)), "")); bytes.Contains(inner, beginMark) {
		return errors.New("it is base64-encoded twice")
	}
	return errors.New("it holds no PEM block")
}

// isPlain reports whether a value is only PEM blocks that every reader takes:
// no text around them, and no indentation that would break a YAML block.
func isPlain(value []byte) bool {
	rest := bytes.TrimLeft(value, "\r\n")
	count := 0
	for len(bytes.TrimSpace(rest)) > 0 {
		if !bytes.HasPrefix(rest, beginMark) {
			return false
		}
		var block *pem.Block
		block, rest = pem.Decode(rest)
		if block == nil || len(block.Headers) > 0 {
			return false
		}
		rest = bytes.TrimLeft(rest, "\r\n")
		count++
	}
	return count == bytes.Count(value, beginMark)
}
