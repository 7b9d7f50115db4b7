// Package lab measures the control-plane providers in the lab's management cluster.
package lab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/test/bench/result"
)

const (
	oldVersion = "v1.33.4"
	version    = "v1.34.3"
	// patience bounds every wait.
	patience = 40 * time.Minute
)

// lab is the management cluster.
type lab struct {
	client.Client
	config *rest.Config
	// name starts the name of each container, and node is the management cluster's.
	name, node string
}

// withLab leaves both providers running.
func withLab(ctx context.Context, work func(*lab) error) error {
	if os.Getenv("LAB_HOME") == "" {
		return errors.New("there is no lab; run make bench")
	}
	ctrl.SetLogger(logr.Discard())
	config, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	scheme, more := observe.Scheme(), runtime.NewSchemeBuilder(devv1.AddToScheme, kcpv1.AddToScheme)
	if err := more.AddToScheme(scheme); err != nil {
		return err
	}
	l := &lab{config: config, name: os.Getenv("LAB"), node: os.Getenv("LAB") + "-management-control-plane"}
	if l.Client, err = client.New(config, client.Options{Scheme: scheme}); err != nil {
		return err
	}
	return errors.Join(work(l), l.scale(context.WithoutCancel(ctx), 1, allDeployments...))
}

// inTurn measures each provider in each run.
func inTurn(ctx context.Context, runs int, measure func(*manager) error) error {
	return withLab(ctx, func(l *lab) error {
		for range runs {
			for _, side := range result.Sides {
				m, err := l.start(ctx, side)
				if err == nil {
					err = measure(m)
				}
				if err != nil {
					return fmt.Errorf("measuring the %s: %w", side, err)
				}
			}
		}
		return nil
	})
}

// retry outlasts a webhook that is starting or too busy.
func retry(ctx context.Context, try func() error) (last error) {
	if err := wait.PollUntilContextTimeout(ctx, time.Second, 5*time.Minute, true, func(context.Context) (bool, error) {
		last = try()
		return last == nil, nil
	}); err != nil {
		return errors.Join(last, err)
	}
	return nil
}

func run(ctx context.Context, program string, args ...string) (string, error) {
	var out, complaint bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Stdout, command.Stderr = &out, &complaint
	if err := command.Run(); err != nil {
		return "", fmt.Errorf("%s: %w: %s", command, err, &complaint)
	}
	return strings.TrimSpace(out.String()), nil
}

func script(ctx context.Context, args ...string) (string, error) {
	return run(ctx, filepath.Join(tool.Root(), "test", "lab", "lab"), args...)
}

func (l *lab) onNode(ctx context.Context, args ...string) (string, error) {
	return run(ctx, "docker", append([]string{"exec", l.node}, args...)...)
}
