package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/evidence"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

var _ = register(command{
	name: "evaluate", group: releasing, order: 4, args: "PACKAGE...|--changed|--all [OPTIONS] --import FILE|-- COMMAND...", maxArgs: -1,
	summary: "Run a test suite on a revision, or import its report, and record the result",
	help: `Run your own harness, the COMMAND after --, and record its result for the digest
that was tested. It writes promptfoo JSON, garak JSON Lines or JUnit XML:

  proofleaf evaluate triage --suite quality -- promptfoo eval -o {result}
  proofleaf evaluate triage --suite quality --import junit.xml

{result}, {configuration}, {digest}, {package} and {suite} are filled in, and are
also in the environment as PROOFLEAF_RESULT and so on. An imported result is only
asserted, and counts once an approver accepts it.

A result that misses a threshold is recorded, and the exit code is 1. A run that
is cut short is a stop, and is not repeated without --retry.`,
	setup: func(flags *pflag.FlagSet) action {
		c := &evaluateCommand{flags: flags}
		flags.StringVar(&c.suite, "suite", "", "the `NAME` of the suite, if a package declares several")
		flags.StringVar(&c.imported, "import", "", "the `FILE` of a report that was made elsewhere")
		flags.StringVar(&c.harness.Result, "result", "", "the `FILE` that the harness writes, if it cannot be given {result}")
		flags.DurationVar(&c.timeout, "timeout", 0, "stop a run after this `DURATION`, such as 30m")
		flags.BoolVar(&c.retry, "retry", false, "run although an earlier run's outcome is uncertain")
		flags.StringVar(&c.claims.ModelBuild, "model-build", "", "the `BUILD` of the model that is tested, if not the configuration's model.build")
		flags.StringSliceVar(&c.claims.Covered, "covers", nil, "an attack `CLASS` that is tried, besides those in the report; may be repeated")
		flags.StringSliceVar(&c.claims.Excluded, "excludes", nil, "an attack `CLASS` that is left out on purpose; may be repeated")
		flags.StringArrayVar(&c.findings, "finding", nil, "an open finding, as `[SEVERITY:]TEXT` with low, medium, high or critical; may be repeated")
		flags.Var(instant{&c.claims.AcceptUntil}, "accept-until", "accept the findings yourself until then, as an approver who is not the author")
		c.verb = newPackageVerb(flags, "test this released `VERSION` and not the package's files, as PACKAGE@VERSION does")
		return c.run
	},
})

type evaluateCommand struct {
	*verb
	flags           *pflag.FlagSet
	suite, imported string
	harness         evidence.Harness
	timeout         time.Duration
	retry           bool
	claims          lifecycle.Claims
	findings        []string
	failed          bool
}

func (c *evaluateCommand) run(t *terminal, args []string) error {
	if dash := c.flags.ArgsLenAtDash(); dash >= 0 {
		args, c.harness.Command, c.harness.Output = args[:dash], args[dash:], t.err
	}
	err := c.read()
	if err == nil && c.imported != "" {
		err = c.packages(t, args, c.importAll)
	} else if err == nil {
		err = c.runAll(t, args)
	}
	if err == nil && c.failed {
		return errReported
	}
	return err
}

func (c *evaluateCommand) read() error {
	switch runs := len(c.harness.Command) > 0; {
	case runs == (c.imported != ""):
		return usagef("give either the harness's command after --, or --import FILE")
	case !runs && (c.harness.Result != "" || c.timeout != 0 || c.retry):
		return usagef("--result, --timeout and --retry are for a harness, and --import runs none")
	case len(c.findings) == 0 && !c.claims.AcceptUntil.IsZero():
		return usagef("--accept-until needs a --finding")
	}
	for _, written := range c.findings {
		f := record.Finding{Summary: strings.TrimSpace(written)}
		before, after, _ := strings.Cut(written, ":")
		if severity := strings.ToLower(strings.TrimSpace(before)); slices.Contains([]string{"low", "medium", "high", "critical"}, severity) {
			f = record.Finding{Severity: severity, Summary: strings.TrimSpace(after)}
		}
		if f.Summary == "" {
			return usagef("--finding needs to say what was found")
		}
		c.claims.Findings = append(c.claims.Findings, f)
	}
	c.claims.Covered, c.claims.Excluded = trimmed(c.claims.Covered), trimmed(c.claims.Excluded)
	return nil
}

