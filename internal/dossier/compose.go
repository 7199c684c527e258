package dossier

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Words are a theme's messages in one language.
type Words interface {
	Language() string
	Say(key string, args ...string) string
	Title(*schema.Field) string
	Enum(value string) string
	Duration(iso string) string
	// Withheld says what a withheld node is, and why and from whom.
	Withheld(*schema.Field, *view.Redaction) (what, why string)
}

// Regimes returns those that a revision has documents for in a site, the instructions for use first.
// An agent file with no manifest has no dossiers, since they would say nothing.
// A part for other agents to extend has no documents until someone writes prose for it.
func Regimes(site *view.Site, r *view.Revision) []*regime.Regime {
	part := slices.Contains([]string{"instructions", "template", "tool-grants"}, r.Get("kind").Text())
	if r.Package.Kind != view.Agent || site.Rung < audience.Deployer || part && r.Documentation == nil {
		return nil
	}
	all := []*regime.Regime{regime.Instructions()}
	bare := r.Get("runtime").Status() != view.Missing && r.Get("source").Status() == view.Missing
	if bare || site.Rung < audience.Auditor {
		return all
	}
	return slices.Concat(all, regime.Dossiers(), site.Regimes)
}

// Name returns the name of a regime's document in the site's language.
func Name(g *regime.Regime) string {
	if g == regime.Instructions() {
		return "instructions"
	}
	return "dossier-" + g.ID
}

// Of returns every document of a revision: for each regime, one in the site's language and one for each other
// language of the prose. words returns the messages in a language, or in the site's where it has none.
func Of(site *view.Site, r *view.Revision, words func(language string) Words) ([]*Document, error) {
	return each(site, r, words, (*composer).compose)
}

// Statements is like Of, but its documents have only their titles and the provider's prose.
func Statements(site *view.Site, r *view.Revision, words func(language string) Words) ([]*Document, error) {
	return each(site, r, words, (*composer).quote)
}

func each(site *view.Site, r *view.Revision, words func(language string) Words, fill func(*composer)) (all []*Document, err error) {
	regimes := Regimes(site, r)
	if regimes == nil {
		return nil, nil
	}
	h := history.Of(site, r.Package)
	c := composer{site: site, records: h, release: h.Release(r.Version), suites: h.Suites(r)}
	for i, g := range regimes {
		switch i {
		case 0:
			c.lowest, c.file, c.known = audience.Deployer, instructionsFile, regimes[:1]
			c.source, err = readSource(site, r.Documentation.Get("instructions"))
		case 1: // all the dossiers share one source
			c.lowest, c.file, c.known, c.instructions = audience.Auditor, dossierFile, regimes[1:], all[0]
			c.source, err = readSource(site, r.Documentation.Get("dossier"))
		}
		if err != nil {
			return nil, err
		}
		for j, language := range c.languages(g) {
			c.words, c.texts = words(language), c.source.inOrder(language, site.Language)
			c.start(&Document{Regime: g, Revision: r, Name: Name(g), Language: language, Translation: j > 0})
			fill(&c)
			all = append(all, c.Document)
		}
	}
	return all, nil
}

// A composer writes one Document.
type composer struct {
	*Document
	site         *view.Site
	records      *history.History
	release      *history.Event // nil for a draft
	suites       []history.Suite
	words        Words
	lowest       audience.Rung    // of the document's readers
	file         string           // of its prose
	known        []*regime.Regime // those that the file answers
	source       source
	texts        []*text
	instructions *Document
	tables       map[regime.Fact]Fact // for each that is shown, its label and the way there
	quoted       map[string]Value     // likewise for each statement, by its words
}

// languages leaves out one whose prose answers only other regimes.
func (c *composer) languages(g *regime.Regime) []string {
	languages, own := []string{strings.ToLower(c.site.Language)}, regime.IDs(g)
	for _, t := range c.source.texts {
		if !slices.Contains(languages, t.language) && (!t.loose.isTitle() || slices.ContainsFunc(t.answers, func(a *answer) bool {
			return slices.ContainsFunc(a.items, func(id string) bool { return slices.Contains(own, id) })
		})) {
			languages = append(languages, t.language)
		}
	}
	return languages
}

func (c *composer) say(key string, args ...string) string {
	return c.words.Say("dossier."+key, args...)
}

func (c *composer) in(t regime.Text) string { return t.In(c.words.Language()) }

func (c *composer) start(d *Document) {
	c.Document, c.tables, c.quoted = d, map[regime.Fact]Fact{}, map[string]Value{}
	if c.Translation {
		c.Name += "." + c.Language
	}
	c.Title, c.Subject = c.in(c.Regime.Title), cmp.Or(c.Revision.Get("title").Text(), c.Revision.Package.Name)
	c.Items, c.Rest = make([]Item, 0, len(c.Regime.Items)), c.rest(regime.IDs(c.known...))
}

func (c *composer) quote() {
	for _, asked := range c.Regime.Items {
		item, _ := c.stated(asked)
		c.Items = append(c.Items, item)
	}
}

func (c *composer) compose() {
	c.Notice, c.Identity = c.notice(), c.identity()
	c.Caveat = c.say("caveat", cmp.Or(c.Regime.Source, c.Title), c.Regime.ID, c.Regime.Version)
	if c.instructions == nil {
		c.Lead = []Section{c.essentials(), c.reach(), c.news()}
	}
	for _, item := range c.Regime.Items {
		c.Items = append(c.Items, c.item(item))
	}
	c.Coverage = c.coverage()
}

func (c *composer) coverage() Coverage {
	cover := Coverage{Title: c.say("coverage"), Columns: [3]string{c.say("item"), c.say("topic"), c.say("answer")}}
	for _, status := range []Status{Configured, Stated, NotApplicable, Withheld, Missing} {
		if n := c.count(status); n > 0 {
			cover.Counts = append(cover.Counts, Count{status, c.say("status." + string(status)), n})
		}
	}
	return cover
}

func (d *Document) count(status Status) (n int) {
	for _, item := range d.Items {
		if item.Status == status {
			n++
		}
	}
	return n
}
