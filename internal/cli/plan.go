package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/cli/manifest"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
)

func (a *app) planCommand() *cobra.Command {
	var files []string
	c := &cobra.Command{
		Use: "plan CLUSTER [-f FILE]", Short: "Say which Machines would be replaced, in what order, and why",
		Long: `Say which control-plane Machines would be replaced, in what order, for which fields and
certificates, and what would hold the rollout. It changes nothing.

With -f, the control plane, Secrets and infrastructure templates in the files count as applied.
For a cluster on a KubeadmControlPlane, it says what Trellis would do after adopting it.

The exit status is 0 without a rollout, 2 with one, and 1 for an error.`,
		Example: a.examples("plan demo", "plan demo -f demo.yaml", "plan demo -f new-etcd-secret.yaml -o json"),
	}
	addFiles(c, &files, "A manifest with the change.")
	return a.forCluster(c, func(ctx context.Context, s *session, name string) error {
		objects, err := manifest.Read(files, a.In)
		if err != nil {
			return err
		}
		it, err := s.subject(ctx, name)
		if err != nil {
			return err
		}
		out, err := s.plan(ctx, it, objects.InNamespace(s.namespace), len(files) > 0)
		if err != nil {
			return err
		}
		if err = a.print(out); err == nil && out.Rollout {
			return errRollout
		}
		return err
	})
}

// forecast is the result of plan.
type forecast struct {
	Cluster string `json:"cluster"`
	// Rollout means that a Machine is out of date.
	Rollout  bool       `json:"rollout"`
	Outdated []outdated `json:"outdated"`
	Steps    []step     `json:"steps"`
	Holds    []hold     `json:"holds"`
	Notes    []string   `json:"notes,omitempty"`
}

type outdated struct {
	Machine     string   `json:"machine"`
	Differences []string `json:"differences"`
}

type step struct {
	// Action is Create, Delete or UpdateKubeadmConfig.
	Action        string `json:"action"`
	Machine       string `json:"machine,omitempty"`
	FailureDomain string `json:"failureDomain,omitempty"`
	Message       string `json:"message"`
}

type hold struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

const updateAction = "UpdateKubeadmConfig"

func (s *session) plan(ctx context.Context, it subject, objects manifest.Objects, hasFiles bool) (forecast, error) {
	cp, err := s.edited(ctx, it, objects)
	if err != nil {
		return forecast{}, err
	}
	a, err := s.inspector(ctx, manifest.Overlay{Live: s.Client, Objects: objects}, cp).Observe(ctx, cp, it.cluster)
	if err != nil {
		return forecast{}, err
	}
	if hasFiles && !concerns(objects, a) {
		return forecast{}, fmt.Errorf("the input has neither TrellisControlPlane %s nor a Secret that it uses, in namespace %s; check the kinds, names and namespaces", cp.Name, cp.Namespace)
	}
	out := forecast{Cluster: it.cluster.Name, Outdated: []outdated{}, Steps: []step{}, Holds: []hold{}}
	if it.isKCP {
		out.Notes = append(out.Notes, "KCP runs this cluster. This is what Trellis would do after adopting it.")
	}
	if annotations.IsPaused(it.cluster, cp) {
		out.Holds = append(out.Holds, hold{clusterv1.PausedReason, "The Cluster or its control plane is paused."})
	}
	if a.State.Etcd.Blind {
		out.Notes = append(out.Notes, "This machine has no route to etcd, so its endpoints and certificates are not tried.")
		seen := conditions.Get(it.cp, kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition)
		a.State.Etcd.Blind = seen == nil || seen.Reason == cpv1.EtcdNoRouteReason
	}
	if a.Workload == nil && a.State.Initialized {
		out.Notes = append(out.Notes, "No API server of the cluster answers this machine, so the order supposes that all Machines are healthy.")
	}
	if after := cp.Spec.Rollout.After; after.After(a.Now) {
		out.Notes = append(out.Notes, "spec.rollout.after starts a rollout at "+after.UTC().Format(time.RFC3339)+".")
	}
	out.fill(a)
	return out, nil
}

