// Package userdata reads what the kubeadm bootstrap provider has rendered for a node, as cloud-config or Ignition.
package userdata

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/vincent-petithory/dataurl"
	"go.yaml.in/yaml/v3"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
)

// ErrUnreadable hides the parser's own message, which may quote keys.
var ErrUnreadable = errors.New("the bootstrap data does not parse")

// byteOrderMark may start a user's file. The nodes' parsers take it inside a document, and ours does not.
const byteOrderMark = "\ufeff"

// maxUnpacked bounds a compressed file.
const maxUnpacked = 1 << 20

// Document is the files and passwords that a node gets.
type Document struct {
	Files []File
	// Passwords holds the hashed password of each user who has one, by name.
	Passwords map[string]string
}

// File is one item of the data. Several may have the same path, if they append.
type File struct {
	Path    string
	Content []byte
}

// Parse reads the values of a bootstrap data Secret.
func Parse(data map[string][]byte) (Document, error) {
	if bootstrapv1.Format(data["format"]) == bootstrapv1.Ignition {
		return parseIgnition(data["value"])
	}
	return parseCloudConfig(data["value"])
}

func parseCloudConfig(value []byte) (Document, error) {
	// Nodes, because a value may be a Jinja expression that YAML reads as a map.
	var config struct {
		Files []struct{ Path, Content, Encoding yaml.Node } `yaml:"write_files"`
		Users []struct{ Name, Passwd yaml.Node }
	}
	if yaml.Unmarshal(bytes.ReplaceAll(value, []byte(byteOrderMark), nil), &config) != nil {
		return Document{}, ErrUnreadable
	}
	out := Document{Passwords: map[string]string{}}
	for _, file := range config.Files {
		out.Files = append(out.Files, File{file.Path.Value, Decode(file.Content.Value, bootstrapv1.Encoding(file.Encoding.Value), bootstrapv1.CloudConfig)})
	}
	for _, user := range config.Users {
		if user.Passwd.Value != "" {
			out.Passwords[user.Name.Value] = user.Passwd.Value
		}
	}
	return out, nil
}

func parseIgnition(value []byte) (Document, error) {
	var config struct {
		Storage struct {
			Files []struct {
				Path     string
				Contents struct{ Source string }
			}
		}
		Passwd struct {
			Users []struct{ Name, PasswordHash string }
		}
	}
	if json.Unmarshal(value, &config) != nil {
		return Document{}, ErrUnreadable
	}
	out := Document{Passwords: map[string]string{}}
	for _, file := range config.Storage.Files {
		if url, err := dataurl.DecodeString(file.Contents.Source); err == nil {
			out.Files = append(out.Files, File{file.Path, url.Data})
		}
	}
	for _, user := range config.Passwd.Users {
		if user.PasswordHash != "" {
			out.Passwords[user.Name] = user.PasswordHash
		}
	}
	return out, nil
}

// Decode returns what a node writes for a file's content. Content that does not decode, or is too large to, is returned as it is.
func Decode(content string, encoding bootstrapv1.Encoding, format bootstrapv1.Format) []byte {
	// The provider passes gzip on only to cloud-init.
	isPacked := encoding == bootstrapv1.GzipBase64 && format != bootstrapv1.Ignition
	if encoding != bootstrapv1.Base64 && !isPacked {
		return []byte(content)
	}
	decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(strings.TrimPrefix(content, byteOrderMark)), ""))
	if err != nil {
		return []byte(content)
	}
	if packed, err := gzip.NewReader(bytes.NewReader(decoded)); isPacked && err == nil {
		if plain, err := io.ReadAll(io.LimitReader(packed, maxUnpacked)); err == nil && len(plain) < maxUnpacked {
			return plain
		}
	}
	return decoded
}

// Sum identifies content.
type Sum [sha256.Size]byte

// SumOf leaves out what content loses in a YAML block, through which the provider passes it: the kind of
// line end, the first line's indentation, and blank space at either end. So a source and a node's copy have one Sum.
func SumOf(content []byte) Sum {
	text := strings.NewReplacer("\r\n", "\n", byteOrderMark, "").Replace(string(content))
	text = strings.TrimRight(text, " \t\r\n")
	start := len(text) - len(strings.TrimLeft(text, " \n"))
	indent := text[strings.LastIndexByte(text[:start], '\n')+1 : start]
	sum := sha256.New()
	for line := range strings.Lines(text[start-len(indent):]) {
		if strings.Trim(line, " \n") == "" {
			line = "\n"
		}
		sum.Write([]byte(strings.TrimPrefix(line, indent)))
	}
	return Sum(sum.Sum(nil))
}
