package lifecycle

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/cache"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Annotate adds a dated note to each package, or to one of its releases. answers names a stop, by the start of its digest.
func (s *Session) Annotate(selection Selection, request record.Annotation, answers string) error {
	return s.Each(selection, &record.Annotation{}, func(t Target) (err error) {
		r := request
		if len(t.Proposals()) == 0 && !t.Named {
			return nil
		}
		if r.Version, r.Revision, err = t.optionalRelease(); err != nil {
			return err
		}
		if answers != "" {
			i := slices.IndexFunc(t.OpenStops(), func(s *record.Stop) bool { return strings.HasPrefix(s.Digest().String(), answers) })
			if i < 0 {
				return fmt.Errorf("%s has no open stop %s; proofleaf status lists those that it has", t.Path, answers)
			}
			r.Answers = record.Digests(t.OpenStops()[i : i+1])
		}
		return s.Append(t, &r)
	})
}

func (t Target) optionalRelease() (version string, revision seal.Digest, err error) {
	if t.Version == "" {
		return "", revision, nil
	}
	release, err := t.release()
	if err != nil {
		return "", revision, err
	}
	return release.Version, release.Revision, nil
}

// Hold places or lifts a legal hold on each package, or on one of its releases.
func (s *Session) Hold(selection Selection, request record.Hold) error {
	frozen := s.frozenPaths()
	return s.Each(selection, &record.Hold{}, func(t Target) (err error) {
		r := request
		if r.Version, r.Revision, err = t.optionalRelease(); err != nil {
			return err
		}
		stands := slices.ContainsFunc(t.Now().Holds(), r.Replaces)
		switch {
		case !t.Named && !stands && (r.Action == record.Lift || len(t.Proposals()) == 0 && !slices.Contains(frozen, t.Path)):
			return nil
		case r.Action == record.Lift && !stands:
			return fmt.Errorf("%s has no such hold; %s shows those that it has", t.Path, t.Command("log"))
		case r.Action == record.Place && stands:
			return s.pass(t, "is already under that hold")
		}
		return s.Append(t, &r)
	})
}

// HandOver passes a duty for each package to a principal.
func (s *Session) HandOver(selection Selection, request record.HandOver) error {
	return s.Each(selection, &record.HandOver{}, func(t Target) error {
		r := request
		if r.From = t.Now().Accountable(r.Duty); r.From == r.To || len(t.Proposals()) == 0 && !t.Named {
			return s.pass(t, "is already with %s", r.To)
		}
		return s.Append(t, &r)
	})
}

// Dispose removes a revision's content and leaves a tombstone. The revision is a named version, or a proposal whose
// digest starts as given. A sweep takes every revision that nothing keeps.
func (s *Session) Dispose(selection Selection, digest, rationale string) error {
	claims, err := s.claims()
	if err != nil {
		return err
	}
	err = s.Each(selection, &record.Disposition{}, func(t Target) error {
		revisions, err := t.disposable(digest)
		for _, revision := range revisions {
			if err = s.dispose(t, revision, rationale, claims); err != nil {
				break
			}
		}
		return err
	})
	s.after = append(s.after, func() error { return s.sweep(claims) })
	return err
}

func (t Target) disposable(digest string) (revisions []seal.Digest, err error) {
	if t.Version != "" {
		_, revision, err := t.optionalRelease()
		if err != nil {
			return nil, err
		}
		return []seal.Digest{revision}, nil
	}
	for _, p := range t.Proposals() {
		if strings.HasPrefix(p.Revision.String(), digest) && !slices.Contains(revisions, p.Revision) {
			revisions = append(revisions, p.Revision)
		}
	}
	if t.Named && (digest == "" || len(revisions) != 1) {
		return nil, fmt.Errorf("name one revision of %s, by its version or with --digest", t.Path)
	}
	return revisions, nil
}

func (s *Session) dispose(t Target, revision seal.Digest, rationale string, claims []claim) error {
	past := s.Past(t.Chain)
	if past.Disposition(revision) != nil {
		return s.pass(t, "%s is already disposed of", record.Short(revision))
	}
	r := &record.Disposition{Header: record.Header{Revision: revision}, Rationale: rationale, RetainedUntil: past.RetainedUntil(revision, s.Rules())}
	for _, release := range t.Releases {
		if release.Revision == revision {
			r.Version = release.Version
		}
	}
	err := s.Judge(t, r)
	if h := claimOn(claims, t.Chain, revision); err == nil && h != nil {
		err = s.Refuse(t, r, h.refusal())
	}
	if use := s.use(t, revision); err == nil && use != "" {
		err = s.Refuse(t, r, ledger.Referenced(nil, use))
	}
	if err != nil && !t.Named {
		return nil
	} else if err != nil {
		return err
	}
	return s.Append(t, r)
}

// use says what, beyond its own chain, still needs a revision, or "".
func (s *Session) use(t Target, revision seal.Digest) string {
	if t.Source != nil && t.Source.Document != nil && t.Source.Document.Digest() == revision {
		return "what the working tree holds"
	}
	for _, c := range s.Ledger.Packages() {
		frozen := c.Now().Frozen()
		if candidate := c.Now().Candidate(); candidate != nil {
			frozen = append(frozen, candidate.Frozen...)
		}
		if slices.ContainsFunc(frozen, func(f record.Frozen) bool { return f.Revision == revision }) {
			return "bound by a retained revision of another package"
		}
	}
	return ""
}

// sweep removes the objects of every disposed revision that nothing else uses and no hold covers, so it also ends a run that was cut short.
// Prose that was published is part of a record, and stays.
func (s *Session) sweep(claims []claim) error {
	kept, held, gone, blobs := map[seal.Digest]bool{}, map[seal.Digest]bool{}, map[seal.Digest]bool{}, map[seal.Hash]bool{}
	for _, c := range s.Ledger.Packages() {
		for _, p := range c.Proposals() {
			retained := c.Now().Disposition(p.Revision) == nil
			claimed := slices.ContainsFunc(claims, func(h claim) bool { return h.needs(c, p) })
			for _, digest := range objects(p) {
				gone[digest], kept[digest], held[digest] = true, kept[digest] || retained, held[digest] || claimed
			}
		}
		for _, r := range c.Records {
			if d, ok := r.(*record.Documentation); ok {
				kept[d.Proposed] = true
			}
		}
	}
	var trees []seal.Digest
	for digest := range gone {
		d, err := s.Store.Revision(digest)
		if err != nil && kept[digest] {
			return err // its blobs are not known, so none is safe to remove
		} else if err != nil {
			continue
		}
		for hash := range d.Blobs {
			blobs[hash] = blobs[hash] || kept[digest] || held[digest]
		}
		if !kept[digest] && !held[digest] {
			trees = append(trees, digest)
		}
	}
	maps.DeleteFunc(blobs, func(_ seal.Hash, used bool) bool { return used })
	removed, err := s.Store.Remove(trees, slices.Collect(maps.Keys(blobs)))
	if removed > 0 {
		cache.Clear() // it holds their text as pages
		s.Notes = append(s.Notes, fmt.Sprintf("Removed %s from ledger/objects. Git history, and every site or pack already built, still holds them", finding.Plural(removed, "file")))
	}
	return err
}