// edited returns the control plane as the API server would store it with the manifest applied.
func (s *session) edited(ctx context.Context, it subject, objects manifest.Objects) (*cpv1.TrellisControlPlane, error) {
	given := objects.Find(cpv1.TrellisControlPlaneKind, client.ObjectKeyFromObject(it.cp))
	if given == nil {
		return it.cp, nil
	}
	if err := manifest.CheckVersion(given); err != nil {
		return nil, err
	}
	cp, err := manifest.Applied(it.cp, given)
	if err != nil {
		return nil, err
	}
	if !it.isKCP {
		return cp, s.Update(ctx, cp, client.DryRunAll)
	}
	cp.ResourceVersion, cp.ManagedFields = "", nil
	err = s.Create(ctx, cp, client.DryRunAll)
	// The Machines are known by the UID of their controller.
	cp.UID = it.cp.UID
	return cp, err
}

// concerns keeps a wrong file from passing for one that changes nothing.
func concerns(objects manifest.Objects, a *assess.Assessment) bool {
	for name := range a.Secrets {
		if objects.Find("Secret", client.ObjectKey{Namespace: a.Cluster.Namespace, Name: name}) != nil {
			return true
		}
	}
	return objects.Find(cpv1.TrellisControlPlaneKind, client.ObjectKeyFromObject(a.ControlPlane)) != nil
}

func (f *forecast) fill(a *assess.Assessment) {
	for _, next := range plan.Forecast(a.State) {
		switch next.Do {
		case plan.Wait:
			f.Holds = append(f.Holds, hold{next.Reason, next.Message})
		case plan.Init, plan.Join:
			for _, domain := range next.FailureDomains {
				created := step{Action: "Create", FailureDomain: domain, Message: "Creating a Machine"}
				if domain != "" {
					created.Message += " in failure domain " + domain
				}
				f.Steps = append(f.Steps, created)
			}
		case plan.Delete, plan.Remediate:
			f.Steps = append(f.Steps, step{Action: "Delete", Machine: next.Machine, Message: next.Message})
		case plan.AlignKubeadmConfig:
			f.Steps = append(f.Steps, step{Action: updateAction, Message: next.Message})
		default:
		}
	}
	for i, m := range a.State.Machines {
		if m.Outdated && !m.Deleting {
			f.Rollout, f.Outdated = true, append(f.Outdated, outdated{m.Name, a.Reports[i].Differences})
		}
	}
	turn := func(o outdated) int {
		return slices.IndexFunc(f.Steps, func(s step) bool { return s.Machine == o.Machine })
	}
	slices.SortStableFunc(f.Outdated, func(a, b outdated) int { return turn(a) - turn(b) })
}

func (f forecast) text(p *page) {
	if f.Rollout {
		p.line(fmt.Sprintf("Cluster %s: %s would be replaced.", f.Cluster, count(len(f.Outdated), "Machine")))
	} else {
		p.line(fmt.Sprintf("Cluster %s: no Machine is out of date.", f.Cluster))
	}
	for i, m := range f.Outdated {
		if i == 0 || !slices.Equal(m.Differences, f.Outdated[i-1].Differences) {
			p.line("")
		}
		if p.line(m.Machine); i == len(f.Outdated)-1 || !slices.Equal(m.Differences, f.Outdated[i+1].Differences) {
			for _, difference := range m.Differences {
				p.line("  * " + difference)
			}
		}
	}
	for _, h := range f.Holds {
		p.block("Held by " + h.Reason + ":\n  " + indented(h.Message))
	}
	for i, s := range f.Steps {
		if i == 0 {
			p.block("Steps:")
		}
		p.line(fmt.Sprintf("%3d. %s", i+1, s.Message))
	}
	for _, note := range f.Notes {
		p.block(note)
	}
}
