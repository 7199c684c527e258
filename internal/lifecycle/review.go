package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/diff"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// A Review is all that a proposal changes, read from the ledger's own copies.
type Review struct {
	Path      string             `json:"path"`
	Revision  seal.Digest        `json:"revision"`
	Author    string             `json:"author"`
	Rationale string             `json:"rationale,omitempty"`
	Since     string             `json:"since,omitempty"`      // the version that it follows
	MovedFrom string             `json:"moved_from,omitempty"` // which changes the path rules that cover it
	Parts     []diff.Package     `json:"parts"`                // the revision, its prose, and what is frozen with it
	Results   []*record.Evidence `json:"results"`
}

// A pair is two states of one document. Either may be absent.
type pair struct {
	label         string
	before, after seal.Digest
}

func (s *Session) review(t Target, proposal *record.Proposal) (*Review, error) {
	r := &Review{Path: proposal.Path, Revision: proposal.Revision, Author: proposal.Actor, Rationale: proposal.Rationale, Results: t.Now().Results(proposal.Revision)}
	base := &record.Proposal{Path: proposal.Path}
	if published, ok := s.Ledger.Find(proposal.Base).(interface{ Published() *record.Publication }); ok {
		base, r.Since = t.ProposalOf(published.Published()), published.Published().Version
	}
	if base.Path != proposal.Path {
		r.MovedFrom = base.Path
	}
	if t.Now().Disposition(base.Revision) != nil {
		base = &record.Proposal{}
	}
	for _, p := range pairs(base, proposal) {
		parts, err := s.compare(p)
		if err != nil {
			return nil, err
		}
		r.Parts = append(r.Parts, parts...)
	}
	return r, nil
}

func pairs(base, proposal *record.Proposal) []pair {
	all := []pair{{proposal.Path, base.Revision, proposal.Revision}, {"documentation of " + proposal.Path, base.Documentation, proposal.Documentation}}
	for _, frozen := range proposal.Frozen {
		p := pair{label: frozen.Path, after: frozen.Revision}
		if i := slices.IndexFunc(base.Frozen, func(f record.Frozen) bool { return f.Path == frozen.Path }); i >= 0 {
			p.before = base.Frozen[i].Revision
		}
		all = append(all, p)
	}
	return slices.DeleteFunc(all, func(p pair) bool { return p.before == p.after })
}

func (r *Reader) compare(p pair) ([]diff.Package, error) {
	before, err1 := r.stored(p.before)
	after, err2 := r.stored(p.after)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	// Against an empty document every field shows as added, so that the approver sees all of a new one.
	empty := &document.Document{Schema: cmp.Or(after, before).Schema, Root: seal.NewFields()}
	if before != nil && after != nil && before.Schema != after.Schema {
		before = nil
	}
	side := func(d *document.Document) diff.Side {
		return diff.Side{Packages: map[string]*document.Document{p.label: cmp.Or(d, empty)}}
	}
	report, err := diff.Compare(side(before), side(after))
	if err != nil {
		return nil, err
	}
	for i := range report.Packages {
		part := &report.Packages[i]
		part.Before, part.After = p.before, p.after
		part.Changes = slices.DeleteFunc(part.Changes, func(d diff.Difference) bool {
			return before == nil && (string(d.After) == "[]" || string(d.After) == "{}")
		})
		if err := quoteNewFiles(part.Changes, after); err != nil {
			return nil, err
		}
	}
	return report.Packages, nil
}

// quoteNewFiles adds the text of each added file, which a diff only names.
func quoteNewFiles(changes []diff.Difference, after *document.Document) error {
	for i, d := range changes {
		if d.Kind != change.Added || !strings.HasPrefix(d.Pointer, "/files/") {
			continue
		}
		content, err := after.Blobs.Joined(after.Root.At(d.Pointer).Get("content"))
		if err != nil {
			return err
		}
		if content != nil && text.Is(content) {
			changes[i].Text = "+" + strings.ReplaceAll(strings.TrimSuffix(string(content), "\n"), "\n", "\n+") + "\n"
		}
	}
	return nil
}

func (r *Reader) stored(digest seal.Digest) (*document.Document, error) {
	if digest == (seal.Digest{}) {
		return nil, nil
	}
	d, err := r.Store.Revision(digest)
	if err == nil && d.Schema.Name == "documentation" {
		d.Root = record.Prose(d.Root)
	}
	return d, err
}
