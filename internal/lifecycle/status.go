package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// A Step is a command that would move something on, and who may run it.
type Step struct {
	Command string   `json:"command"`
	By      []string `json:"by"`
	Because string   `json:"because"`
}

// Standing is where a package stood at a time.
type Standing struct {
	Path     string      `json:"path"`
	Name     string      `json:"name"`
	Version  string      `json:"version,omitempty"` // of the latest release
	Digest   seal.Digest `json:"digest,omitzero"`
	State    string      `json:"state,omitempty"`
	Bindings []InForce   `json:"bindings"`
	Holds    int         `json:"holds"`
}

// InForce is a revision in an environment.
type InForce struct {
	Environment string      `json:"environment"`
	Tenant      string      `json:"tenant,omitempty"`
	Version     string      `json:"version"`
	Digest      seal.Digest `json:"digest"`
	Traffic     int         `json:"traffic"` // what is left once a canary has had its share
	From        time.Time   `json:"from"`
	To          time.Time   `json:"to,omitzero"`
	Policy      seal.Digest `json:"policy"` // under which it was bound
}

// StandingAt returns a package's latest release and what ran where, at a time or, with the zero time, after every record.
func StandingAt(t Target, at time.Time) Standing {
	past, windows := t.Now(), t.Open()
	if !at.IsZero() {
		past, windows = t.Until(at), slices.DeleteFunc(slices.Clone(t.Windows), func(w *ledger.Window) bool { return !w.Covers(at) })
	}
	s := Standing{Path: t.Path, Name: t.Name(), Bindings: []InForce{}, Holds: len(past.Holds())}
	if latest := past.Latest(); latest != nil {
		s.Version, s.Digest, s.State = latest.Version, latest.Revision, past.State(latest)
	}
	for _, w := range windows {
		from, to := w.Span()
		b := InForce{w.Environment, w.Tenant, w.Version, w.Revision, w.Traffic, from, to, w.Policy}
		for _, other := range windows {
			if w.Traffic == 100 && other != w && sameSlot(other, w.Binding) {
				b.Traffic -= other.Traffic
			}
		}
		s.Bindings = append(s.Bindings, b)
	}
	return s
}

// Status is where a package stands now, and what comes next.
type Status struct {
	Standing
	Files  string     `json:"files"`            // released, new, changed, proposed, invalid or gone
	Faults []Step     `json:"faults,omitempty"` // in what is already released or kept
	Next   *Step      `json:"next,omitempty"`
	Stops  []OpenStop `json:"open_stops"`
}

// An OpenStop is a stop that no record has answered.
type OpenStop struct {
	Record  seal.Digest `json:"record"`
	Reason  stop.Reason `json:"reason"`
	Summary string      `json:"summary"`
}

// Statuses returns the status of some packages. Survey has been called.
func (r *Reader) Statuses(targets []Target) ([]Status, error) {
	restorations, err := r.restorations()
	all := []Status{}
	for _, t := range targets {
		s := r.status(t)
		s.Faults = append(restorations[t.ID], r.unfit(t)...)
		all = append(all, s)
	}
	return all, err
}

// unfit returns a step for the latest release, and for each that runs, if another record has overtaken it.
func (r *Reader) unfit(t Target) (steps []Step) {
	for _, w := range t.Open() {
		if why := r.overtaken(t, t.Release(w.Version)); why != "" {
			steps = append(steps, *r.step(t.Disable(w.Binding, "REF"), w.Binding, why+", and is still bound in "+w.Environment))
		}
	}
	if latest := t.Now().Latest(); latest != nil {
		if why := r.overtaken(t, latest); why != "" {
			steps = append(steps, *r.step(t.Command("propose"), &record.Proposal{}, why+", so it can be neither bound nor loaded; mend it first"))
		}
	}
	return steps
}

// overtaken says why a release may not run although its own state allows it, or "".
func (r *Reader) overtaken(t Target, release *ledger.Release) string {
	switch recall, rejecter := r.recall(release.Revision), r.rejecter(t.Chain, release); {
	case !t.Now().Serviceable(release):
	case recall != nil && recall.Bound:
		return fmt.Sprintf("%s binds the withdrawn %s %s", release.Version, recall.Path, recall.Version)
	case recall != nil:
		return fmt.Sprintf("%s is the same as the withdrawn %s %s", release.Version, recall.Path, recall.Version)
	case rejecter != "":
		return release.Version + " is rejected by " + rejecter
	}
	return ""
}

func (r *Reader) status(t Target) Status {
	s := Status{Standing: StandingAt(t, time.Time{}), Files: t.files(), Stops: []OpenStop{}}
	for _, stopped := range t.OpenStops() {
		s.Stops = append(s.Stops, OpenStop{stopped.Digest(), stopped.Reason, stopped.Summary})
	}
	if r.Ledger.Policy() != nil {
		s.Next = r.next(t)
	}
	return s
}

func (t Target) files() string {
	switch candidate := t.Now().Candidate(); {
	case t.Source == nil:
		return "gone"
	case t.Source.Document == nil:
		return "invalid"
	case !t.Differs():
		return "released"
	case candidate != nil && t.Is(candidate):
		return "proposed"
	case len(t.Releases) == 0:
		return "new"
	}
	return "changed"
}

