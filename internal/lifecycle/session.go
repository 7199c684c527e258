// Package lifecycle holds the verbs that add to a ledger. A verb drafts records, and the ledger's guards judge them.
//
// A command stages all its records in memory and writes them only if none is refused. They are written parents first,
// and one that needs others, such as a release, comes last and is what gives them effect.
package lifecycle

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/ledger/store"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// A Reader is a workspace with its replayed ledger.
type Reader struct {
	Workspace *workspace.Workspace
	Store     *store.Store
	Ledger    *ledger.Ledger
	Now       time.Time

	tree    *load.Tree
	survey  *build.Survey
	recalls *store.Recalls
	gone    []Target // released packages that have no files
}

// Read replays a workspace's ledger, for a command that adds nothing to it.
func Read(w *workspace.Workspace) (*Reader, error) {
	r := &Reader{Workspace: w, Store: store.At(w.Dir)}
	defer r.Store.Share()()
	return r, r.replay()
}

func (r *Reader) replay() (err error) {
	var found finding.List
	if r.Ledger, found = r.Store.Replay(); found.Failed() {
		return r.Locate(conflict(found))
	}
	r.recalls = nil
	r.Now, err = workspace.Clock()
	return err
}

// Locate gives the findings in an error paths that open from the current folder.
func (r *Reader) Locate(err error) error {
	if failure, ok := errors.AsType[*finding.Failure](err); ok {
		return r.Workspace.Locate(failure.Findings).Err()
	}
	return err
}

// Rules returns the recorded rules, less whatever proofleaf.yaml has taken away since. Without a policy, nobody may act.
func (r *Reader) Rules() *authority.Rules {
	if p := r.Ledger.Policy(); p != nil {
		return p.Within(r.Workspace.Rules())
	}
	return &authority.Rules{ApprovalsNeeded: 1}
}

// Past returns a chain as a record made now would see it.
func (r *Reader) Past(c *ledger.Chain) ledger.Past { return c.At(r.Now) }

// Options say who acts, and how.
type Options struct {
	Command string
	Key     signature.PrivateKey
	DryRun  bool
}

// A Session is one command's hold on a ledger.
type Session struct {
	*Reader
	Options
	Records []record.Record // those that the command adds
	Notes   []string        // what it had no need to do, for a person

	due     []*load.Package // what it proposes or publishes
	objects []*document.Document
	after   []func() error
}

// Run locks and replays the ledger, lets act stage records, and then writes them. If act returns a *Refusal, it writes
// the record of that stop and nothing else. The error then unwraps to a *stop.Stop.
func Run(w *workspace.Workspace, options Options, act func(*Session) error) (*Session, error) {
	s := &Session{Reader: &Reader{Workspace: w, Store: store.At(w.Dir)}, Options: options}
	unlock, err := s.lock()
	if err != nil {
		return s, err
	}
	defer unlock()
	if err := s.replay(); err != nil {
		return s, err
	}
	err = act(s)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return s, s.recordStop(refusal)
	}
	if err == nil {
		err = s.commit()
	}
	return s, s.Locate(err)
}

func (s *Session) lock() (unlock func(), err error) {
	if s.DryRun {
		return s.Store.Share(), nil
	}
	return s.Store.Lock()
}

func (s *Session) commit() error {
	if s.DryRun {
		return nil
	}
	for _, d := range s.objects {
		if err := s.Store.Keep(d); err != nil {
			return err
		}
	}
	for _, r := range s.Records {
		if err := s.Store.Append(r); err != nil {
			return err
		}
	}
	for _, finish := range s.after {
		if err := finish(); err != nil {
			return err
		}
	}
	return nil
}

// rulesFor returns the rules that judge a chain's records. The policy answers to what is recorded alone, so that a
// principal can approve the change that replaces their own key.
func (s *Session) rulesFor(c *ledger.Chain) *authority.Rules {
	if c.ID != record.Governance {
		return s.Rules()
	}
	if p := s.Ledger.Policy(); p != nil {
		return &p.Rules
	}
	return s.Workspace.Rules()
}

// draft fills in the header of a record that would follow a chain's heads.
func (s *Session) draft(c *ledger.Chain, r record.Record) {
	h := r.Head()
	h.Name, h.Package, h.Parents = strconv.Itoa(len(c.Records)+1), c.ID, c.Heads()
	h.RecordedAt, h.Signer = s.Now, s.Key.Public()
	if h.At.IsZero() {
		h.At = s.Now
	}
	if p := s.Ledger.Policy(); p != nil {
		h.Policy = p.Digest()
	}
	if p := s.rulesFor(c).Holder(h.Signer); p != nil {
		h.Actor, h.ActorRole, h.ActorName = p.ID, p.Role, p.Name
	}
}

// Authorise refuses a key that may not make a record like r. A verb calls it before it looks at anything else.
func (s *Session) Authorise(t Target, r record.Record) error {
	s.draft(t.Chain, r)
	stopped := ledger.Authorise(r, s.rulesFor(t.Chain))
	if _, first := r.(*record.Policy); stopped != nil && s.Ledger.Policy() == nil && !first {
		stopped.Summary = "no policy is recorded, so no key has any right"
		stopped.Unblock = "list the principals in proofleaf.yaml, and have one with the right to administer run `proofleaf policy`"
	}
	return s.Refuse(t, r, stopped)
}

// Judge returns the refusal that Append would, and stages nothing.
func (s *Session) Judge(t Target, r record.Record) error {
	if err := s.Authorise(t, r); err != nil {
		return err
	}
	past := s.Past(t.Chain)
	stopped := past.Judge(r, s.rulesFor(t.Chain))
	// Replay goes by the recorded rules alone, so they must agree.
	if p := s.Ledger.Policy(); stopped == nil && p != nil {
		stopped = past.Judge(r, &p.Rules)
	}
	return s.Refuse(t, r, stopped)
}

// Append judges a record, fills in its header, seals and signs it, and stages it.
func (s *Session) Append(t Target, r record.Record) error {
	if err := s.Judge(t, r); err != nil {
		return err
	}
	h := r.Head()
	for _, stopped := range t.OpenStops() {
		if s.answers(t, r, stopped) && !slices.Contains(h.Answers, stopped.Digest()) {
			h.Answers = append(h.Answers, stopped.Digest())
		}
	}
	if err := screen(r); err != nil {
		return err
	}
	return s.stage(r)
}

func (s *Session) stage(r record.Record) error {
	if err := record.Seal(r, s.Workspace.Salt, s.Key); err != nil {
		return err
	}
	s.Ledger.Add(r)
	s.Records = append(s.Records, r)
	return nil
}

// screen keeps credentials and invisible text out of a record, which can never be edited.
func screen(r record.Record) error {
	switch r.(type) {
	case *record.Release, *record.Edition, *record.Attestation, *record.Documentation, *record.Policy:
		return nil // nothing in these is typed, or it has been checked where it was
	}
	value, err := data.From(r, finding.Top("the command line"))
	if err != nil {
		return err
	}
	return check.Content(nil, value, nil).Err()
}
