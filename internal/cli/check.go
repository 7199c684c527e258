package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "check", group: publishing, order: 3, args: "[DIR] [OPTIONS]", maxArgs: 1,
	summary: "Report every fault that a build would find, and write nothing",
	setup: func(flags *pflag.FlagSet) action {
		c := &checkCommand{sourceFlags: newSourceFlags(flags)}
		c.format = choiceFlag(flags, "format", "text", "how findings are written", "text", "json", "sarif", "github")
		flags.BoolVar(&c.all, "all", false, "list every warning, every digest, and every file that is not published")
		flags.StringArrayVar(&c.tools, "tools", nil, "report drift against a saved MCP tools/list, given as `[SERVER=]FILE`; repeatable")
		flags.BoolVar(&c.released, "released", false, "also fail if the working tree differs from the latest releases")
		return c.run
	},
})

type checkCommand struct {
	*sourceFlags
	format   *string
	all      bool
	dir      string
	tools    []string
	released bool
}

func (c *checkCommand) run(t *terminal, args []string) error {
	c.dir = folderOf(args)
	w, err := openWorkspace(args)
	if err != nil {
		return c.unopened(t.out, err)
	}
	survey, err := c.survey(w, t.progress())
	if err != nil {
		return err
	}
	drifted, err := c.drift(survey)
	if err == nil && c.released {
		drifted, err = addUnreleased(drifted, survey)
	}
	if err != nil {
		return c.unopened(t.out, err)
	}
	findings := w.Locate(append(drifted, survey.Findings...).Sorted())
	if *c.format != "text" {
		err = c.writeReport(t.out, findings, judged(survey))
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
	return cmp.Or(c.writeReport(w, failure.Findings.Sorted(), nil), errReported)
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
	c.writeJudged(w, judged(s))
	fmt.Fprintf(w, "Checked %s: %s.\n", finding.Plural(len(s.Tree.Packages), "package"), countFindings(findings))
}

// A judgedPackage ties a report to the content that it is about. A package that could not be sealed has no digest.
type judgedPackage struct {
	Path   string      `json:"path"`
	Digest seal.Digest `json:"digest,omitzero"`
}

func judged(s *build.Survey) (packages []judgedPackage) {
	for _, p := range s.Tree.Packages {
		j := judgedPackage{Path: p.Path}
		if p.Document != nil {
			j.Digest = p.Document.Digest()
		}
		packages = append(packages, j)
	}
	return packages
}

const digestsShown = 20

func (c *checkCommand) writeJudged(w io.Writer, packages []judgedPackage) {
	if len(packages) > digestsShown && !c.all {
		fmt.Fprintf(w, "Judged by %s; proofleaf check --all lists the digests.\n", finding.RuleSet)
		return
	}
	fmt.Fprintf(w, "Judged by %s:\n", finding.RuleSet)
	for _, p := range packages {
		digest := p.Digest.String()
		if p.Digest == (seal.Digest{}) {
			digest = "not sealed"
		}
		fmt.Fprintf(w, "  %s  %s\n", digest, finding.Line(p.Path))
	}
}

func writeFindings(w io.Writer, findings finding.List, packages []judgedPackage) error {
	return text.WriteJSON(w, struct {
		RuleSet  string          `json:"rule_set"`
		Packages []judgedPackage `json:"packages"`
		Findings finding.List    `json:"findings"`
	}{finding.RuleSet, append([]judgedPackage{}, packages...), append(finding.List{}, findings...)})
}
