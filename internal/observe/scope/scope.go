// Package scope says what a manager may read, and reads the cluster's own objects within that.
package scope

import (
	"context"
	"fmt"
	"slices"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/discovery"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// Scope is the part of the management cluster that a manager works in.
type Scope struct {
	// Namespaces is empty for all of them.
	Namespaces []string
	// Gateways and HostedEtcd say whether those features are on.
	Gateways, HostedEtcd bool
	// ClusterWide is false for a manager that has only Roles.
	ClusterWide bool
	// Reader reads Namespaces and the metadata of CRDs, with whatever rights there are.
	Reader client.Reader

	kinds *kinds
}

// Has reports whether the manager works in a namespace.
func (s Scope) Has(namespace string) bool {
	return len(s.Namespaces) == 0 || slices.Contains(s.Namespaces, namespace)
}

// ServedVersion returns the version of a resource that the API server prefers, or "" if it serves none.
func (s Scope) ServedVersion(resource schema.GroupResource) (string, error) {
	return s.kinds.version(resource)
}

// Discover completes a scope. A manager that is confined to namespaces asks whether it is still allowed
// the given cluster-wide request, and otherwise makes none. cached serves the cluster-wide reads.
func (s Scope) Discover(ctx context.Context, mgr manager.Manager, cached client.Reader, request authorizationv1.ResourceAttributes) (Scope, error) {
	api, err := discovery.NewDiscoveryClientForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return s, err
	}
	s.kinds, s.Reader, s.ClusterWide = &kinds{api: api, answers: cache.NewExpiring()}, cached, true
	if len(s.Namespaces) == 0 {
		return s, nil
	}
	review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &request}}
	if err := mgr.GetClient().Create(ctx, review); err != nil {
		return s, fmt.Errorf("asking for the manager's own rights: %w", err)
	}
	if !review.Status.Allowed {
		mgr.GetLogger().Info("Running with Roles alone, so nothing outside the namespaces is read", "namespaces", s.Namespaces)
		s.Reader, s.ClusterWide = rolesOnly{Reader: mgr.GetAPIReader(), kinds: s.kinds}, false
	}
	return s, nil
}

// rolesOnly reads a Namespace live, which a Role in it can allow. In place of a CRD's
// metadata, it gives the contract label that leads to the version that discovery prefers.
type rolesOnly struct {
	client.Reader
	kinds *kinds
}

func (r rolesOnly) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	if _, isCRD := into.(*metav1.PartialObjectMetadata); !isCRD {
		return r.Reader.Get(ctx, key, into, options...)
	}
	version, err := r.kinds.version(schema.ParseGroupResource(key.Name))
	if err == nil && version == "" {
		return apierrors.NewNotFound(apiextensionsv1.Resource("customresourcedefinitions"), key.Name)
	}
	into.SetName(key.Name)
	into.SetLabels(map[string]string{clusterv1.GroupVersion.String(): version})
	return err
}

// kindsLife is how long an answer of discovery is used.
const kindsLife = 10 * time.Second

// kinds asks discovery. A RESTMapper would go on naming a version after an upgrade of its CRD has stopped serving it.
type kinds struct {
	api     discovery.DiscoveryInterface
	answers *cache.Expiring
}

func (k *kinds) version(resource schema.GroupResource) (string, error) {
	answer, _ := k.answers.Get(resource)
	if version, ok := answer.(string); ok {
		return version, nil
	}
	version, err := k.ask(resource)
	if err == nil {
		k.answers.Set(resource, version, kindsLife)
	}
	return version, err
}

func (k *kinds) ask(resource schema.GroupResource) (string, error) {
	groups, err := k.api.ServerGroups()
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(groups.Groups, func(g metav1.APIGroup) bool { return g.Name == resource.Group })
	if i < 0 {
		return "", nil
	}
	// The API server lists them in order of preference.
	for _, version := range groups.Groups[i].Versions {
		list, err := k.api.ServerResourcesForGroupVersion(version.GroupVersion)
		if err != nil {
			return "", err
		}
		if slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Name == resource.Resource }) {
			return version.Version, nil
		}
	}
	return "", nil
}
