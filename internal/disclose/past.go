package disclose

import (
	"path"
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
)

// A Past is what keeps a stored revision closed when its package or its files have since moved or gone.
type Past struct {
	Places  []Place                // where it was published
	Dropped *audience.Policy       // the patterns that were in force then or since, and are no longer
	Present func(file string) bool // in today's files
}

// A Place is a package's path, with the policy of the time.
type Place struct {
	Path   string
	Policy *audience.Policy
}

// held returns what patterns say of one of a revision's files, wherever the revision has lain. A dropped pattern holds
// still, unless the file stands in that place today and is current: as the latest release has it.
func (c *Catalogue) held(r *Revision, file string, current bool, say func(location, *audience.Policy) access) (x access) {
	for _, place := range r.Past.Places {
		at := locate(place.Path, r.Document.Schema)
		x = x.stricter(say(at, c.policy))
		if !current || !r.Past.Present(path.Join(place.Path, file)) {
			x = x.stricter(say(at, r.Past.Dropped))
		}
	}
	return x
}

// settlePast narrows each stored revision to what it had before its package moved or went. It follows settle, on which it draws.
func (c *Catalogue) settlePast() {
	var namesakes map[string]access
	if slices.ContainsFunc(c.packages, func(p *Package) bool { return p.Gone }) {
		namesakes = c.namesakes()
	}
	for _, p := range c.packages {
		for _, r := range p.Revisions {
			if r.Past == nil {
				continue
			}
			x := c.former(p, r).stricter(c.around(p.Path))
			if source := r.Document.Root.Get("source").Text(); source != "" {
				x = x.stricter(c.held(r, source, true, func(at location, policy *audience.Policy) access { return at.file(policy, source) }))
			}
			if p.Gone {
				x = x.stricter(namesakes[r.title()])
			}
			c.grant(r, r.access.stricter(x))
		}
	}
}

// former returns the access that a revision had in the places that its package has left.
func (c *Catalogue) former(p *Package, r *Revision) (x access) {
	for _, place := range r.Past.Places {
		if place.Path == p.Path && !p.Gone {
			continue
		}
		x = x.stricter(r.explicit(c.policy, place.Path).over(access{})).stricter(r.explicit(r.Past.Dropped, place.Path).over(access{}))
		if place.Path != p.Path { // defaults bind too, as far as they did then and would there today
			then, now := r.under(place.Policy, place.Path), r.under(c.policy, place.Path)
			x = x.stricter(access{visibility: min(then.visibility, now.visibility), readers: min(then.readers, now.readers)}).stricter(c.around(place.Path))
		}
	}
	return x
}

// namesakes returns the explicit settings of today's packages, by title. One that is gone may well have become one of them.
func (c *Catalogue) namesakes() map[string]access {
	all := map[string]access{}
	for _, p := range c.packages {
		if !p.Gone && len(p.Revisions) > 0 {
			r := p.Revisions[0]
			all[r.title()] = all[r.title()].stricter(r.explicit(c.policy, p.Path).over(access{}))
		}
	}
	return all
}

func (r *Revision) title() string { return r.Document.Schema.Name + " " + r.Document.Name() }

// Paths returns every path by which a pattern could name a stored revision or one of its files.
func (r *Revision) Paths() (all []string) {
	root := r.Document.Root
	files := append(root.Get("mcp").Strings(), root.Get("source").Text(), root.Get("card", "file").Text())
	for _, it := range itemsOf(r.Document, r.Documentation) {
		files = append(files, fileOf(it.field, it.Node))
	}
	for _, place := range r.Past.Places {
		all = append(all, place.Path)
		for _, file := range slices.Concat(locate(place.Path, r.Document.Schema).mains, files) {
			if file != "" {
				all = append(all, path.Join(place.Path, file))
			}
		}
	}
	return all
}
