package bootstrap

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"path"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util/secret"

	"github.com/capi-trellis/trellis/bootstrap/names"
)

// Where a seed has what its restore needs.
const (
	seedFolder   = "/etc/kubernetes/trellis"
	seedOrder    = seedFolder + "/restore.json"
	etcdManifest = "/etc/kubernetes/manifests/etcd.yaml"
	launcherDir  = "/opt/trellis"
)

// SeedOrderKey is the value of a seed's certificates Secret that holds its order, in base64 so that cloud-init takes none of it for a template.
const SeedOrderKey = "seed-order"

// seedSkips are the phases of kubeadm init that would overwrite what the cluster has, or print a token that it does not have.
var seedSkips = []string{"upload-config", "addon", "bootstrap-token", "show-join-command"}

// Restore is how a seed gets the data of a stacked etcd.
type Restore struct {
	// LauncherImage has the launcher, and EtcdutlImage is where it runs.
	LauncherImage, EtcdutlImage string
	// Timeout is how long kubeadm waits for it.
	Timeout time.Duration
}

// Seed returns the spec of the KubeadmConfig with the given name, for a node that runs kubeadm init on the
// data of a cluster that has served. restore is nil if that data is in an external etcd.
func (c ControlPlane) Seed(name string, restore *Restore) bootstrapv1.KubeadmConfigSpec {
	spec := c.Config(Init, name)
	start := &spec.InitConfiguration
	for _, phase := range seedSkips {
		if !slices.Contains(start.SkipPhases, phase) {
			start.SkipPhases = append(start.SkipPhases, phase)
		}
	}
	if restore == nil {
		return spec
	}
	wait := &start.Timeouts.ControlPlaneComponentHealthCheckSeconds
	*wait = new(max(ptr.Deref(*wait, 0), int32(restore.Timeout.Seconds())))

	// Should the patch not apply, etcd finds no data and no cluster to join, and so never serves an empty one.
	const state = "initial-cluster-state"
	local := &spec.ClusterConfiguration.Etcd.Local
	local.ExtraArgs = append(slices.DeleteFunc(local.ExtraArgs, func(arg bootstrapv1.Arg) bool { return arg.Name == state }), bootstrapv1.Arg{Name: state, Value: new("existing")})

	start.Patches.Directory = cmp.Or(start.Patches.Directory, seedFolder+"/patches")
	spec.Files = append(spec.Files,
		bootstrapv1.File{
			Path: path.Join(start.Patches.Directory, "etcdzz-trellis+strategic.json"), Owner: "root:root", Permissions: "0600",
			Encoding: bootstrapv1.Base64, Content: base64.StdEncoding.EncodeToString(restore.patch(&spec.ClusterConfiguration)),
		},
		bootstrapv1.File{
			Path: seedOrder, Owner: "root:root", Permissions: "0600", Encoding: bootstrapv1.Base64,
			ContentFrom: bootstrapv1.FileSource{Secret: bootstrapv1.SecretFileSource{Name: names.NodeCertificates(name), Key: SeedOrderKey}},
		})
	return spec
}

// patch adds two init containers to etcd's static Pod. The volumes etcd-data and etcd-certs are kubeadm's.
func (r *Restore) patch(cc *bootstrapv1.ClusterConfiguration) []byte {
	mount := func(volume, at string) *corev1ac.VolumeMountApplyConfiguration {
		return corev1ac.VolumeMount().WithName(volume).WithMountPath(at)
	}
	fromHost := func(volume, file string) *corev1ac.VolumeApplyConfiguration {
		return corev1ac.Volume().WithName(volume).WithHostPath(corev1ac.HostPathVolumeSource().WithPath(file).WithType(corev1.HostPathFile))
	}
	container := func(name, image string, command ...string) *corev1ac.ContainerApplyConfiguration {
		return corev1ac.Container().WithName(name).WithImage(image).WithImagePullPolicy(corev1.PullIfNotPresent).WithCommand(command...).
			WithSecurityContext(corev1ac.SecurityContext().WithRunAsUser(0)).WithVolumeMounts(mount("trellis-launcher", launcherDir))
	}
	certDir := path.Join(cmp.Or(cc.CertificatesDir, secret.DefaultCertificatesDir), "etcd")
	pod := corev1ac.PodSpec().
		WithVolumes(corev1ac.Volume().WithName("trellis-launcher").WithEmptyDir(corev1ac.EmptyDirVolumeSource()),
			fromHost("trellis-order", seedOrder), fromHost("trellis-manifest", etcdManifest)).
		WithInitContainers(
			container("trellis-launcher", r.LauncherImage, "/launcher", "--install="+launcherDir+"/launcher"),
			container("trellis-restore", r.EtcdutlImage, launcherDir+"/launcher",
				"--seed-order="+seedOrder, "--seed-manifest="+etcdManifest, "--cert-dir="+certDir, "--listen=:2379").
				WithVolumeMounts(mount("etcd-data", cmp.Or(cc.Etcd.Local.DataDir, "/var/lib/etcd")), mount("etcd-certs", certDir).WithReadOnly(true),
					mount("trellis-order", seedOrder).WithReadOnly(true), mount("trellis-manifest", etcdManifest).WithReadOnly(true)))
	text, _ := json.Marshal(corev1ac.PodApplyConfiguration{Spec: pod}) //nolint:errchkjson // It is plain data.
	return text
}
