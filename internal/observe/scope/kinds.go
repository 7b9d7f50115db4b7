package scope

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/discovery"
)

// kindsLife is how long an answer of discovery is used.
const kindsLife = 10 * time.Second

// kinds asks discovery. A RESTMapper would go on naming a version after an upgrade of its CRD has stopped serving it.
type kinds struct {
	api     discovery.DiscoveryInterface
	answers *cache.Expiring
}

func newKinds(api discovery.DiscoveryInterface) *kinds {
	return &kinds{api: api, answers: cache.NewExpiring()}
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
