package integration

import (
	"errors"
	"net/http"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const (
	day        = 24 * time.Hour
	recordName = "demo-cluster-configuration"
)

// annotate makes an edit that changes nothing but brings a pass, as a tool that syncs objects does.
func annotate[T any, P interface {
	*T
	client.Object
}](c *harness.Cluster, name, key, value string) {
	harness.Edit(c, name, func(object P) {
		annotations.AddAnnotations(object, map[string]string{key: value})
	})
}

func marker(name string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: name}}
}

// setClock moves Trellis's clock away from the real one, and has it look at the control plane.
func setClock(c *harness.Cluster, ahead time.Duration) {
	c.Trellis.ShiftClock(ahead)
	annotate[cpv1.TrellisControlPlane](c, harness.Name, "example.test/clock", ahead.String())
}

var errInjected = errors.New("an injected fault")

func newest(c *harness.Cluster) string {
	hosts := c.Hosts.All()
	return hosts[len(hosts)-1].Name
}

func requestRemediation(c *harness.Cluster, name string) {
	harness.Edit(c, name, func(m *clusterv1.Machine) { m.Annotations[clusterv1.RemediateMachineAnnotation] = "" })
}

func fails(with ...string) OmegaMatcher {
	all := []OmegaMatcher{HaveField("Status", 1)}
	for _, text := range with {
		all = append(all, HaveField("Err", ContainSubstring(text)))
	}
	return And(all...)
}

func isHeldBy(reason string, with ...string) OmegaMatcher {
	all := []OmegaMatcher{HaveField("Status", 3), HaveField("Out", ContainSubstring("Held by "+reason))}
	for _, text := range with {
		all = append(all, HaveField("Out", ContainSubstring(text)))
	}
	return And(all...)
}

// readOnly runs a command that must write nothing.
func readOnly(t *testing.T, c *harness.Cluster, stdin string, args ...string) harness.Outcome {
	return c.Run(t.Context(), harness.Command{Stdin: stdin, Fault: func(r *http.Request, _ func() (*http.Response, error)) (*http.Response, error) {
		t.Errorf("%v wrote: %s %s", args, r.Method, r.URL.Path)
		return nil, errors.ErrUnsupported
	}}, args...)
}
