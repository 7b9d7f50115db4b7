package snapshotspec

import (
	"errors"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// minInterval also keeps two snapshots from having the same name.
const minInterval = 10 * time.Second

// ParseSchedule reads a cron expression, in UTC.
func ParseSchedule(text string) (cron.Schedule, error) {
	if strings.Contains(text, "TZ=") {
		return nil, errors.New("is in UTC, and takes no time zone")
	}
	schedule, err := cron.ParseStandard("TZ=UTC " + strings.TrimSpace(text))
	if err != nil {
		return nil, errors.New(`must be five cron fields such as "0 */6 * * *", or such as "@daily" or "@every 30m": ` + err.Error())
	}
	if every, ok := schedule.(cron.ConstantDelaySchedule); ok && every.Delay < minInterval {
		return nil, errors.New("must leave 10 seconds between snapshots")
	}
	if schedule.Next(time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)).IsZero() {
		return nil, errors.New("names a day that does not exist")
	}
	return schedule, nil
}
