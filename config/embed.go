// Package config holds the manifests that install Trellis.
package config

import "embed"

// CRDs holds the CustomResourceDefinitions, for the trellis command, which validates without a cluster.
//
//go:embed */crd/*_trellis*.yaml
var CRDs embed.FS
