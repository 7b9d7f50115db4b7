package jobs

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/util/etcd"
)

// RewriteLimits allow for a million objects at rewriteRate.
var RewriteLimits = Limits{AtOnce: 8, Deadline: 6 * time.Hour}

const (
	// rewriteRate is in requests a second, and leaves the cluster room for its own work.
	rewriteRate = 50
	// rewritePage keeps a page of the largest objects within 100 MiB.
	rewritePage = 64
)

// Rewrite updates each object unchanged, which has an API server store it anew if it was read with any key but the first.
// It then looks at the values in etcd, since admission may turn an update down in ways that look like success.
func Rewrite(ctx context.Context, w policy.StartRewrite, config *rest.Config, target etcd.Target) (count int, _ error) {
	config = rest.CopyConfig(config)
	config.Timeout, config.QPS, config.Burst, config.RateLimiter = time.Minute, rewriteRate, rewriteRate, nil
	api, err := dynamic.NewForConfig(config)
	if err != nil {
		return 0, err
	}
	for _, resource := range w.Resources {
		served, err := servedAs(config, resource.GroupResource)
		if err == nil && served.Version != "" {
			err = rewriteAll(ctx, api.Resource(served), &count)
		}
		if err == nil && w.Proof != nil {
			err = target.CheckValues(ctx, w.Proof.URL, folderOf(w.EtcdPrefix, resource.GroupResource), func(value []byte) bool {
				return bytes.HasPrefix(value, []byte(resource.Prefix)) && (resource.Prefix != "" || !bytes.HasPrefix(value, []byte(encryption.Marker)))
			})
		}
		if err != nil {
			return count, fmt.Errorf("rewriting %s: %w", resource.GroupResource, err)
		}
	}
	return count, nil
}

// servedAs returns no version for a resource that the cluster does not have, such as a CRD that is yet to be installed.
func servedAs(config *rest.Config, resource schema.GroupResource) (served schema.GroupVersionResource, _ error) {
	api, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return served, err
	}
	groups, err := api.ServerGroups()
	if err != nil {
		return served, err
	}
	for _, group := range groups.Groups {
		if group.Name != resource.Group {
			continue
		}
		for _, version := range group.Versions {
			list, err := api.ServerResourcesForGroupVersion(version.GroupVersion)
			if err != nil {
				return served, err
			}
			if slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Name == resource.Resource }) {
				return resource.WithVersion(version.Version), nil
			}
		}
	}
	return served, nil
}

func rewriteAll(ctx context.Context, api dynamic.NamespaceableResourceInterface, count *int) error {
	for next, isOver := "", false; !isOver; isOver = next == "" {
		page, err := api.List(ctx, metav1.ListOptions{Limit: rewritePage, Continue: next})
		if status, is := errors.AsType[*apierrors.StatusError](err); is && apierrors.IsResourceExpired(err) && status.ErrStatus.Continue != "" {
			// etcd has been compacted. What has been written since is under the new key, so any revision will do for the rest.
			next = status.ErrStatus.Continue
			continue
		} else if err != nil {
			return err
		}
		for i, object := range page.Items {
			// After a conflict the object has been written by another.
			switch _, err := api.Namespace(object.GetNamespace()).Update(ctx, &page.Items[i], metav1.UpdateOptions{}); {
			case err == nil:
				*count++
			case !apierrors.IsConflict(err) && !apierrors.IsNotFound(err):
				// The server's message may quote the object.
				return fmt.Errorf("the update of %s has failed (%s); look for an admission webhook or policy that refuses it",
					client.ObjectKeyFromObject(&object), cmp.Or(apierrors.ReasonForError(err), "no answer"))
			}
		}
		next = page.GetContinue()
	}
	return nil
}

// renamed holds the built-in resources that are stored under another name than their own.
var renamed = map[string]string{
	"nodes": "minions", "services": "services/specs", "endpoints": "services/endpoints", "ingresses": "ingress", "replicationcontrollers": "controllers",
}

// folderOf returns where the API server keeps a resource in etcd. Only the built-in ones lack their group there.
func folderOf(prefix string, resource schema.GroupResource) string {
	if scheme.Scheme.IsGroupRegistered(resource.Group) {
		return path.Join(prefix, cmp.Or(renamed[resource.Resource], resource.Resource)) + "/"
	}
	return path.Join(prefix, resource.Group, resource.Resource) + "/"
}
