package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "resolve", group: inspecting, order: 3, args: "[PACKAGE] [OPTIONS]", maxArgs: 1,
	summary: "Show the configuration in effect, and where each field comes from",
	help: `Combine a configuration with its bases, and with the overlays and variants that
the options pick. Print its effective digest, and the source of each field.
--format json adds the whole effective configuration. Nothing is redacted.

PACKAGE is a folder, an agent file, or a package's name.`,
	setup: func(flags *pflag.FlagSet) action {
		selector, format := selectorFlags(flags), choiceFlag(flags, "format", "text", "how the result is written", "text", "json")
		return func(t *terminal, args []string) error {
			r, err := newResolution(t, args, *selector)
			if err != nil {
				return err
			}
			if *format == "json" {
				return text.WriteJSON(t.out, r)
			}
			return r.writeText(t.out)
		}
	},
})

type resolution struct {
	Name            string           `json:"name"`
	Digest          seal.Digest      `json:"digest"`
	Selector        resolve.Selector `json:"selector"`
	Applied         []string         `json:"applied"`
	EffectiveDigest seal.Digest      `json:"effective_digest"`
	Configuration   *data.Value      `json:"configuration"`
	Trace           []resolve.Step   `json:"trace"`
}

func newResolution(t *terminal, args []string, selector resolve.Selector) (*resolution, error) {
	s, p, err := openConfiguration(args)
	if err != nil {
		return nil, err
	}
	result, err := s.effective(t, p, selector)
	if err != nil {
		return nil, err
	}
	sealed, err := resolve.Sealed(p.Document, selector, s.Salt)
	if err != nil {
		return nil, err
	}
	r := &resolution{p.Document.Name(), p.Document.Digest(), selector, append([]string{}, result.Applied...), sealed.Digest(), result.Value, result.Trace()}
	for i, step := range r.Trace {
		r.Trace[i].Position = s.locate(step.Position)
	}
	return r, nil
}

func (r *resolution) writeText(w io.Writer) error {
	fmt.Fprintf(w, "%s\n  revision   %s\n  effective  %s\n", finding.Line(r.Name), r.Digest, r.EffectiveDigest)
	for _, layer := range r.Applied {
		fmt.Fprintf(w, "  applied    %s\n", finding.Line(layer))
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\nFIELD\tVALUE\tFROM\tAT\n")
	for _, step := range r.Trace {
		value := step.Value.String()
		if encoded, err := step.Value.MarshalJSON(); err == nil && value == "" {
			value = string(encoded)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s:%d\n", step.Pointer, excerpt(value, 40), finding.Line(step.Source), finding.Line(step.File), step.Line)
	}
	return table.Flush()
}

// excerpt returns the start of users' text, on one line.
func excerpt(s string, width int) string {
	if runes := []rune(strings.Join(strings.Fields(s), " ")); len(runes) > width {
		s = string(runes[:width-1]) + "…"
	} else {
		s = string(runes)
	}
	return finding.Line(s)
}

// writeIndented keeps users' text from passing for the lines around it, or driving a terminal.
func writeIndented(w io.Writer, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintln(w, strings.TrimRight("    "+finding.Line(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    ")), " "))
	}
}
