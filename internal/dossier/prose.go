package dossier

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/view"
)

// The prose files beside a manifest, without language and ending.
const (
	instructionsFile = "instructions-for-use"
	dossierFile      = "dossier"
)

// A text is one prose file, as the audience has it.
type text struct {
	outline
	language string
	nodes    []view.Node
	pieces   [][]byte
}

// A source is the prose of one kind in all its languages.
type source struct {
	texts  []*text
	closed view.Node // a whole text that is withheld, and may answer anything
}

func languageOf(site *view.Site, file view.Node) string {
	return strings.ToLower(cmp.Or(file.Get("language").Text(), site.Language))
}

func readSource(site *view.Site, files view.Node) (s source, err error) {
	if files.Status() == view.Withheld {
		s.closed = files
	}
	for _, file := range files.Items() {
		content := file.Get("text")
		if content.Status() == view.Withheld {
			s.closed = content
			continue
		}
		t, err := readText(site, content)
		if err != nil {
			return s, err
		}
		t.language, s.texts = languageOf(site, file), append(s.texts, t)
	}
	return s, nil
}

func readText(site *view.Site, content view.Node) (*text, error) {
	t := &text{nodes: content.Items()}
	if t.nodes == nil {
		t.nodes = []view.Node{content}
	}
	t.pieces = make([][]byte, len(t.nodes))
	for i, n := range t.nodes {
		if n.Status() == view.Withheld {
			continue
		}
		t.pieces[i] = []byte{}
		if b := n.Blob(); b != nil {
			shown, err := b.Bytes()
			if err != nil {
				return nil, err
			}
			t.pieces[i] = append(t.pieces[i], shown...)
		}
	}
	t.read(t.pieces)
	t.placeGaps(site)
	return t, nil
}

// placeGaps moves each withheld passage that has headings of its own to the items that they name.
func (t *text) placeGaps(site *view.Site) {
	for _, a := range append([]*answer{&t.loose}, t.answers...) {
		a.runs = slices.DeleteFunc(a.runs, func(r run) bool {
			if r.text != nil {
				return false
			}
			within := site.Answers[t.nodes[r.piece].Redaction().Hash]
			if within != nil {
				t.answers = append(t.answers, &answer{items: within.Items, runs: []run{r}})
			}
			return within != nil && !within.Continues
		})
	}
}

// inOrder returns the texts of a language, then those of the site's, then the others.
func (s source) inOrder(language, site string) []*text {
	rank := func(t *text) int { return slices.Index([]string{strings.ToLower(site), language}, t.language) }
	return slices.SortedStableFunc(slices.Values(s.texts), func(a, b *text) int { return rank(b) - rank(a) })
}

// statements returns what the provider says of an item, in the first language that says anything.
func (c *composer) statements(id string) (Status, []Block) {
	var blocks []Block
	var statuses []Status
	language := ""
	for _, t := range c.texts {
		for _, a := range t.answers {
			if !slices.Contains(a.items, id) || language != "" && t.language != language {
				continue
			}
			if status := a.status(); status != Missing {
				language, statuses = t.language, append(statuses, status)
				blocks = append(blocks, Block{Label: c.attribution(a), Link: c.proseLink(), Prose: c.prose(t, a)})
			}
		}
	}
	for _, status := range []Status{Stated, NotApplicable, Withheld} {
		if slices.Contains(statuses, status) {
			return status, blocks
		}
	}
	return Missing, nil
}

func (c *composer) attribution(a *answer) string {
	if headings := markdown.Parse(markdown.Part{Text: []byte("# " + a.heading)}).Headings; len(headings) > 0 && headings[0].Text != "" {
		return c.say("provider-on", headings[0].Text)
	}
	return c.say("provider")
}

// proseLink leads to the sealed prose, which is a record of the ledger once it is released.
func (c *composer) proseLink() string {
	if c.records.Holds(c.Revision.Documentation) {
		return c.Revision.Package.Ledger()
	}
	return c.Revision.DocumentationDisclosure()
}

func (c *composer) prose(t *text, a *answer) *Prose {
	p := &Prose{Language: t.language}
	for _, r := range a.runs {
		p.Parts = append(p.Parts, markdown.Part{Text: r.text, Gap: r.text == nil})
		if r.text == nil {
			p.Gaps = append(p.Gaps, c.withheld(t.nodes[r.piece], true))
		} else if only := passage.RestrictionOf(t.pieces[r.piece]); only != nil && only.Rung > c.lowest && len(bytes.TrimSpace(r.text)) > 0 {
			p.Note = c.say("restricted", c.words.Say("reserved."+only.Rung.String()))
		}
	}
	return p
}

// rest returns the prose in the document's language, or else the nearest, that answers no item of any regime.
func (c *composer) rest(known []string) []Section {
	var blocks []Block
	for _, t := range c.texts {
		if t.language != c.texts[0].language {
			continue
		}
		if !t.loose.isTitle() {
			blocks = append(blocks, Block{Prose: c.prose(t, &t.loose)})
		}
		for _, a := range t.answers { // a past release may answer a regime that has since been removed
			if !slices.ContainsFunc(a.items, func(id string) bool { return slices.Contains(known, id) }) {
				blocks = append(blocks, Block{Label: c.attribution(a), Link: c.proseLink(), Prose: c.prose(t, a)})
			}
		}
	}
	if blocks == nil {
		return nil
	}
	return []Section{{ID: "_--more", Title: c.say("more"), Blocks: blocks}}
}

// isTitle reports whether the prose is nothing but headings, which would stand over nothing.
func (a *answer) isTitle() bool {
	for _, r := range a.runs {
		for line := range bytes.Lines(r.text) {
			if len(bytes.TrimSpace(line)) > 0 && !headingLine().Match(line) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(a.runs, func(r run) bool { return r.text == nil })
}
