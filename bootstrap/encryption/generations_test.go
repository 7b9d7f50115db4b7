package encryption

import (
	"testing"

	. "github.com/onsi/gomega"
)

// Each pair of settings is taken through the three files of a change, and back.
func TestNoTwoNeighbouringFilesOfAChangeConflict(t *testing.T) {
	settings := [][]string{nil, {"secrets"}, {"configmaps"}, {"secrets", "widgets.example.test"}}
	for _, from := range settings {
		for _, to := range settings {
			g := NewWithT(t)
			data, err := Generations{{Name: "old", Resources: from}, {Name: "new", Resources: to}}.Data()
			g.Expect(err).NotTo(HaveOccurred())
			both, err := Read(data)
			g.Expect(err).NotTo(HaveOccurred())
			var files []Config
			for _, all := range []Generations{both[:1], both, both.WrittenBy("new"), both[1:]} {
				data, err := all.Data()
				g.Expect(err).NotTo(HaveOccurred())
				config, _ := Parse(data[FileKey])
				files = append(files, config)
			}
			for i := range 3 {
				g.Expect(Conflict(files[i], files[i+1])+Conflict(files[i+1], files[i])).To(BeEmpty(), "%v to %v, file %d", from, to, i)
			}
			if len(from)+len(to) > 0 {
				g.Expect(Conflict(files[0], files[3])).NotTo(BeEmpty(), "a single step is not safe")
			}
		}
	}
}

func TestADamagedSecretIsNotQuoted(t *testing.T) {
	NewWithT(t).Expect(Read(map[string][]byte{generationsKey: []byte(`[{"key": "hunter2`)})).Error().To(MatchError(And(ContainSubstring(generationsKey), Not(ContainSubstring("hunter2")))))
}
