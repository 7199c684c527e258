package lifecycle

import (
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// A Clearance is what a ledger, or a site, says of one release.
type Clearance struct {
	Version string
	State   string
	Trusted bool
}

func (s Clearance) inService() bool {
	return s.State == record.Released || s.State == record.Deprecated
}

// Clearances lists the releases of each digest, oldest first.
type Clearances map[seal.Digest][]Clearance

// retired returns the release that takes a digest out of service, which holds for all its versions.
func (s Clearances) retired(d seal.Digest) (Clearance, bool) {
	if i := slices.IndexFunc(s[d], func(s Clearance) bool { return !s.inService() }); i >= 0 {
		return s[d][i], true
	}
	return Clearance{}, false
}

// Clearances returns the ledger's releases, as they bear on a tree. One is trusted if one of the keys signed its record.
func (r *Reader) Clearances(tree *load.Tree, trusted []signature.PublicKey) Clearances {
	r.tree = tree
	clearances, loaded := Clearances{}, map[seal.Digest]bool{}
	for _, d := range r.documents() {
		loaded[d.Digest()] = true
		if recall := r.recall(d.Digest()); recall != nil && !recall.Bound {
			clearances[d.Digest()] = []Clearance{{Version: recall.Version, State: record.Withdrawn}}
		}
	}
	for _, c := range r.Ledger.Packages() {
		newest := map[seal.Digest]*ledger.Release{} // a digest that came back was decided anew
		for _, release := range c.Releases {
			newest[release.Revision] = release
		}
		for _, release := range c.Releases {
			if !loaded[release.Revision] {
				continue
			}
			state := c.Now().State(release)
			if who := r.rejecter(c, newest[release.Revision]); who != "" && c.Now().Serviceable(release) {
				state = "rejected by " + who
			}
			clearances[release.Revision] = append(clearances[release.Revision], Clearance{release.Version, state, slices.Contains(trusted, release.Signer)})
		}
	}
	return clearances
}

// Reach returns some packages and all that a runtime may load with them: what they bind or hold, and so on in turn.
func Reach(tree *load.Tree, packages []*load.Package) []*load.Package {
	all, seen := slices.Clone(packages), map[*load.Package]bool{}
	for _, p := range packages {
		seen[p] = true
	}
	for i := 0; i < len(all) && len(all) < len(tree.Packages); i++ {
		bound := document.Bindings(all[i].Document)
		for _, other := range tree.Packages {
			if !seen[other] && (all[i].Encloses(other.Path) || binds(bound, other)) {
				seen[other], all = true, append(all, other)
			}
		}
	}
	return all
}

// An Admission says whether a runtime may load a package's files.
type Admission struct {
	*load.Package
	Admitted bool
	Why      string
}

// Admit judges each sealed package of a tree. One with no release of its own is admitted as part of one that binds it.
func (s Clearances) Admit(packages []*load.Package) (all []Admission) {
	byDigest := map[string]*load.Package{}
	for _, p := range packages {
		if p.Document != nil {
			byDigest[p.Document.Digest().String()] = p
		}
	}
	partOf := map[seal.Digest]string{}
	for _, p := range packages {
		if p.Document == nil {
			continue
		}
		parts := partsOf(p, byDigest)
		a := s.admit(p, parts)
		for _, part := range parts {
			if a.Admitted {
				partOf[part.Document.Digest()] = fmt.Sprintf("part of %q %s", p.Document.Name(), a.Why)
			}
		}
		all = append(all, a)
	}
	for i, a := range all {
		if whole := partOf[a.Document.Digest()]; !a.Admitted && whole != "" {
			all[i].Admitted, all[i].Why = true, whole
		}
	}
	return all
}

// partsOf returns the packages that one binds, and theirs in turn.
func partsOf(p *load.Package, byDigest map[string]*load.Package) []*load.Package {
	all := []*load.Package{p}
	for i := 0; i < len(all); i++ {
		for _, digest := range document.Bindings(all[i].Document) {
			if part := byDigest[digest]; part != nil && !slices.Contains(all, part) {
				all = append(all, part)
			}
		}
	}
	return all[1:]
}

func (s Clearances) admit(p *load.Package, parts []*load.Package) Admission {
	digest := p.Document.Digest()
	if release, ok := s.retired(digest); ok {
		return Admission{p, false, release.Version + " is " + release.State}
	}
	for _, part := range parts {
		if release, ok := s.retired(part.Document.Digest()); ok {
			return Admission{p, false, fmt.Sprintf("it binds %q %s, which is %s", part.Document.Name(), release.Version, release.State)}
		}
	}
	why := "no release has the digest of these files"
	for _, release := range slices.Backward(s[digest]) {
		if release.Trusted {
			return Admission{p, true, release.Version + ", " + release.State}
		}
		why = release.Version + " was not released by a trusted key"
	}
	return Admission{p, false, why}
}

// Unreleased returns a finding for each package of a tree that is not its latest release, and for each release whose files are gone.
func (r *Reader) Unreleased(tree *load.Tree) (found finding.List, err error) {
	r.tree = tree
	targets, err := r.Targets()
	if err != nil {
		return nil, err
	}
	restorations, err := r.restorations()
	frozen := map[seal.Digest]bool{}
	for _, t := range targets {
		if latest := t.Now().Latest(); latest != nil && t.Source != nil && !t.Differs() {
			for _, f := range t.ProposalOf(latest.Edition()).Frozen {
				frozen[f.Revision] = true
			}
		}
	}
	for _, t := range targets {
		at := finding.Top(t.Path)
		if t.Source != nil {
			at = finding.Top(t.Source.Main)
		}
		if message, fix := t.departure(frozen); message != "" {
			found.Add(finding.NotReleased, at, message, fix)
		} else if latest := t.Now().Latest(); latest != nil && r.overtaken(t, latest) != "" {
			found.Add(finding.NotReleased, at, r.overtaken(t, latest), "mend and release it, or withdraw it")
		}
		for _, step := range restorations[t.ID] {
			found.Add(finding.LedgerObject, at, step.Because, "run "+step.Command)
		}
	}
	return found, err
}

func (t Target) departure(frozen map[seal.Digest]bool) (message, fix string) {
	latest, next := t.Now().Latest(), t.Command("status")+" names the next step"
	switch {
	case latest == nil && (t.Source == nil || frozen[document.DigestOf(t.Source.Document)]):
	case latest == nil:
		return "this package has no release", next
	case t.Source == nil && t.Now().Serviceable(latest):
		return "the files of " + latest.Version + " are gone", "restore them, propose their new path with --moved-from, or run " + t.Command("withdraw", "--version", latest.Version, "-m", "WHY")
	case t.Source == nil:
	case document.DigestOf(t.Source.Document) != latest.Revision:
		return "this package differs from its release " + latest.Version, "undo the change, or release it: " + next
	case !t.Now().Serviceable(latest):
		return fmt.Sprintf("these are the files of %s, which is %s", latest.Version, t.Now().State(latest)), "mend and release them, or remove them"
	case t.Differs():
		return "this package's documentation or place differs from its release " + latest.Version, "undo the change, or publish a new edition: " + next
	}
	return "", ""
}
