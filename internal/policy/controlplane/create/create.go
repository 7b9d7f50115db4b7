// Package create lists the writes that make control-plane Machines.
package create

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/external"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

// nameAlphabet is Kubernetes' for generated names.
const nameAlphabet = "bcdfghjklmnpqrstvwxz2456789"

// creation puts together the writes that make Machines.
type creation struct {
	*assess.Assessment
	role   bootstrap.Role
	random *rand.Rand
	writes []policy.Write
	// isQueued means that the Machine waits for its turn to join.
	isQueued bool
	// seed is nil unless the Machine is one.
	seed *Seed
}

func newCreation(a *assess.Assessment, role bootstrap.Role) *creation {
	return &creation{Assessment: a, role: role, random: rand.New(rand.NewChaCha8(a.Seed))} //nolint:gosec // ChaCha8 is a cryptographic generator.
}

// Machines makes those of the planner's step.
func Machines(a *assess.Assessment, next plan.Step) []policy.Write {
	c := newCreation(a, bootstrap.Join)
	if next.Do == plan.Init {
		c.role = bootstrap.Init
		c.claimEtcd()
	}
	// Before any Machine, so that no crash leaves one whose CAs are not on record.
	c.writes = append(c.writes, desired.WriteRecord(a, a.NextRecord(true)).Writes...)
	if c.role == bootstrap.Join {
		c.writes = append(c.writes, policy.EnsurePermissions{Version: a.Generator.Version})
	}
	for i, domain := range next.FailureDomains {
		base := &clusterv1.Machine{Spec: clusterv1.MachineSpec{ClusterName: a.Cluster.Name, Version: a.ControlPlane.Spec.Version, FailureDomain: domain}}
		if i > 0 && next.Queues {
			c.role, c.isQueued = bootstrap.Join, true
		}
		// Those in the queue too, or their failures would start the count of retries anew.
		if (i == 0 || c.isQueued) && next.Remediation != nil && !a.State.PendingIsOver() {
			base.Annotations = map[string]string{kcpv1.RemediationForAnnotation: desired.RemediationAnnotation(next.Remediation)}
		}
		if err := c.addMachine(base); err != nil {
			return append(c.writes, policy.Fail{Err: err})
		}
		c.writes = append(c.writes, policy.Announce{Explanation: *reasons.Explain(next.Reason, "Created Machine %s, which runs kubeadm %s", base.Name, c.role)})
	}
	return c.writes
}

func (c *creation) claimEtcd() {
	if !c.State.Etcd.External || c.State.Etcd.NoRoute {
		return
	}
	if member, ok := maintain.SnapshotSource(ptr.Deref(c.Etcd, probe.Report{})); ok {
		c.writes = append(c.writes, policy.ClaimEtcd{Target: *c.EtcdTarget, URL: member.URL, Seen: member.Claim, Claim: c.Claimant()})
	} else {
		c.writes = append(c.writes, policy.Fail{Err: world.ErrStale})
	}
}

