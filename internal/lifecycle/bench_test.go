package lifecycle

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/proofleaf/proofleaf/internal/attestation"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// longHistory gives 12 skills 10,000 records between them, a release in every five, and leaves a change to one approved.
// A restricted term has the echo check read every one of those releases.
func longHistory(b *testing.B) *team {
	t := newTeam(b, "defaults: {visibility: public, confidentiality: public}", "terms: [{text: Northmere Re, visibility: regulator}]")
	t.as("ada", func(s *Session) error {
		for round := 0; len(s.Records) < 10_000; round++ {
			for i := range 12 {
				t.edit(fmt.Sprint("skill-", i), fmt.Sprint("Round ", round, "."))
			}
			s.tree = nil
			targets, err := s.Targets()
			t.check(err)
			for _, target := range targets {
				t.cycle(s, target, round)
			}
		}
		t.flush(s)
		return nil
	})
	t.edit("skill-0", "The last.")
	t.as("ada", propose)
	t.as("ben", approve)
	return t
}

// flush writes a session's records without the syncs, which would take minutes.
func (t *team) flush(s *Session) {
	for _, r := range s.Records {
		t.write(fmt.Sprintf("ledger/packages/%s/%s.json", r.Head().Package, r.Head().Digest().Hex()), string(record.Encode(r)))
	}
	s.Records = nil
}

// keep does the same for a document.
func (t *team) keep(d *document.Document) {
	t.write("ledger/objects/trees/"+d.Digest().Hex()+".json", string(d.Root.AppendJSON(nil)))
	for hash, blob := range d.Blobs {
		content, err := blob.Bytes()
		t.check(err)
		t.write("ledger/objects/blobs/"+hash.String(), string(content))
	}
}

// cycle releases and binds a package as it stands.
func (t *team) cycle(s *Session, target Target, round int) {
	add := func(name string, r record.Record) {
		s.Key = t.keys[name]
		t.check(s.Judge(target, r))
		t.check(s.stage(r))
	}
	t.keep(target.Source.Document)
	proposal, latest := describe(target.Source, nil), target.Now().Latest()
	proposal.Base = target.Now().Base()
	about := record.Header{Revision: proposal.Revision}
	add("ada", proposal)
	approval := &record.Approval{Header: about, Proposal: proposal.Digest(), Decision: record.Approved}
	add("ben", approval)
	r := &record.Release{Class: record.Initial, ApprovalsNeeded: 1, Retention: "P10Y"}
	r.Publication = record.Publication{Header: about, Version: fmt.Sprint("1.0.", round), Proposal: proposal.Digest(), Approvals: []seal.Digest{approval.Digest()}}
	if latest != nil {
		r.Class, r.Supersedes, r.DerivedFrom = "patch", latest.Version, latest.Revision
		r.Changes = []record.Change{{Pointer: "/files/0/content", Kind: "changed", Class: "patch"}}
	}
	attested := &record.Attestation{Header: about, Version: r.Version, Envelope: attestation.Release(t.keys["ops"], target.Path, r.Version, r.Revision, r.Proposal, s.Now)}
	add("ops", attested)
	r.Attestation = attested.Digest()
	add("ops", r)
	add("ops", &record.Binding{Header: about, Action: record.Bind, Version: r.Version, Environment: "staging", Strategy: "full", Traffic: 100, Approvals: r.Approvals})
}

func BenchmarkTenThousandRecords(b *testing.B) {
	t := longHistory(b)
	b.Run("status", func(b *testing.B) {
		for b.Loop() {
			r, err := Read(t.workspace())
			t.check(err)
			_, err = r.Survey()
			t.check(err)
			targets, err := r.Targets()
			t.check(err)
			all, err := r.Statuses(targets)
			t.check(err)
			if next := all[0].Next; next.Command != "proofleaf release skill-0" {
				b.Fatal(next)
			}
		}
	})
	b.Run("release", func(b *testing.B) {
		for b.Loop() {
			written := t.as("ops", release).Records
			if len(written) != 2 {
				b.Fatal(written)
			}
			for _, r := range written {
				t.check(os.Remove(filepath.Join(t.dir, r.Head().File)))
			}
		}
	})
}
