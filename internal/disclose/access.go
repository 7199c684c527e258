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
	return access{max(x.visibility, y.visibility), max(x.readers, y.readers), max(x.purpose, y.purpose), slices.Concat(x.barred, y.barred)}
}

func classOf(readers audience.Rung) audience.Class {
	i := slices.IndexFunc(audience.Classes, func(c string) bool { return audience.Class(c).Readers() >= readers })
	return audience.Class(audience.Classes[i])
}

// settings gathers explicit settings, of which the strictest holds.
type settings struct{ visibility, readers []audience.Rung }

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
	return defaults
}

// own returns the settings that a package or a list item carries in its tree.
func own(n *seal.Node) (s settings) {
	rule := audience.Rule{Confidentiality: audience.Class(n.Get("confidentiality").Text())}
	if name := n.Get("visibility").Text(); name != "" {
		rung, _ := audience.ParseRung(name) // an unknown one is the owner's
		rule.Visibility = &rung
	}
	s.add(rule)
	return s
}

// coversPackage reports whether a pattern names a package: by its folder, one above that, or its main file.
func coversPackage(pattern, dir string) bool {
	return slices.ContainsFunc([]string{"SKILL.md", "configuration.yaml", "configuration.yml", "configuration.json"}, func(main string) bool {
		return audience.Covers(pattern, path.Join(dir, main))
	})
}

// settle sets the access of each revision. What a newer revision restricts, an older one restricts too.
func (c *Catalogue) settle(p *Package) {
	floor := c.around(p.Path)
	for _, a := range c.policy.Audiences {
		if slices.ContainsFunc(a.Withhold.Packages, func(pattern string) bool { return coversPackage(pattern, p.Path) }) {
			floor = floor.stricter(access{barred: []string{a.Name}})
		}
	}
	for _, r := range p.Revisions {
		root := r.Document.Root
		explicit := own(root)
		floor = floor.stricter(explicit.over(access{}))
		for _, rule := range c.policy.Rules {
			if coversPackage(rule.Path, p.Path) {
				explicit.add(rule)
			}
		}
		r.access = explicit.over(access{visibility: c.policy.Visibility, readers: c.policy.Confidentiality.Readers()}).
			stricter(floor).stricter(c.fileAccess(p.Path, root.Get("source").Text()))
		digest := r.Document.Digest().String()
		c.byDigest[digest] = c.byDigest[digest].stricter(r.access)
	}
}

// around returns the access of the nearest package that holds a path.
func (c *Catalogue) around(name string) access {
	for name != "." {
		name = path.Dir(name)
		if outer := c.byPath[name]; outer != nil && len(outer.Revisions) == 0 {
			return unknown
		} else if outer != nil {
			return outer.Revisions[0].access
		}
	}
	return access{}
}

// fileAccess returns what path rules say of one file of a package. They can only narrow.
func (c *Catalogue) fileAccess(dir, file string) access {
	var explicit settings
	for _, rule := range c.policy.Rules {
		if file != "" && audience.Covers(rule.Path, path.Join(dir, file)) && !coversPackage(rule.Path, dir) {
			explicit.add(rule)
		}
	}
	return explicit.over(access{})
}

// bound returns the access of the package that an item binds.
func (c *Catalogue) bound(item *seal.Node) access {
	if x, ok := c.byDigest[item.Get("digest").Text()]; ok {
		return x
	}
	return unknown
}
