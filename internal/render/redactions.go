package render

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{site: (*site).writeRedactions}) }

// A subject is something that has parts withheld: a revision, its documentation, or a package's history.
type subject struct {
	name, path string
	of         string // the name of its package
	documents  []*view.Document
	anchored   bool // its page has an anchor for each of its fields
}

// A pattern is the subjects that have the same parts withheld in the same way.
type pattern struct {
	subjects []subject
	groups   [][]omission
}

// redactions is one page of the manifest for people.
type redactions struct {
	Total    int // on the whole site
	Patterns template.HTML
	Pager    template.HTML
}

func (s *site) writeRedactions() error {
	subjects := slices.DeleteFunc(s.allSubjects(), func(sub subject) bool { return sub.count() == 0 })
	total := merged(subjects).count()
	list := series{"redactions.html", "redactions", len(subjects)}
	return list.each(func(i, from, to int) error {
		p := s.page(list.path(i), s.words.get("redactions.title"))
		p.Section = "redactions"
		drawn := p.capture(func() {
			for _, alike := range s.patterns(subjects[from:to]) {
				p.pattern(alike)
			}
		})
		return p.write("redactions.html", redactions{total, drawn, p.pager(list)})
	})
}

// allSubjects has every document that redactions.json covers.
func (s *site) allSubjects() (all []subject) {
	for _, pkg := range s.Packages {
		all = append(all, s.subjects(pkg)...)
	}
	if s.Governance != nil {
		name := s.words.get("redactions.policy")
		all = append(all, subject{name: name, path: disclosure.GovernancePath, of: name, documents: s.Governance.Documents()})
	}
	return all
}

// merged has each document once, though it was released twice.
func merged(subjects []subject) (all subject) {
	seen := make(map[seal.Digest]bool, len(subjects))
	for _, sub := range subjects {
		for _, d := range sub.documents {
			if digest := d.Digest(); !seen[digest] {
				seen[digest], all.documents = true, append(all.documents, d)
			}
		}
	}
	return all
}

func (s *site) subjects(pkg *view.Package) (all []subject) {
	of := title(pkg.Latest())
	for _, r := range pkg.Revisions {
		name := strings.TrimSpace(title(r) + " " + r.Version)
		all = append(all, subject{name, r.Page(), of, []*view.Document{r.Document}, true})
		if r.Documentation != nil && !history.Of(s.Site, pkg).Holds(r.Documentation) {
			all = append(all, subject{name: s.words.get("redactions.documentation", name), path: r.Page(), of: of, documents: []*view.Document{r.Documentation}})
		}
	}
	if len(pkg.Records) == 0 {
		return all
	}
	records := subject{name: s.words.get("redactions.history", of), path: recordSeries(pkg).first, of: of}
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

// patterns groups subjects. Those with the most that someone chose to withhold come first.
func (s *site) patterns(subjects []subject) (all []pattern) {
	index := map[string]int{}
	var key markup
	for _, sub := range subjects {
		key = key[:0]
		for _, d := range sub.documents {
			for _, r := range d.Redactions {
				key.raw(d.Schema.Name, r.Pointer, "\x00", string(r.Reason), r.VisibleTo.String(), r.Summary, "\x00")
			}
		}
		i, ok := index[string(key)]
		if !ok {
			i, index[string(key)], all = len(all), len(all), append(all, pattern{groups: s.omissions(sub)})
		}
		all[i].subjects = append(all[i].subjects, sub)
	}
	slices.SortStableFunc(all, func(a, b pattern) int { return b.choices() - a.choices() })
	return all
}

func (alike pattern) choices() (n int) {
	for _, group := range alike.groups {
		if group[0].motive == chosen {
			n += len(group)
		}
	}
	return n
}

func (p *page) pattern(alike pattern) {
	one, several := alike.subjects[0], len(alike.subjects) > 1
	p.raw(`<section class="pattern"><h2>`)
	if several {
		var packages []string
		for _, sub := range alike.subjects {
			packages = append(packages, sub.of)
		}
		p.element("", strings.Join(p.atMost(3, slices.Compact(packages)), ", "), " <small>")
		p.element("", p.words.count("redactions.alike", len(alike.subjects)), "</small>")
	} else {
		p.link(p.Href(one.path), one.name)
	}
	p.element(`</h2><table><thead><tr><th>`, p.words.get("redactions.what"), "</th>")
	p.element("<th>", p.words.get("redactions.why"), "</th>")
	p.element("<th>", p.words.get("redactions.who"), "</th></tr></thead><tbody>")
	for _, group := range alike.groups {
		p.omissionRow(group, one, !several && one.anchored)
	}
	p.raw("</tbody></table>")
	if several {
		p.subjectList(alike.subjects)
	}
	p.raw("</section>\n")
}

// atMost cuts a list of names short, and counts the rest if they are several.
func (s *site) atMost(n int, names []string) []string {
	if len(names) <= n+1 {
		return names
	}
	return append(names[:n:n], s.words.get("start.more", strconv.Itoa(len(names)-n)))
}

func (p *page) subjectList(alike []subject) {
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

func (p *page) omissionRow(group []omission, in subject, linked bool) {
	if p.raw("<tr"); group[0].motive == chosen {
		p.raw(` class="chosen"`)
	}
	p.raw("><td><ul>")
	for _, o := range group {
		p.raw("<li>")
		if linked {
			p.link(p.Href(in.path)+"#"+view.Anchor(o.Pointer), o.label)
		} else {
			p.text(o.label)
		}
		if o.times > 1 && o.motive != blank {
			p.element(" <small>", p.words.count("redactions.times", o.times), "</small>")
		}
	}
	if p.raw("</ul>"); group[0].motive == blank {
		p.element(` <small class="detail">`, p.words.get("redactions.blank"), "</small>")
	}
	p.element("</td><td>", p.reason(group[0].Redaction), "</td>")
	p.element("<td>", p.readers(group[0].Redaction), "</td></tr>")
}
