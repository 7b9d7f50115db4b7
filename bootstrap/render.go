package bootstrap

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/cloudinit"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/ignition"
	kubeadmtypes "sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/types"
	capicerts "sigs.k8s.io/cluster-api/util/certs"
	"sigs.k8s.io/cluster-api/util/secret"

	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
)

// InitData renders the data Secret of a node that runs kubeadm init, as the kubeadm bootstrap provider does for a cluster's
// first node and for no later one. Secrets must also hold the cluster's certificates. version is the Machine's.
func (s Sources) InitData(cluster *clusterv1.Cluster, version string) (_ certificates.SecretData, err error) {
	input := &cloudinit.ControlPlaneInput{Certificates: secret.NewCertificatesForInitialControlPlane(&s.Spec.ClusterConfiguration)}
	if input.BaseUserData, err = s.baseData(version); err != nil {
		return nil, err
	}
	if err := errors.Join(s.addDocuments(input, cluster, version), s.addKeys(input.Certificates, cluster.Name)); err != nil {
		return nil, err
	}
	if s.Spec.Format == bootstrapv1.Ignition {
		value, _, err := ignition.NewInitControlPlane(&ignition.ControlPlaneInput{ControlPlaneInput: input, Ignition: &s.Spec.Ignition})
		return s.dataOf(value, err)
	}
	return s.dataOf(cloudinit.NewInitControlPlane(input))
}

// JoinData is InitData for a control-plane node that joins with the token in its spec. That provider renders none before the cluster is initialised.
func (s Sources) JoinData(cluster *clusterv1.Cluster, version string) (_ certificates.SecretData, err error) {
	input := &cloudinit.ControlPlaneJoinInput{Certificates: secret.NewControlPlaneJoinCerts(&s.Spec.ClusterConfiguration)}
	if input.BaseUserData, err = s.baseData(version); err != nil {
		return nil, err
	}
	if err := s.addKeys(input.Certificates, cluster.Name); err != nil {
		return nil, err
	}
	join := s.Spec.JoinConfiguration.DeepCopy()
	discovery := &join.Discovery.BootstrapToken
	discovery.APIServerEndpoint = cmp.Or(discovery.APIServerEndpoint, cluster.Spec.ControlPlaneEndpoint.String())
	if len(discovery.CACertHashes) == 0 {
		if discovery.CACertHashes, err = input.GetByPurpose(secret.ClusterCA).Hashes(); err != nil {
			return nil, err
		}
	}
	if input.JoinConfiguration, err = kubeadmtypes.MarshalJoinConfigurationForVersion(join, input.KubernetesVersion); err != nil {
		return nil, err
	}
	if s.Spec.Format == bootstrapv1.Ignition {
		value, _, err := ignition.NewJoinControlPlane(&ignition.ControlPlaneJoinInput{ControlPlaneJoinInput: input, Ignition: &s.Spec.Ignition})
		return s.dataOf(value, err)
	}
	return s.dataOf(cloudinit.NewJoinControlPlane(input))
}

func (s Sources) baseData(version string) (input cloudinit.BaseUserData, err error) {
	spec := s.Spec
	input = cloudinit.BaseUserData{BootCommands: spec.BootCommands, PreKubeadmCommands: spec.PreKubeadmCommands, PostKubeadmCommands: spec.PostKubeadmCommands, Mounts: spec.Mounts}
	if input.KubernetesVersion, err = semver.ParseTolerant(version); err != nil {
		return input, err
	}
	if spec.NTP.IsDefined() {
		input.NTP = &spec.NTP
	}
	if spec.DiskSetup.IsDefined() {
		input.DiskSetup = &spec.DiskSetup
	}
	if spec.Verbosity != nil {
		input.KubeadmVerbosity = fmt.Sprint("--v ", *spec.Verbosity)
	}
	err = s.addSources(&input)
	return input, err
}

func (s Sources) dataOf(value []byte, err error) (certificates.SecretData, error) {
	if err != nil {
		// The renderer's own message may quote a key.
		return nil, errors.New("spec.kubeadmConfigSpec does not render; check its files, users and ignition")
	}
	return certificates.SecretData{"value": value, "format": []byte(cmp.Or(s.Spec.Format, bootstrapv1.CloudConfig))}, nil
}

func (s Sources) addDocuments(input *cloudinit.ControlPlaneInput, cluster *clusterv1.Cluster, version string) (err error) {
	cc := withClusterEndpoint(s.Spec, cluster)
	if input.ClusterConfiguration, err = marshalFor(cc, s.Spec, cluster, input.KubernetesVersion, version); err != nil {
		return err
	}
	input.InitConfiguration, err = kubeadmtypes.MarshalInitConfigurationForVersion(s.Spec.InitConfiguration.DeepCopy(), input.KubernetesVersion)
	return err
}

// addKeys fails for one that is missing, since kubeadm would make a CA in its place.
func (s Sources) addKeys(to secret.Certificates, cluster string) error {
	for _, c := range to {
		name := names.Certificate(cluster, string(c.Purpose))
		certificate, found := s.value(name, corev1.TLSCertKey)
		if !found {
			return fmt.Errorf("the Secret %s is missing, or has no %s; restore it", name, corev1.TLSCertKey)
		}
		key, _ := s.value(name, corev1.TLSPrivateKeyKey)
		c.KeyPair = &capicerts.KeyPair{Cert: []byte(certificate), Key: []byte(key)}
	}
	return nil
}

func (s Sources) addSources(input *cloudinit.BaseUserData) error {
	if missing := s.Missing(); missing != "" {
		return errors.New(missing)
	}
	for _, file := range s.Spec.Files {
		text, known := s.text(file, "v"+input.KubernetesVersion.String())
		if !known {
			return fmt.Errorf("the file %s is no valid template; correct it", file.Path)
		}
		file.Content, file.ContentFrom, file.ContentFormat = text, bootstrapv1.FileSource{}, ""
		input.AdditionalFiles = append(input.AdditionalFiles, file)
	}
	for _, user := range s.Spec.Users {
		if from := user.PasswdFrom.Secret; from.Name != "" {
			user.Passwd, _ = s.value(from.Name, from.Key)
			user.PasswdFrom = bootstrapv1.PasswdSource{}
		}
		input.Users = append(input.Users, user)
	}
	return nil
}
