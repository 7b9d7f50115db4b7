// Command mutate disables each safety check in turn, and requires the simulation to fail. It changes no file of the checkout.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var verdict = regexp.MustCompile(`seed (\d+): (invariant \d+|the cluster does not settle|the deletion does not end).*`)

func main() {
	seeds := flag.String("seeds", "10000", "How many seeds a mutant may survive.")
	only := flag.String("only", "", "Run the mutants whose check or file matches this regular expression.")
	flag.Parse()
	failed, isChosen := false, regexp.MustCompile(*only).MatchString
	for _, m := range slices.Concat(mutants, disasterMutants, rotationMutants) {
		if !isChosen(m.check + " " + m.file) {
			continue
		}
		caught, err := m.run(*seeds)
		if err != nil {
			caught, failed = "FAIL: "+err.Error(), true
		}
		fmt.Printf("%-58s %.150s\n", m.check, caught)
	}
	if failed {
		os.Exit(1)
	}
}

// simulation returns the package that is to notice, and those of its tests that report a violation with its seed.
func (m mutant) simulation() []string {
	switch {
	case slices.Contains(rotationMutants, m):
		return []string{"./test/sim/disaster", "-failfast", "-run", "^(TestEachRotationStory|TestRotations)"}
	case slices.Contains(disasterMutants, m):
		return []string{"./test/sim/disaster", "-run", "^(TestSimulation|TestWhatCouldNot|TestASeedThat|TestAJoinThat)"}
	}
	return []string{"./test/sim", "-run", "^(TestSimulation|TestADeadMachine|TestAVoter|TestAQueue)"}
}

// apply returns the changed file. root is the checkout.
func (m mutant) apply(root string) (string, error) {
	source, err := os.ReadFile(filepath.Join(root, m.file))
	if err != nil {
		return "", err
	}
	if n := strings.Count(string(source), m.old); n != 1 {
		return "", fmt.Errorf("%s has %q %d times; update the mutant", m.file, m.old, n)
	}
	return strings.Replace(string(source), m.old, m.replacement, 1), nil
}

// run returns the violation that the simulation found.
func (m mutant) run(seeds string) (string, error) {
	changed, err := m.apply(".")
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp("", "mutant")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	source, overlay := filepath.Join(dir, "source.go"), filepath.Join(dir, "overlay.json")
	mapping, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{m.file: source}})
	if err := errors.Join(err, os.WriteFile(source, []byte(changed), 0o600), os.WriteFile(overlay, mapping, 0o600)); err != nil {
		return "", err
	}
	out, err := simulate(append(m.simulation(), "-overlay", overlay, "-seeds", seeds))
	found := verdict.FindStringSubmatch(out)
	switch {
	case err == nil:
		return "", errors.New("the simulation did not notice")
	case found == nil:
		return "", fmt.Errorf("%.400s", out)
	}
	if _, err := simulate(append(m.simulation(), "-seeds", "1", "-first-seed", found[1])); err != nil {
		return "", fmt.Errorf("seed %s fails with the check in place too", found[1])
	}
	return found[0], nil
}

func simulate(args []string) (string, error) {
	out, err := exec.CommandContext(context.Background(), "go", append([]string{"test", "-vet", "off", "-timeout", "0"}, args...)...).CombinedOutput()
	return string(out), err
}
