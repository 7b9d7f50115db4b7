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

// grow leaves the idle manager's memory out, which would favour the larger fleet.
func (g *group) grow(ctx context.Context, side result.Side, bursts, size int, record result.Recorder) error {
	defer g.profile(ctx, fmt.Sprint("scale-", bursts*size))()
	idle, err := g.usage(ctx)
	if err != nil {
		return err
	}
	var total usage
	for i := range bursts {
		cost, err := g.burst(ctx, clusterNames(i*size, (i+1)*size))
		if err != nil {
			return err
		}
		total = usage{cpu: total.cpu + cost.cpu, mib: cost.mib - idle.mib}
	}
	record("scale-cpu", side, total.cpu.Seconds()/float64(bursts*size))
	record("scale-memory", side, total.mib/float64(bursts*size))
	return nil
}

func (g *group) staysQuiet(ctx context.Context) error {
	writesBefore, writesErr := g.writes(ctx)
	before, err := g.usage(ctx)
	if err := errors.Join(writesErr, err, pause(ctx, quietTime)); err != nil {
		return err
	}
	writes, writesErr := g.writes(ctx)
	after, err := g.usage(ctx)
	if err := errors.Join(writesErr, err); err != nil {
		return err
	}
	writes -= writesBefore + reviewsPerScrape
	log.Printf("In %s at rest the manager made %d writes and used %s of CPU. It has %.0f MiB.", quietTime, writes, (after.cpu - before.cpu).Round(time.Millisecond), after.mib)
	if writes != 0 {
		return fmt.Errorf("a settled fleet caused %d writes", writes)
	}
	return nil
}
