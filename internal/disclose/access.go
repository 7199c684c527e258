package disclose

import (
	"path"
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// access is who may know of a revision, and who reads its text.
type access struct {
	visibility audience.Rung
	readers    audience.Rung
	purpose    audience.Rung // the visibility that someone set on purpose
	barred     []string      // custom audiences that withhold it
}

// unknown is the access of a package whose settings cannot be read.
var unknown = access{visibility: audience.Owner, readers: audience.Owner}

func (x access) admits(a audience.Audience) bool {
	return x.visibility <= a.Rung && !slices.Contains(x.barred, a.Name)
}

// hides reports whether an explicit setting keeps the revision from an audience.
func (x access) hides(a audience.Audience) bool {
	return x.purpose > a.Rung || slices.Contains(x.barred, a.Name)
}

func (x access) stricter(y access) access {
	barred := slices.Concat(x.barred, y.barred)
	slices.Sort(barred)
	return access{max(x.visibility, y.visibility), max(x.readers, y.readers), max(x.purpose, y.purpose), slices.Compact(barred)}
}

func (x access) isOpen() bool {
	return x.visibility == audience.Public && x.readers == audience.Public && len(x.barred) == 0
}

// whole is for a file with no instruction text, where a class can only mean who sees any of it.
func (x access) whole() access {
	x.visibility = max(x.visibility, x.readers)
	return x
}

// settings gathers explicit settings, of which the strictest holds.
type settings struct {
	visibility, readers []audience.Rung
	barred              []string
}

func (s *settings) add(rule audience.Rule) {
	if rule.Visibility != nil {
		s.visibility = append(s.visibility, *rule.Visibility)
	}
	if rule.Confidentiality != "" {
		s.readers = append(s.readers, rule.Confidentiality.Readers())
	}
}

// over returns the access where the settings replace defaults.
func (s settings) over(defaults access) access {
	if s.visibility != nil {
		defaults.visibility = slices.Max(s.visibility)
		defaults.purpose = defaults.visibility
	}
	if s.readers != nil {
		defaults.readers = slices.Max(s.readers)
	}
	defaults.barred = s.barred
	return defaults
}

// own returns the settings that a package or a list item carries in its tree.
func own(n *seal.Node) settings {
	return settingsOf(n.Get("visibility").Text(), n.Get("confidentiality").Text())
}

func settingsOf(visibility, confidentiality string) (s settings) {
	rule := audience.Rule{Confidentiality: audience.Class(confidentiality)}
	if visibility != "" {
		rung, _ := audience.ParseRung(visibility) // an unknown one is the owner's
		rule.Visibility = &rung
	}
	s.add(rule)
	return s
}

// settle sets the access of each revision. What a newer revision restricts, an older one restricts too.
func (c *Catalogue) settle(p *Package) {
	floor := c.around(p.Path).stricter(p.Remains.sealed())
	for _, r := range p.Revisions {
		floor = floor.stricter(own(r.Document.Root).over(access{}))
		c.grant(r, r.under(c.policy, p.Path).stricter(floor))
	}
}

func (c *Catalogue) grant(r *Revision, x access) {
	digest := r.Document.Digest().String()
	r.access, c.byDigest[digest] = x, c.byDigest[digest].stricter(x)
}

// explicit returns a revision's own settings, with those of the patterns that cover its package at a path.
func (r *Revision) explicit(policy *audience.Policy, dir string) settings {
	s, sealed := ruled(policy, locate(dir, r.Document.Schema).coveredBy), own(r.Document.Root)
	s.visibility, s.readers = append(s.visibility, sealed.visibility...), append(s.readers, sealed.readers...)
	return s
}

// under returns the access that a policy and its own settings give a revision at a path.
func (r *Revision) under(policy *audience.Policy, dir string) access {
	source := locate(dir, r.Document.Schema).file(policy, r.Document.Root.Get("source").Text())
	return r.explicit(policy, dir).over(access{visibility: policy.Visibility, readers: policy.Confidentiality.Readers()}).stricter(source)
}

// around returns the access of the nearest package that holds a path.
func (c *Catalogue) around(name string) access {
	for name != "." {
		name = path.Dir(name)
		if outer := c.byPath[name]; outer != nil && len(outer.Revisions) == 0 {
			return unknown.stricter(c.remainsAccess(outer))
		} else if outer != nil {
			return outer.Revisions[0].access
		}
	}
	return access{}
}

// bound returns the access of the package that an item binds.
func (c *Catalogue) bound(item *seal.Node) access {
	if x, ok := c.byDigest[item.Get("digest").Text()]; ok {
		return x
	}
	return unknown
}
