package snapshotspec

import (
	"testing"
	"time"
)

// A schedule that is accepted always has a next time, and leaves room between two snapshots.
func FuzzSchedule(f *testing.F) {
	for _, text := range []string{"0 */6 * * *", "@daily", " @every 30m\n", "0 0 29 2 *", "0 0 30 2 *", "TZ=UTC", "1-59/7 0,12 ? JAN-mar SUN", "@every 1ns"} {
		f.Add(text, uint32(0))
	}
	f.Fuzz(func(t *testing.T, text string, seconds uint32) {
		schedule, err := ParseSchedule(text)
		if err != nil {
			return
		}
		// Until 2061. The library looks five years ahead, and 2100 is no leap year.
		now := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(seconds/4) * time.Second)
		first := schedule.Next(now)
		if !first.After(now) || first.Year() < 2090 && schedule.Next(first).Sub(first) < minInterval {
			t.Fatalf("after %s come %s and %s", now, first, schedule.Next(first))
		}
	})
}
