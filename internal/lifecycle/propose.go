package lifecycle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/record"
)

// Propose puts forward each package as its files stand, and puts back whatever the ledger has lost and those files hold.
func (s *Session) Propose(selection Selection, rationale string, origin Origin) error {
	if _, err := s.Survey(); err != nil {
		return err
	}
	err := s.Each(selection, &record.Proposal{}, func(t Target) (err error) {
		if origin.MovedFrom != "" {
			if t.Chain, err = s.continued(t, origin.MovedFrom); err != nil {
				return err
			}
		}
		return s.propose(t, rationale, origin.New)
	})
	if err == nil {
		err = s.mend()
	}
	if err != nil {
		return err
	}
	return s.forecast()
}

// forecast fails on what would make the next build fail, once what is due has been published.
func (s *Session) forecast() error {
	if len(s.due) == 0 {
		return nil
	}
	var dependencies []*load.Package
	for _, p := range s.due {
		dependencies = append(dependencies, s.dependencies(p)...)
	}
	echoes, err := s.survey.Forecast(s.Ledger, s.due, dependencies)
	return cmp.Or(err, echoes.Err())
}

func (s *Session) propose(t Target, rationale string, isNew bool) error {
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
	if err := s.Refuse(t, describe(t.Source, nil), s.unproposable(t)); err != nil {
		return err
	}
	if err := s.declare(t, isNew); err != nil {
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
		bound := document.Bindings(all[i].Document)
		for _, other := range r.tree.Packages {
			if (other.Encloses(all[i].Path) || binds(bound, other)) && !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return all[1:]
}

func binds(bindings []string, p *load.Package) bool {
	return len(bindings) > 0 && slices.Contains(bindings, document.DigestOf(p.Document).String())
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
