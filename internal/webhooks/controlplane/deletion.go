package controlplane

import (
	"context"
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// isForeground reports whether a deletion has the garbage collector take an object's dependents at once, whatever holds the object itself.
func isForeground(ctx context.Context, object client.Object) bool {
	var options metav1.DeleteOptions
	if request, err := admission.RequestFromContext(ctx); err != nil || json.Unmarshal(request.Options.Raw, &options) != nil {
		return false
	}
	if options.PropagationPolicy == nil {
		return controllerutil.ContainsFinalizer(object, metav1.FinalizerDeleteDependents)
	}
	return *options.PropagationPolicy == metav1.DeletePropagationForeground
}

// ValidateDelete refuses a foreground deletion that would take the CAs and the endpoint from a cluster that runs on until its workers are gone.
func (w ControlPlane) ValidateDelete(ctx context.Context, cp *cpv1.TrellisControlPlane) (admission.Warnings, error) {
	name, cluster := owned.ClusterOf(cp), &clusterv1.Cluster{}
	if name == "" || !isForeground(ctx, cp) {
		return nil, nil
	}
	if err := w.Reader.Get(ctx, client.ObjectKey{Namespace: cp.Namespace, Name: name}, cluster); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if !cluster.DeletionTimestamp.IsZero() {
		return nil, nil
	}
	own, workers, err := objects.Machines(ctx, w.Reader, cp)
	if err != nil || len(own) == 0 || len(workers) == 0 {
		return nil, err
	}
	return nil, fmt.Errorf("TrellisControlPlane %s would wait for %s and any other worker, but a foreground deletion would take the cluster's CAs and endpoint at once; "+
		"delete Cluster %s instead, or delete this object with --cascade=background", cp.Name, workers[0], name)
}
