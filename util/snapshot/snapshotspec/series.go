package snapshotspec

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
	"k8s.io/apimachinery/pkg/types"
)

const (
	timeLayout = "20060102T150405Z"
	// SumSuffix names the file, in sha256sum's format, that marks a snapshot as verified.
	SumSuffix = ".sha256"
	// BundleSuffix names the cluster's management objects, which are stored beside an encrypted snapshot.
	BundleSuffix = ".bundle"
)

var snapshotName = regexp.MustCompile(`^(\d{8}T\d{6}Z)-([0-9a-f-]+)\.db(\.age)?$`)

// Series is the snapshots of one etcd cluster under one Cluster object. Whatever takes the
// place of either is another series, and so never prunes the snapshots from before.
type Series struct {
	Prefix, Namespace, Cluster string
	// UID is the Cluster's. etcd's ID is not enough, since a new stacked etcd at the same address gets the old one.
	UID       types.UID
	ClusterID uint64
	// Epoch is zero until etcd may have had other data under the same ID.
	Epoch int64
}

func (s Series) id() string {
	id := fmt.Sprintf("%.8s-%x", s.UID, s.ClusterID)
	if s.Epoch > 0 {
		id += "-" + strconv.FormatInt(s.Epoch, 10)
	}
	return id
}

// Folder returns the start of the series' keys, which ends in a slash.
func (s Series) Folder() string {
	return strings.TrimPrefix(path.Join("/", s.Prefix, s.Namespace, s.Cluster), "/") + "/"
}

// Key names the snapshot that is begun at a time.
func (s Series) Key(at time.Time, encrypted bool) string {
	key := fmt.Sprintf("%s%s-%s.db", s.Folder(), at.UTC().Format(timeLayout), s.id())
	if encrypted {
		return key + ".age"
	}
	return key
}

// Has reports whether a key is that of a snapshot in the series.
func (s Series) Has(key string) bool { return !s.timeOf(key).IsZero() }

// timeOf returns when a snapshot was begun, or zero for a key that is not in the series.
func (s Series) timeOf(key string) time.Time {
	name, inFolder := strings.CutPrefix(key, s.Folder())
	match := snapshotName.FindStringSubmatch(name)
	if !inFolder || match == nil || match[2] != s.id() {
		return time.Time{}
	}
	at, _ := time.Parse(timeLayout, match[1])
	return at
}

// Retention says which snapshots of a series stay.
type Retention struct {
	Schedule cron.Schedule
	Keep     int
}

// Expired returns the keys that are older than the last Keep verified snapshots of the schedule. A snapshot counts only
// if the schedule has come round since the last that did, so that those in between never push an older one out.
func (s Series) Expired(keys []string, verified map[string]bool, r Retention) []string {
	keys = slices.Sorted(slices.Values(keys))
	var counted []int
	var next time.Time
	for i, key := range keys {
		if at := s.timeOf(key); verified[key] && !at.Before(next) {
			counted, next = append(counted, i), r.Schedule.Next(at)
		}
	}
	if len(counted) < r.Keep {
		return nil
	}
	return keys[:counted[len(counted)-r.Keep]]
}
