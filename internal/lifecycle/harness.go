package lifecycle

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/evidence"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/stop"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Clear returns what keeps a harness from being started. retry is a person's word that an uncertain run may be repeated.
func (s *Session) Clear(t Trial, claims Claims, retry bool) error {
	for _, open := range t.OpenStops() {
		if !retry && open.SuccessorWorkBegan && open.Disposition == stop.HumanDecision && open.Revision == t.Revision.Digest() {
			return s.Refuse(t.Target, t.request(), &stop.Stop{Reason: stop.HumanDecisionRequired, Disposition: stop.HumanDecision, Evidence: ledger.References(open),
				Summary: "an earlier run on this digest had an uncertain outcome", FailedCondition: "a person has decided that it is safe to run again", Unblock: retryAdvice})
		}
	}
	return s.checkClaims(t, claims)
}

const retryAdvice = "find out what the run did; then run it again with --retry, or give its report to --import"

// An Outcome is how a run of a harness ended.
type Outcome struct {
	Began  time.Time
	Report *evidence.Report
	Err    error
}

// Run runs a harness once. The caller holds no lock, since a run may take hours, and may itself read the ledger.
func (t Trial) Run(ctx context.Context, h evidence.Harness, now time.Time) (o Outcome) {
	subject := t.Subject()
	if subject.Configuration, o.Err = configuration(t.Revision); o.Err == nil {
		o.Began = now
		o.Report, o.Err = h.Run(ctx, subject)
	}
	return o
}

// configuration returns all that a digest covers, with its bases applied, as a harness is given it.
func configuration(d *document.Document) ([]byte, error) {
	value, files, err := resolve.Unseal(d)
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	for path, content := range files {
		if text.Is(content) {
			texts[path] = string(content)
		}
	}
	return json.MarshalIndent(map[string]any{"name": d.Name(), "digest": d.Digest(), "configuration": value, "files": texts}, "", "  ")
}

// Conclude records the outcome of a run that an earlier session cleared: its result, or a stop.
func (s *Session) Conclude(t Trial, o Outcome, claims Claims) error {
	path := t.Path
	t.Chain = s.Ledger.Chain(t.ID)
	if t.Path == "" {
		t.Path = path // a package that was never proposed has none in the ledger
	}
	if stopped := failure(o.Err); stopped != nil {
		return s.Refuse(t.Target, t.request(), stopped)
	} else if o.Err != nil {
		return o.Err
	}
	if err := s.unchanged(t); err != nil {
		return err
	}
	// A build cache can hand back the report of an earlier run. A day allows for a time that has no offset.
	if at := o.Report.At; !at.IsZero() && at.Before(o.Began.AddDate(0, 0, -1)) {
		s.Notes = append(s.Notes, fmt.Sprintf("The report is of %s, before this run began, so it counts as imported", at.Format(time.DateOnly)))
		return s.assert(t, o.Report, claims)
	}
	return s.appendResult(t, o.Report, claims, o.Began, false)
}

// failure keeps the harness's own words out of the summary, which auditors read.
func failure(err error) *stop.Stop {
	if errors.Is(err, evidence.ErrNotStarted) {
		return &stop.Stop{Reason: stop.EnvironmentBlocked, Disposition: stop.Retryable, Summary: "the harness could not be started",
			FailedCondition: "the harness is installed, and can be run", Unblock: fmt.Sprintf("%v; mend that, and run the command again", err)}
	}
	if !errors.Is(err, evidence.ErrUncertain) {
		return nil
	}
	stopped := &stop.Stop{Reason: stop.HumanDecisionRequired, Disposition: stop.HumanDecision, SuccessorWorkBegan: true,
		Summary: "the harness did not finish with a whole report, and was not run again", FailedCondition: "the harness runs to its end, and reports every case",
		Unblock: fmt.Sprintf("%v; %s", err, retryAdvice)}
	if errors.Is(err, context.DeadlineExceeded) {
		stopped.Reason, stopped.Summary = stop.ReliabilityLimitReached, "the harness ran out of time, and was not run again"
	}
	return stopped
}

// unchanged stops a result for files that were edited during the run, since the harness may have read either state.
func (s *Session) unchanged(t Trial) error {
	if t.Version != "" {
		return nil
	}
	tree, err := s.Tree()
	if err != nil {
		return err
	}
	if p := tree.Find(t.Source.Path); p != nil && document.DigestOf(p.Document) == t.Revision.Digest() {
		return nil
	}
	return s.Refuse(t.Target, t.request(), &stop.Stop{Reason: stop.StalePacket, Disposition: stop.Retryable, SuccessorWorkBegan: true,
		Summary: "the package changed while the harness ran", FailedCondition: "a result is for one digest, " + record.Short(t.Revision.Digest()),
		Unblock: "see that nothing writes within " + t.Path + " during a run, the harness included, and run the command again"})
}
