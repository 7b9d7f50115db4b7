package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// recoverFlags are those of recover.
type recoverFlags struct {
	snapshot, identityFile, identitySecret               string
	survivor, keepEtcd, rollBack, startOver, yes, dryRun bool
}

func (a *app) recoverCommand() *cobra.Command {
	var f recoverFlags
	c := &cobra.Command{
		Use: "recover CLUSTER", Short: "Bring back a cluster that has lost its etcd or its control-plane hosts",
		Long: `Show what a recovery would delete and lose, ask, create a TrellisRecovery, and follow it to its end.
The manager does the work, so you may interrupt this command. Run it again to go on following.

The data comes from a member of etcd that still runs, or else from the newest snapshot.
An etcd of your own, and a hosted one that is whole, keep their data.`,
		Example: a.examples("recover demo --identity key.txt", "recover demo --keep-etcd", "recover demo --identity key.txt --snapshot KEY --roll-back"),
	}
	addIdentity(c, &f.identityFile)
	c.Flags().StringVar(&f.identitySecret, "identity-secret", "", "A Secret whose value identity holds that file, in place of --identity.")
	c.Flags().StringVar(&f.snapshot, "snapshot", "", "The key of the snapshot to restore.")
	c.Flags().BoolVar(&f.survivor, "survivor", false, "Take the data of a member that still runs, and never a snapshot.")
	c.Flags().BoolVar(&f.keepEtcd, "keep-etcd", false, "Keep what an external or a hosted etcd holds now.")
	c.Flags().BoolVar(&f.rollBack, "roll-back", false, "Go ahead although etcd has quorum, or has a lower revision than it had.")
	c.Flags().BoolVar(&f.startOver, "start-over", false, "Replace a recovery that is under way, in place of following it.")
	c.Flags().BoolVarP(&f.yes, "yes", "y", false, "Do not ask.")
	c.Flags().BoolVar(&f.dryRun, "dry-run", false, "Print the TrellisRecovery, and change nothing.")
	c.MarkFlagsMutuallyExclusive("snapshot", "survivor", "keep-etcd")
	c.MarkFlagsMutuallyExclusive("identity", "identity-secret")
	return a.forCluster(c, func(ctx context.Context, s *session, name string) error { return s.recoverCluster(ctx, name, f) })
}

func (s *session) recoverCluster(ctx context.Context, name string, f recoverFlags) error {
	identity, _, err := readIdentity(f.identityFile)
	if err != nil {
		return err
	}
	a, source, err := s.assess(ctx, name)
	if err != nil {
		return err
	}
	if open := underWay(a); open != nil && !f.startOver && !f.dryRun {
		s.say("Following TrellisRecovery %s. To replace it with another, add --start-over.", open.Name)
		return s.follow(ctx, open)
	}
	request := &cpv1.TrellisRecovery{
		TypeMeta:   metav1.TypeMeta{APIVersion: cpv1.GroupVersion.String(), Kind: cpv1.TrellisRecoveryKind},
		ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: fmt.Sprintf("%.200s-%s", name, strings.ToLower(rand.Text()[:5]))},
		Spec: cpv1.TrellisRecoverySpec{
			ControlPlaneRef: cpv1.LocalReference{Name: a.ControlPlane.Name}, LostEtcdClusterID: strconv.FormatUint(a.Record.EtcdClusterID, 16),
			IdentitySecretRef: cpv1.LocalReference{Name: f.identitySecret}, RollBack: f.rollBack,
		},
	}
	if identity != nil {
		request.Spec.IdentitySecretRef.Name = request.Name + "-identity"
	}
	text, err := s.preview(ctx, a, source, f, &request.Spec)
	if err != nil {
		return err
	}
	if f.dryRun {
		return s.printRequest(request, text)
	}
	s.say("%s", text)
	if !f.yes {
		if err := s.confirm(name); err != nil {
			return err
		}
	}
	if err := s.submit(ctx, request, identity); err != nil {
		return err
	}
	return s.follow(ctx, request)
}

func (f recoverFlags) namesSource() bool { return f.snapshot != "" || f.survivor || f.keepEtcd }

// underWay returns the newest request that has not ended, or nil.
func underWay(a *assess.Assessment) *cpv1.TrellisRecovery {
	for _, request := range slices.Backward(a.Recovery.Requests) {
		if !request.Status.Phase.IsFinal() {
			return request
		}
	}
	return nil
}

// requested is the result of recover.
type requested struct{ *cpv1.TrellisRecovery }

func (r requested) text(p *page) {
	p.line(fmt.Sprintf("TrellisRecovery %s has succeeded, and the cluster has settled.", r.Name))
}

func (s *session) printRequest(request *cpv1.TrellisRecovery, preview string) error {
	_, _ = fmt.Fprintln(s.ErrOut, printable(preview))
	if name := request.Spec.IdentitySecretRef.Name; name != "" {
		_, _ = fmt.Fprintf(s.ErrOut, "It needs the Secret %s, with the age identity as its value %s.\n", name, snapshotspec.IdentityKey)
	}
	s.format = cmp.Or(s.format, "yaml")
	return s.print(requested{request})
}

// submit makes the request own the identity's Secret, which has the manager delete that once it has opened the snapshot.
func (s *session) submit(ctx context.Context, request *cpv1.TrellisRecovery, identity []byte) error {
	if err := s.Create(ctx, request); err != nil {
		return fmt.Errorf("creating the TrellisRecovery: %w", err)
	}
	s.say("Created TrellisRecovery %s. You may interrupt this command, and run it again to go on following.", request.Name)
	if identity == nil {
		return nil
	}
	secret := &corev1.Secret{Data: certificates.SecretData{snapshotspec.IdentityKey: identity}, ObjectMeta: metav1.ObjectMeta{
		Namespace: request.Namespace, Name: request.Spec.IdentitySecretRef.Name,
		OwnerReferences: []metav1.OwnerReference{{APIVersion: cpv1.GroupVersion.String(), Kind: cpv1.TrellisRecoveryKind, Name: request.Name, UID: request.UID}},
	}}
	if err := s.Create(ctx, secret); err != nil {
		return fmt.Errorf("storing the identity for TrellisRecovery %s: %w", request.Name, err)
	}
	return nil
}

// follow outlasts a management cluster that is away.
func (s *session) follow(ctx context.Context, request *cpv1.TrellisRecovery) error {
	var shown string
	err := wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		seen := &cpv1.TrellisRecovery{}
		err := s.Get(ctx, client.ObjectKeyFromObject(request), seen)
		line := fmt.Sprintf("%-8s %s", cmp.Or(seen.Status.Phase, "Pending"), cmp.Or(conditions.GetMessage(seen, cpv1.SucceededCondition), "Waiting for the manager."))
		switch {
		case apierrors.IsNotFound(err):
			return false, fmt.Errorf("TrellisRecovery %s has been deleted; if it had changed the cluster it goes on, and trellis status shows that", request.Name)
		case err != nil:
			line = err.Error()
		case seen.Status.Phase.IsFinal():
			request = seen
			return true, nil
		}
		if line != shown {
			s.say("%s %s", time.Now().Format(time.TimeOnly), indented(line))
		}
		shown = line
		return false, nil
	})
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("TrellisRecovery %s goes on; run this command again to follow it", request.Name)
	case err != nil:
		return err
	case request.Status.Phase == cpv1.RefusedPhase:
		return fmt.Errorf("TrellisRecovery %s is refused. %s", request.Name, conditions.GetMessage(request, cpv1.SucceededCondition))
	}
	return s.print(requested{request})
}
