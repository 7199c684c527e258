package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Bind rolls a release of each package out as request says. A sweep binds agents only, since a skill runs within one.
func (s *Session) Bind(selection Selection, request record.Binding) error {
	request.Action, selection.Changed = record.Bind, false
	probe := request
	return s.Each(selection, &probe, func(t Target) error {
		if latest := t.Now().Latest(); !t.Named && (latest == nil || t.Source == nil || t.Source.IsSkill() || !t.Now().Serviceable(latest)) {
			return nil
		}
		release, err := t.release()
		if err != nil {
			return err
		}
		return s.bind(t, release, request)
	})
}

func (s *Session) bind(t Target, release *ledger.Release, b record.Binding) error {
	past, rules := s.Past(t.Chain), s.Rules()
	b.Version, b.Revision = release.Version, release.Revision
	if err := s.Refuse(t, &b, s.recalled(t, b.Revision)); err != nil {
		return err
	}
	if slices.ContainsFunc(t.Open(), func(w *ledger.Window) bool {
		return sameSlot(w, &b) && w.Version == b.Version && w.Traffic == b.Traffic && cmp.Or(b.RollbackTo, w.RollbackTo) == w.RollbackTo
	}) && len(t.Closes(&b)) == 1 {
		return s.pass(t, "%s is already bound in %s", b.Version, b.Environment)
	}
	b.RollbackTo = cmp.Or(b.RollbackTo, s.rollbackTarget(t, release, &b))
	approvals, _ := past.Standing(release, rules)
	b.Approvals, b.Evidence = record.Digests(ledger.Covering(approvals, b.Environment)), record.Digests(past.Results(b.Revision))
	if err := s.Judge(t, &b); err != nil {
		return err
	}
	if err := s.Refuse(t, &b, cmp.Or(s.otherBuild(t, t.ProposalOf(&release.Publication), release.Version), s.wrongTarget(t, release, &b))); err != nil {
		return err
	}
	return s.activate(t, &b)
}

// fit returns a test of whether a release could be rolled back to in an environment.
func (s *Session) fit(t Target, environment string) func(*ledger.Release) bool {
	past, rules := s.Past(t.Chain), s.Rules()
	return func(r *ledger.Release) bool {
		return past.Cleared(r, environment, rules) == nil && s.recall(r.Revision) == nil
	}
}

// wrongTarget stops a rollback target that is recalled, and production without one where there could be one.
func (s *Session) wrongTarget(t Target, release *ledger.Release, b *record.Binding) *stop.Stop {
	stopped := &stop.Stop{Reason: stop.EnvironmentBlocked, Disposition: stop.HumanDecision,
		FailedCondition: "a rollback target is in service, and production has one if it can", Unblock: "leave out --rollback-to"}
	switch target := t.Release(b.RollbackTo); {
	case target != nil && s.recall(target.Revision) != nil:
		stopped.Summary = "the rollback target is, or binds, content that has been withdrawn"
	case b.RollbackTo == ledger.NoTarget && s.Rules().IsProduction(b.Environment) && t.Fallback(release, s.fit(t, b.Environment)) != nil:
		stopped.Summary = "an earlier release could be the rollback target, and none is named"
	default:
		return nil
	}
	return stopped
}

func sameSlot(w *ledger.Window, b *record.Binding) bool {
	return w.Environment == b.Environment && w.Tenant == b.Tenant
}

// rollbackTarget prefers what has all the traffic now, then the target that the release already has there.
func (s *Session) rollbackTarget(t Target, release *ledger.Release, b *record.Binding) string {
	fit := s.fit(t, b.Environment)
	for _, w := range t.Open() {
		version := w.Version
		if w.Revision == release.Revision {
			version = w.RollbackTo
		} else if w.Traffic < 100 {
			continue
		}
		if target := t.Release(version); sameSlot(w, b) && target != nil && fit(target) {
			return version
		}
	}
	if earlier := t.Fallback(release, fit); earlier != nil {
		return earlier.Version
	}
	return ""
}

// activate appends a binding once what it would run, and what it would fall back on, are found whole.
func (s *Session) activate(t Target, b *record.Binding) error {
	if err := s.Judge(t, b); err != nil {
		return err
	}
	for _, version := range []string{b.Version, b.RollbackTo} {
		if release := t.Release(version); release != nil {
			if err := s.intact(t.ProposalOf(&release.Publication)); err != nil {
				return s.Refuse(t, b, &stop.Stop{Reason: stop.EnvironmentBlocked, Disposition: stop.Retryable, Evidence: ledger.References(release),
					Summary: "the ledger's copy of " + version + " is missing or changed", FailedCondition: "the revision and its rollback target are retained whole",
					Unblock: "restore ledger/objects from git"})
			}
		}
	}
	b.Closes = record.Digests(t.Closes(b))
	return s.Append(t, b)
}

