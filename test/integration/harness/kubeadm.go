package harness

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

const pkiFolder = "/etc/kubernetes/pki/"

// KubeadmConfigKey names the ConfigMap that kubeadm join reads.
var KubeadmConfigKey = client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "kubeadm-config"}

// kubeadm may be called again after a failure.
func (h *Hosts) kubeadm(ctx context.Context, host *Host, boot Boot) error {
	if host.Data.IsInit() {
		return h.init(ctx, host)
	}
	join, err := host.Data.joinConfiguration()
	if err != nil {
		return err
	}
	if err := h.checkToken(ctx, host.Data.Token()); err != nil {
		return err
	}
	if join.ControlPlane == nil {
		return h.register(ctx, host)
	}
	var stored corev1.ConfigMap
	if err := h.workload.Get(ctx, KubeadmConfigKey, &stored); err != nil {
		return err
	}
	cc, err := h.readConfiguration(host, stored.Data["ClusterConfiguration"])
	if err != nil {
		return err
	}
	if h.FollowJoins && h.api.initHost != host.Name {
		h.StopAPIServer()
		if err := h.startAPIServer(ctx, host, cc); err != nil {
			return err
		}
	}
	if cc.Etcd.External != nil {
		return h.register(ctx, host, "kube-apiserver", "kube-controller-manager", "kube-scheduler")
	}
	if err := h.joinEtcd(ctx, host, boot); err != nil || boot == StallAsLearner {
		return err
	}
	return h.register(ctx, host, "kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd")
}

func (h *Hosts) init(ctx context.Context, host *Host) error {
	if isSeed := strings.Contains(host.Data.Text, "- upload-config"); isSeed && h.api.initHost != host.Name && len(h.All()) == 1 && h.c.Etcd != nil {
		// A seed starts the API server anew, on the external etcd.
		h.StopAPIServer()
		h.locked(func() { h.api.initHost = "" })
	}
	if h.api.initHost != "" && h.api.initHost != host.Name {
		h.c.t.Errorf("kubeadm init ran on %s after it had run on %s", host.Name, h.api.initHost)
		h.locked(func() { host.dead = true })
		return nil
	}
	document, err := host.Data.clusterConfiguration()
	if err != nil {
		return err
	}
	if h.FillIn != nil {
		document = h.FillIn.Replace(document)
	}
	cc, err := h.readConfiguration(host, document)
	if err != nil {
		return err
	}
	pods := []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"}
	if cc.Etcd.External == nil {
		pods = append(pods, "etcd")
	}
	if h.api.initHost == "" {
		if err := h.startAPIServer(ctx, host, cc); err != nil {
			return err
		}
	}
	config := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: KubeadmConfigKey.Namespace, Name: KubeadmConfigKey.Name},
		Data:       map[string]string{"ClusterConfiguration": document},
	}
	if err := client.IgnoreAlreadyExists(h.workload.Create(ctx, config)); err != nil {
		return err
	}
	return h.register(ctx, host, pods...)
}

// readConfiguration fails, as kubeadm does, if a file that the configuration needs is not on the host.
func (h *Hosts) readConfiguration(host *Host, document string) (cc clusterConfiguration, err error) {
	if err := yaml.Unmarshal([]byte(document), &cc); err != nil {
		return cc, err
	}
	h.locked(func() { host.JoinedWith = document })
	var needed []string
	for _, name := range []string{"ca.crt", "ca.key", "sa.pub", "sa.key", "front-proxy-ca.crt", "front-proxy-ca.key"} {
		needed = append(needed, pkiFolder+name)
	}
	if external := cc.Etcd.External; external != nil {
		needed = append(needed, external.CAFile, external.CertFile, external.KeyFile)
	} else {
		needed = append(needed, pkiFolder+"etcd/ca.crt", pkiFolder+"etcd/ca.key")
	}
	for _, path := range needed {
		if host.Data.File(path).Content == "" {
			return cc, fmt.Errorf("%s is missing", path)
		}
	}
	return cc, nil
}

// TokenKey names a bootstrap token's Secret.
func TokenKey(token string) client.ObjectKey {
	id, _, _ := strings.Cut(token, ".")
	return client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "bootstrap-token-" + id}
}

// TokenExpiry returns when the workload cluster stops taking a token.
func (h *Hosts) TokenExpiry(ctx context.Context, token string) (time.Time, error) {
	var secret corev1.Secret
	if err := h.Workload().Get(ctx, TokenKey(token), &secret); err != nil {
		return time.Time{}, err
	}
	return time.Parse(time.RFC3339, string(secret.Data["expiration"]))
}

func (h *Hosts) checkToken(ctx context.Context, token string) error {
	if !h.IsSigned(ctx, token) {
		return errors.New("cluster-info has no signature for the token")
	}
	expiry, err := h.TokenExpiry(ctx, token)
	if err == nil && expiry.Before(time.Now()) {
		return errors.New("the token has expired")
	}
	return err
}

// IsSigned reports whether the controller manager would sign cluster-info with a token.
func (h *Hosts) IsSigned(ctx context.Context, token string) bool {
	var secret corev1.Secret
	return h.Workload() != nil && h.Workload().Get(ctx, TokenKey(token), &secret) == nil && string(secret.Data["usage-bootstrap-signing"]) == "true"
}

// register does the kubelet's part. A node with static Pods is in the control plane.
func (h *Hosts) register(ctx context.Context, host *Host, pods ...string) error {
	const role = "node-role.kubernetes.io/control-plane"
	for _, component := range pods {
		if err := h.createStaticPod(ctx, component, host.Name); err != nil {
			return err
		}
	}
	node := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: host.Name},
		Spec:       corev1.NodeSpec{ProviderID: providerID(host.Name)},
		Status:     nodeStatus(corev1.ConditionTrue),
	}
	if len(pods) > 0 {
		node.Labels, node.Spec.Taints = map[string]string{role: ""}, []corev1.Taint{{Key: role, Effect: corev1.TaintEffectNoSchedule}}
	}
	h.locked(func() { host.joined = true })
	err := client.IgnoreAlreadyExists(h.workload.Create(ctx, node))
	h.locked(func() { host.joined = err == nil })
	return err
}

func nodeStatus(ready corev1.ConditionStatus) corev1.NodeStatus {
	status := corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready, LastTransitionTime: metav1.Now()}}}
	for _, pressure := range []corev1.NodeConditionType{corev1.NodeMemoryPressure, corev1.NodeDiskPressure, corev1.NodePIDPressure} {
		status.Conditions = append(status.Conditions, corev1.NodeCondition{Type: pressure, Status: corev1.ConditionFalse})
	}
	return status
}

func (h *Hosts) setNodeReady(ctx context.Context, name string, ready corev1.ConditionStatus) error {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}
	patch := client.MergeFrom(node.DeepCopy())
	node.Status = nodeStatus(ready)
	return h.Workload().Status().Patch(ctx, node, patch)
}

func (h *Hosts) createStaticPod(ctx context.Context, component, node string) error {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: metav1.NamespaceSystem, Name: component + "-" + node,
			Labels:      map[string]string{"tier": "control-plane", "component": component},
			Annotations: map[string]string{corev1.MirrorPodAnnotationKey: "stand-in"},
		},
		Spec: corev1.PodSpec{NodeName: node, Containers: []corev1.Container{{Name: component, Image: "stand-in"}}},
	}
	if err := client.IgnoreAlreadyExists(h.workload.Create(ctx, pod)); err != nil {
		return err
	}
	patch := client.MergeFrom(pod.DeepCopy())
	pod.Status = corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}
	return h.workload.Status().Patch(ctx, pod, patch)
}
