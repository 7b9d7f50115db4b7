package load

import (
	"context"
	"crypto/tls"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

// AsClient makes five reads a second as a controller would: through client-go, with its connections and its retries.
// It counts from the first success on, since a new Pod's network may not be ready.
func AsClient(ctx context.Context, config *rest.Config, report func(Result)) {
	var result Result
	api := kubernetes.NewForConfigOrDie(config).CoreV1().RESTClient()
	for ticks := time.Tick(time.Second / 5); ctx.Err() == nil; <-ticks {
		start := time.Now()
		err := api.Get().AbsPath(path).Timeout(time.Minute).Do(ctx).Error()
		if ctx.Err() != nil || err != nil && result.Sent == 0 && !isRefusal(err) {
			continue
		}
		result.Sent, result.Slowest = result.Sent+1, max(result.Slowest, time.Since(start))
		if err != nil {
			if result.Failed++; result.Failed <= maxFailures {
				result.Failures = append(result.Failures, start.Format(time.StampMilli)+" "+err.Error())
			}
		}
		report(result)
	}
}

func isRefusal(err error) bool {
	_, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return isUntrusted || apierrors.IsUnauthorized(err)
}