// Rollback restores the target that was named when each package was last bound in request's environment.
func (s *Session) Rollback(selection Selection, request record.Binding) error {
	request.Action, request.Strategy, request.Traffic = record.Rollback, "full", 100
	return s.inIncident(selection, request, func(t Target, b record.Binding) error {
		current := t.Now().RolledOut(b.Environment, b.Tenant)
		running := len(t.Closes(&b)) > 0
		switch {
		case !t.Named && t.disabled(current):
			s.Notes = append(s.Notes, fmt.Sprintf("%s is disabled in %s, and stays so unless it is named", t.Path, b.Environment))
			return nil
		case running && current.Action == record.Rollback && current.Incident == b.Incident && cmp.Or(t.Version, current.Version) == current.Version:
			s.Notes = append(s.Notes, fmt.Sprintf("%s is already rolled back to %s", t.Path, current.Version))
			return nil
		}
		if target := t.Release(current.RollbackTo); target != nil {
			b.Version, b.Revision = target.Version, target.Revision
		}
		if t.Version != "" && t.Version != b.Version {
			return fmt.Errorf("a rollback restores the target that bind named; to run %s, bind it", t.Version)
		}
		if stopped := s.recalled(t, b.Revision); stopped != nil {
			stopped.Unblock, stopped.AnsweredBy = t.NoWayBack(&b), ""
			return s.Refuse(t, &b, stopped)
		}
		return s.activate(t, &b)
	})
}

// disabled reports whether an operator switched a binding off.
func (t Target) disabled(b *record.Binding) bool {
	return slices.ContainsFunc(t.Windows, func(w *ledger.Window) bool {
		by, ok := w.ClosedBy.(*record.Binding)
		return w.Binding == b && ok && by.Action == record.Disable
	})
}

// Disable closes each package's windows in request's environment: one tenant's or, without a tenant, all.
func (s *Session) Disable(selection Selection, request record.Binding) error {
	request.Action = record.Disable
	return s.inIncident(selection, request, func(t Target, b record.Binding) error {
		if b.Closes = record.Digests(t.Closes(&b)); len(b.Closes) > 0 {
			return s.Append(t, &b)
		}
		s.Notes = append(s.Notes, fmt.Sprintf("%s is already out of service in %s", t.Path, b.Environment))
		return nil
	})
}

// inIncident calls do for each package that was ever bound where request says. A mistyped place must not pass for success.
func (s *Session) inIncident(selection Selection, request record.Binding, do func(Target, record.Binding) error) error {
	probe, found := request, false
	neverBound := func(subject string) error {
		return fmt.Errorf("%s bound in %s, so nothing was done; proofleaf status shows what runs where", subject, strings.TrimSuffix(request.Environment+" for "+request.Tenant, " for "))
	}
	err := s.Each(selection, &probe, func(t Target) error {
		anyTenant := request.Action == record.Disable && request.Tenant == ""
		if slices.ContainsFunc(t.Windows, func(w *ledger.Window) bool {
			return sameSlot(w, &request) || anyTenant && w.Environment == request.Environment
		}) {
			found = true
			return do(t, request)
		} else if t.Named {
			return neverBound(t.Path + " was never")
		}
		return nil
	})
	if err == nil && !found {
		return neverBound("none of these packages was ever")
	}
	return err
}

// Transition deprecates or withdraws a release of each package: the one named or, in a sweep, the latest.
func (s *Session) Transition(selection Selection, request record.Transition) error {
	return s.Each(selection, &record.Transition{}, func(t Target) error {
		if t.Now().Latest() == nil && !t.Named {
			return nil
		}
		if t.Named && t.Version == "" && len(t.Releases) > 1 {
			return fmt.Errorf("%s has several releases, and this cannot be undone; name one, as in %s", t.Path, ledger.Quote(t.Path+"@"+t.Now().Latest().Version))
		}
		release, err := t.release()
		if err != nil {
			return err
		}
		if state := t.Now().State(release); state == request.State || !t.Now().Serviceable(release) {
			return s.pass(t, "%s is already %s", release.Version, state)
		}
		return s.transition(t, release, request)
	})
}

// transition writes a record for each version that it concerns, since a withdrawal is of a digest.
func (s *Session) transition(t Target, release *ledger.Release, request record.Transition) error {
	request.Revision = release.Revision
	if request.State == record.Withdrawn && request.Incident == "" {
		if err := s.Refuse(t, &request, s.noticeOwed(t, release)); err != nil {
			return err
		}
	}
	for _, other := range t.Releases {
		if r := request; other == release || other.Revision == release.Revision && r.State == record.Withdrawn {
			r.Version, r.Closes = other.Version, record.Digests(t.Closes(&r))
			if err := s.Append(t, &r); err != nil {
				return err
			}
		}
	}
	return nil
}

// noticeOwed stops a withdrawal before the notice that the revision promises has run.
func (s *Session) noticeOwed(t Target, release *ledger.Release) *stop.Stop {
	d, err := s.Store.Revision(release.Revision)
	if err != nil {
		return nil // a revision that is not whole is best withdrawn
	}
	period := authority.Period(d.Root.Get("compatibility", "notice_period").Text())
	stopped := &stop.Stop{Reason: stop.HumanDecisionRequired, Disposition: stop.HumanDecision,
		Summary: release.Version + " promises notice of its withdrawal, and has not been deprecated", FailedCondition: "the notice period has run, or there is an incident",
		Unblock: fmt.Sprintf("run `%s` and wait %s, or give --incident", t.Command("deprecate", "--version", release.Version), period)}
	if deprecation := t.Now().Transition(release, record.Deprecated); deprecation != nil {
		end := period.After(s.Ledger.Moment(deprecation))
		if !s.Now.Before(end) {
			return nil
		}
		stopped.Disposition, stopped.Evidence = stop.Retryable, ledger.References(deprecation)
		stopped.Summary, stopped.Unblock = "the notice for "+release.Version+" has not run", "wait until "+end.Format(time.RFC3339)+", or give --incident"
	}
	if period == "" {
		return nil
	}
	return stopped
}
