package launcher

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"go.etcd.io/bbolt"

	"github.com/capi-trellis/trellis/internal/launcher/protocol"
)

// minBump is what etcd's documentation suggests, for a snapshot that is ahead of the order's revision.
const minBump = 1_000_000_000

// restore uses the image's own etcdutl, which matches its etcd. The data folder appears whole or not at all.
func (l *Launcher) restore(ctx context.Context, order protocol.Order, snapshot io.Reader) error {
	return l.restoreIn(ctx, l.DataDir+".restore", order, snapshot, func(data string) error { return os.Rename(data, l.DataDir) })
}

// restoreIn makes a data folder within a work folder, and has install move it out.
func (l *Launcher) restoreIn(ctx context.Context, work string, order protocol.Order, snapshot io.Reader, install func(data string) error) error {
	if err := errors.Join(os.RemoveAll(work), os.MkdirAll(work, 0o700)); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	file, data := filepath.Join(work, "snapshot.db"), filepath.Join(work, "data")
	if err := save(file, snapshot, 0o600); err != nil {
		return fmt.Errorf("receiving the snapshot: %w", err)
	}
	out, err := etcdutl(ctx, "snapshot", "status", file, "--write-out=json")
	if err != nil {
		return err
	}
	var status struct {
		Revision int64 `json:"revision"`
	}
	if err := json.Unmarshal(out, &status); err != nil {
		return fmt.Errorf("reading the snapshot's revision: %w", err)
	}
	bump := order.Revision - status.Revision
	if bump <= 0 {
		bump = minBump
	}
	if _, err := etcdutl(ctx, "snapshot", "restore", file, "--data-dir="+data, "--name="+l.Name, "--initial-advertise-peer-urls="+l.PeerURL,
		"--initial-cluster="+order.Members, "--initial-cluster-token="+order.Token, fmt.Sprint("--bump-revision=", bump), "--mark-compacted"); err != nil {
		return err
	}
	if err := dropAlarms(filepath.Join(data, "member", "snap", "db")); err != nil {
		return fmt.Errorf("clearing the snapshot's alarms: %w", err)
	}
	defer syscall.Sync()
	return install(data)
}

// dropAlarms removes those of the old members, such as the one that froze them. etcdutl keeps them, and etcd would take no writes.
func dropAlarms(database string) error {
	db, err := bbolt.Open(database, 0o600, &bbolt.Options{NoFreelistSync: true})
	if err != nil {
		return err
	}
	// etcd makes the bucket again when it starts.
	err = db.Update(func(tx *bbolt.Tx) error {
		if name := []byte("alarm"); tx.Bucket(name) != nil {
			return tx.DeleteBucket(name)
		}
		return nil
	})
	return errors.Join(err, db.Close())
}

func etcdutl(ctx context.Context, args ...string) ([]byte, error) {
	var log bytes.Buffer
	command := exec.CommandContext(ctx, "etcdutl", args...) //nolint:gosec // No shell sees the arguments.
	command.Stderr = &log
	out, err := command.Output()
	if err != nil {
		lines := bytes.Split(bytes.TrimSpace(log.Bytes()), []byte("\n"))
		return nil, fmt.Errorf("etcdutl snapshot %s: %w: %s", args[1], err, lines[len(lines)-1])
	}
	return out, nil
}

func save(path string, content io.Reader, mode os.FileMode) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_TRUNC|os.O_WRONLY, mode) //nolint:gosec // The path is ours.
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// Install copies this program to a path that the etcd container shares.
func Install(path string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	file, err := os.Open(self) //nolint:gosec // It is this program.
	if err != nil {
		return err
	}
	return errors.Join(save(path, file, 0o755), file.Close())
}
