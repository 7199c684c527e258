package lifecycle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// A scene has the skill "one" released, and a change to it proposed; and the skill "two" approved.
type scene struct {
	*team
	released *record.Release
	proposal *record.Proposal
	approval *record.Approval // of "two"
}

func newScene(t *testing.T) *scene {
	s := &scene{team: newTeam(t)}
	s.edit("one", "First.")
	s.as("ada", propose)
	s.as("ben", approve)
	s.released = newest[*record.Release](s.as("ops", release))
	s.edit("two", "Other.")
	s.as("ada", propose)
	s.approval = newest[*record.Approval](s.as("ben", approve))
	s.edit("one", "Second.")
	s.proposal = newest[*record.Proposal](s.as("ada", propose))
	return s
}

func (s *scene) decision() *record.Approval {
	return &record.Approval{Header: record.Header{Revision: s.proposal.Revision}, Proposal: s.proposal.Digest(), Decision: record.Approved}
}

// release forces an attested release of the proposal, as alter leaves it.
func (s *scene) release(alter func(*record.Release)) {
	r := &record.Release{Class: "patch", Supersedes: "1.0.0", DerivedFrom: s.released.Revision, ApprovalsNeeded: 1, Retention: "P10Y"}
	r.Revision, r.Proposal, r.Version, r.Approvals = s.proposal.Revision, s.proposal.Digest(), "1.0.1", []seal.Digest{}
	alter(r)
	a := &record.Attestation{Header: record.Header{Revision: r.Revision}, Version: r.Version, Envelope: s.keys["ops"].Envelop("t", nil)}
	s.force("ops", "one", a, nil)
	r.Attestation = a.Digest()
	s.force("ops", "one", r, nil)
}

func (s *scene) approved(alter func(*record.Release)) {
	a := s.decision()
	s.force("ben", "one", a, nil)
	s.release(func(r *record.Release) { r.Approvals = []seal.Digest{a.Digest()}; alter(r) })
}

func (s *scene) rewrite(r record.Record, old, changed string) {
	name := filepath.Join(s.dir, r.Head().File)
	raw, err := os.ReadFile(name)
	if s.check(err); !bytes.Contains(raw, []byte(old)) {
		s.Fatalf("%s does not hold %s", name, old)
	}
	s.check(os.WriteFile(name, bytes.Replace(raw, []byte(old), []byte(changed), 1), 0o666))
}

func (s *scene) widerPolicy() *record.Policy {
	rules := s.workspace().Rules()
	rules.Principals = append(rules.Principals, authority.Principal{ID: "eve", Keys: []signature.PublicKey{s.keys["eve"].Public()}, Rights: []authority.Right{authority.Approve}})
	return &record.Policy{Rules: *rules, Status: record.Enacted}
}

