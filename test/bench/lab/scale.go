package lab

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/capi-trellis/trellis/test/bench/result"
)

const (
	burstSize = 100
	quietTime = 15 * time.Minute
)

// Scale compares the cost of each cluster in a fleet of two bursts with that in a small one. It
// fails if a manager restarts, or writes while the fleet is at rest.
func Scale(ctx context.Context, runs int, record result.Recorder) error {
	return withLab(ctx, func(l *lab) error {
		measure := func(side result.Side, bursts, size int, then func(*group) error) error {
			m, err := l.start(ctx, result.Trellis)
			if err != nil {
				return err
			}
			return m.inGroup(ctx, func(g *group) error {
				if err := g.grow(ctx, side, bursts, size, record); err != nil {
					return err
				}
				return then(g)
			})
		}
		for range runs {
			if err := measure(result.Peer, 1, fleetSize, func(*group) error { return nil }); err != nil {
				return err
			}
			if err := measure(result.Trellis, 2, burstSize, func(g *group) error { return g.staysQuiet(ctx) }); err != nil {
				return err
			}
		}
		return nil
	})
}

// grow leaves out what the manager uses without clusters, which would favour the larger fleet.
func (g *group) grow(ctx context.Context, side result.Side, bursts, size int, record result.Recorder) error {
	defer g.profile(ctx, fmt.Sprint("scale-", bursts*size))()
	idle, err := g.atRest(ctx, settling)
	if err != nil {
		return err
	}
	var total usage
	for i := range bursts {
		cost, err := g.burst(ctx, clusterNames(i*size, (i+1)*size))
		if err != nil {
			return err
		}
		total = usage{cpu: total.cpu + cost.cpu - time.Duration(idle.cpu.Seconds()*float64(cost.took)), mib: cost.mib - idle.mib}
	}
	rest, err := g.atRest(ctx, time.Minute)
	if err != nil {
		return err
	}
	clusters := float64(bursts * size)
	record("scale-cpu", side, total.cpu.Seconds()/clusters)
	record("scale-cpu-at-rest", side, (rest.cpu-idle.cpu).Seconds()*1000/clusters)
	record("scale-memory", side, total.mib/clusters)
	return nil
}

// atRest waits, and returns the CPU that the manager used in each second, and its memory at the end.
func (g *group) atRest(ctx context.Context, wait time.Duration) (usage, error) {
	before, err := g.usage(ctx)
	if err := errors.Join(err, pause(ctx, wait)); err != nil {
		return usage{}, err
	}
	after, err := g.usage(ctx)
	return usage{cpu: (after.cpu - before.cpu) / (wait / time.Second), mib: after.mib}, err
}

func (g *group) staysQuiet(ctx context.Context) error {
	writesBefore, writesErr := g.writes(ctx)
	rest, restErr := g.atRest(ctx, quietTime)
	writes, err := g.writes(ctx)
	if err := errors.Join(writesErr, restErr, err); err != nil {
		return err
	}
	writes -= writesBefore + reviewsPerScrape
	log.Printf("In %s at rest the manager made %d writes and used %s of CPU a second. It has %.0f MiB.", quietTime, writes, rest.cpu.Round(time.Microsecond), rest.mib)
	if writes != 0 {
		return fmt.Errorf("a settled fleet caused %d writes", writes)
	}
	return nil
}
