package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "status", group: releasing, order: 1, args: "[PACKAGE...] [OPTIONS]", maxArgs: -1,
	summary: "Show where each package stands, and who can do what next",
	setup: func(flags *pflag.FlagSet) action {
		r := newReport(flags)
		return func(t *terminal, args []string) error { return r.fail(t, r.status(t, args)) }
	},
})

// A report is a command that reads the ledger, about every package unless it is given some.
type report struct {
	*ledgerFlags
	lifecycle.Selection
}

func newReport(flags *pflag.FlagSet) *report {
	r := new(report)
	flags.BoolVar(&r.Changed, "changed", false, "only packages whose files differ from their latest release")
	flags.BoolVar(&r.All, "all", false, "every package, as without any option")
	r.ledgerFlags = newLedgerFlags(flags)
	return r
}

func (r *report) read(args []string) (*lifecycle.Reader, error) {
	w, err := r.open(args)
	if err != nil {
		return nil, err
	}
	// As with build, the one argument may be the workspace itself.
	if r.Names = args; len(args) == 1 && sameFolder(args[0], w.Dir) {
		r.Names = nil
	}
	return lifecycle.Read(w)
}

func sameFolder(a, b string) bool {
	x, err1 := os.Stat(a)
	y, err2 := os.Stat(b)
	return err1 == nil && err2 == nil && os.SameFile(x, y)
}

func (r *report) status(t *terminal, args []string) error {
	reader, err := r.read(args)
	if err != nil {
		return err
	}
	if _, err := reader.Survey(); err != nil {
		return err
	}
	targets, err := reader.Select(r.Selection)
	if err != nil {
		return err
	}
	all, err := reader.Statuses(targets)
	if err != nil {
		return err
	}
	if r.json() {
		return text.WriteJSON(t.out, struct {
			Policy   *lifecycle.Step    `json:"policy_next,omitempty"`
			Packages []lifecycle.Status `json:"packages"`
		}{reader.PolicyStep(), all})
	}
	writePolicyStatus(t.out, reader)
	for _, s := range all {
		writeStatus(t.out, s)
	}
	return nil
}

func writePolicyStatus(w io.Writer, r *lifecycle.Reader) {
	p := r.Ledger.Policy()
	switch {
	case p != nil:
		fmt.Fprintf(w, "Policy %s: %s, %s needed\n", record.Short(p.Digest()), finding.Plural(len(p.Principals), "principal"), finding.Plural(p.ApprovalsNeeded, "approval"))
		writePolicyChanges(w, r.PolicyChanges())
	case r.Workspace.PublishesWorkingTree():
		fmt.Fprintln(w, "This workspace publishes its working tree, and needs no release.")
		if len(r.Workspace.Settings.Principals) == 0 {
			return
		}
	default:
		fmt.Fprintln(w, "Until a policy is recorded and something is released, only the owner's site shows any package.")
	}
	writeStep(w, r.PolicyStep())
}

func writeStatus(w io.Writer, s lifecycle.Status) {
	files := map[string]string{"changed": "files changed since", "proposed": "a change is proposed", "invalid": "files have errors", "gone": "files are gone"}[s.Files]
	writeStanding(w, s.Standing, files)
	for _, stopped := range s.Stops {
		fmt.Fprintf(w, "  open stop %s, %s: %s\n", record.Short(stopped.Record), stopped.Reason, finding.Line(stopped.Summary))
	}
	for _, fault := range s.Faults {
		writeStep(w, &fault)
	}
	writeStep(w, s.Next)
}

func writeStanding(w io.Writer, s lifecycle.Standing, remark string) {
	state := "not released"
	if s.Version != "" {
		state = s.Version + " " + s.State
	}
	fmt.Fprintf(w, "\n%s: %s\n", finding.Line(s.Path), strings.TrimSuffix(state+"; "+remark, "; "))
	for _, b := range s.Bindings {
		place := strings.TrimSuffix(b.Environment+" for "+b.Tenant, " for ")
		fmt.Fprintf(w, "  %s: %s, %d%% of traffic, since %s\n", finding.Line(place), b.Version, b.Traffic, b.From.Format(time.RFC3339))
	}
	if s.Holds > 0 {
		fmt.Fprintf(w, "  under %s\n", finding.Plural(s.Holds, "legal hold"))
	}
}

func writeStep(w io.Writer, s *lifecycle.Step) {
	if s == nil {
		return
	}
	fmt.Fprintf(w, "  %s\n  next: %s", finding.Line(s.Because), finding.Line(s.Command))
	if len(s.By) > 0 {
		fmt.Fprintf(w, "  (%s)", finding.Line(ledger.Anyone(s.By)))
	}
	fmt.Fprintln(w)
}
