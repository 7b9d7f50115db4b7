package gateway

import (
	"sync/atomic"
	"time"
)

const (
	// lingerTime is how long a connection lasts before its cluster counts as in use. A stalled API server keeps its client for longer.
	lingerTime = 100 * time.Millisecond
	// coolingTime is how long the cluster still counts afterwards.
	coolingTime = time.Minute
)

// use says whether anyone depends on the checks of a route's backends.
type use struct {
	// lingering counts the open connections that have lasted lingerTime, and until is when the last has cooled, in Unix seconds.
	lingering, until atomic.Int64
}

func (u *use) isOn() bool { return u.lingering.Load() > 0 || time.Now().Unix() < u.until.Load() }

// noteUse is called when a connection to a backend begins, and its result when that ends.
func (r *route) noteUse() (end func()) {
	timer := time.AfterFunc(lingerTime, func() {
		if r.use.lingering.Add(1) > 1 {
			return
		}
		for _, b := range r.allBackends() {
			b.doubt()
		}
	})
	return func() {
		if !timer.Stop() {
			r.use.until.Store(time.Now().Add(coolingTime).Unix())
			r.use.lingering.Add(-1)
		}
	}
}
