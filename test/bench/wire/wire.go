// Package wire measures the gateway and the tunnel on loopback. The API servers are stand-ins.
package wire

import (
	"context"
	"errors"

	"github.com/capi-trellis/trellis/test/bench/result"
)

// Gateway compares the gateway with HAProxy, and its time to connect also with an HAProxy that checks its backends.
func Gateway(ctx context.Context, runs int, record result.Recorder) error {
	return inTurn(ctx, runs, (*rig).gateway, (*rig).haproxy, func(w way, side result.Side) error {
		took, transferErr := w.transfer(ctx)
		connects, connectErr := w.connect(ctx)
		if err := errors.Join(transferErr, connectErr); err != nil {
			return err
		}
		record("gateway-transfer", side, took.Seconds())
		record("gateway-connect", side, connects.percentile(99))
		if side == result.Peer {
			return once(ctx, (*rig).checkingHAProxy, side, func(w way, _ result.Side) (err error) {
				if connects, err = w.connect(ctx); err == nil {
					record("gateway-connect-checked", side, connects.percentile(99))
				}
				return err
			})
		}
		record("gateway-connect-checked", side, connects.percentile(99))
		return nil
	})
}

// Tunnel compares a Pod's way, through an agent and a gateway, with a direct connection.
func Tunnel(ctx context.Context, runs int, record result.Recorder) error {
	return inTurn(ctx, runs, (*rig).tunnel, (*rig).direct, func(w way, side result.Side) error {
		took, transferErr := w.transfer(ctx)
		connects, connectErr := w.connect(ctx)
		trips, tripErr := w.roundTrip(ctx)
		if err := errors.Join(transferErr, connectErr, tripErr); err != nil {
			return err
		}
		record("tunnel-transfer", side, took.Seconds())
		record("tunnel-connect", side, connects.percentile(50))
		record("tunnel-round-trip", side, trips.percentile(50))
		return nil
	})
}

type starter func(*rig, context.Context) (way, error)

// inTurn gives each side of each run new processes.
func inTurn(ctx context.Context, runs int, trellis, peer starter, measure func(way, result.Side) error) error {
	for range runs {
		if err := once(ctx, trellis, result.Trellis, measure); err != nil {
			return err
		}
		if err := once(ctx, peer, result.Peer, measure); err != nil {
			return err
		}
	}
	return nil
}

func once(ctx context.Context, start starter, side result.Side, measure func(way, result.Side) error) error {
	r, err := newRig(ctx)
	if err != nil {
		return err
	}
	defer r.close()
	w, err := start(r, ctx)
	if err != nil {
		return err
	}
	return measure(w, side)
}
