package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	tokenapi "k8s.io/cluster-bootstrap/token/api"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/workload"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
)

// diagnosis is the likeliest cause for which a Machine does not serve.
type diagnosis struct {
	hold
	// Log holds the last lines of a static Pod that fails.
	Log []string `json:"log,omitempty"`
}

func diagnosed(reason, format string, args ...any) *diagnosis {
	return &diagnosis{hold: hold{reason, strings.TrimSpace(fmt.Sprintf(format, args...))}}
}

// diagnose goes through a join's steps in their order. It returns nil for a Machine that serves, or goes.
func (s *session) diagnose(ctx context.Context, source *observe.ControlPlane, a *assess.Assessment, m assess.Machine) *diagnosis {
	switch {
	case m.State.Deleting || m.State.Serving || m.Config == nil || a.Workload == nil && m.State.Node != "":
		return nil
	case m.Spec.Bootstrap.DataSecretName == nil:
		secrets := map[string]*corev1.Secret{}
		for _, name := range bootstrap.SourceNames(&m.Config.Spec) {
			secrets[name], _ = objects.Get[corev1.Secret](ctx, client.ObjectKey{Namespace: m.Namespace, Name: name}, s.Client)
		}
		if missing := (bootstrap.Sources{Spec: &m.Config.Spec, Secrets: secrets}).Missing(); missing != "" {
			return diagnosed("SecretMissing", "%s", missing)
		}
		return diagnosed("NoBootstrapData", "The kubeadm bootstrap provider has yet to render its data. %s", conditions.GetMessage(m.Config, bootstrapv1.KubeadmConfigDataSecretAvailableCondition))
	}
	if connection, err := source.Workloads.Connection(ctx, client.ObjectKeyFromObject(a.Cluster)); err == nil && a.Workload != nil && !m.State.Queued {
		if found := cmp.Or(failingPod(ctx, connection, a, m), unusableToken(ctx, connection, m)); found != nil {
			return found
		}
	}
	switch {
	case m.State.Node != "":
		return nil
	case m.Spec.ProviderID == "":
		return diagnosed("NoHost", "Its infrastructure provider has reported no host. %s", conditions.GetMessage(m.Object(), clusterv1.MachineInfrastructureReadyCondition))
	case m.State.Queued:
		return diagnosed("Queued", "Its host waits for its turn to join. It is replaced if that has not come by %s.", m.State.QueuedUntil.UTC().Format(time.RFC3339))
	}
	return diagnosed("NoNode", "No Node has its provider ID. If that lasts, read the host's bootstrap log, and check that a cloud provider sets that ID.")
}

// failingPod also looks at a Node that no Machine has yet, since a join that fails may never give it a provider ID.
func failingPod(ctx context.Context, in workload.Connection, a *assess.Assessment, m assess.Machine) *diagnosis {
	for _, pod := range a.Workload.Pods {
		node := pod.Spec.NodeName
		isAnothers := slices.ContainsFunc(a.Machines, func(other assess.Machine) bool { return other.State.Node == node })
		if node != m.State.Node && (m.State.Node != "" || isAnothers) {
			continue
		}
		for _, c := range pod.Status.ContainerStatuses {
			last, waiting := c.LastTerminationState.Terminated, ptr.Deref(c.State.Waiting, corev1.ContainerStateWaiting{})
			switch {
			case c.Ready:
			case last != nil && last.ExitCode != 0:
				found := diagnosed("PodFails", "Pod %s/%s has last exited with code %d.", pod.Namespace, pod.Name, last.ExitCode)
				found.Log = lastLines(ctx, in, &pod, c)
				return found
			case waiting.Message != "":
				return diagnosed("PodFails", "Pod %s/%s does not start: %s", pod.Namespace, pod.Name, waiting.Message)
			}
		}
	}
	return nil
}

func lastLines(ctx context.Context, in workload.Connection, pod *corev1.Pod, c corev1.ContainerStatus) []string {
	api, err := corev1client.NewForConfig(in.Config)
	if err != nil {
		return nil
	}
	options := &corev1.PodLogOptions{Container: c.Name, Previous: c.State.Terminated == nil, TailLines: new(int64(10)), LimitBytes: new(int64(8 << 10))}
	text, err := api.Pods(pod.Namespace).GetLogs(pod.Name, options).Do(ctx).Raw()
	if err != nil {
		return []string{"(its log cannot be read: " + err.Error() + ")"}
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// unusableToken shows only the token's ID, which is public.
func unusableToken(ctx context.Context, in workload.Connection, m assess.Machine) *diagnosis {
	id, _, hasToken := strings.Cut(m.Config.Spec.JoinConfiguration.Discovery.BootstrapToken.Token, ".")
	if !hasToken || m.State.Node != "" {
		return nil
	}
	token, tokenErr := objects.Get[corev1.Secret](ctx, client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: tokenapi.BootstrapTokenSecretPrefix + id}, in)
	info, infoErr := objects.Get[corev1.ConfigMap](ctx, client.ObjectKey{Namespace: metav1.NamespacePublic, Name: tokenapi.ConfigMapClusterInfo}, in)
	switch {
	case tokenErr == nil && token == nil:
		return diagnosed("TokenMissing", "Its bootstrap token %s has expired, or was deleted. Delete the Machine to try again.", id)
	case infoErr == nil && (info == nil || info.Data[tokenapi.JWSSignatureKeyPrefix+id] == ""):
		return diagnosed("TokenUnsigned", "ConfigMap kube-public/cluster-info has no signature for its bootstrap token %s. The leading kube-controller-manager makes that, so read its log.", id)
	}
	return nil
}
