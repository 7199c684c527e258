package render

import (
	"html/template"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{site: (*site).writeRedactions}) }

// A subject is something that has parts withheld: a revision, its documentation, or a package's history.
type subject struct {
	name, path string
	documents  []*view.Document
	anchored   bool // its page has an anchor for each of its fields
}

// A pattern is the subjects that have the same parts withheld in the same way.
type pattern []subject

// redactions is one page of the manifest for people.
type redactions struct {
	Total    int // on the whole site
	Patterns template.HTML
	Pager    template.HTML
}

func (s *site) writeRedactions() error {
	var subjects []subject
	total := 0
	for _, pkg := range s.Packages {
		for _, sub := range s.subjects(pkg) {
			if n := sub.count(); n > 0 {
				subjects, total = append(subjects, sub), total+n
			}
		}
	}
	list := series{"redactions.html", "redactions", len(subjects)}
	return list.each(func(i, from, to int) error {
		p := s.page(list.path(i), s.words.get("redactions.title"))
		p.Section = "redactions"
		drawn := p.capture(func() {
			for _, alike := range patterns(subjects[from:to]) {
				p.pattern(alike)
			}
		})
		return p.write("redactions.html", redactions{total, drawn, p.pager(list)})
	})
}

func (s *site) subjects(pkg *view.Package) (all []subject) {
	for _, r := range pkg.Revisions {
		name := strings.TrimSpace(title(r) + " " + r.Version)
		all = append(all, subject{name, r.Page(), []*view.Document{r.Document}, true})
		if r.Documentation != nil && !history.Of(s.Site, pkg).Holds(r.Documentation) {
			all = append(all, subject{name: s.words.get("redactions.documentation", name), path: r.Page(), documents: []*view.Document{r.Documentation}})
		}
	}
	if len(pkg.Records) == 0 {
		return all
	}
	records := subject{name: s.words.get("redactions.history", title(pkg.Latest())), path: pkg.Ledger()}
	for _, record := range pkg.Records {
		records.documents = append(records.documents, record.Document)
	}
	return append(all, records)
}

func (s subject) count() (n int) {
	for _, d := range s.documents {
		n += len(d.Redactions)
	}
	return n
}

// patterns groups subjects, in the order of the first of each.
func patterns(subjects []subject) (all []pattern) {
	index := map[string]int{}
	var key markup
	for _, s := range subjects {
		key = key[:0]
		for _, d := range s.documents {
			for _, r := range d.Redactions {
				key.raw(d.Schema.Name, r.Pointer, "\x00", string(r.Reason), r.VisibleTo.String(), r.Summary, "\x00")
			}
		}
		i, ok := index[string(key)]
		if !ok {
			i, index[string(key)], all = len(all), len(all), append(all, nil)
		}
		all[i] = append(all[i], s)
	}
	return all
}

func (p *page) pattern(alike pattern) {
	first := alike[0]
	p.raw(`<section class="pattern"><h2>`)
	if len(alike) == 1 {
		p.link(p.Href(first.path), first.name)
	} else {
		p.text(p.words.count("redactions.alike", len(alike)))
	}
	p.element(`</h2><table><thead><tr><th>`, p.words.get("redactions.what"), "</th>")
	p.element("<th>", p.words.get("redactions.why"), "</th>")
	p.element("<th>", p.words.get("redactions.who"), "</th></tr></thead><tbody>")
	for _, group := range p.omissions(first) {
		p.omissionRow(group, first, len(alike) == 1 && first.anchored)
	}
	p.raw("</tbody></table>")
	if len(alike) > 1 {
		p.subjectList(alike)
	}
	p.raw("</section>\n")
}

func (p *page) subjectList(alike pattern) {
	p.raw("<details")
	if len(alike) <= 24 {
		p.raw(" open")
	}
	p.element("><summary>", p.words.get("redactions.which"), `</summary><ul class="subjects">`)
	for _, s := range alike {
		p.raw("<li>")
		p.link(p.Href(s.path), s.name)
	}
	p.raw("</ul></details>")
}

// An omission is a kind of part, the first place where it is withheld, and the number of places.
type omission struct {
	*view.Redaction
	label string
	times int
}

// omissions groups what is withheld from a subject by reader and reason, nearest reader first.
func (s *site) omissions(sub subject) (groups [][]omission) {
	for _, d := range sub.documents {
		for i := range d.Redactions {
			r := &d.Redactions[i]
			g := slices.IndexFunc(groups, func(g []omission) bool { return g[0].Reason == r.Reason && g[0].VisibleTo == r.VisibleTo })
			if g < 0 {
				g, groups = len(groups), append(groups, nil)
			}
			label := s.trail(d.Schema, r)
			if at := slices.IndexFunc(groups[g], func(o omission) bool { return o.label == label }); at >= 0 {
				groups[g][at].times++
			} else {
				groups[g] = append(groups[g], omission{r, label, 1})
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b []omission) int { return int(a[0].VisibleTo - b[0].VisibleTo) })
	return groups
}

// trail names a withheld part by the titles on the way to it, such as "Tools › Server".
func (s *site) trail(in *schema.Schema, r *view.Redaction) string {
	var titles []string
	f := in.Root
	for _, step := range strings.Split(r.Pointer, "/")[1:] {
		if f != nil && f != in.Root && f.Name != "*" && f.Sealing != schema.AsText && f.Sealing != schema.AsFile {
			titles = append(titles, s.words.title(f))
		}
		if next := f.Get(step); next != nil {
			f = next
		} else {
			f = f.Get("*")
		}
	}
	return strings.Join(append(titles, s.what(f, r)), " › ")
}

func (p *page) omissionRow(group []omission, in subject, linked bool) {
	p.raw("<tr><td><ul>")
	for _, o := range group {
		p.raw("<li>")
		if linked {
			p.link(p.Href(in.path)+"#"+view.Anchor(o.Pointer), o.label)
		} else {
			p.text(o.label)
		}
		if o.times > 1 {
			p.element(" <small>", p.words.count("redactions.times", o.times), "</small>")
		}
	}
	p.element("</ul></td><td>", p.reason(group[0].Redaction), "</td>")
	p.element("<td>", p.readers(group[0].Redaction), "</td></tr>")
}
