// Package disclose applies a policy to sealed documents, and gives each audience its View.
// It is the only place where anything is redacted, and it works from sealed documents alone, so a past release is treated like today's files.
package disclose

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A Package is everything known of a skill or an agent, unredacted.
type Package struct {
	Path       string
	Collection string
	Revisions  []*Revision // newest first; empty if it could not be sealed
	Records    []Record
	Heads      []seal.Digest
	Findings   finding.List
	Gone       bool     // from today's files
	Remains    *Remains // of today's files, if they could not be sealed
}

// A Revision is one sealed state of a package.
type Revision struct {
	Document      *document.Document
	Documentation *document.Document
	Version       string
	State         view.State
	ReleasedAt    time.Time
	Disabled      bool
	OwnerOnly     bool  // a draft in a workspace that publishes releases
	Omitted       bool  // in no site, though its settings still bind other packages
	Past          *Past // nil for today's files

	access access
}

// A Record is an entry of a ledger, with its actor's signatures.
type Record struct {
	Document   *document.Document
	Signatures json.RawMessage
}

// A Catalogue is a workspace's packages under its policy.
type Catalogue struct {
	policy   *audience.Policy
	packages []*Package
	byPath   map[string]*Package
	byDigest map[string]access
	carried  func() map[*Package]carried
	only     *Package      // the one that Views hold, or nil for all
	revealed []view.Reveal // what Views open besides
}

// New works out who may know of each package.
func New(policy *audience.Policy, packages []*Package) *Catalogue {
	c := &Catalogue{policy: policy, packages: slices.Clone(packages), byPath: map[string]*Package{}, byDigest: map[string]access{}}
	// A package comes after those that hold it.
	slices.SortFunc(c.packages, func(a, b *Package) int {
		return strings.Compare(strings.TrimPrefix(a.Path+"/", "./"), strings.TrimPrefix(b.Path+"/", "./"))
	})
	for _, p := range c.packages {
		c.settle(p)
		c.byPath[p.Path] = p
	}
	c.settlePast()
	c.carried = sync.OnceValue(c.carry)
	return c
}

// A Tally says what an audience got, and why it did not get the rest.
type Tally struct {
	Total      int
	Shown      int
	Readable   int // of those shown, the ones whose instruction text it reads
	Hidden     int // by a setting
	Defaulted  int // by the default visibility
	Unreleased int
	Redactions int
}

// View returns what an audience may see. It fills in the packages of site, which says all else.
// primary names the agent that the site's own card describes.
func (c *Catalogue) View(site view.Site, a audience.Audience, primary string) (*view.Site, Tally, error) {
	site.Audience, site.Rung = a.Name, a.Rung
	if !a.IsOwner() {
		site.Findings = nil
	}
	var tally Tally
	for _, p := range c.packages {
		if c.only != nil && p != c.only {
			continue
		}
		shown, err := c.show(p, a)
		if err != nil {
			return nil, tally, err
		}
		if tally.count(p, shown, a); shown != nil {
			site.Packages = append(site.Packages, shown)
		}
	}
	arrange(&site, primary)
	return &site, tally, nil
}

func (t *Tally) count(p *Package, shown *view.Package, a audience.Audience) {
	i := slices.IndexFunc(p.Revisions, func(r *Revision) bool { return !r.Omitted })
	if i < 0 {
		return
	}
	t.Total++
	switch access := p.Revisions[i].access; {
	case shown != nil:
		t.Shown++
		if shown.Latest().Class.Readers() <= a.Rung {
			t.Readable++
		}
		for _, d := range shown.Documents() {
			t.Redactions += len(d.Redactions)
		}
	case access.admits(a):
		t.Unreleased++
	case access.hides(a):
		t.Hidden++
	default:
		t.Defaulted++
	}
}

// arrange orders and names the packages by what the audience sees, so that hidden ones leave no gap.
func arrange(site *view.Site, primary string) {
	slices.SortStableFunc(site.Packages, func(a, b *view.Package) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	slugs := map[view.Kind]view.Slugs{view.Agent: {}, view.Skill: {}}
	for _, p := range site.Packages {
		p.Slug = slugs[p.Kind].Take(p.Name)
		if site.Primary == nil && p.Kind == view.Agent && p.Name == primary {
			site.Primary = p
		}
	}
}

func (r *Revision) shownTo(a audience.Audience) bool {
	return !r.Omitted && r.access.admits(a) && (a.IsOwner() || !r.OwnerOnly)
}

// show returns a package as an audience sees it, or nil if it may not know of it.
func (c *Catalogue) show(p *Package, a audience.Audience) (*view.Package, error) {
	shown := &view.Package{Collection: p.Collection, Heads: p.Heads, Kind: view.Agent}
	r := redactor{Catalogue: c, audience: a, path: p.Path, limits: c.carried()[p]}
	for _, rev := range p.Revisions {
		if rev.shownTo(a) {
			r.access = rev.access
			shown.Revisions = append(shown.Revisions, &view.Revision{Package: shown, Document: r.document(rev.Document), Documentation: r.document(rev.Documentation),
				Version: rev.Version, State: rev.State, ReleasedAt: rev.ReleasedAt, Disabled: rev.Disabled, Class: audience.ClassFor(rev.access.readers)})
		}
	}
	if shown.Revisions == nil {
		return nil, nil
	}
	for _, record := range p.Records {
		shown.Records = append(shown.Records, r.record(record))
	}
	if shown.Name = shown.Latest().Get("name").Text(); shown.Latest().Schema.Name == "skill" {
		shown.Kind = view.Skill
	}
	if a.IsOwner() {
		shown.Path, shown.Findings = p.Path, p.Findings
	}
	return shown, r.err
}

func (r *redactor) record(record Record) *view.Record {
	shown := &view.Record{Document: r.document(record.Document)}
	if shown.Get("actor").Shown() {
		shown.Signatures = record.Signatures
	}
	return shown
}
