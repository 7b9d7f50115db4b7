package controlplane

import (
	"context"
	"crypto/x509"
	"errors"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// servedTries is how often a Machine's certificate is asked for at short intervals, before its date is estimated instead.
const servedTries = 3

// served is what a Machine's API server presented, or how often it could not be reached.
type served struct {
	certificate *x509.Certificate
	failures    int
	at          time.Time
}

// isDue reads a certificate once, and again if a user has removed the date after renewing it by hand.
func (s served) isDue(m assess.Machine) bool {
	wait := outcome.Recheck
	if s.failures >= servedTries {
		wait = chorePeriod
	}
	return (s.certificate == nil || lacksDate(m)) && time.Since(s.at) >= wait
}

func lacksDate(m assess.Machine) bool {
	return m.Config != nil && m.Config.Annotations[clusterv1.MachineCertificatesExpiryDateAnnotation] == ""
}

// assessWithServed judges the facts, together with the certificates that the serving Machines present.
func (r *reconciler) assessWithServed(ctx context.Context, f *assess.Facts) *assess.Assessment {
	notes := r.memory.of(client.ObjectKeyFromObject(f.ControlPlane))
	judge := func() *assess.Assessment {
		known := map[types.UID]served{}
		for i, m := range f.Machines {
			s := notes.served[m.UID]
			known[m.UID] = s
			f.Machines[i].Served, f.Machines[i].Unreadable = s.certificate, s.failures >= servedTries || s.failures > 0 && r.isInspector()
		}
		notes.served = known
		return assess.Assess(f)
	}
	a := judge()
	isDue := func(i int) bool {
		return a.State.Machines[i].Serving && !a.State.Machines[i].Deleting && notes.served[f.Machines[i].UID].isDue(f.Machines[i])
	}
	results := r.readCertificates(ctx, a, isDue)
	for i, certificate := range results {
		next := served{certificate: certificate, at: time.Now()}
		if certificate == nil {
			next.failures = notes.served[f.Machines[i].UID].failures + 1
		}
		notes.served[f.Machines[i].UID] = next
	}
	if len(results) == 0 {
		return a
	}
	return judge()
}

// servedRecheck returns when to try again for a certificate that could not be read, or zero.
func (n *notes) servedRecheck() time.Duration {
	for _, s := range n.served {
		if s.failures > 0 && s.failures < servedTries {
			return outcome.Recheck
		}
	}
	return 0
}

// readCertificates asks the chosen Machines' API servers through port-forwards. It gives nil, by index, for one that does not answer.
func (r *reconciler) readCertificates(ctx context.Context, a *assess.Assessment, chosen func(int) bool) map[int]*x509.Certificate {
	var (
		results = map[int]*x509.Certificate{}
		mu      sync.Mutex
		group   sync.WaitGroup
	)
	for i, m := range a.Machines {
		if !chosen(i) {
			continue
		}
		group.Go(func() {
			certificate, err := workload.ServedCertificate(ctx, r.DialPod(client.ObjectKeyFromObject(a.Cluster)),
				a.State.Machines[i].Node, m.APIServerPort(), a.Certificates.Get(configv1.ClusterCA).Stored)
			if err != nil {
				ctrl.LoggerFrom(ctx).V(2).Info("Cannot read a Machine's certificate", "cause", err.Error())
			}
			mu.Lock()
			defer mu.Unlock()
			results[i] = certificate
		})
	}
	group.Wait()
	return results
}

// callAPIServers reports which of the Machines' API servers answer now.
func (r *reconciler) callAPIServers(ctx context.Context, a *assess.Assessment) []bool {
	answered := make([]bool, len(a.Machines))
	for i, certificate := range r.readCertificates(ctx, a, func(i int) bool { return a.State.Machines[i].Node != "" }) {
		answered[i] = certificate != nil
	}
	return answered
}

// noteCertificateExpiry writes the annotation that core turns into a Machine's certificatesExpiryDate.
func (r *reconciler) noteCertificateExpiry(ctx context.Context, a *assess.Assessment) error {
	var errs []error
	notes := r.memory.of(client.ObjectKeyFromObject(a.ControlPlane))
	for _, m := range a.Machines {
		// A certificate that is due to be read again may have been renewed by hand since.
		if m.Served == nil || !lacksDate(m) || notes.served[m.UID].isDue(m) || !m.DeletionTimestamp.IsZero() {
			continue
		}
		config, date := m.Config.DeepCopy(), certlist.Date(m.Served.NotAfter)
		errs = append(errs, r.applier.Write(apply.Key{Owner: a.ControlPlane.UID, Object: "the date on KubeadmConfig " + config.Name}, date, []string{"an annotation"}, func() error {
			return r.edit(ctx, config, func() {
				metav1.SetMetaDataAnnotation(&config.ObjectMeta, clusterv1.MachineCertificatesExpiryDateAnnotation, date)
			})
		}))
	}
	return errors.Join(errs...)
}
