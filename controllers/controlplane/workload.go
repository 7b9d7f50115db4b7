package controlplane

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	upstream "sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// taintNode reads the Node whole, because a patch replaces its list of taints.
func (s *sink) taintNode(ctx context.Context, to client.Client, w policy.TaintNode) error {
	node, err := objects.Get[corev1.Node](ctx, client.ObjectKey{Name: w.Node}, to)
	if node == nil || world.IsMarkedOutdated(node) == w.Outdated {
		return err
	}
	edit := policy.Change(node, func(node *corev1.Node) {
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t corev1.Taint) bool { return world.OutdatedTaint.MatchTaint(&t) })
		if w.Outdated {
			node.Spec.Taints = append(node.Spec.Taints, world.OutdatedTaint)
		}
	})
	edit.InWorkload, edit.Intent = true, strconv.FormatBool(w.Outdated)
	return s.Sink.Write(ctx, edit)
}

// updateAddons runs KCP's own code, with an imageRepository for each add-on.
func updateAddons(ctx context.Context, to client.Client, w policy.UpdateAddons) error {
	from := func(repository string) *kcpv1.KubeadmControlPlane {
		as := kcp.From(w.ControlPlane).DeepCopy()
		as.Spec.KubeadmConfigSpec.ClusterConfiguration.ImageRepository = repository
		return as
	}
	cluster := &upstream.Workload{Client: to, CoreDNSMigrator: &upstream.CoreDNSMigrator{}}
	return errors.Join(cluster.UpdateKubeProxyImageInfo(ctx, from(w.ProxyRepository)), cluster.UpdateCoreDNS(ctx, from(w.DNSRepository)))
}

func evict(ctx context.Context, from client.Client, pod *corev1.Pod) error {
	err := from.SubResource("eviction").Create(ctx, pod.DeepCopy(), &policyv1.Eviction{DeleteOptions: metav1.NewPreconditionDeleteOptions(string(pod.UID))})
	switch {
	case apierrors.IsTooManyRequests(err):
		return reasons.Explain(cpv1.RotatingReason, "Pod %s/%s is to be restarted, and its disruption budget does not allow that yet.", pod.Namespace, pod.Name).Recheck(policy.RecheckPeriod)
	case client.IgnoreNotFound(err) != nil:
		return fmt.Errorf("evicting Pod %s/%s: %w", pod.Namespace, pod.Name, err)
	}
	return nil
}

func storeToken(ctx context.Context, in client.Client, secret *corev1.Secret) error {
	err := in.Create(ctx, secret.DeepCopy())
	if apierrors.IsAlreadyExists(err) {
		err = in.Update(ctx, secret.DeepCopy())
	}
	if err != nil {
		return fmt.Errorf("storing Secret %s in the workload cluster: %w", secret.Name, err)
	}
	return nil
}

func renewToken(ctx context.Context, in client.Client, key client.ObjectKey) error {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	if err := in.Patch(ctx, secret, client.RawPatch(types.MergePatchType, []byte(`{"data": {"token": null}}`))); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("renewing the token in Secret %s: %w", key, err)
	}
	return nil
}

func (s *sink) withdrawAPIServer(ctx context.Context, in client.Client, w policy.WithdrawAPIServer) error {
	slice, err := objects.Get[discoveryv1.EndpointSlice](ctx, client.ObjectKey{Namespace: metav1.NamespaceDefault, Name: "kubernetes"}, in)
	if slice == nil {
		return err
	}
	var leases []string
	slice.Endpoints = slices.DeleteFunc(slice.Endpoints, func(e discoveryv1.Endpoint) bool {
		isLeaving := slices.Contains(w.Addresses, e.Addresses[0])
		if isLeaving {
			leases = append(leases, path.Join(w.Leases, e.Addresses[0]))
		}
		return isLeaving
	})
	if len(leases) == 0 || len(slice.Endpoints) == 0 {
		return nil
	}
	if err = s.source.Etcd.Get(s.source.Key).Delete(ctx, leases); err == nil {
		err = in.Update(ctx, slice)
	}
	return err
}

// bindInternalGroup also notes that on the namespace, since kubeadm-config may be deleted or replaced.
func bindInternalGroup(ctx context.Context, in client.Client) error {
	system, config := &corev1.Namespace{}, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: world.KubeadmConfigName}}
	err := in.Get(ctx, client.ObjectKey{Name: metav1.NamespaceSystem}, system)
	if err == nil && !metav1.HasAnnotation(system.ObjectMeta, world.BoundAnnotation) {
		err = client.IgnoreAlreadyExists(in.Create(ctx, &rbacv1.ClusterRoleBinding{
			ObjectMeta: metav1.ObjectMeta{Name: world.InternalGroup},
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"}, Subjects: []rbacv1.Subject{{Kind: rbacv1.GroupKind, Name: world.InternalGroup}},
		}))
	}
	for _, object := range []client.Object{system, config} {
		if err == nil {
			err = in.Patch(ctx, object, client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata": {"annotations": {%q: ""}}}`, world.BoundAnnotation)))
		}
	}
	if err != nil {
		return fmt.Errorf("creating ClusterRoleBinding %s in the workload cluster: %w", world.InternalGroup, err)
	}
	return nil
}
