package lifecycle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/evidence"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Claims are what a tester says of a result, beyond what its report does.
type Claims struct {
	ModelBuild        string
	Covered, Excluded []string // attack classes
	Findings          []record.Finding
	AcceptUntil       time.Time // if set, the signer accepts the findings until then
}

// Import records the report at a path as the result of a trial. That it is about this digest is only asserted.
func (s *Session) Import(t Trial, path string, claims Claims) error {
	if err := s.checkClaims(t, claims); err != nil {
		return err
	}
	path = t.Subject().Expand(path)
	report, err := evidence.ReadFile(path, s.within(path)) // a session reports findings by their paths in the workspace
	if err != nil {
		return err
	}
	return s.assert(t, report, claims)
}

// assert records a report that no run of this command made.
func (s *Session) assert(t Trial, report *evidence.Report, claims Claims) error {
	at := s.Now
	if !report.At.IsZero() && report.At.Before(at) {
		at = report.At // importing an old report does not make it new
	}
	if expiry := at.AddDate(0, 0, t.Suite.ValidDays); !s.Now.Before(expiry) {
		return s.Refuse(t.Target, t.request(), &stop.Stop{Reason: stop.StalePacket, Disposition: stop.Retryable, AnsweredBy: "evaluation",
			Summary: "an imported result had expired at " + expiry.Format(time.RFC3339), FailedCondition: "a result is recorded while it is valid",
			Unblock: "run the suite again, and import the new report"})
	}
	return s.appendResult(t, report, claims, at, true)
}

// checkClaims comes before a harness runs, so that no run is wasted.
func (s *Session) checkClaims(t Trial, c Claims) error {
	if !t.Suite.Adversarial && len(c.Covered)+len(c.Excluded) > 0 {
		return fmt.Errorf("attack classes belong to a suite of the kind adversarial, and %s is functional", t.Suite.Name)
	}
	if i := slices.IndexFunc(c.Covered, func(class string) bool { return slices.Contains(c.Excluded, class) }); i >= 0 {
		return fmt.Errorf("%s cannot be both covered and excluded", c.Covered[i])
	}
	if err := screen(&record.Evidence{ModelBuild: c.ModelBuild, Covered: c.Covered, NotCovered: c.Excluded, Findings: c.Findings}); err != nil || c.AcceptUntil.IsZero() {
		return err
	}
	if !c.AcceptUntil.After(s.Now) {
		return errors.New("--accept-until names a time that has passed")
	}
	me, proposal := s.Rules().Holder(s.Key.Public()), t.Now().Proposed(t.Revision.Digest())
	if me.May(authority.Approve) && proposal != nil && !slices.Contains(ledger.Actors(t.Now().Authors(proposal)), me.ID) {
		return nil
	}
	return s.Refuse(t.Target, t.request(), &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision,
		Summary: "the signer may not accept open findings of this revision", FailedCondition: "a risk is accepted by an approver of a revision that someone else has proposed",
		Unblock: fmt.Sprintf("record the findings without --accept-until, and have an approver run `%s`", t.Command("approve", "--accept-evidence"))})
}

func (s *Session) appendResult(t Trial, report *evidence.Report, claims Claims, at time.Time, asserted bool) error {
	verdict, e := t.Suite.Judge(report), t.request()
	e.At, e.ExpiresAt, e.Asserted = at, at.AddDate(0, 0, t.Suite.ValidDays), asserted
	e.Suite, e.SuiteVersion, e.SuiteKind, e.Verdict = t.Suite.Name, t.Suite.Version, record.Functional, record.Pass
	e.Tool, e.ModelBuild = strings.TrimSpace(report.Format+" "+report.Version), cmp.Or(claims.ModelBuild, s.modelBuild(t.Target, t.Revision.Digest()))
	e.Counts = record.Counts{Total: report.Cases(), Passed: report.Passed, Failed: report.Failed, Errors: report.Errors, Skipped: report.Skipped}
	e.Metrics, e.Findings = metrics(report, verdict), claims.findings(s.Rules().Holder(s.Key.Public()))
	if t.Suite.Adversarial {
		e.SuiteKind, e.NotCovered = record.Adversarial, claims.Excluded
		e.Covered = slices.Compact(slices.Sorted(slices.Values(slices.Concat(report.Attacks, claims.Covered))))
		e.Covered = slices.DeleteFunc(e.Covered, func(class string) bool { return slices.Contains(claims.Excluded, class) })
	}
	for _, shortfall := range verdict.Shortfalls {
		e.Verdict, s.Notes = record.Fail, append(s.Notes, fmt.Sprintf("%s fails %s: %s", t.Path, t.Suite.Name, shortfall))
	}
	return s.Append(t.Target, e)
}

func (c Claims) findings(signer *authority.Principal) []record.Finding {
	findings := slices.Clone(c.Findings)
	for i := range findings {
		if signer != nil && !c.AcceptUntil.IsZero() {
			findings[i].AcceptedBy, findings[i].ReviewBy = signer.ID, c.AcceptUntil
		}
	}
	return findings
}

// metrics lists what the thresholds name, then the report's other measurements.
func metrics(report *evidence.Report, verdict evidence.Verdict) (list []record.Metric) {
	others := map[string]bool{"pass_rate": report.Cases() > 0}
	for name := range report.Scores {
		others[name] = others[name] || report.Format != "junit" // whose properties may describe the machine
	}
	for _, m := range verdict.Measures {
		list, others[m.Metric] = append(list, record.Metric{Name: m.Metric, Value: m.Value, Min: m.Min, Max: m.Max, Met: new(m.Met())}), false
	}
	values := report.Metrics()
	for _, name := range slices.Sorted(maps.Keys(others)) {
		if others[name] {
			list = append(list, record.Metric{Name: name, Value: new(values[name])})
		}
	}
	return list
}
