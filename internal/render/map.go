package render

import (
	"html/template"

	"github.com/proofleaf/proofleaf/internal/diagram"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Map returns the drawing of what the agent can reach, and the same as a list. It gives nothing if the audience sees none of it.
func (p *page) Map() template.HTML {
	agent, shown := diagram.Reach(p.Revision, title(p.Revision), p.words.get)
	if !shown {
		return ""
	}
	return p.capture(func() {
		p.raw(`<figure class="map">`, diagram.Map(agent, p.words.get))
		p.element("<details><summary>", p.words.get("map.as-text"), "</summary>")
		p.boxes(agent.Within)
		p.raw("</details></figure>")
	})
}

func (p *page) boxes(all []diagram.Box) {
	if len(all) == 0 {
		return
	}
	p.raw(`<ul class="reach">`)
	for _, b := range all {
		p.raw("<li>")
		p.box(b)
		p.boxes(b.Within)
	}
	p.raw("</ul>")
}

func (p *page) box(b diagram.Box) {
	if b.Withheld != nil {
		p.withheld(b.Withheld, b.Name)
		return
	}
	p.element("<b>", b.Name, "</b> ")
	if b.Risk == "" {
		p.element("<small>", b.Note, "</small>")
		return
	}
	p.element(`<span class="badge risk-`+b.Risk+`">`, b.Note, "</span> ")
	if b.Gate != "" {
		p.element("<small>", b.Gate, "</small>")
	} else {
		p.element("<small>", p.words.get("map.ungated"), "</small>")
	}
}

// Varies reports whether the tools that the page lists may not be those of an overlay or a variant.
func (p *page) Varies() bool {
	return p.Revision.Get("tools").Status() != view.Withheld && diagram.Varies(p.Revision)
}