func (r *Reader) step(command string, request record.Record, because string) *Step {
	return &Step{command, append([]string{}, r.Rules().Who(ledger.Rights(request)...)...), because}
}

func (r *Reader) next(t Target) *Step {
	if !t.Differs() {
		return r.refresh(t)
	}
	if found := r.survey.FindingsOf(t.Path); found.Failed() {
		return &Step{"proofleaf check", []string{}, "it has " + finding.Plural(found.Count(finding.Error), "error")}
	}
	if stopped := r.unproposable(t); stopped != nil {
		return r.step(t.Command("propose"), &record.Proposal{}, stopped.Summary+"; mend it first")
	}
	if old, found := r.namesake(t); found {
		return r.step(moveCommand(t, old), &record.Proposal{}, "it has the name of "+old.Path+", whose files are gone; if it is another package, give --new instead")
	}
	past, stopped := r.Past(t.Chain), r.Blocker(t)
	proposal := past.Candidate()
	if gaps := r.Gaps(t.Path); len(gaps) > 0 && (past.Latest() == nil || past.Latest().Revision != t.Source.Document.Digest()) {
		return &Step{"proofleaf check", []string{}, finding.Plural(len(gaps), "gap") + " would block a release; mend or waive each"}
	}
	switch {
	case stopped == nil:
		return r.step(t.Command("release"), &record.Release{}, r.outcome(t, proposal))
	case stopped.AnsweredBy == "approval":
		approvals, rejections := past.Decisions(proposal, r.Rules())
		if len(rejections) > 0 {
			return r.step(t.Command("propose"), &record.Proposal{}, stopped.Summary+"; mend it first")
		}
		return &Step{t.Command("approve"), past.Approvers(proposal, approvals, r.Rules()), stopped.Summary}
	case stopped.AnsweredBy == "evaluation":
		return r.retest(t, stopped)
	}
	return r.step(t.Command("propose"), &record.Proposal{}, stopped.Summary)
}

func (r *Reader) retest(t Target, stopped *stop.Stop) *Step {
	if len(stopped.Evidence) > 0 && stopped.Disposition == stop.HumanDecision {
		digest, _ := seal.ParseDigest(stopped.Evidence[0]) // a guard wrote it
		if e := r.Ledger.Find(digest).(*record.Evidence); e.Verdict == record.Pass {
			others := slices.DeleteFunc(t.Now().Approvers(t.Now().Proposed(e.Revision), nil, r.Rules()), func(id string) bool { return id == e.Actor })
			return &Step{t.Command("approve", "--accept-evidence"), others, stopped.Summary}
		}
	}
	return r.step(t.Command("evaluate", "--suite", ledger.Quote(stopped.Suite)), &record.Evidence{}, stopped.Summary)
}

func (r *Reader) outcome(t Target, proposal *record.Proposal) string {
	var release record.Release
	if t.Version = ""; t.Now().IsEdition(proposal) {
		return "it is approved, as a new edition of " + t.Now().Latest().Version
	} else if r.Number(t, &release) != nil {
		return "it is approved"
	}
	return fmt.Sprintf("it is approved, and would be %s (%s)", release.Version, release.Class)
}

// refresh returns the step that renews the latest release's evidence, if any of it has stopped counting.
func (r *Reader) refresh(t Target) *Step {
	past := r.Past(t.Chain)
	if latest := past.Latest(); t.Source != nil && past.Serviceable(latest) {
		approvals, _ := past.Standing(latest, r.Rules())
		proposal := t.ProposalOf(&latest.Publication)
		if stopped := cmp.Or(past.Untested(proposal, approvals), r.otherBuild(t, proposal, "")); stopped != nil {
			return r.retest(t, stopped)
		}
	}
	return nil
}

// PolicyStep returns what would put proofleaf.yaml in force, or nil if it is.
func (r *Reader) PolicyStep() *Step {
	current, today, changes := r.Ledger.Policy(), r.Workspace.Rules(), r.PolicyChanges()
	switch {
	case current == nil && len(today.Principals) == 0:
		return &Step{"proofleaf keygen FILE", []string{}, "proofleaf.yaml lists no principals; add at least two, each with a key, and run proofleaf policy"}
	case current == nil:
		return &Step{"proofleaf policy", append([]string{}, today.Who(authority.Administer)...), "no policy is recorded"}
	case len(changes) == 0:
		return nil
	}
	past := r.Governance().Now()
	if proposal := past.PolicyProposal(current, today); proposal != nil {
		if stopped := past.PolicyReady(proposal, &current.Rules); stopped != nil {
			approvals, _ := past.PolicyDecisions(proposal, &current.Rules)
			return &Step{"proofleaf approve --policy", ledger.PolicyApprovers(proposal, approvals, &current.Rules), stopped.Summary}
		}
	}
	return &Step{"proofleaf policy", current.Who(authority.Administer), "proofleaf.yaml differs from the recorded policy in " + finding.Plural(len(changes), "way")}
}
