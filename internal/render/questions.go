package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// agentStands returns those of all agents, with production first. An agent with no release has one for its working copy.
func (p *page) agentStands(agents []*view.Package) (all []stand) {
	for _, agent := range agents {
		c := chronicle{p, history.Of(p.Site, agent)}
		stands := c.stands()
		if stands == nil {
			stands = []stand{{chronicle: c, revision: agent.Latest()}}
		}
		all = append(all, stands...)
	}
	slices.SortStableFunc(all, first(func(s stand) bool { return len(s.windows) > 0 && s.windows[0].Production() }))
	return all
}

// recentSetbacks opens a pack with the last things that went wrong with each package.
func (p *page) recentSetbacks() {
	const most = 4
	rows := p.capture(func() {
		for _, pkg := range p.Packages {
			c := chronicle{p, history.Of(p.Site, pkg)}
			all, perhapsMore := c.Setbacks()
			if len(all) == 0 {
				continue
			}
			c.element("<h3>", title(pkg.Latest()), "</h3>")
			c.setbackList(all[max(0, len(all)-most):])
			if c.raw(`<p class="remark">`); perhapsMore {
				c.text(c.words.get("setback.perhaps-more") + " ")
			}
			c.link(pkg.HistoryPage()+"#"+ownID("setbacks"), c.words.count("setback.all", len(all)))
			c.raw("</p>")
		}
	})
	if rows != "" {
		p.raw(string(p.Heading(ownID("setbacks"), p.words.get("setback.title"))), string(rows))
	}
}

// questions answers what an auditor asks first, for each version that matters today.
func (p *page) questions(stands []stand, skills bool) {
	if len(stands) == 0 {
		return
	}
	p.question("harm", stands, ofRevision(chronicle.harm))
	if p.element(`<p class="remark">`, p.words.get("start.see.harm"), " "); skills {
		p.link("#"+ownID("skills"), p.words.get("start.see.skills"))
	}
	p.raw("</p>")
	p.question("approved", stands, stand.approval)
	p.tenantRemark(stands)
	p.question("changed", stands, stand.change)
	p.question("untested", stands, ofRevision(func(c chronicle, r *view.Revision) {
		c.raw(`<dl class="fields">`)
		c.tested(r)
		c.raw("</dl>")
	}))
}

func (p *page) question(key string, stands []stand, answer func(stand)) {
	p.raw(string(p.Heading(ownID(key), p.words.get("start.ask."+key))), `<dl class="fields answers `, key, `">`)
	for _, s := range stands {
		p.raw("<div><dt>")
		s.name()
		p.raw("</dt><dd>")
		answer(s)
		p.raw("</dd></div>")
	}
	p.raw("</dl>")
}

func ofRevision(answer func(chronicle, *view.Revision)) func(stand) {
	return func(s stand) {
		if s.revision == nil {
			s.element(`<span class="withheld"><b>`, s.words.get("evidence.unknown"), "</b></span>")
		} else {
			answer(s.chronicle, s.revision)
		}
	}
}

func (s stand) name() {
	r := cmp.Or(s.revision, s.Package.Latest())
	s.link(r.Page(), strings.TrimSpace(title(r)+" "+s.version))
	if s.revision != nil && r.State != view.Released {
		s.raw(" ")
		s.badge(r.State)
	}
	var environments []string
	for _, w := range s.windows {
		environments = including(environments, w.Text("environment"))
	}
	if environments != nil {
		s.element(` <small class="detail">`, strings.Join(environments, ", "), "</small>")
	}
}

func (s stand) approval() {
	if s.version == "" {
		s.unreleased()
		return
	}
	s.doubt(len(s.InForce()) > 0)
	s.raw(`<dl class="fields">`)
	s.approvals()
	s.raw("</dl>")
}

func (s stand) change() {
	if s.version == "" {
		s.unreleased()
	} else {
		ofRevision(chronicle.changed)(s)
	}
}

func (s stand) unreleased() {
	if len(s.Events) == 0 {
		s.element(`<span class="missing">`, s.words.get("start.unrecorded"), "</span>")
	} else {
		s.say("today.unreleased")
	}
}
