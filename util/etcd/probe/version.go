package probe

import (
	"fmt"

	"github.com/blang/semver/v4"
)

// NewestMinor is the last minor version of etcd 3 whose upgrade rules and flags Trellis knows.
const NewestMinor = 7

// UpgradeFloors holds, by minor version, the first patch version from which etcd supports an upgrade to the next.
type UpgradeFloors map[uint64]uint64

var (
	// AnyData is what etcd's upgrade guides ask for.
	AnyData = UpgradeFloors{5: 32, 6: 11}
	// OnlyV3Data is for an etcd that has never held v2 data, which is what the fixes since v3.5.26 are about.
	OnlyV3Data = UpgradeFloors{5: 26, 6: 11}
)

// Check says why a cluster whose oldest member runs one version cannot go to another, or returns nil.
func (floors UpgradeFloors) Check(running, to semver.Version) error {
	switch least := floors[running.Minor]; {
	case to.Minor < running.Minor || to.Minor > running.Minor+1:
		return fmt.Errorf("a member runs v%s, and etcd goes up by one minor version at a time, and not down", running)
	case to.Minor > running.Minor && running.Patch < least:
		return fmt.Errorf("a member runs v%s, and etcd goes to v3.%d only from v3.%d.%d or later; upgrade to that first", running, to.Minor, running.Minor, least)
	}
	return nil
}

// DefragmentsSafely is false for the versions that can corrupt a member which is
// sent a snapshot while it defragments, and for a version that cannot be read.
func DefragmentsSafely(version string) bool {
	v, err := semver.ParseTolerant(version)
	return err == nil && (v.GTE(semver.Version{Major: 3, Minor: 6, Patch: 5}) || v.Minor == 5 && v.Patch >= 23)
}