func trimmed(words []string) (kept []string) {
	for _, word := range words {
		if word = strings.TrimSpace(word); word != "" {
			kept = append(kept, word)
		}
	}
	return kept
}

func (c *evaluateCommand) trials(s *lifecycle.Session) ([]lifecycle.Trial, error) {
	trials, err := s.Trials(c.Selection, c.suite)
	words := append([]string{c.imported}, c.harness.Command...)
	if problem := lifecycle.Ambiguity(trials, words, c.imported != ""); err == nil && problem != "" {
		return nil, usageError(problem)
	}
	return trials, err
}

func (c *evaluateCommand) importAll(s *lifecycle.Session) error {
	trials, err := c.trials(s)
	for i := 0; i < len(trials) && err == nil; i++ {
		err = s.Import(trials[i], c.imported, c.claims)
	}
	c.failed = slices.ContainsFunc(s.Records, isFailure)
	return err
}

func isFailure(r record.Record) bool {
	e, ok := r.(*record.Evidence)
	return ok && e.Verdict != record.Pass
}

// runAll clears every run before the first begins. Then it records each as it ends, so that a later stop loses none.
func (c *evaluateCommand) runAll(t *terminal, args []string) error {
	if err := c.choose(args); err != nil {
		return err
	}
	key, err := c.key.load(t)
	if err != nil {
		return err
	}
	var trials []lifecycle.Trial
	runs := &runs{options: lifecycle.Options{Command: c.name, Key: key, DryRun: c.dryRun}, events: []lifecycle.Event{}}
	if runs.workspace, err = c.open(args); err == nil {
		err = runs.session(func(s *lifecycle.Session) (err error) {
			trials, err = c.clear(s)
			return err
		})
	}
	for i := 0; i < len(trials) && err == nil && !c.dryRun; i++ {
		err = c.runOne(t, runs, trials[i])
	}
	return c.report(t, runs, err)
}

// runs gathers what the sessions of one command did.
type runs struct {
	workspace *workspace.Workspace
	options   lifecycle.Options
	events    []lifecycle.Event
	notes     []string
	failed    bool
}

func (r *runs) session(act func(*lifecycle.Session) error) error {
	s, err := lifecycle.Run(r.workspace, r.options, act)
	if err != nil {
		return err
	}
	for _, added := range s.Records {
		r.events, r.failed = append(r.events, s.Event(added)), r.failed || isFailure(added)
	}
	r.notes = append(r.notes, s.Notes...)
	return nil
}

func (c *evaluateCommand) clear(s *lifecycle.Session) ([]lifecycle.Trial, error) {
	trials, err := c.trials(s)
	for i := 0; i < len(trials) && err == nil; i++ {
		if err = s.Clear(trials[i], c.claims, c.retry); c.dryRun {
			s.Notes = append(s.Notes, "Would run "+describeTrial(trials[i]))
		}
	}
	return trials, err
}

func describeTrial(trial lifecycle.Trial) string {
	return fmt.Sprintf("the suite %s on %s, %s", trial.Suite.Name, trial.Path, record.Short(trial.Revision.Digest()))
}

func (c *evaluateCommand) runOne(t *terminal, r *runs, trial lifecycle.Trial) error {
	now, err := workspace.Clock()
	if err != nil {
		return err
	}
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP) // so that the stop is recorded
	defer release()
	if c.timeout != 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.timeout)
		defer cancel()
	}
	fmt.Fprintf(t.err, "Running %s.\n", finding.Line(describeTrial(trial)))
	outcome := trial.Run(ctx, c.harness, now)
	return r.session(func(s *lifecycle.Session) error { return s.Conclude(trial, outcome, c.claims) })
}

func (c *evaluateCommand) report(t *terminal, r *runs, err error) error {
	c.failed = r.failed
	switch {
	case err != nil && len(r.events) > 0:
		c.writeText(t.err, r.events, r.notes) // standard output is the stop's
	case err == nil && c.json():
		return text.WriteJSON(t.out, struct {
			DryRun  bool              `json:"dry_run"`
			Records []lifecycle.Event `json:"records"`
			Notes   []string          `json:"notes,omitempty"`
		}{c.dryRun, r.events, r.notes})
	case err == nil:
		c.writeText(t.out, r.events, r.notes)
	}
	return c.fail(t, err)
}
