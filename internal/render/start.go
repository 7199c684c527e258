package render

import (
	"cmp"
	"html/template"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{site: (*site).writeStart}) }

// start is the first page of a pack, for someone who has never seen one.
type start struct {
	Holds                             string
	Revealed                          []opening
	InForce, Agents, Skills, Withheld template.HTML
}

// An opening is a revealed part, and the page that shows it.
type opening struct{ Subject, What, Pointer, Page string }

func (s *site) writeStart() error {
	if s.Pack == nil {
		return nil
	}
	p := s.page(view.StartPage, s.words.get("start.title"))
	p.Section = "start"
	agents := slices.DeleteFunc(slices.Clone(s.Packages), func(p *view.Package) bool { return p.Kind != view.Agent })
	skills := s.Packages[len(agents):]
	data := start{Holds: s.holds(len(agents), len(skills)), Revealed: s.openings()}
	p.contents = append(p.contents, heading{id: ownID("where"), text: s.words.get("start.where")})
	data.InForce = p.capture(func() { p.environments(agents) })
	data.Agents = p.capture(func() {
		for _, agent := range agents {
			p.brief(agent)
		}
	})
	data.Skills, data.Withheld = p.capture(func() { p.skillTable(skills) }), p.capture(p.reasonTable)
	for _, id := range []string{"tables", "check"} {
		p.contents = append(p.contents, heading{id: ownID(id), text: s.words.get("start." + id)})
	}
	return p.write("start.html", data)
}

func (s *site) holds(agents, skills int) string {
	var counts []string
	if agents > 0 {
		counts = append(counts, s.words.count("catalogue.agents", agents))
	}
	if skills > 0 || agents == 0 {
		counts = append(counts, s.words.count("catalogue.skills", skills))
	}
	return strings.Join(counts, ", ")
}

func (s *site) openings() (all []opening) {
	for _, node := range s.Pack.Revealed {
		for _, pkg := range s.Packages {
			for _, sub := range s.subjects(pkg) {
				i := slices.IndexFunc(sub.documents, func(d *view.Document) bool { return d.Digest() == node.Document })
				if i < 0 {
					continue
				}
				o := opening{sub.name, s.trail(sub.documents[i].Schema, &view.Redaction{Pointer: node.Pointer}), node.Pointer, sub.path}
				if sub.anchored {
					o.Page += "#" + view.Anchor(node.Pointer)
				}
				all = append(all, o)
			}
		}
	}
	return all
}

func briefID(agent *view.Package) string { return "agent-" + agent.Slug }

// environments leads from each environment to the agents that run there.
func (p *page) environments(agents []*view.Package) {
	running := map[string][]*view.Package{}
	for _, agent := range agents {
		for _, w := range p.inForce(agent) {
			running[w.Text("environment")] = append(running[w.Text("environment")], agent)
		}
	}
	for _, environment := range slices.Sorted(maps.Keys(running)) {
		p.element(`<span class="detail"><b>`, p.words.get("today.runs", environment), "</b>")
		for _, agent := range slices.Compact(running[environment]) {
			p.raw(" · ")
			p.link("#"+briefID(agent), title(agent.Latest()))
		}
		p.raw("</span>")
	}
}

func (s *site) inForce(agent *view.Package) []*history.Window {
	if h := s.recorded(agent); h != nil {
		return h.InForce()
	}
	return nil
}

// brief answers an auditor's first questions about an agent, and leads to its documents.
func (p *page) brief(agent *view.Package) {
	latest := agent.Latest()
	p.raw(string(p.Heading(briefID(agent), title(latest))))
	p.element("<p>", latest.Get("purpose").Text(), ` <span class="detail">`)
	p.link(agent.Page(), p.words.get("revision.overview"))
	if h := p.recorded(agent); h != nil {
		p.raw(" · ")
		p.link(agent.HistoryPage(), p.words.get("history.title"))
		p.raw("</span></p>")
		chronicle{p, h}.cards()
	} else {
		p.raw("</span></p>")
		chronicle{p, history.Of(p.Site, agent)}.unrecorded(latest)
	}
	p.documentTable(agent)
}

// unrecorded is the card of an agent that has no ledger.
func (c chronicle) unrecorded(r *view.Revision) {
	c.raw(`<section class="card"><dl class="fields">`)
	c.fact("harm", c.words.get("today.harm"), func() { c.harm(r) })
	c.fact("approved", c.words.get("history.approved-by"), func() { c.element(`<span class="missing">`, c.words.get("start.unrecorded"), "</span>") })
	c.tested(r)
	c.raw("</dl></section>")
}

// documentTable lists the documents of the newest revision and of each that is in force.
func (p *page) documentTable(agent *view.Package) {
	rows := p.capture(func() {
		for _, r := range agent.Revisions {
			if r == agent.Latest() || slices.ContainsFunc(p.inForce(agent), func(w *history.Window) bool { return w.Text("version") == r.Version }) {
				p.documentRows(r)
			}
		}
	})
	if rows != "" {
		p.startTable("start.document", "dossier.version", "start.gaps", "start.print")
		p.raw(string(rows), "</table>")
	}
}

func (p *page) startTable(columns ...string) {
	p.raw(`<table class="listing"><thead><tr>`)
	for _, key := range columns {
		p.element("<th>", p.words.get(key), "")
	}
	p.raw("<tbody>")
}

func (p *page) documentRows(r *view.Revision) {
	documents, err := Documents(p.Site, p.theme, r)
	p.fail(err)
	for _, d := range documents {
		p.raw("<tr><td>")
		if p.link(d.Path(".html"), d.Title); d.Translation {
			p.element(" <small>", p.words.or("dossier.language."+d.Language, d.Language), "</small>")
		}
		p.element("<td>", cmp.Or(r.Version, p.words.get("revision.working")), "<td>")
		p.link(d.Path(".html#"+ownID("coverage")), p.words.get("start.of", strconv.Itoa(len(d.Gaps())), strconv.Itoa(len(d.Items))))
		p.raw("<td>")
		p.link(d.Path(".pdf"), "PDF")
	}
}

// skillTable says what each skill may do unasked, which is how a skill can cause harm.
func (p *page) skillTable(skills []*view.Package) {
	if len(skills) == 0 {
		return
	}
	p.raw(string(p.Heading(ownID("skills"), p.words.get("kind.skill"))))
	p.startTable("start.skill", "dossier.version", "start.grants")
	for _, skill := range skills {
		p.raw("<tr><td>")
		p.link(skill.Page(), skill.Name)
		p.raw("<td>")
		if version := cmp.Or(skill.Latest().Version, p.words.get("revision.working")); len(skill.Records) > 0 {
			p.link(skill.HistoryPage(), version)
		} else {
			p.text(version)
		}
		p.raw("<td>")
		p.value(skill.Latest().Get("allowed_tools"))
	}
	p.raw("</table>")
}
