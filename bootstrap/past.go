package bootstrap

import (
	"cmp"
	"maps"
	"net"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kubeadmtypes "sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/types"
)

// maxFilledIn keeps the record small.
const maxFilledIn = 256

// placeholder matches what cloud-init's Jinja, or a command of the user's, replaces on a node. A Jinja statement takes in all up to the last.
var placeholder = regexp.MustCompile(`(?s)\{%.*%\}|\{\{.*?\}\}|\$\{.*?\}`)

// The fields of a ClusterConfiguration that name images, whose defaults only kubeadm knows.
const (
	imageRepository    = "imageRepository"
	dnsImageRepository = "dns.imageRepository"
	dnsImageTag        = "dns.imageTag"
)

// defaultRepository is upstream kubeadm's.
const defaultRepository = "registry.k8s.io"

// Past is what earlier specs have left in a cluster.
type Past struct {
	// FilledIn maps each text with placeholders to what the first node made of it. kubeadm join
	// reads kubeadm-config and not its own file, so no later node fills any in.
	FilledIn map[string]string
	// Overridden lists the image fields that a spec has given at any time, so that removing one brings the default back.
	Overridden []string
}

// Learn adds what the spec and the Machines' configs show. live is the ClusterConfiguration in the cluster, or "".
func (c ControlPlane) Learn(p Past, configs []*bootstrapv1.ClusterConfiguration, live, rendered string) Past {
	p = Past{FilledIn: maps.Clone(p.FilledIn), Overridden: slices.Clone(p.Overridden)}
	for _, cc := range append([]*bootstrapv1.ClusterConfiguration{&c.spec.ClusterConfiguration}, configs...) {
		for field, value := range map[string]string{imageRepository: cc.ImageRepository, dnsImageRepository: cc.DNS.ImageRepository, dnsImageTag: cc.DNS.ImageTag} {
			if value != "" {
				p.Overridden = append(p.Overridden, field)
			}
		}
	}
	slices.Sort(p.Overridden)
	p.Overridden = slices.Compact(p.Overridden)
	if !placeholder.MatchString(rendered) {
		return p
	}
	stored, _, err := kubeadmtypes.UnmarshalClusterConfiguration(live)
	if err != nil || live == "" {
		return p
	}
	for _, cc := range configs {
		held := *stored
		held.ControlPlaneEndpoint = c.withoutAddedPort(cc.ControlPlaneEndpoint, stored.ControlPlaneEndpoint)
		p.learn(asDocument(cc), asDocument(&held))
	}
	return p
}

// withoutAddedPort takes off the port that kubeadm init has added to an endpoint, so that it does not pass for part of a placeholder's value.
func (c ControlPlane) withoutAddedPort(given, stored string) string {
	host, _, err := net.SplitHostPort(stored)
	if err != nil || strings.Contains(placeholder.ReplaceAllString(given, ""), ":") {
		return stored
	}
	if c.withPort(host) == stored || len(valuesIn(given, stored)) == 0 {
		return host
	}
	return stored
}

func asDocument(cc *bootstrapv1.ClusterConfiguration) document {
	out, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(cc) // It is plain data.
	return out
}

// learn pairs what a Machine was made with and what the cluster holds. The first pair for a text stays.
func (p *Past) learn(given, stored any) {
	switch given := given.(type) {
	case string:
		text, isText := stored.(string)
		known, isKnown := p.FilledIn[given]
		// kubeadm stores names in lower case, so another field may have the text as it was.
		isBetter := strings.ToLower(text) == known
		if isText && len(valuesIn(given, text)) > 0 && (!isKnown && len(p.FilledIn) < maxFilledIn || isKnown && isBetter) {
			if p.FilledIn == nil {
				p.FilledIn = map[string]string{}
			}
			p.FilledIn[given] = text
		}
	case document:
		other, _ := stored.(document)
		for _, name := range slices.Sorted(maps.Keys(given)) {
			p.learn(given[name], other[name])
		}
	case []any:
		other, _ := stored.([]any)
		for i, item := range given {
			// A name may come twice, as service-account-issuer does while it changes.
			if n, candidates := len(namesakes(item, given[:i])), namesakes(item, other); n < len(candidates) {
				p.learn(item, candidates[n])
			}
		}
	}
}

