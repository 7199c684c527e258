package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/diff"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "diff", group: inspecting, order: 6, args: "BEFORE AFTER [OPTIONS] | --format markdown [DIR] [--base DIR]", maxArgs: 2,
	summary: "Compare two packages or folders, and class each change",
	help: `Compare two packages field by field, or two folders package by package. Each
change is major, minor or patch. Nothing is redacted.

` + outlookHelp + `

The exit code is 0 whether or not they differ.`,
	setup: func(flags *pflag.FlagSet) action {
		format := choiceFlag(flags, "format", "text", "how the changes are written", "text", "json", "markdown")
		base := flags.String("base", "", "with --format markdown, the workspace's `FOLDER` in an earlier checkout")
		return func(t *terminal, args []string) error {
			if *format == "markdown" {
				return writeOutlook(t, args, *base)
			} else if *base != "" {
				return usagef("--base needs --format markdown")
			}
			report, err := compareSubjects(args)
			if err != nil {
				return err
			}
			if *format == "json" {
				return text.WriteJSON(t.out, report)
			}
			writeDiff(t.out, report)
			return nil
		}
	},
})

func compareSubjects(args []string) (*diff.Report, error) {
	if len(args) != 2 {
		return nil, usagef("name two packages or folders")
	}
	before, err1 := openSubject(args[0])
	after, err2 := openSubject(args[1])
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	a, b := before.side(), after.side()
	if a.Packages["."] != nil && b.Packages["."] != nil && a.Packages["."].Schema != b.Packages["."].Schema {
		return nil, usagef("one of the two is a skill, and the other a configuration")
	}
	return diff.Compare(a, b)
}

func (s *subject) side() diff.Side {
	side := diff.Side{Packages: map[string]*document.Document{}}
	for _, p := range s.tree.Packages {
		if p.Document == nil {
			continue
		}
		side.Bound = append(side.Bound, p.Document)
		switch {
		case p.Path == s.path:
			side.Packages["."] = p.Document
		case slices.Contains(s.packages, p):
			side.Packages[strings.TrimPrefix(p.Path, s.path+"/")] = p.Document
		}
	}
	return side
}

func writeDiff(w io.Writer, r *diff.Report) {
	for _, p := range r.Packages {
		title := p.Name
		if p.Path != "." {
			title += " (" + p.Path + ")"
		}
		fmt.Fprintf(w, "%s: %s, %s\n", finding.Line(title), p.Kind, p.Class)
		for _, c := range p.Changes {
			writeDifference(w, c)
		}
		fmt.Fprintln(w)
	}
	if r.Class == change.None {
		fmt.Fprintln(w, "No changes.")
	} else {
		fmt.Fprintf(w, "The highest change is %s.\n", r.Class)
	}
}

func writeDifference(w io.Writer, c diff.Difference) {
	var values []string
	for _, value := range [][]byte{c.Before, c.After} {
		if value != nil {
			values = append(values, excerpt(string(value), 200))
		}
	}
	fmt.Fprintln(w, strings.TrimSuffix(fmt.Sprintf("  %s  %-7s  %s: %s", c.Class, c.Kind, finding.Line(c.Subject), strings.Join(values, " → ")), ": "))
	writeIndented(w, c.Text)
}
