package bootstrap

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
)

// Data is what is kept of rendered bootstrap data. It is zero until there is any.
type Data struct {
	Held  certlist.Held
	Bytes int32
}

// Digest reads a data Secret.
func Digest(secret *corev1.Secret) Data {
	held, err := certlist.HeldIn(secret.Data)
	if err != nil {
		klog.InfoS("Cannot tell which certificates a node is given, so their changes will not be noticed", "Secret", klog.KObj(secret), "cause", err.Error())
	}
	return Data{Held: held, Bytes: int32(len(secret.Data["value"]))} //nolint:gosec // A Secret holds a mebibyte at most.
}
