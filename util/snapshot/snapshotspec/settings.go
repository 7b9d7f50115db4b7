// Package snapshotspec reads the settings of snapshots, and says which ones are kept. It does no I/O.
package snapshotspec

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"filippo.io/age"
	"github.com/robfig/cron/v3"
	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

const defaultKeep = 24

// Settings are a control plane's settings for snapshots, ready for use.
type Settings struct {
	Retention
	Recipients []age.Recipient
}

// Parse checks the settings and their Secret, which may be nil. After an error only the schedule is set, if it parses.
func Parse(spec cpv1.Snapshots, secret *corev1.Secret) (s Settings, err error) {
	s.Keep = int(cmp.Or(spec.Keep, defaultKeep))
	if s.Schedule, err = ParseSchedule(spec.Schedule); err != nil {
		return s, fmt.Errorf("the schedule %w", err)
	}
	if err := CheckEncryption(spec); err != nil {
		return s, err
	}
	if s.Recipients, err = ParseRecipients(spec.AgeRecipients); err != nil {
		return s, fmt.Errorf("ageRecipients: %w", err)
	}
	_, err = ReadAccess(spec.S3.Bucket, secret)
	return s, err
}

// ErrEncryptionUnset means that the settings do not say whether snapshots are encrypted.
var ErrEncryptionUnset = errors.New("a snapshot holds every Secret of the cluster; set ageRecipients, or set encryption to None to store it in plaintext")

// CheckEncryption says why settings may not be used to upload a snapshot, or returns nil.
func CheckEncryption(spec cpv1.Snapshots) error {
	endpoint, err := url.Parse(spec.S3.Endpoint)
	switch plain := spec.Encryption == cpv1.NoEncryption; {
	case plain && len(spec.AgeRecipients) > 0:
		return errors.New("encryption None contradicts ageRecipients; remove one of the two")
	case plain && err == nil && endpoint.Scheme == "http":
		return errors.New("encryption None would send every Secret of the cluster over plain HTTP; use an https endpoint, or set ageRecipients instead")
	case !plain && len(spec.AgeRecipients) == 0:
		return ErrEncryptionUnset
	}
	return nil
}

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
