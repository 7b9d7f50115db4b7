package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"golang.org/x/term"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/duration"
	"sigs.k8s.io/yaml"
)

// format is the value of --output. It is empty for text.
type format string

func (f *format) String() string { return string(*f) }
func (*format) Type() string     { return "format" }

func (f *format) Set(value string) error {
	if value != "json" && value != "yaml" {
		return errors.New("give json or yaml")
	}
	*f = format(value)
	return nil
}

// result is what a command found. Its JSON form is an interface that users rely on.
type result interface{ text(*page) }

func (f format) render(r result) (string, error) {
	switch f {
	case "json":
		text, err := json.MarshalIndent(r, "", "  ")
		return string(text) + "\n", err
	case "yaml":
		text, err := yaml.Marshal(r)
		return string(text), err
	default:
		var p page
		r.text(&p)
		return printable(p.String()), nil
	}
}

func (a *app) print(r result) error {
	text, err := a.format.render(r)
	if err == nil {
		_, err = io.WriteString(a.Out, text)
	}
	return err
}

func (a *app) warn(text string) { _, _ = fmt.Fprintln(a.ErrOut, "warning:", printable(text)) }

// printable keeps what a cluster says from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
}

// page is text for people.
type page struct{ strings.Builder }

func (p *page) line(text string) { _, _ = p.WriteString(text + "\n") }

// block starts after an empty line.
func (p *page) block(text string) {
	if p.Len() > 0 {
		p.line("")
	}
	p.line(text)
}

// table leaves out one that has only its header.
func (p *page) table(rows [][]string) {
	if len(rows) < 2 {
		return
	}
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = cmp.Or(strings.Join(strings.Fields(cell), " "), "-")
		}
		_, _ = fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush()
	p.block(strings.TrimSuffix(text.String(), "\n"))
}

func indented(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") }

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func timeLeft(until *metav1.Time) string {
	if until == nil {
		return ""
	}
	left := time.Until(until.Time)
	if left <= 0 {
		return "expired"
	}
	return duration.HumanDuration(left)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// confirm has the user type the cluster's name.
func (a *app) confirm(cluster string) error {
	_, _ = fmt.Fprint(a.ErrOut, "To go ahead, type the cluster's name: ")
	answer, _ := bufio.NewReader(io.LimitReader(a.In, 1024)).ReadString('\n')
	if strings.TrimSpace(answer) != cluster {
		return fmt.Errorf("the answer is not %s, so nothing is changed; without a terminal, add --yes", cluster)
	}
	return nil
}

// say prints progress, which is kept apart from a result in JSON or YAML.
func (a *app) say(format string, args ...any) {
	to := a.Out
	if a.format != "" {
		to = a.ErrOut
	}
	_, _ = fmt.Fprintln(to, printable(fmt.Sprintf(format, args...)))
}

func ageOf(t time.Time) string { return duration.HumanDuration(time.Since(t)) }
