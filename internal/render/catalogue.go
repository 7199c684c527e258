package render

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{site: (*site).writeCatalogue}) }

// A catalogue is one page of the list of packages.
type catalogue struct {
	Agents, Skills int // on the whole site
	Shelves        []shelf
	Kinds          []view.Kind
	States         []view.State
	Collections    []string
	Pager          template.HTML
}

// A shelf holds the packages of one kind and collection.
type shelf struct {
	Kind       view.Kind
	Collection string
	ID         string
	First      bool // of its kind
	Entries    template.HTML
}

func shelfOrder(a, b *view.Package) int {
	if a.Kind != b.Kind {
		return strings.Compare(string(a.Kind), string(b.Kind))
	}
	return strings.Compare(a.Collection, b.Collection)
}

func (s *site) writeCatalogue() error {
	all := slices.Clone(s.Packages)
	slices.SortStableFunc(all, shelfOrder)
	agents := 0
	for agents < len(all) && all[agents].Kind == view.Agent {
		agents++
	}
	list := series{"index.html", "catalogue", len(all)}
	return list.each(func(i, from, to int) error {
		p := s.page(list.path(i), "")
		if p.Section = "catalogue"; i > 0 {
			p.Name = s.words.get("site.page", strconv.Itoa(i+1))
		}
		c := &catalogue{Agents: agents, Skills: len(all) - agents, Pager: p.pager(list)}
		for packages := range runs(all[from:to], shelfOrder) {
			c.shelve(p, packages)
		}
		return p.write("catalogue.html", c)
	})
}

func (c *catalogue) shelve(p *page, packages []*view.Package) {
	kind, collection := packages[0].Kind, packages[0].Collection
	entries := p.capture(func() {
		for i, pkg := range packages {
			c.States = including(c.States, pkg.Latest().State)
			namesake := i > 0 && packages[i-1].Name == pkg.Name || i+1 < len(packages) && packages[i+1].Name == pkg.Name
			p.entry(pkg, namesake)
		}
	})
	c.Shelves = append(c.Shelves, shelf{kind, collection, ownID("shelf-" + strconv.Itoa(len(c.Shelves))), !slices.Contains(c.Kinds, kind), entries})
	c.Kinds = including(c.Kinds, kind)
	if collection != "" {
		c.Collections = including(c.Collections, collection)
	}
}

func including[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (p *page) entry(pkg *view.Package, namesake bool) {
	r := pkg.Latest()
	p.raw(`<li data-state="`, string(r.State), `"><div>`)
	p.link(p.Href(pkg.Page()), title(r))
	if namesake {
		p.element(" <code>", pkg.Slug, "</code>")
	} else if title(r) != pkg.Name {
		p.element(" <code>", pkg.Name, "</code>")
	}
	if r.Version != "" {
		p.element(" <small>", r.Version, "</small>")
	}
	if !p.Preview && r.State != view.Unreleased {
		p.raw(" ")
		p.badge(r.State)
	}
	p.raw("</div><p>")
	if about := summary(r); about.Shown() {
		p.text(about.Text())
	} else {
		p.value(about)
	}
	p.raw("</p></li>\n")
}

func summary(r *view.Revision) view.Node {
	if r.Package.Kind == view.Skill {
		return r.Get("description")
	}
	return r.Get("purpose")
}
