// Package compat checks that today's code finds nothing to replace or rewrite in the objects that a release stored.
package compat

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy/controlplane"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/recovery"
	hosted "github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/policy/worker"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
)

type store struct {
	objects  []unstructured.Unstructured
	cluster  *clusterv1.Cluster
	secrets  map[string]*corev1.Secret
	now      time.Time
	findings []string
}

// Outdated takes one cluster's objects as YAML, and returns what Trellis would change, an hour after the cluster was made.
func Outdated(stored []byte) (findings []string, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("reading the objects: %v", failure)
		}
	}()
	s := &store{objects: must(utilyaml.ToUnstructured(stored))}
	s.cluster, s.secrets = all[clusterv1.Cluster](s, "Cluster")["demo"], all[corev1.Secret](s, "Secret")
	s.now = s.cluster.CreationTimestamp.Add(time.Hour)
	s.checkControlPlane()
	for _, e := range all[cpv1.TrellisEtcd](s, cpv1.TrellisEtcdKind) {
		s.checkEtcd(hosted.Etcd{TrellisEtcd: e})
	}
	for _, config := range all[configv1.TrellisConfig](s, configv1.TrellisConfigKind) {
		s.checkWorker(config)
	}
	return s.findings, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// all fails on a stored field that today's types lack.
func all[T any](s *store, kind string) map[string]*T {
	out := map[string]*T{}
	for _, object := range s.objects {
		if object.GetKind() == kind {
			typed := new(T)
			out[object.GetName()] = must(typed, runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, typed, true))
		}
	}
	return out
}

func (s *store) expect(holds bool, format string, args ...any) {
	if !holds {
		s.findings = append(s.findings, fmt.Sprintf(format, args...))
	}
}

func (s *store) checkControlPlane() {
	cp := all[cpv1.TrellisControlPlane](s, cpv1.TrellisControlPlaneKind)["demo"]
	stored := all[corev1.ConfigMap](s, "ConfigMap")[names.ClusterConfiguration(s.cluster.Name)]
	f := world.World{
		Observation: world.Observation{Now: s.now}, ControlPlane: cp, Cluster: s.cluster, Secrets: s.secrets,
		Record: must(record.Read(stored)),
	}
	f.Hosted.Object = all[cpv1.TrellisEtcd](s, cpv1.TrellisEtcdKind)[cp.Spec.Etcd.Ref.Name]
	for name, m := range all[clusterv1.Machine](s, "Machine") {
		if _, ours := m.Labels[clusterv1.MachineControlPlaneLabel]; ours {
			f.Machines = append(f.Machines, world.Machine{
				Machine: m, Parts: world.Parts{Config: all[bootstrapv1.KubeadmConfig](s, "KubeadmConfig")[name], Infrastructure: all[unstructured.Unstructured](s, "DevMachine")[name]},
				Data: bootstrap.Digest(s.secrets[*m.Spec.Bootstrap.DataSecretName]),
			})
		}
	}
	for _, request := range all[cpv1.TrellisRecovery](s, cpv1.TrellisRecoveryKind) {
		s.expect(recovery.IDOf(request) == f.Record.Operation.ID, "TrellisRecovery %s would be begun again", request.Name)
	}
	a := must(controlplane.Assess(f))
	s.expect(len(a.Machines) == a.State.Replicas, "there are %d Machines", len(a.Machines))
	for i, m := range a.Machines {
		s.expect(m.Config != nil && m.Infrastructure != nil && len(m.NodeCertificates) > 0, "Machine %s lacks a part", m.Name)
		s.expect(len(a.Machines[i].Report.Differences) == 0, "Machine %s: %v", m.Name, a.Machines[i].Report.Differences)
	}
	s.expect(a.State.BlocksMachines == nil, "the cluster is held: %v", a.State.BlocksMachines)
	next := a.NextRecord(false)
	s.expect(next.Etcd != nil && next.Etcd.Place() == record.EtcdSettingsOf(&cp.Spec).Place(), "the record would not say where etcd is")
	// That is all that is added to a record which lacks it.
	next.Etcd = f.Record.Etcd
	s.expect(maps.Equal(next.Data(nil), stored.Data), "the record would be rewritten")
	for _, k := range []desired.Kubeconfig{desired.AdminKubeconfig(a, ""), desired.InternalKubeconfig(a, "")} {
		s.expect(k.IsCurrent(world.ReadKubeconfig(s.secrets[k.SecretName].Data["value"]), a.Certificates.Get(configv1.ClusterCA).Stored, s.now), "%s would be renewed", k.SecretName)
	}
	for _, service := range []desired.Service{desired.APIServerService(cp, s.cluster.Name, a.PinnedEndpoint()), desired.EtcdService(cp, s.cluster.Name)} {
		have, want := all[corev1.Service](s, "Service")[service.Name].Spec.Ports[0], service.Object().Spec.Ports[0]
		s.expect(have.Name == *want.Name && have.Port == *want.Port, "the port of Service %s would change", service.Name)
	}
}

// checkEtcd lets the Pods change, but not what finds their data, or what the data holds.
func (s *store) checkEtcd(e hosted.Etcd) {
	set := all[appsv1.StatefulSet](s, "StatefulSet")[names.EtcdMembers(e.Name)]
	want := e.StatefulSet(1, "", math.MaxInt64, set).Spec
	s.expect(*want.ServiceName == set.Spec.ServiceName && maps.Equal(want.Selector.MatchLabels, set.Spec.Selector.MatchLabels), "an immutable field of %s would change", set.Name)
	s.expect(all[corev1.PersistentVolumeClaim](s, "PersistentVolumeClaim")[e.VolumeName(0)] != nil, "the volume of %s would not be found", set.Name)
	for _, arg := range set.Spec.Template.Spec.Containers[0].Command {
		if strings.HasPrefix(arg, "--data-dir=") || strings.HasPrefix(arg, "--peer-url=") || strings.HasPrefix(arg, "--peer-cert-allowed-cn=") {
			s.expect(slices.Contains(want.Template.Spec.Containers[0].Command, arg), "%s would lose %s", set.Name, arg)
		}
	}
}

func (s *store) checkWorker(config *configv1.TrellisConfig) {
	name := names.WorkerConfig(config.Name)
	w := world.Worker{
		Observation: world.Observation{Now: s.now}, Config: config, Cluster: s.cluster, Secrets: s.secrets,
		Owner:         world.Owner{Object: all[clusterv1.Machine](s, "Machine")[config.Name]},
		KubeadmConfig: all[bootstrapv1.KubeadmConfig](s, "KubeadmConfig")[name], NodeSecret: s.secrets[names.NodeCertificates(name)],
	}
	if pool := all[clusterv1.MachinePool](s, "MachinePool")[config.Name]; pool != nil {
		w.Owner.Object = pool
	}
	f := &worker.Facts{Worker: w, Certificates: certificates.Resolve(certificates.Input{Cluster: s.cluster.Name, List: certificates.ForWorker(config.Spec.Certificates), Secrets: s.secrets, Now: s.now})}
	s.expect(f.Hold() == nil, "TrellisConfig %s is held: %v", config.Name, f.Hold())
	wanted, _ := f.WantedKubeadmConfig(true)
	// A touch changes nothing that a node gets.
	wanted.Annotations = f.KubeadmConfig.Annotations
	s.expect(equality.Semantic.DeepEqual(f.KubeadmConfig, wanted), "KubeadmConfig %s would be rewritten", name)
	s.expect(f.NodeSecret != nil && len(f.KeepNodeSecret(true)) == 0, "the certificates of %s would be rewritten", name)
}