// namesakes returns the items of a list that have the name of the given one. Items without names are all alike.
func namesakes(item any, in []any) []any {
	named, _ := item.(document)
	return slices.DeleteFunc(slices.Clone(in), func(other any) bool {
		doc, _ := other.(document)
		return !reflect.DeepEqual(doc["name"], named["name"])
	})
}

// Covers reports whether the first node's values are known, if the Machines' configs had any placeholder.
func (p Past) Covers(configs []*bootstrapv1.ClusterConfiguration) bool {
	return len(p.FilledIn) > 0 || !slices.ContainsFunc(configs, func(cc *bootstrapv1.ClusterConfiguration) bool {
		_, missing := p.fillIn(asDocument(cc))
		return len(missing) > 0
	})
}

// valuesIn returns what stands in text for each placeholder of pattern, in order. It is empty if the rest of the two differs.
func valuesIn(pattern, text string) []string {
	if !placeholder.MatchString(pattern) {
		return nil
	}
	parts := placeholder.Split(pattern, -1)
	for i := range parts {
		parts[i] = regexp.QuoteMeta(parts[i])
	}
	expression, err := regexp.Compile(`(?is)^` + strings.Join(parts, "(.*?)") + `$`)
	if err != nil {
		return nil
	}
	if match := expression.FindStringSubmatch(text); match != nil {
		return match[1:]
	}
	return nil
}

// valueOf returns what the first node put in place of a placeholder, unless that is unknown or was not always the same.
func (p Past) valueOf(name string) (value string, known bool) {
	for _, pattern := range slices.Sorted(maps.Keys(p.FilledIn)) {
		names := placeholder.FindAllString(pattern, -1)
		for i, found := range valuesIn(pattern, p.FilledIn[pattern]) {
			switch {
			case spelling(names[i]) != spelling(name):
			case known && !strings.EqualFold(found, value):
				return "", false
			case !known || value == strings.ToLower(found):
				value, known = found, true
			}
		}
	}
	return value, known
}

func spelling(name string) string { return strings.Join(strings.Fields(name), "") }

// fillIn returns a copy of a value with the first node's text in place of its placeholders, and the placeholders that have none.
func (p Past) fillIn(value any) (filled any, missing []string) {
	each := func(item any) any {
		item, more := p.fillIn(item)
		missing = append(missing, more...)
		return item
	}
	switch value := value.(type) {
	case string:
		if text, known := p.FilledIn[value]; known {
			return text, nil
		}
		filled = placeholder.ReplaceAllStringFunc(value, func(name string) string {
			text, known := p.valueOf(name)
			if !known {
				missing = append(missing, name)
			}
			return text
		})
	case document:
		out := document{}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			out[name] = each(value[name])
		}
		filled = out
	case []any:
		var out []any
		for _, item := range value {
			out = append(out, each(item))
		}
		filled = out
	default:
		filled = value
	}
	return filled, missing
}

// AddonRepositories returns the imageRepository to hold kube-proxy and CoreDNS to. Where the spec no longer names
// its own, that is the default, or they would stay on the old one. An empty one leaves an image where it is.
func (p Past) AddonRepositories(cc bootstrapv1.ClusterConfiguration) (proxy, dns string) {
	proxy = cc.ImageRepository
	if slices.Contains(p.Overridden, imageRepository) {
		proxy = cmp.Or(proxy, defaultRepository)
	}
	if slices.Contains(p.Overridden, dnsImageRepository) {
		return proxy, cmp.Or(proxy, defaultRepository)
	}
	return proxy, proxy
}
