package discovery

import (
	"github.com/proofleaf/proofleaf/internal/card"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// An Agent is one that has a valid card on a site.
type Agent struct {
	Revision *view.Revision
	Card     card.Card
	Path     string // of the card, which stays the same from one release to the next
	Primary  bool   // the card is at CardPath too
}

// AgentOf returns a package's card, or nil if it has none. Outside the public site that is an extended card.
func AgentOf(site *view.Site, p *view.Package) *Agent {
	r := Current(site, p)
	if r == nil || !card.Declared(r) {
		return nil
	}
	c, problems := card.Read(r)
	switch {
	case len(problems) > 0:
		return nil
	case site.IsPublic():
		// Clients that add the well-known path to a base URL can be given the agent's folder.
		return &Agent{r, c, p.Part(CardPath), p == site.Primary}
	}
	return &Agent{r, c, p.Part("extended-agent-card.json"), false}
}

// Page returns the path of the card's page for people.
func (a *Agent) Page() string { return a.Revision.Package.Part("card.html") }

type cardIndex struct {
	Format   string      `json:"format"`
	Audience string      `json:"audience"`
	Agents   []cardEntry `json:"agents"`
}

type cardEntry struct {
	Name        string      `json:"name"`
	Description string      `json:"description"`
	Version     string      `json:"version"`
	Revision    seal.Digest `json:"revision"`
	URL         string      `json:"url"`
	Primary     bool        `json:"primary,omitempty"`
}

func (w writer) cards() error {
	index := cardIndex{"proofleaf/agent-cards/v1", w.Audience, []cardEntry{}}
	for _, p := range w.Packages {
		a := AgentOf(w.Site, p)
		if a == nil {
			continue
		}
		index.Agents = append(index.Agents, cardEntry{a.Card.Name, a.Card.Description, a.Card.Version, a.Revision.Digest(), relative(CardIndexPath, a.Path), a.Primary})
		err := w.card(a, a.Path)
		if err == nil && a.Primary {
			err = w.card(a, CardPath)
		}
		if err != nil {
			return err
		}
	}
	if w.key != nil {
		if err := w.json(KeySetPath, card.Keys(w.key.Public())); err != nil {
			return err
		}
	}
	return w.json(CardIndexPath, index)
}

func (w writer) card(a *Agent, at string) (err error) {
	c := a.Card.For(a.Revision, w.Audience, w.link(at, a.Revision.Disclosure()))
	if address := Address(w.Site); c.DocumentationURL == "" && address != "" {
		c.DocumentationURL = address + a.Revision.Page()
	}
	if w.key != nil {
		if c, err = c.Signed(*w.key, w.keySetURL()); err != nil {
			return err
		}
	}
	return w.json(at, c)
}

// keySetURL names the public root's keys for an extended card too, since its readers may not reach any other root.
func (w writer) keySetURL() string {
	if w.BaseURL == "" {
		return ""
	}
	return w.BaseURL + KeySetPath
}
