package record

import (
	"slices"

	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// EtcdSettings is the part of a spec that says where the cluster's data is.
type EtcdSettings struct {
	Ref          string             `json:"ref,omitempty"`
	Kubeadm      bootstrapv1.Etcd   `json:"kubeadm,omitzero"`
	Certificates []cpv1.Certificate `json:"certificates,omitempty"`
}

func isForEtcd(c cpv1.Certificate) bool {
	return c.Name == configv1.EtcdCA || c.Name == configv1.APIServerEtcdClient
}

// EtcdSettingsOf picks that part.
func EtcdSettingsOf(spec *cpv1.TrellisControlPlaneSpec) *EtcdSettings {
	s := &EtcdSettings{Ref: spec.Etcd.Ref.Name, Kubeadm: spec.KubeadmConfigSpec.ClusterConfiguration.Etcd}
	for _, c := range spec.Certificates {
		if isForEtcd(c) {
			s.Certificates = append(s.Certificates, c)
		}
	}
	return s
}

// IsStacked reports whether etcd runs on the control-plane hosts.
func (s *EtcdSettings) IsStacked() bool { return s.Ref == "" && !s.Kubeadm.External.IsDefined() }

// Place names the etcd for people. It takes a migration to go from one place to another.
func (s *EtcdSettings) Place() string {
	switch {
	case s.Ref != "":
		return "TrellisEtcd " + s.Ref
	case s.IsStacked():
		return "a stacked etcd"
	}
	return "an external etcd"
}

// On returns a copy of a control plane with these settings.
func (s *EtcdSettings) On(cp *cpv1.TrellisControlPlane) *cpv1.TrellisControlPlane {
	cp = cp.DeepCopy()
	spec := &cp.Spec
	spec.Etcd.Ref.Name, spec.KubeadmConfigSpec.ClusterConfiguration.Etcd = s.Ref, s.Kubeadm
	spec.Certificates = append(slices.DeleteFunc(spec.Certificates, isForEtcd), s.Certificates...)
	if replicas := ptr.Deref(spec.Replicas, 1); s.IsStacked() && replicas%2 == 0 {
		spec.Replicas = new(replicas + 1)
	}
	return cp
}
