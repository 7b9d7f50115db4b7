// Package reasons holds the one type in which Trellis says why it acts or waits.
package reasons

import (
	"fmt"
	"time"
)

// Explanation is a reason and a message, as on a condition. As an error it is something to report, and no failure.
type Explanation struct {
	// Reason is one of the API's constants.
	Reason string
	// Message names the object, the fact and the remedy.
	Message string
	// RecheckAfter is set if no event would end the wait.
	RecheckAfter time.Duration
}

// Explain formats the message.
func Explain(reason, format string, args ...any) *Explanation {
	return &Explanation{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// Recheck returns a copy that asks for another look after some time.
func (e *Explanation) Recheck(after time.Duration) *Explanation {
	return &Explanation{Reason: e.Reason, Message: e.Message, RecheckAfter: after}
}

func (e *Explanation) Error() string { return e.Message }

// Join puts the messages of several under the first one's reason. It skips those that are nil, and returns nil if all are.
func Join(all ...*Explanation) (joined *Explanation) {
	for _, e := range all {
		switch {
		case e == nil:
		case joined == nil:
			joined = new(*e)
		default:
			joined.Message += "\n" + e.Message
		}
	}
	return joined
}
