// Command bench measures Trellis and its peers. `make bench` runs it through test/bench/run.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/capi-trellis/trellis/test/bench/result"
)

const usage = `usage: bench [-runs N] COMMAND
  list [NAME...]   print the suites that measure these figures, and where each runs
  measure SUITE    print its samples
  report FILE      read samples, print a table and write their medians to FILE`

func main() {
	runs := flag.Int("runs", 3, "How often to measure each side.")
	flag.Parse()
	log.SetFlags(log.Ltime)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := errors.New(usage)
	switch command, argument := flag.Arg(0), flag.Arg(1); {
	case *runs < 1:
		err = errors.New("RUNS must be 1 or more")
	case command == "list":
		err = list(flag.Args()[1:])
	case command == "measure":
		err = measure(ctx, argument, *runs)
	case command == "report":
		err = report(argument)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func list(names []string) error {
	chosen, err := choose(names)
	for _, s := range chosen {
		fmt.Println(s.name, s.place)
	}
	return err
}

func measure(ctx context.Context, name string, runs int) error {
	i := slices.IndexFunc(suites, func(s suite) bool { return s.name == name })
	if i < 0 {
		return fmt.Errorf("there is no suite %q", name)
	}
	var written error
	err := suites[i].run(ctx, runs, func(name string, side result.Side, value float64) {
		log.Printf("%s, %s: %.4g", name, side, value)
		written = errors.Join(written, json.NewEncoder(os.Stdout).Encode(result.Sample{Name: name, Side: side, Value: value}))
	})
	return errors.Join(err, written)
}

func report(file string) error {
	samples, err := result.Read(os.Stdin)
	if err != nil {
		return err
	}
	rows, err := result.Report(os.Stdout, figures(), samples)
	if err != nil {
		return err
	}
	text, err := json.MarshalIndent(rows, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(text, '\n'), 0o644)
}
