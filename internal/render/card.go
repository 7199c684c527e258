package render

import (
	"html/template"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/discovery"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{pkg: (*site).writeCard, tabs: (*site).cardTab}) }

func (s *site) cardTitle() string {
	if s.IsPublic() {
		return s.words.get("card.title")
	}
	return s.words.get("card.extended")
}

// cardTab is on the revision that the card describes, and on the agent's own page.
func (s *site) cardTab(r *view.Revision) []tab {
	if r.Package.Kind != view.Agent {
		return nil
	}
	if a := discovery.AgentOf(s.Site, r.Package); a != nil && (r == a.Revision || r == r.Package.Latest()) {
		return []tab{{90, a.Page(), s.words.get("card.title")}}
	}
	return nil
}

func (s *site) writeCard(pkg *view.Package) error {
	if pkg.Kind != view.Agent {
		return nil
	}
	a := discovery.AgentOf(s.Site, pkg)
	if a == nil {
		return nil
	}
	p := s.revisionPage(a.Revision, a.Page(), s.cardTitle())
	return p.write("card.html", cardPage{a, s.cardTitle(), p})
}

// A cardPage is the data of card.html. It shows the card that is served, not the fields that it was made from.
type cardPage struct {
	*discovery.Agent
	Title string
	page  *page
}

// Address returns the URL that clients are given, as a line to copy.
func (c cardPage) Address() template.HTML {
	at := c.Path
	if c.Primary {
		at = discovery.CardPath
	}
	return c.page.capture(func() { c.page.addressed(c.page.words.get("card.address"), "", at) })
}

// Flag returns the word for a capability.
func (c cardPage) Flag(stated *bool) string {
	if stated == nil {
		return c.page.words.get("card.unstated")
	}
	return c.page.words.get("field." + strconv.FormatBool(*stated))
}