func TestReplayCatches(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(*scene)
		want   string // nothing, where the ledger is sound
	}{
		"a sound release made by hand": {func(s *scene) { s.approved(func(*record.Release) {}) }, ""},
		"an edit":                      {func(s *scene) { s.rewrite(s.released, `"1.0.0"`, `"9.0.0"`) }, "it was edited"},
		"a signed field withheld": {func(s *scene) {
			n := s.released.Tree.Get("approvals")
			s.rewrite(s.released, string(n.AppendJSON(nil)), string(n.Withhold().AppendJSON(nil)))
		}, "has been withheld"},
		"a removed parent": {func(s *scene) { s.check(os.Remove(filepath.Join(s.dir, s.released.File))) }, "is missing"},
		"a removed head that a policy had seen": {func(s *scene) {
			s.as("ada", func(s *Session) error { s.Workspace.Settings.Retention.Period = "P20Y"; return s.Policy("") })
			s.check(os.Remove(filepath.Join(s.dir, s.proposal.File)))
		}, "which this policy had seen, is missing"},
		"another's name on a stranger's key": {func(s *scene) { s.force("eve", "one", s.decision(), func(h *record.Header) { h.Actor = "ben" }) }, "not signed by any key"},
		"another's name on one's own key":    {func(s *scene) { s.force("ada", "one", s.decision(), func(h *record.Header) { h.Actor = "ben" }) }, "not signed by any key"},
		"a key without the right":            {func(s *scene) { s.force("ops", "one", s.decision(), nil) }, "ops has no right to approve"},
		"a self-approval":                    {func(s *scene) { s.force("ada", "one", s.decision(), nil) }, "ada proposed this revision"},
		"a release with no approval":         {func(s *scene) { s.release(func(*record.Release) {}) }, "has 0 of the 1 approval"},
		"a release on another package's approval": {func(s *scene) {
			s.release(func(r *record.Release) { r.Approvals = []seal.Digest{s.approval.Digest()} })
		}, "has 0 of the 1 approval"},
		"a release of something else":   {func(s *scene) { s.approved(func(r *record.Release) { r.Revision = s.approval.Revision }) }, "other than what was proposed"},
		"a version pointed elsewhere":   {func(s *scene) { s.approved(func(r *record.Release) { r.Version = "1.0.0" }) }, "needs the version 1.0.1 or higher"},
		"a retention that is cut short": {func(s *scene) { s.approved(func(r *record.Release) { r.Retention = "P1D" }) }, "misstates the policy"},
		"a major change as a patch": {func(s *scene) {
			s.approved(func(r *record.Release) {
				r.Changes = []record.Change{{Pointer: "/allowed_tools", Kind: "changed", Class: "major"}}
			})
		}, "the class of its changes"},
		"a parent in another package": {func(s *scene) {
			s.force("ben", "one", s.decision(), func(h *record.Header) { h.Parents = []seal.Digest{s.approval.Digest()} })
		}, "belongs to another package"},
		"a decision on another package's proposal": {func(s *scene) { s.force("ben", "two", s.decision(), nil) }, "no proposal of this package"},
		"a history from another workspace": {func(s *scene) {
			other := newTeam(s)
			other.edit("three", "Foreign.")
			other.as("ada", propose)
			s.check(os.CopyFS(filepath.Join(s.dir, "ledger/packages"), os.DirFS(filepath.Join(other.dir, "ledger/packages"))))
		}, "this ledger never put in force"},
		"a first policy from another workspace": {func(s *scene) {
			s.check(os.CopyFS(filepath.Join(s.dir, "ledger/policy"), os.DirFS(filepath.Join(newTeam(s).dir, "ledger/policy"))))
		}, "both a first policy"},
		"an approver added alone": {func(s *scene) { s.force("ada", "", s.widerPolicy(), nil) }, "on one person's word"},
		"a policy that nobody approved": {func(s *scene) {
			proposed, enacted := s.widerPolicy(), s.widerPolicy()
			proposed.Status = record.Proposed
			s.force("ada", "", proposed, nil)
			enacted.Proposal = proposed.Digest()
			s.force("ada", "", enacted, nil)
		}, "the policy has 0 of the 1 approval"},
		"a revoked key that names the old policy": {func(s *scene) {
			s.as("ada", func(s *Session) error {
				s.Workspace.Settings.Principals = slices.Delete(s.Workspace.Settings.Principals, 2, 3)
				return s.Policy("")
			})
			s.force("ops", "one", &record.Binding{Action: record.Disable, Environment: "staging", Incident: "I-1"}, func(h *record.Header) { h.Actor, h.Policy = "ops", s.released.Policy })
		}, "names an old policy"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			c.damage(s)
			if _, err := Read(s.workspace()); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

// A command writes its files one by one, so being killed leaves some first few of them.
func TestEveryPartOfAReleaseIsNoneOrAll(t *testing.T) {
	s := newScene(t)
	s.as("ben", approve)
	written := s.as("ops", release).Records
	for kept := len(written) - 1; kept >= 0; kept-- {
		s.check(os.Remove(filepath.Join(s.dir, written[kept].Head().File)))
		again := &team{t, t.TempDir(), s.keys}
		s.check(os.CopyFS(again.dir, os.DirFS(s.dir)))
		again.write("ledger/.partial", `{"format": "proofl`)
		var versions []string
		for _, c := range again.as("ops", release).Ledger.Packages() {
			for _, r := range c.Releases {
				versions = append(versions, fmt.Sprint(c.Path, "@", r.Version, "×", len(r.Publications)))
			}
		}
		if got, want := strings.Join(versions, " "), "one@1.0.0×1 one@1.0.1×1 two@1.0.0×1"; got != want {
			t.Errorf("after %d files: got %s, want %s", kept, got, want)
		}
	}
}

func FuzzDecodeRecord(f *testing.F) {
	t := newTeam(f)
	t.edit("one", "First.")
	for _, s := range []*Session{t.as("ada", propose), t.as("ben", approve), t.as("ops", release)} {
		for _, r := range s.Records {
			f.Add(record.Encode(r))
			f.Add(bytes.Replace(record.Encode(r), []byte("{"), []byte(`{"Document": 1,`), 1))
		}
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		var file struct {
			Digest   string
			Document seal.Node
		}
		if json.Unmarshal(raw, &file) == nil { // without its new digest, no edit would get past the first check
			raw = bytes.Replace(raw, []byte(file.Digest), []byte(file.Document.Digest().String()), 1)
		}
		r, err := record.Decode(raw)
		if err != nil {
			return
		}
		written := record.Encode(r)
		if again, err := record.Decode(written); err != nil || !reflect.DeepEqual(again, r) {
			t.Errorf("a record that was read reads otherwise once it is written: %v", err)
		}
		var was, is map[string]any
		if err := errors.Join(json.Unmarshal(bytes.TrimPrefix(raw, []byte("\ufeff")), &was), json.Unmarshal(written, &is)); err != nil {
			t.Fatalf("another reader would refuse it: %v", err)
		}
		delete(was, "signatures") // which count only if they verify
		if delete(is, "signatures"); !reflect.DeepEqual(was, is) {
			t.Errorf("another reader sees\n%v\nin place of\n%v", was, is)
		}
	})
}
