package rotation

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/internal/world/record"
)

func TestWhichEncryptionKeysEachPhaseKeeps(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, 1, n, 0, 0, 0, 0, time.UTC) }
	before := encryption.Generations{{Name: "old"}, {Name: "second", Retired: day(10)}, {Name: "first", Retired: day(5)}}
	for name, tc := range map[string]struct {
		rotation       record.Rotation
		oldestSnapshot time.Time
		want           string
	}{
		"Trust":                          {record.Rotation{Phase: record.Trusting}, day(20), "old new second first"},
		"Sign":                           {record.Rotation{Phase: record.Signing, Signed: true}, day(20), "new old second first"},
		"Drop, with snapshots of all":    {record.Rotation{Phase: record.Dropping, Signed: true}, day(4), "new old second first"},
		"Drop, with snapshots of some":   {record.Rotation{Phase: record.Dropping, Signed: true}, day(9), "new old second"},
		"Drop, with snapshots of none":   {record.Rotation{Phase: record.Dropping, Signed: true}, day(30), "new old"},
		"Abort, after the key was used":  {record.Rotation{Phase: record.Dropping, Signed: true, Aborted: true}, day(4), "old new second first"},
		"Abort, before the key was used": {record.Rotation{Phase: record.Dropping, Aborted: true}, day(4), "old second first"},
	} {
		r := tc.rotation
		r.Keys, r.Since, r.Encryption = []cpv1.RotatedKey{cpv1.EncryptionKey}, day(20), record.Encryption{Old: "old", New: "new", DropBefore: tc.oldestSnapshot}
		trusted := wantedGenerations(record.Rotation{Phase: record.Trusting, Keys: r.Keys, Encryption: r.Encryption}, before)
		g, wanted := NewWithT(t), wantedGenerations(r, trusted)
		var names []string
		for _, generation := range wanted {
			names = append(names, generation.Name)
		}
		g.Expect(strings.Join(names, " ")).To(Equal(tc.want), name)
		g.Expect(wantedGenerations(r, wanted)).To(Equal(wanted), "%s: a second pass changes nothing", name)
	}
}
