// Package result collects the benchmarks' samples, and reports their medians.
package result

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
)

// Side says whose a sample is.
type Side string

// The sides.
const (
	Trellis Side = "trellis"
	Peer    Side = "peer"
)

// Sides is the order of one run.
var Sides = []Side{Trellis, Peer}

// Figure is one thing that is measured. Lower is better.
type Figure struct {
	Name, Unit string
	// Peer is what Trellis is compared with.
	Peer string
	// Target is the highest ratio that holds, or zero for none.
	Target float64
}

// Sample is one measurement.
type Sample struct {
	Name  string  `json:"name"`
	Side  Side    `json:"side"`
	Value float64 `json:"value"`
}

// Recorder takes a sample.
type Recorder func(name string, side Side, value float64)

// Row is an item of bench.json.
type Row struct {
	Name    string  `json:"name"`
	Unit    string  `json:"unit"`
	Trellis float64 `json:"trellis"`
	Peer    float64 `json:"peer"`
}

// Read parses a sequence of samples.
func Read(from io.Reader) (samples []Sample, err error) {
	for decoder := json.NewDecoder(from); ; {
		var s Sample
		if err := decoder.Decode(&s); errors.Is(err, io.EOF) {
			return samples, nil
		} else if err != nil {
			return nil, fmt.Errorf("reading sample %d: %w", len(samples)+1, err)
		}
		samples = append(samples, s)
	}
}

// Report prints a table of the figures that have samples on both sides, and returns their medians.
func Report(to io.Writer, figures []Figure, samples []Sample) ([]Row, error) {
	rows, table := []Row{}, tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "NAME\tUNIT\tRUNS\tTRELLIS (RANGE)\tPEER (RANGE)\tPEER IS\tRATIO\tTARGET")
	for _, f := range figures {
		ours, theirs := seriesOf(samples, f.Name, Trellis), seriesOf(samples, f.Name, Peer)
		if len(ours) == 0 || len(theirs) == 0 {
			continue
		}
		rows = append(rows, Row{Name: f.Name, Unit: f.Unit, Trellis: ours.median(), Peer: theirs.median()})
		ratio, verdict := ours.median()/theirs.median(), "none"
		if f.Target > 0 && ratio <= f.Target {
			verdict = fmt.Sprint(f.Target, ", holds")
		} else if f.Target > 0 {
			verdict = fmt.Sprint(f.Target, ", MISSED")
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%.2f\t%s\n", f.Name, f.Unit, min(len(ours), len(theirs)), ours, theirs, f.Peer, ratio, verdict)
	}
	return rows, table.Flush()
}

// series is sorted, and not empty.
type series []float64

func seriesOf(samples []Sample, name string, side Side) (out series) {
	for _, s := range samples {
		if s.Name == name && s.Side == side {
			out = append(out, s.Value)
		}
	}
	slices.Sort(out)
	return out
}

func (s series) median() float64 { return (s[(len(s)-1)/2] + s[len(s)/2]) / 2 }

func (s series) String() string {
	return fmt.Sprintf("%.4g (%.4g-%.4g)", s.median(), s[0], s[len(s)-1])
}