// addMachine writes the KubeadmConfig first and the Machine last. Nothing acts
// on the parts before the Machine exists, and removeOrphans finds them by the config.
func (c *creation) addMachine(base *clusterv1.Machine) (err error) {
	cp := c.ControlPlane
	if base.Name, err = desired.MachineName(cp, c.Cluster.Name, c.text(nameAlphabet, 5)); err != nil {
		return err
	}
	if slices.ContainsFunc(c.Machines, func(m assess.Machine) bool { return m.Name == base.Name }) {
		return world.ErrStale
	}
	owner := &policy.MetadataOwner{Manager: desired.MetadataManager, Labels: desired.MachineLabels(cp, c.Cluster.Name), Annotations: cp.Spec.MachineTemplate.ObjectMeta.Annotations}
	infrastructure, err := external.GenerateTemplate(&external.GenerateTemplateInput{
		Template:    c.Template,
		TemplateRef: &corev1.ObjectReference{APIVersion: c.Template.GetAPIVersion(), Kind: c.Template.GetKind(), Namespace: cp.Namespace, Name: c.Template.GetName()},
		Namespace:   cp.Namespace, Name: base.Name, ClusterName: c.Cluster.Name, OwnerRef: new(desired.CreatorRef(cp)), Labels: owner.Labels, Annotations: owner.Annotations,
	})
	if err != nil {
		return fmt.Errorf("cloning %s %s: %w", c.Template.GetKind(), c.Template.GetName(), err)
	}
	config := &bootstrapv1.KubeadmConfig{
		TypeMeta: metav1.TypeMeta{APIVersion: bootstrapv1.GroupVersion.String(), Kind: bootstrap.ConfigKind.Kind},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: cp.Namespace, Name: base.Name, Labels: owner.Labels, Annotations: maps.Clone(owner.Annotations), OwnerReferences: []metav1.OwnerReference{desired.CreatorRef(cp)},
		},
		Spec: c.Generator.Config(c.role, base.Name),
	}
	if c.seed != nil {
		config.Spec = c.Generator.Seed(base.Name, c.seed.Restore)
	} else {
		metav1.SetMetaDataAnnotation(&config.ObjectMeta, assess.MadeFromAnnotation, c.Stamp(c.role))
		c.addJoinToken(config)
	}
	c.writes = append(c.writes, policy.Create{Manager: desired.MachineManager, Object: config, MetadataOwner: owner})
	nodeData := sync.OnceValues(c.nodeData)
	if name := names.NodeCertificates(config.Name); slices.Contains(bootstrap.SourceNames(&config.Spec), name) {
		c.addSecret(config, name, nodeData)
	}
	// The kubeadm bootstrap provider renders kubeadm init only before the cluster is initialised, and a join only after.
	isEarlyJoin := c.isQueued && !c.State.Initialized
	if isEarlyJoin {
		metav1.SetMetaDataAnnotation(&base.ObjectMeta, world.RenderedAnnotation, "")
	}
	if c.seed != nil || isEarlyJoin {
		base.Spec.Bootstrap.DataSecretName = &config.Name
		c.addBootstrapData(config, nodeData)
	}
	base.Spec.Bootstrap.ConfigRef, base.Spec.InfrastructureRef = referenceTo(config), referenceTo(infrastructure)
	c.writes = append(c.writes,
		policy.Create{Manager: desired.MachineManager, Object: infrastructure, MetadataOwner: owner},
		policy.Create{Manager: desired.MachineManager, Object: desired.Machine(cp, base)})
	return nil
}

func (c *creation) nodeData() (certificates.SecretData, error) {
	data, err := c.Certificates.NodeData(nil, c.Now)
	if err == nil && c.seed != nil && c.seed.Restore != nil {
		data[bootstrap.SeedOrderKey] = c.seed.order()
	}
	return data, err
}

// addBootstrapData renders in the place of the kubeadm bootstrap provider, which leaves a config alone whose Machine names its data.
func (c *creation) addBootstrapData(config *bootstrapv1.KubeadmConfig, nodeData func() (certificates.SecretData, error)) {
	render := bootstrap.Sources.InitData
	if c.role == bootstrap.Join {
		render = bootstrap.Sources.JoinData
	}
	c.addSecret(config, config.Name, func() (certificates.SecretData, error) {
		data, err := nodeData()
		if err != nil {
			return nil, err
		}
		sources := bootstrap.Sources{Spec: &config.Spec, Secrets: maps.Clone(c.Secrets)}
		sources.Secrets[names.NodeCertificates(config.Name)] = &corev1.Secret{Data: data}
		return render(sources, c.Cluster, c.ControlPlane.Spec.Version)
	})
}

// addSecret makes the KubeadmConfig the owner, so that the keys go when the Machine does.
func (c *creation) addSecret(config *bootstrapv1.KubeadmConfig, name string, data func() (certificates.SecretData, error)) {
	c.writes = append(c.writes, policy.StoreSecret{Data: data, Edit: policy.Edit{Before: &corev1.Secret{}, After: &corev1.Secret{
		Type: clusterv1.ClusterSecretType,
		ObjectMeta: metav1.ObjectMeta{
			Namespace: config.Namespace, Name: name, Labels: map[string]string{clusterv1.ClusterNameLabel: c.Cluster.Name}, OwnerReferences: desired.OwnedByConfig(config),
		},
	}}})
}

func (c *creation) text(alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[c.random.IntN(len(alphabet))]
	}
	return string(text)
}

func referenceTo(part policy.Resource) clusterv1.ContractVersionedObjectReference {
	kind := part.GetObjectKind().GroupVersionKind()
	return clusterv1.ContractVersionedObjectReference{APIGroup: kind.Group, Kind: kind.Kind, Name: part.GetName()}
}
