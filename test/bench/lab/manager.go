package lab

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/test/bench/result"
)

var (
	// deployments starts with each side's control-plane manager.
	deployments = map[result.Side][]client.ObjectKey{
		result.Trellis: {
			{Namespace: "trellis-control-plane-system", Name: "trellis-control-plane-manager"},
			{Namespace: "trellis-bootstrap-system", Name: "trellis-bootstrap-manager"},
		},
		result.Peer: {{Namespace: "capi-kubeadm-control-plane-system", Name: "capi-kubeadm-control-plane-controller-manager"}},
	}
	allDeployments = append(deployments[result.Peer][:1:1], deployments[result.Trellis]...)
)

// manager is a control-plane provider that has just started, and that runs alone.
type manager struct {
	*lab
	side result.Side
	pod  corev1.Pod
}

// start stops the other provider, which would connect to every cluster too.
func (l *lab) start(ctx context.Context, side result.Side) (*manager, error) {
	if err := errors.Join(l.scale(ctx, 0, allDeployments...), l.shareAlike(ctx), l.scale(ctx, 1, deployments[side]...)); err != nil {
		return nil, err
	}
	pod, err := l.leader(ctx, deployments[side][0])
	return &manager{lab: l, side: side, pod: pod}, err
}

func (l *lab) scale(ctx context.Context, replicas int, keys ...client.ObjectKey) error {
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec": {"replicas": %d}}`, replicas))
	for _, key := range keys {
		if err := l.Patch(ctx, &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}, patch); err != nil {
			return err
		}
	}
	return retry(ctx, func() error {
		for _, key := range keys {
			pods, err := l.pods(ctx, key)
			if err != nil {
				return err
			}
			if len(pods) != replicas || replicas > 0 && !isReady(pods[0]) {
				return fmt.Errorf("%s does not have %d ready Pods", key, replicas)
			}
		}
		return nil
	})
}

func (l *lab) pods(ctx context.Context, deployment client.ObjectKey) ([]corev1.Pod, error) {
	var list corev1.PodList
	err := l.List(ctx, &list, client.InNamespace(deployment.Namespace))
	return list.Items, err
}

func isReady(pod corev1.Pod) bool {
	return len(pod.Status.ContainerStatuses) > 0 && pod.Status.ContainerStatuses[0].Ready
}

// leader waits for a Deployment's only Pod to lead, which keeps the wait for a predecessor's lease out of the times.
func (l *lab) leader(ctx context.Context, deployment client.ObjectKey) (pod corev1.Pod, err error) {
	err = retry(ctx, func() error {
		pods, listErr := l.pods(ctx, deployment)
		holders, err := run(ctx, "kubectl", "get", "leases", "--namespace", deployment.Namespace, "--output", "jsonpath={.items[*].spec.holderIdentity}")
		if len(pods) != 1 || !isReady(pods[0]) || !strings.Contains(holders, pods[0].Name[:min(len(pods[0].Name), 60)]) {
			return errors.Join(fmt.Errorf("%s has no ready leader", deployment), listErr, err)
		}
		pod = pods[0]
		return nil
	})
	return pod, err
}

// usage is the container's, as the kubelet would report it.
type usage struct {
	cpu time.Duration
	mib float64
}

// usage fails after a restart of any of the side's managers, which would have reset its counts.
func (m *manager) usage(ctx context.Context) (usage, error) {
	for _, key := range deployments[m.side] {
		pods, err := m.pods(ctx, key)
		if err != nil {
			return usage{}, err
		}
		if len(pods) != 1 || !isReady(pods[0]) || pods[0].Status.ContainerStatuses[0].RestartCount > 0 {
			return usage{}, fmt.Errorf("%s has restarted, or is not ready", key)
		}
	}
	return m.usageOf(ctx, m.pod)
}

func (l *lab) usageOf(ctx context.Context, pod corev1.Pod) (usage, error) {
	_, container, _ := strings.Cut(pod.Status.ContainerStatuses[0].ContainerID, "://")
	text, err := l.onNode(ctx, "crictl", "stats", "--output", "json", container)
	if err != nil {
		return usage{}, err
	}
	type count struct {
		Value int64 `json:",string"`
	}
	var answer struct {
		Stats []struct {
			CPU    struct{ UsageCoreNanoSeconds count }
			Memory struct{ WorkingSetBytes count }
		}
	}
	if err := json.Unmarshal([]byte(text), &answer); err != nil || len(answer.Stats) != 1 {
		return usage{}, errors.Join(fmt.Errorf("crictl has no figures for %s", pod.Name), err)
	}
	stats := answer.Stats[0]
	return usage{cpu: time.Duration(stats.CPU.UsageCoreNanoSeconds.Value), mib: float64(stats.Memory.WorkingSetBytes.Value) / (1 << 20)}, nil
}
