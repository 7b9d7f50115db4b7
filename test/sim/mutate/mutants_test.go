package main

import "testing"

func TestEachMutantStillApplies(t *testing.T) {
	for _, m := range mutants {
		if _, err := m.apply("../../.."); err != nil {
			t.Errorf("%s: %v", m.check, err)
		}
	}
}
