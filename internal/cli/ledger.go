package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/stop"
	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// packagesArgs is the usage line of a verb that takes packages.
const packagesArgs = "PACKAGE...|--changed|--all [OPTIONS]"

// ledgerFlags are the options of every command that reads the ledger.
type ledgerFlags struct {
	dir    string
	format *string
}

func newLedgerFlags(flags *pflag.FlagSet) *ledgerFlags {
	f := new(ledgerFlags)
	f.format = choiceFlag(flags, "format", "text", "how the result, or a stop, is written", "text", "json")
	f.addWorkspace(flags)
	return f
}

func (f *ledgerFlags) addWorkspace(flags *pflag.FlagSet) {
	flags.StringVarP(&f.dir, "workspace", "C", "", "the workspace's `FOLDER`, if it is not ./content, this folder or one above")
}

func (f *ledgerFlags) json() bool { return *f.format == "json" }

// open finds the workspace: the one named, the one that the first package lies in, or the nearest.
func (f *ledgerFlags) open(args []string) (*workspace.Workspace, error) {
	dir := workspace.Find(cmp.Or(f.dir, workspace.Default()))
	if dir == "" && f.dir == "" && len(args) > 0 {
		dir = cmp.Or(workspace.Find(args[0]), workspace.Find(filepath.Dir(args[0])))
	}
	if dir == "" {
		return nil, fmt.Errorf("%s is not in a workspace, which a ledger needs; proofleaf init makes one", cmp.Or(f.dir, "this folder"))
	}
	return workspace.Open(dir)
}

// announceClock keeps a clock that was left set from going unnoticed.
func (t *terminal) announceClock() {
	if now, err := workspace.Clock(); err == nil && os.Getenv(workspace.ClockVariable) != "" {
		fmt.Fprintf(t.err, "%s is set, so the ledger takes the time to be %s.\n", workspace.ClockVariable, now.Format(time.RFC3339))
	}
}

// fail gives a stop or findings in the format that was asked for.
func (f *ledgerFlags) fail(t *terminal, err error) error {
	if stopped, ok := errors.AsType[*stop.Stop](err); ok && f.json() {
		return cmp.Or(stopped.WriteJSON(t.out), errors.Join(err, errReported))
	}
	if failure, ok := errors.AsType[*finding.Failure](err); ok && f.json() {
		return cmp.Or(writeFindings(t.out, failure.Findings.Sorted(), nil), errReported)
	}
	return err
}

// A verb is a command that adds to the ledger.
type verb struct {
	*ledgerFlags
	lifecycle.Selection
	name   string
	key    *keyFlag
	dryRun bool
	shown  shown
}

// shown is what a verb shows besides its records.
type shown struct {
	Reviews []*lifecycle.Review   `json:"reviews,omitempty"`
	Policy  authority.Differences `json:"policy_changes,omitempty"`
}

func newVerb(flags *pflag.FlagSet) *verb {
	v := &verb{name: flags.Name(), key: newKeyFlag(flags)}
	flags.BoolVar(&v.dryRun, "dry-run", false, "judge the request and show its records, but write nothing")
	v.ledgerFlags = newLedgerFlags(flags)
	return v
}

// newPackageVerb returns a verb that takes packages. version says what --version means to it, if anything.
func newPackageVerb(flags *pflag.FlagSet, version string) *verb {
	v := newVerb(flags)
	flags.BoolVar(&v.Changed, "changed", false, "every package whose files differ from its latest release")
	flags.BoolVar(&v.All, "all", false, "every package that the command applies to")
	if version != "" {
		flags.StringVar(&v.Version, "version", "", version)
	}
	return v
}

const whichVersion = "the `VERSION` meant, which PACKAGE@VERSION also gives"

// packages runs a verb on the packages that the command line selects.
func (v *verb) packages(t *terminal, args []string, act func(*lifecycle.Session) error) error {
	if err := v.choose(args); err != nil {
		return err
	}
	return v.run(t, args, act)
}

func (v *verb) choose(args []string) error {
	switch sweep := v.All || v.Changed; {
	case sweep == (len(args) > 0):
		return usagef("name packages, or give one of --changed and --all")
	case sweep && v.Version != "":
		return usagef("--version needs a package")
	}
	v.Names = args
	return nil
}

func (v *verb) run(t *terminal, args []string, act func(*lifecycle.Session) error) error {
	key, err := v.key.load(t)
	if err != nil {
		return err
	}
	w, err := v.open(args)
	if err != nil {
		return v.fail(t, err)
	}
	s, err := lifecycle.Run(w, lifecycle.Options{Command: v.name, Key: key, DryRun: v.dryRun}, act)
	if err != nil {
		return v.fail(t, err)
	}
	events := []lifecycle.Event{}
	for _, r := range s.Records {
		events = append(events, s.Event(r))
	}
	if v.json() {
		return text.WriteJSON(t.out, struct {
			DryRun  bool              `json:"dry_run"`
			Records []lifecycle.Event `json:"records"`
			Notes   []string          `json:"notes,omitempty"`
			shown
		}{v.dryRun, events, s.Notes, v.shown})
	}
	v.writeText(t.out, events, s.Notes)
	return nil
}

func (v *verb) writeText(w io.Writer, events []lifecycle.Event, notes []string) {
	writeReviews(w, v.shown.Reviews)
	writePolicyChanges(w, v.shown.Policy)
	for _, e := range events {
		if e.Kind != "attestation" && e.Kind != "documentation" {
			fmt.Fprintln(w, finding.Line(strings.TrimPrefix(e.Package+": "+e.Summary, ": ")))
		}
	}
	for _, note := range notes {
		fmt.Fprintln(w, finding.Line(note)+".")
	}
	switch {
	case len(events)+len(notes) == 0:
		fmt.Fprintln(w, "Nothing to do.")
	case v.dryRun:
		fmt.Fprintln(w, "This was a dry run: nothing was written.")
	}
}
