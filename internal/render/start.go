package render

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{site: (*site).writeStart}) }

// start is the first page of a pack, for someone who has never seen one.
type start struct {
	Holds                   string
	Revealed                []opening
	Answers, Agents, Skills template.HTML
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
	stands := p.agentStands(agents)
	data.Answers = p.capture(func() {
		p.recentSetbacks()
		p.questions(stands, len(skills) > 0)
		p.reasonTable()
	})
	data.Agents = p.capture(func() { p.briefs(stands) })
	data.Skills = p.capture(func() { p.skillTable(skills) })
	for _, id := range []string{"tables", "check", "glossary"} {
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
	subjects := s.allSubjects()
	for _, node := range s.Pack.Revealed {
		for _, sub := range subjects {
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
	return all
}

// briefs says what each agent is for, and leads to its documents.
func (p *page) briefs(stands []stand) {
	if len(stands) == 0 {
		return
	}
	p.raw(string(p.Heading(ownID("agents"), p.words.get("start.agents"))))
	told := map[*view.Package]bool{}
	for _, s := range stands {
		if !told[s.Package] {
			told[s.Package] = true
			s.brief()
		}
	}
}

func (c chronicle) brief() {
	agent := c.Package
	c.element(`<h3 id="agent-`+agent.Slug+`">`, title(agent.Latest()), "</h3>")
	c.element("<p>", agent.Latest().Get("purpose").Text(), ` <span class="detail">`)
	c.link(agent.Page(), c.words.get("revision.overview"))
	if len(agent.Records) > 0 {
		c.raw(" · ")
		c.link(agent.HistoryPage(), c.words.get("history.title"))
	}
	c.raw("</span></p>")
	c.documentTable()
}

// documentTable lists the documents of the newest revision and of each that is in force.
func (c chronicle) documentTable() {
	rows := c.capture(func() {
		for _, r := range c.Package.Revisions {
			if r == c.Package.Latest() || slices.ContainsFunc(c.InForce(), func(w *history.Window) bool { return w.Text("version") == r.Version }) {
				c.documentRows(r)
			}
		}
	})
	if rows != "" {
		c.startTable("start.document", "dossier.version", "start.gaps", "start.print")
		c.raw(string(rows), "</table>")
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
		p.gaps(d)
	}
}

// gaps names the items that a document leaves unanswered. A long list starts folded.
func (p *page) gaps(d *dossier.Document) {
	const most = 8
	gaps := d.Gaps()
	if len(gaps) == 0 || d.Translation {
		return
	}
	if p.raw(`<tr class="gaps"><td colspan="4"><details`); len(gaps) <= most {
		p.raw(" open")
	}
	p.element("><summary>", p.words.get("start.gaps"), "</summary><ul>")
	for _, item := range gaps {
		p.raw("<li>")
		p.link(d.Path(".html#"+item.ID), item.Ref+" "+item.Title)
	}
	p.raw("</ul></details>")
}

// skillTable says what each skill may do unasked, which is how a skill can cause harm.
func (p *page) skillTable(skills []*view.Package) {
	if len(skills) == 0 {
		return
	}
	p.raw(string(p.Heading(ownID("skills"), p.words.get("kind.skill"))), `<div class="skills">`)
	p.startTable("start.skill", "dossier.version", "start.grants", "evidence.title")
	for _, skill := range skills {
		p.raw("<tr><td>")
		p.link(skill.Page(), skill.Name)
		p.raw("<td>")
		if version := cmp.Or(skill.Latest().Version, p.words.get("revision.working")); len(skill.Records) > 0 {
			p.link(skill.HistoryPage(), version)
		} else {
			p.text(version)
		}
		p.labelledCell("start.grants")
		p.value(skill.Latest().Get("allowed_tools"))
		p.labelledCell("evidence.title")
		c := chronicle{p, history.Of(p.Site, skill)}
		c.results(skill.Latest(), c.Suites(skill.Latest()))
	}
	p.raw("</table></div>")
}

// labelledCell starts a cell that repeats its column's title on a narrow screen.
func (p *page) labelledCell(key string) {
	p.raw("<td")
	p.attribute("data-label", p.words.get(key))
	p.raw(">")
}
