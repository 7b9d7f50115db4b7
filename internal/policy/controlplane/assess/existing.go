package assess

import (
	"slices"

	"k8s.io/utils/ptr"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/util/reasons"
)

// A control plane that has never had a Machine may be the manifest of a cluster that runs, applied to a new management cluster.

// MayGenerate reports whether the cluster's CAs may be made, as far as is known. A live read comes before that.
func (a *Assessment) MayGenerate() bool {
	if a.HadMachine() {
		return true
	}
	hasEndpoint := a.Cluster.Spec.ControlPlaneEndpoint.IsValid() || a.ControlPlane.Spec.Expose.IsManaged()
	return hasEndpoint && a.foundCluster() == nil && (!a.State.Etcd.External || a.State.Etcd.Unfit == nil && a.usedEtcd() == nil)
}

// copiesCertificates reports whether a Secret is to be written that holds no new CA.
func (a *Assessment) copiesCertificates() bool {
	return slices.ContainsFunc(a.Certificates, func(it certificates.Item) bool { return it.NeedsWrite && it.Source != configv1.GeneratedSource })
}

// endpointToCheck returns where an API server has yet to be looked for, or "".
func (a *Assessment) endpointToCheck() string {
	if !a.Live || a.HadMachine() || a.EndpointAnswers != nil || !a.IsProvisioned() || !a.HasDialAddress() {
		return ""
	}
	return a.Network.DialAddress()
}

func (a *Assessment) foundCluster() *reasons.Explanation {
	if !ptr.Deref(a.EndpointAnswers, false) {
		return nil
	}
	return reasons.Explain(cpv1.ClusterExistsReason,
		"An API server answers at %s, although this control plane has had no Machine, so Trellis makes no CA and no Machine. "+
			"To take that cluster over, run trellis import. Otherwise give this one another endpoint.", a.Network.Endpoint)
}

// LacksFirstKey reports whether a new cluster's encryption key has yet to be made.
func (a *Assessment) LacksFirstKey() bool {
	return len(a.ControlPlane.Spec.Encryption.Resources) > 0 && !a.HadMachine() && a.EncryptionSecret() == nil
}
