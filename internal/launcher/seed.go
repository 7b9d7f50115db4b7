package launcher

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"filippo.io/age"
	"sigs.k8s.io/yaml"

	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// seedPauses are the waits between the tries of a restore.
var seedPauses = []time.Duration{2 * time.Second, 10 * time.Second, 0}

// Seed restores a snapshot for the stacked etcd of a static Pod's manifest, unless that has data. If it cannot, it never
// returns before ctx ends, so that etcd never starts, and tells the manager why on etcd's client port.
func (l *Launcher) Seed(ctx context.Context, orderFile, manifestFile string) error {
	err := l.readManifest(manifestFile)
	if err != nil {
		return err
	}
	if hasRun, err := l.hasRun(); hasRun || err != nil {
		return err
	}
	for _, pause := range seedPauses {
		if err = l.follow(ctx, orderFile); err == nil {
			return nil
		}
		l.Log.Error("Cannot restore the snapshot", "cause", err)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
	state := protocol.State{Failure: fmt.Sprintf("%.500s", err)}
	mux := http.NewServeMux()
	mux.HandleFunc("POST "+protocol.SeedName+statePath, func(w http.ResponseWriter, _ *http.Request) {
		if err := json.NewEncoder(w).Encode(state); err != nil {
			l.Log.Debug("Cannot answer", "cause", err)
		}
	})
	server, err := l.serve(ctx, mux)
	if err != nil {
		return err
	}
	<-ctx.Done()
	return errors.Join(ctx.Err(), server.Close())
}

// readManifest takes the member's name, its URL and its folder from what kubeadm has written for this host.
func (l *Launcher) readManifest(file string) error {
	var pod struct {
		Spec struct {
			Containers []struct{ Command, Args []string }
		}
	}
	text, err := os.ReadFile(file) //nolint:gosec // The path is ours.
	if err := cmp.Or(err, yaml.Unmarshal(text, &pod)); err != nil {
		return fmt.Errorf("reading etcd's manifest: %w", err)
	}
	flags := map[string]*string{"--name": &l.Name, "--initial-advertise-peer-urls": &l.PeerURL, "--data-dir": &l.DataDir}
	for _, container := range pod.Spec.Containers {
		for _, arg := range slices.Concat(container.Command, container.Args) {
			if name, value, _ := strings.Cut(arg, "="); flags[name] != nil {
				*flags[name] = value
			}
		}
	}
	if l.Name == "" || l.PeerURL == "" || l.DataDir == "" {
		return fmt.Errorf("%s does not give etcd a name, a peer URL and a data folder", file)
	}
	return nil
}

func (l *Launcher) follow(ctx context.Context, orderFile string) error {
	var order protocol.SeedOrder
	if text, err := os.ReadFile(orderFile); err != nil || json.Unmarshal(text, &order) != nil { //nolint:gosec // The path is ours.
		return fmt.Errorf("the order in %s is missing or damaged", orderFile)
	}
	var members []string
	for peer := range strings.SplitSeq(l.PeerURL, ",") {
		members = append(members, l.Name+"="+peer)
	}
	var identities []age.Identity
	if len(order.FileKey) > 0 {
		identities = append(identities, age.NewInjectedFileKeyIdentity(order.FileKey))
	}
	return snapshot.Download(ctx, order.URL, []byte(order.CA), order.SHA256, identities, func(data io.Reader) error {
		start := protocol.Order{Members: strings.Join(members, ","), Token: order.Token, Revision: order.Revision}
		// The data folder is a mount, and so cannot be replaced itself.
		return l.restoreIn(ctx, filepath.Join(l.DataDir, "restore"), start, data, func(restored string) error {
			return os.Rename(filepath.Join(restored, "member"), filepath.Join(l.DataDir, "member"))
		})
	})
}
