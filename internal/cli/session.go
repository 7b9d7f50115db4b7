package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/cli/handover"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

const requestTimeout = 30 * time.Second

// session is a connection to the management cluster.
type session struct {
	*app
	client.Client
	config    *rest.Config
	namespace string
}

func (a *app) connect() (*session, error) {
	loader := a.kube.ToRawKubeConfigLoader()
	config, err := loader.ClientConfig()
	if err != nil {
		return nil, fmt.Errorf("reading the management cluster's kubeconfig: %w; see --kubeconfig and --context", err)
	}
	s := &session{app: a, config: config}
	if s.namespace, _, err = loader.Namespace(); err != nil {
		return nil, err
	}
	config.Timeout, config.QPS, config.UserAgent = cmp.Or(config.Timeout, requestTimeout), -1, "trellis"
	config.WarningHandler = rest.NewWarningWriter(a.ErrOut, rest.WarningWriterOptions{Deduplicate: true})
	config.Wrap(a.Wrap)
	scheme := observe.Scheme()
	if err := kcpv1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	s.Client, err = client.New(config, client.Options{Scheme: scheme})
	return s, err
}

func (s *session) cluster(ctx context.Context, name string) (*clusterv1.Cluster, error) {
	cluster := &clusterv1.Cluster{}
	switch err := s.Get(ctx, client.ObjectKey{Namespace: s.namespace, Name: name}, cluster); {
	case apierrors.IsNotFound(err):
		return nil, fmt.Errorf("there is no Cluster %s in namespace %s; check the name and --namespace", name, s.namespace)
	case meta.IsNoMatchError(err):
		return nil, fmt.Errorf("%s has no Cluster API v1beta2; choose the management cluster with --context", s.config.Host)
	case err != nil:
		return nil, fmt.Errorf("reading Cluster %s: %w", name, err)
	}
	return cluster, nil
}

// subject is a Cluster and its control plane.
type subject struct {
	cluster *clusterv1.Cluster
	cp      *cpv1.TrellisControlPlane
	// isKCP means that cp is a KubeadmControlPlane, as Trellis would adopt it.
	isKCP bool
	// available is its controller's word.
	available bool
}

func (s *session) subject(ctx context.Context, name string) (out subject, err error) {
	if out.cluster, err = s.cluster(ctx, name); err != nil {
		return out, err
	}
	ref := out.cluster.Spec.ControlPlaneRef
	switch key := (client.ObjectKey{Namespace: s.namespace, Name: ref.Name}); {
	case owned.ControlPlaneOf(out.cluster) != "":
		out.cp = &cpv1.TrellisControlPlane{}
		err = s.Get(ctx, key, out.cp)
		out.available = conditions.IsTrue(out.cp, clusterv1.AvailableCondition)
	case ref.Kind == handover.KCPKind:
		theirs := &kcpv1.KubeadmControlPlane{}
		err = s.Get(ctx, key, theirs)
		out.cp, out.isKCP, out.available = kcp.ToTrellis(theirs), true, conditions.IsTrue(theirs, clusterv1.AvailableCondition)
	default:
		return out, fmt.Errorf("the control plane of Cluster %s is %s, and neither Trellis's nor a %s", name, cmp.Or(ref.Kind, "not set"), handover.KCPKind)
	}
	if err != nil {
		return out, fmt.Errorf("reading %s %s: %w", ref.Kind, ref.Name, err)
	}
	return out, nil
}

func (a *app) completeCluster(c *cobra.Command, args []string, start string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return a.completeName(c.Context(), clusterv1.GroupVersion.WithKind(clusterv1.ClusterKind), start)
}

func (a *app) completeNamespace(c *cobra.Command, _ []string, start string) ([]string, cobra.ShellCompDirective) {
	return a.completeName(c.Context(), corev1.SchemeGroupVersion.WithKind("Namespace"), start)
}

func (a *app) completeName(ctx context.Context, kind schema.GroupVersionKind, start string) (names []string, _ cobra.ShellCompDirective) {
	var list metav1.PartialObjectMetadataList
	list.SetGroupVersionKind(kind)
	if s, err := a.connect(); err == nil && s.List(ctx, &list, client.InNamespace(s.namespace)) == nil {
		for _, item := range list.Items {
			names = append(names, item.Name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, start) }), cobra.ShellCompDirectiveNoFileComp
}
