package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/diff"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/seal"
)

var _ = register(command{
	name: "approve", group: releasing, order: 5, args: "PACKAGE...|--changed|--all|--policy [OPTIONS]", maxArgs: -1,
	summary: "Approve or reject a proposal, and show what it changes",
	help: `Decide each package's proposal, and show all that it changes as one diff. To read
the diff first, use --dry-run. No author decides on their own revision.

On a package with no open proposal, or with a version, this decides that
release: for instance, to clear it for one more environment.`,
	setup: func(flags *pflag.FlagSet) action {
		c := &approveCommand{flags: flags}
		flags.BoolVar(&c.Reject, "reject", false, "reject it, which needs a rationale")
		c.why = rationaleFlag(flags, "why")
		flags.StringSliceVar(&c.Environments, "env", nil, "approve it only for this `ENVIRONMENT`; may be repeated (default every one)")
		flags.StringSliceVar(&c.Digests, "digest", nil, "the `DIGEST` that you reviewed, or its start; stop if the proposal has another; may be repeated")
		flags.BoolVar(&c.AcceptEvidence, "accept-evidence", false, "accept results that were only imported, and their open findings")
		flags.BoolVar(&c.policy, "policy", false, "decide the proposed policy")
		c.verb = newPackageVerb(flags, whichVersion)
		return c.run
	},
})

type approveCommand struct {
	*verb
	lifecycle.Decision
	flags  *pflag.FlagSet
	why    *string
	policy bool
}

func (c *approveCommand) run(t *terminal, args []string) error {
	if err := c.read(args); err != nil {
		return err
	}
	if c.policy {
		return c.verb.run(t, nil, func(s *lifecycle.Session) (err error) {
			if c.shown.Policy, err = s.ReviewPolicy(); err != nil {
				return err
			}
			return s.ApprovePolicy(c.Decision)
		})
	}
	return c.packages(t, args, func(s *lifecycle.Session) (err error) {
		c.shown.Reviews, err = s.Approve(c.Selection, c.Decision)
		return err
	})
}

func (c *approveCommand) read(args []string) error {
	c.Rationale = *c.why
	switch scoped := len(c.Environments) > 0 || c.AcceptEvidence; {
	case c.policy && (scoped || len(args)+len(c.Digests) > 0 || c.All || c.Changed):
		return usagef("--policy takes no packages, environments, digests or evidence")
	case c.Reject && scoped:
		return usagef("a rejection holds everywhere, and accepts nothing")
	case c.Reject && strings.TrimSpace(c.Rationale) == "":
		return usagef("--reject needs a --rationale")
	case c.flags.Changed("env") && len(c.Environments) == 0 || c.flags.Changed("digest") && len(c.Digests) == 0:
		return usagef("--env and --digest need a value") // an unset shell variable must not widen an approval
	}
	return cmp.Or(readEach(c.Environments, environmentName), readEach(c.Digests, digestStart))
}

func writePolicyChanges(w io.Writer, changes authority.Differences) {
	for _, d := range changes {
		fmt.Fprintf(w, "  %-7s  %s\n", map[bool]string{true: "widens", false: "narrows"}[d.Widens], finding.Line(d.Text))
	}
}

// writeReviews shows a part once, though several agents may bind it.
func writeReviews(w io.Writer, reviews []*lifecycle.Review) {
	seen := map[[2]seal.Digest]bool{}
	for _, r := range reviews {
		since := "changes since " + r.Since
		if r.Since == "" {
			since = "the first revision"
		}
		fmt.Fprintf(w, "%s, proposed by %s: %s\n  %s\n", finding.Line(r.Path), finding.Line(r.Author), since, r.Revision)
		writeIndented(w, r.Rationale)
		if r.MovedFrom != "" {
			fmt.Fprintf(w, "  It moves from %s, so other path rules may cover it.\n", finding.Line(r.MovedFrom))
		}
		for _, e := range r.Results {
			fmt.Fprintf(w, "  %s\n", finding.Line(lifecycle.SummariseResult(e)))
			for _, f := range e.Findings {
				writeIndented(w, "open finding: "+f.Summary)
			}
		}
		for _, part := range r.Parts {
			if key := [2]seal.Digest{part.Before, part.After}; !seen[key] {
				seen[key] = true
				writePart(w, part, part.Path != r.Path)
			}
		}
		fmt.Fprintln(w)
	}
}

// writePart cuts no value short, since an approver answers for all of it.
func writePart(w io.Writer, part diff.Package, titled bool) {
	if titled {
		fmt.Fprintf(w, "  With it, %s:\n", finding.Line(part.Path))
	}
	for _, c := range part.Changes {
		if c.Text != "" || max(len(c.Before), len(c.After)) <= 100 {
			writeDifference(w, c)
			continue
		}
		writeDifference(w, diff.Difference{Subject: c.Subject, Kind: c.Kind, Class: c.Class})
		for i, side := range [][]byte{c.Before, c.After} {
			if side != nil {
				value, _ := data.ParseJSON("", side) // it is canonical JSON
				writeValue(w, "-+"[i:i+1], "", value)
			}
		}
	}
}

func writeValue(w io.Writer, sign, label string, v *data.Value) {
	for _, m := range v.Entries() {
		writeValue(w, sign, strings.TrimPrefix(label+"."+m.Key, "."), m.Value)
	}
	for i, item := range v.Elements() {
		writeValue(w, sign, fmt.Sprintf("%s[%d]", label, i), item)
	}
	if !v.Scalar() {
		return
	}
	text := v.Text
	if strings.Contains(text, "\n") && label != "" {
		text = label + ":\n" + text
	} else if label != "" {
		text = label + ": " + text
	}
	for line := range strings.Lines(text) {
		writeIndented(w, sign+line)
	}
}
