package world

import (
	"time"
)

// JobInput identifies what a job was started for.
type JobInput struct {
	// Settings say what is to be done. A job with other settings is another task.
	Settings string
	// Credentials may change at any time, which is a reason to repeat only a job that failed.
	Credentials string
}

// Job is what a decision needs to know of a job.
type Job struct {
	JobInput
	Running bool
	// Ended is zero while it runs.
	Ended time.Time
	// Err is the latest failure of the task, and Failures how many there have been in a row. Both stay while it is tried again.
	Err      error
	Failures int
}

// RetryAt doubles the wait with each failure in a row, from first up to longest.
func (j Job) RetryAt(first, longest time.Duration) time.Time {
	return j.Ended.Add(Backoff(first, longest, j.Failures-1))
}

// Backoff returns first, doubled a number of times, and no more than longest.
func Backoff(first, longest time.Duration, doublings int) time.Duration {
	return min(first<<min(max(doublings, 0), 16), longest)
}
