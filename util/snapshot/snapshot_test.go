package snapshot

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"

	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// synthetic has the form of a snapshot: whole pages, and then their checksum.
func synthetic(size int64) io.Reader {
	sum := sha256.New()
	var trailer io.Reader
	return io.MultiReader(io.TeeReader(io.LimitReader(rand.NewChaCha8([32]byte{}), size), sum), readerFunc(func(p []byte) (int, error) {
		if trailer == nil {
			trailer = bytes.NewReader(sum.Sum(nil))
		}
		return trailer.Read(p)
	}))
}

func from(r io.Reader) Source {
	return func(context.Context) (io.ReadCloser, error) { return io.NopCloser(r), nil }
}

func TestOnlyAWholeSnapshotOpens(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	key, _ := age.GenerateX25519Identity()
	other, _ := age.GenerateX25519Identity()
	plain, _ := io.ReadAll(synthetic(128 << 10))
	var sealed bytes.Buffer
	g.Expect(Encrypt(&sealed, bytes.NewReader(plain), []age.Recipient{key.Recipient()})).To(Succeed())
	open := func(stored []byte, identities ...age.Identity) ([]byte, error) {
		r, err := Open(iotest.HalfReader(bytes.NewReader(stored)), identities)
		if err != nil {
			return nil, err
		}
		return io.ReadAll(r)
	}
	for _, stored := range [][]byte{plain, sealed.Bytes()} {
		g.Expect(open(stored, other, key)).To(Equal(plain))
		cuts := []int{0, 1, 32, 512, 544, 64 << 10, len(stored) - 32, len(stored) - 1}
		for range 50 {
			cuts = append(cuts, random.IntN(len(stored)))
		}
		for _, at := range cuts {
			got, err := open(stored[:at], key)
			g.Expect(err).To(MatchError(ErrDamaged), "cut at %d", at)
			g.Expect(len(got)).To(BeNumerically("<", len(plain)))
			flipped := bytes.Clone(stored)
			flipped[at] ^= 1
			_, err = open(flipped, key)
			g.Expect(err).To(HaveOccurred(), "flipped at %d", at)
		}
	}
	g.Expect(open(sealed.Bytes(), other)).Error().To(MatchError(ContainSubstring("another key")))
	g.Expect(open(sealed.Bytes())).Error().To(MatchError(ContainSubstring("no age identity")))
}

func TestKeysAreReadAsPeopleSaveThem(t *testing.T) {
	g := NewWithT(t)
	key, _ := age.GenerateX25519Identity()
	file := fmt.Sprintf("# created: 2026-01-01\n# public key: %s\n%s\n", key.Recipient(), key)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	for _, text := range []string{file, key.String(), "\ufeff" + file, strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n", " \n\t"), utf16} {
		g.Expect(snapshotspec.ParseIdentities([]byte(text))).To(ConsistOf(key))
	}
	g.Expect(snapshotspec.ParseRecipients([]string{" " + key.Recipient().String() + "\r\n"})).To(ConsistOf(key.Recipient()))
	g.Expect(snapshotspec.ParseRecipients([]string{key.String()})).Error().To(MatchError(Not(ContainSubstring(key.String()[16:]))))
	g.Expect(snapshotspec.ParseIdentities([]byte(key.String()[:60]))).Error().To(MatchError(Not(ContainSubstring(key.String()[16:40]))))
}

func TestSchedules(t *testing.T) {
	g, noon := NewWithT(t), time.Date(2026, time.March, 1, 12, 0, 0, 0, time.FixedZone("east", 3600))
	for text, want := range map[string]time.Duration{"0 */6 * * *": time.Hour, " @daily ": 13 * time.Hour, "@every 30m": 30 * time.Minute} {
		schedule, err := snapshotspec.ParseSchedule(text)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(schedule.Next(noon).Sub(noon)).To(Equal(want), text)
	}
	for _, text := range []string{" ", "TZ=UTC", "CRON_TZ=Europe/Oslo 0 0 * * *", "* * * * * *", "@every 1s", "0 0 30 2 *", "hourly"} {
		g.Expect(snapshotspec.ParseSchedule(text)).Error().To(HaveOccurred(), text)
	}
}

func TestAMarkIsFoundAcrossReads(t *testing.T) {
	g := NewWithT(t)
	for _, text := range []string{"first second", "..second..first", "first, and much later the second"} {
		g.Expect(io.ReadAll(Containing(iotest.OneByteReader(strings.NewReader(text)), "first", "second"))).To(BeEquivalentTo(text))
	}
	_, err := io.ReadAll(Containing(iotest.OneByteReader(strings.NewReader("first sec-ond")), "first", "second"))
	g.Expect(err).To(MatchError(ErrForeign))
}
