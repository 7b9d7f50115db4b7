package lab

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"

	"github.com/capi-trellis/trellis/test/bench/result"
)

const (
	fleetSize = 20
	// settling is the time from ready to at rest.
	settling = 30 * time.Second
)

// Fleet creates in-memory clusters of three, all at once.
func Fleet(ctx context.Context, runs int, record result.Recorder) error {
	return inTurn(ctx, runs, func(m *manager) error {
		return m.inGroup(ctx, func(g *group) error {
			defer m.profile(ctx, "fleet")()
			cost, err := g.burst(ctx, clusterNames(0, fleetSize))
			if err == nil {
				record("fleet-time", m.side, cost.took.Seconds())
				record("fleet-cpu", m.side, cost.cpu.Seconds())
				record("fleet-memory", m.side, cost.mib)
			}
			return err
		})
	})
}

func clusterNames(from, to int) (names []string) {
	for i := from; i < to; i++ {
		names = append(names, fmt.Sprint("c", i))
	}
	return names
}

// cost is the time and the CPU until the last cluster was ready, and the memory at rest.
type cost struct {
	took time.Duration
	usage
}

func (g *group) burst(ctx context.Context, names []string) (cost, error) {
	before, err := g.usage(ctx)
	if err != nil {
		return cost{}, err
	}
	took, err := g.createInMemory(ctx, names, 3)
	if err != nil {
		return cost{}, err
	}
	ready, readyErr := g.usage(ctx)
	pauseErr := pause(ctx, settling)
	settled, err := g.usage(ctx)
	log.Printf("%d clusters were ready after %s. The manager began with %.0f MiB, and has used %s of CPU since they were.",
		len(names), took.Round(time.Second), before.mib, (settled.cpu - ready.cpu).Round(time.Millisecond))
	return cost{took, usage{cpu: ready.cpu - before.cpu, mib: settled.mib}}, errors.Join(readyErr, pauseErr, err)
}

func (g *group) createInMemory(ctx context.Context, names []string, replicas int32) (time.Duration, error) {
	after := func(seconds int) devv1.CommonProvisioningSettings {
		return devv1.CommonProvisioningSettings{StartupDuration: metav1.Duration{Duration: time.Duration(seconds) * time.Second}}
	}
	if err := g.addTemplate(ctx, "in-memory", devv1.DevMachineBackendSpec{InMemory: &devv1.InMemoryMachineBackendSpec{
		VM: &devv1.InMemoryVMSpec{Provisioning: after(10)}, Node: &devv1.InMemoryNodeSpec{Provisioning: after(2)},
		APIServer: &devv1.InMemoryAPIServerSpec{Provisioning: after(2)}, Etcd: &devv1.InMemoryEtcdSpec{Provisioning: after(2)},
	}}); err != nil {
		return 0, err
	}
	start := time.Now()
	if err := g.create(ctx, names, devv1.DevClusterBackendSpec{InMemory: &devv1.InMemoryClusterBackendSpec{}}, specFor("in-memory", version, replicas)); err != nil {
		return 0, err
	}
	done, err := g.await(ctx, names, version, replicas)
	return done.Sub(start), err
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
