package condition

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/capi-trellis/trellis/internal/util/apply"
)

// maxEventNote is the API server's limit.
const maxEventNote = 1024

// Events tells of transitions.
type Events struct{ Recorder events.EventRecorder }

// Announce logs a message, and emits it as an event.
func (e Events) Announce(ctx context.Context, about runtime.Object, eventType, reason, message string) {
	log.FromContext(ctx).Info(message, "reason", reason)
	// The action differs with the message, or the recorder would fold these into one series.
	action := reason + "/" + apply.Hash(message)
	e.Recorder.Eventf(about, nil, eventType, reason, action, "%s", Shorten(message, maxEventNote))
}
