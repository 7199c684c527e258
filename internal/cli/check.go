package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/finding"
)

var _ = register(command{
	name: "check", group: publishing, order: 3, args: "[DIR] [OPTIONS]", maxArgs: 1,
	summary: "Report every fault that a build would find, and write nothing",
	setup: func(flags *pflag.FlagSet) action {
		c := &checkCommand{sourceFlags: newSourceFlags(flags)}
		c.format = choiceFlag(flags, "format", "text", "how findings are written", "text", "json")
		flags.BoolVar(&c.all, "all", false, "list every warning, and every file that is not published")
		return c.run
	},
})

type checkCommand struct {
	*sourceFlags
	format *string
	all    bool
}

func (c *checkCommand) run(t *terminal, args []string) error {
	w, err := openWorkspace(args)
	if err != nil {
		return c.unopened(t.out, err)
	}
	survey, err := c.survey(w, t.progress())
	if err != nil {
		return err
	}
	findings := w.Locate(survey.Findings)
	if *c.format == "json" {
		err = writeFindings(t.out, findings)
	} else {
		c.writeText(t.out, survey, findings)
	}
	if err == nil && findings.Failed() {
		return errReported
	}
	return err
}

// unopened gives faults in proofleaf.yaml in the format that was asked for.
func (c *checkCommand) unopened(w io.Writer, err error) error {
	failure, ok := errors.AsType[*finding.Failure](err)
	if !ok || *c.format == "text" {
		return err
	}
	return cmp.Or(writeFindings(w, failure.Findings.Sorted()), errReported)
}

func (c *checkCommand) writeText(w io.Writer, s *build.Survey, findings finding.List) {
	if c.all {
		finding.WriteText(w, findings, 0)
		for _, skipped := range s.Tree.Skipped {
			fmt.Fprintln(w, finding.Line("not published: "+filepath.ToSlash(s.Workspace.Path(skipped.Path))+": "+skipped.Why))
		}
	} else {
		finding.WriteText(w, findings, warningsShown)
	}
	fmt.Fprintf(w, "Checked %s: %s.\n", finding.Plural(len(s.Tree.Packages), "package"), countFindings(findings))
}

func writeFindings(w io.Writer, findings finding.List) error {
	return writeJSON(w, struct {
		Findings finding.List `json:"findings"`
	}{append(finding.List{}, findings...)})
}

func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
