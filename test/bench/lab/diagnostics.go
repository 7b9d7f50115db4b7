package lab

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/util/portforward"
)

const diagnosticsPort = 8443

// token is that of an account which may read metrics and profiles.
func (l *lab) token(ctx context.Context) (string, error) {
	meta := metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "trellis-bench"}
	account, request := &corev1.ServiceAccount{ObjectMeta: meta}, &authenticationv1.TokenRequest{}
	err := l.add(ctx, account,
		&rbacv1.ClusterRole{ObjectMeta: meta, Rules: []rbacv1.PolicyRule{{Verbs: []string{"get"}, NonResourceURLs: []string{"/metrics", "/debug/pprof/*"}}}},
		&rbacv1.ClusterRoleBinding{
			ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: meta.Name},
			Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: meta.Namespace, Name: meta.Name}},
		})
	if err == nil {
		err = l.SubResource("token").Create(ctx, account, request)
	}
	return request.Status.Token, err
}

func (m *manager) get(ctx context.Context, path string) ([]byte, error) {
	token, err := m.token(ctx)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://manager"+path, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := (&http.Transport{
		DisableKeepAlives: true,
		TLSClientConfig:   &tls.Config{InsecureSkipVerify: true}, //nolint:gosec // The port-forward has chosen the peer.
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return portforward.Dial(ctx, m.config, client.ObjectKeyFromObject(&m.pod), diagnosticsPort)
		},
	}).RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s of %s: %s", path, m.pod.Name, response.Status)
	}
	return io.ReadAll(response.Body)
}

// reviewsPerScrape are the requests by which a manager checks the token of a scrape.
const reviewsPerScrape = 2

// writes counts the manager's requests that are no reads. It leaves out updates
// in the management cluster, where only the leader's lease is written that way.
func (m *manager) writes(ctx context.Context) (count int, err error) {
	var service corev1.Service
	text, err := m.get(ctx, "/metrics")
	if err := errors.Join(err, m.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceDefault, Name: "kubernetes"}, &service)); err != nil {
		return 0, err
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(text))
	requests := families["rest_client_requests_total"].GetMetric()
	if len(requests) == 0 {
		return 0, errors.Join(errors.New("the manager counts no requests"), err)
	}
	for _, series := range requests {
		labels := model.LabelSet{}
		for _, label := range series.GetLabel() {
			labels[model.LabelName(label.GetName())] = model.LabelValue(label.GetValue())
		}
		isLease := labels["method"] == http.MethodPut && strings.HasPrefix(string(labels["host"]), service.Spec.ClusterIP+":")
		if labels["method"] != http.MethodGet && !isLease {
			count += int(series.GetCounter().GetValue())
		}
	}
	return count, nil
}

// profile saves the manager's CPU profile in parts, and at the end its heap, goroutines and metrics, if PROFILE is set.
func (m *manager) profile(ctx context.Context, name string) (stop func()) {
	if os.Getenv("PROFILE") == "" {
		return func() {}
	}
	save := func(kind, path string) {
		content, err := m.get(ctx, path)
		if err == nil {
			err = os.WriteFile(filepath.Join(tool.Root(), "_artifacts", "bench", fmt.Sprintf("%s-%s.%s", name, m.side, kind)), content, 0o600)
		}
		if err != nil {
			log.Print("Cannot save a profile: ", err)
		}
	}
	running, end := context.WithCancel(ctx)
	var saving sync.WaitGroup
	saving.Go(func() {
		for part := 1; running.Err() == nil; part++ {
			save(fmt.Sprint("cpu-", part), "/debug/pprof/profile?seconds=20")
		}
	})
	return func() {
		end()
		saving.Wait()
		save("heap", "/debug/pprof/heap?gc=1")
		save("goroutines", "/debug/pprof/goroutine")
		save("metrics", "/metrics")
	}
}
