package cli

import (
	"context"
	"io"
	"time"

	"github.com/capi-trellis/trellis/internal/observe"
)

const watchInterval = 2 * time.Second

// watch outlasts a management cluster that is away.
func (s *session) watch(ctx context.Context, name string, source *observe.ControlPlane) error {
	var shown string
	for ctx.Err() == nil {
		out, err := s.status(ctx, name, source)
		state, _ := format("json").render(out)
		text, _ := s.format.render(out)
		switch {
		case ctx.Err() != nil:
		case err != nil:
			state = err.Error()
			if state != shown {
				s.warn(state)
			}
			err = nil
		case s.format == "" && isTerminal(s.Out):
			_, err = io.WriteString(s.Out, "\x1b[H\x1b[2J"+text)
		case state == shown:
		case shown == "" || s.format == "json":
			_, err = io.WriteString(s.Out, text)
		default:
			_, err = io.WriteString(s.Out, "---\n"+text)
		}
		shown = state
		if err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case <-time.After(watchInterval):
		}
	}
	return nil
}
