package harness

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"

	. "github.com/onsi/gomega"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/capi-trellis/trellis/internal/testing/certs"
)

// Mutate has a real admission webhook apply a JSON patch to the namespace's objects that match a rule.
// It returns once the webhook has seen a dry run of probe.
func (c *Cluster) Mutate(patch string, rule registrationv1.Rule, probe client.Object) (stop func()) {
	var called atomic.Bool
	var handler http.Handler = &admission.Webhook{Handler: admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
		called.Store(true)
		return admission.Response{AdmissionResponse: admissionv1.AdmissionResponse{
			Allowed: true, Patch: []byte(patch), PatchType: new(admissionv1.PatchTypeJSONPatch),
		}}
	})}
	server := httptest.NewTLSServer(handler)
	c.t.Cleanup(server.Close)
	configuration := &registrationv1.MutatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: c.Namespace},
		Webhooks: []registrationv1.MutatingWebhook{{
			Name: "mutate.example.test", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(registrationv1.SideEffectClassNone),
			ClientConfig:      registrationv1.WebhookClientConfig{URL: &server.URL, CABundle: certs.Pair{Certificate: server.Certificate()}.PEM()},
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: c.Namespace}},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Create, registrationv1.Update}, Rule: rule,
			}},
		}},
	}
	c.Add(configuration)
	c.Eventually(func() (bool, error) {
		object, _ := probe.DeepCopyObject().(client.Object)
		err := Client().Create(c.t.Context(), object, client.DryRunAll)
		return called.Load(), err
	}).Should(BeTrue())
	return sync.OnceFunc(func() { c.Remove(configuration) })
}
