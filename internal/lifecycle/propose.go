package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/record"
)

// Propose puts forward each package as its files stand. movedFrom names the history that a moved package continues.
func (s *Session) Propose(selection Selection, rationale, movedFrom string) error {
	if _, err := s.Survey(); err != nil {
		return err
	}
	return s.publishing(selection, &record.Proposal{}, func(t Target) (err error) {
		if movedFrom != "" {
			if t.Chain, err = s.continued(t, movedFrom); err != nil {
				return err
			}
		}
		return s.propose(t, rationale)
	})
}

// publishing is Each for a verb that leads to publication. It fails on what would make the next build fail.
func (s *Session) publishing(selection Selection, request record.Record, do func(Target) error) error {
	if err := s.Each(selection, request, do); err != nil || len(s.due) == 0 {
		return err
	}
	var dependencies []*load.Package
	for _, p := range s.due {
		dependencies = append(dependencies, s.dependencies(p)...)
	}
	echoes, err := s.survey.Forecast(s.Ledger, s.due, dependencies)
	return cmp.Or(err, echoes.Err())
}

// continued returns the chain of a package whose files are gone from one path, and stand at the target's.
func (s *Session) continued(t Target, from string) (*ledger.Chain, error) {
	all, err := s.Targets()
	if err != nil {
		return nil, err
	}
	old, err := s.resolve(slices.DeleteFunc(all, func(t Target) bool { return t.Source != nil }), from)
	switch {
	case err != nil:
		return nil, fmt.Errorf("--moved-from names no package that the ledger has and the working tree lacks: %w", err)
	case len(t.Proposals()) > 0:
		return nil, fmt.Errorf("%s has a history of its own", t.Path)
	}
	return old.Chain, nil
}

func (s *Session) propose(t Target, rationale string) error {
	if t.Source == nil && t.Named {
		return fmt.Errorf("%s is in the ledger, but its files are gone; if they moved, propose the new path with --moved-from", t.Path)
	} else if t.Source == nil {
		return nil
	}
	past, candidate := s.Past(t.Chain), t.Now().Candidate()
	if !t.Differs() {
		return s.pass(t, "is the same as %s", past.Latest().Version)
	}
	dependencies := s.dependencies(t.Source)
	if err := s.faults(t.Source, dependencies, false); err != nil {
		return err
	}
	s.due = append(s.due, t.Source)
	for _, p := range append(dependencies, t.Source) {
		s.objects = append(s.objects, p.Document)
	}
	if t.Source.Documentation != nil {
		s.objects = append(s.objects, t.Source.Documentation)
	}
	if candidate != nil && t.Is(candidate) && candidate.Base == past.Base() {
		return s.pass(t, "is already proposed as it stands")
	}
	proposal := describe(t.Source, dependencies)
	proposal.Base, proposal.Rationale = past.Base(), rationale
	return s.Append(t, proposal)
}

func describe(p *load.Package, dependencies []*load.Package) *record.Proposal {
	r := &record.Proposal{PackageName: p.Document.Name(), Path: p.Path, Collection: p.Collection, Documentation: document.DigestOf(p.Documentation), Suites: suites(p.Document)}
	r.Revision = p.Document.Digest()
	if rung, ok := audience.ParseRung(p.Document.Root.Get("visibility").Text()); ok {
		r.Visibility = &rung
	}
	for _, other := range dependencies {
		r.Frozen = append(r.Frozen, record.Frozen{Path: other.Path, Revision: document.DigestOf(other.Document)})
	}
	return r
}

func suites(d *document.Document) (names []string) {
	for _, suite := range d.Root.Get("suites").Elements() {
		names = append(names, suite.Get("name").Text())
	}
	return names
}

// dependencies returns the packages that one binds or lies within, and theirs in turn.
func (r *Reader) dependencies(p *load.Package) []*load.Package {
	all := []*load.Package{p}
	for i := 0; i < len(all); i++ {
		bound := bindings(all[i].Document)
		for _, other := range r.tree.Packages {
			holds := other.Path == "." || strings.HasPrefix(all[i].Path, other.Path+"/")
			if (holds || len(bound) > 0 && slices.Contains(bound, document.DigestOf(other.Document).String())) && !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return all[1:]
}

// bindings returns the digests of the packages that a document binds.
func bindings(d *document.Document) (digests []string) {
	if d == nil {
		return nil
	}
	for _, f := range d.Schema.Root.Fields {
		for _, item := range d.Root.Get(f.Name).Elements() {
			if f.Binds {
				digests = append(digests, item.Get("digest").Text())
			}
		}
	}
	return digests
}

// faults returns the errors of the workspace, a package and its dependencies. For a release, its gaps are errors too.
func (r *Reader) faults(p *load.Package, dependencies []*load.Package, release bool) error {
	var found, others finding.List
	for _, other := range r.tree.Packages {
		if other != p && !slices.Contains(dependencies, other) {
			others.Join(r.survey.FindingsOf(other.Path))
		}
	}
	own := r.survey.FindingsOf(p.Path)
	for _, f := range r.survey.Findings {
		if release && finding.Lookup(f.Rule).Gap && slices.Contains(own, f) {
			f.Severity, f.Message = finding.Error, f.Message+", which blocks a release"
		}
		if f.Severity == finding.Error && (slices.Contains(own, f) || !slices.Contains(others, f)) {
			found = append(found, f)
		}
	}
	return found.Err()
}

// Gaps returns the warnings of a package that block its release. Survey has been called.
func (r *Reader) Gaps(path string) finding.List {
	return slices.DeleteFunc(slices.Clone(r.survey.FindingsOf(path)), func(f finding.Finding) bool { return !finding.Lookup(f.Rule).Gap })
}
