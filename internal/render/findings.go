package render

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
)

func init() { register(kind{site: (*site).writeFindings}) }

// findings is one page of what the checks found.
type findings struct {
	Errors, Warnings int // on the whole site
	Rules            []ruleFindings
	Pager            template.HTML
}

type ruleFindings struct {
	Rule     string
	Title    string
	Severity finding.Severity
	Count    int
	List     template.HTML
}

// IsOwner reports whether the site is the owner's, which alone has findings.
func (s *site) IsOwner() bool { return s.Audience == audience.Owner.String() }

func ruleOrder(a, b finding.Finding) int {
	return cmp.Or(cmp.Compare(a.Severity, b.Severity), strings.Compare(a.Rule, b.Rule))
}

func (s *site) writeFindings() error {
	if !s.IsOwner() {
		return nil
	}
	all := slices.Clone(s.Findings)
	for _, p := range s.Packages {
		all.Join(p.Findings)
	}
	all = all.Sorted()
	slices.SortStableFunc(all, ruleOrder)
	list := series{"findings.html", "findings", len(all)}
	return list.each(func(i, from, to int) error {
		p := s.page(list.path(i), s.words.get("findings.title"))
		p.Section = "findings"
		data := findings{Errors: all.Count(finding.Error), Warnings: all.Count(finding.Warning), Pager: p.pager(list)}
		for rule := range runs(all[from:to], ruleOrder) {
			data.Rules = append(data.Rules, p.ruleFindings(rule))
		}
		return p.write("findings.html", data)
	})
}

func (p *page) ruleFindings(found finding.List) ruleFindings {
	id, title := found[0].Rule, found[0].Rule
	if rule := finding.Lookup(id); rule != nil {
		title = rule.Title
	}
	return ruleFindings{id, title, found[0].Severity, len(found), p.capture(func() { p.findingList(found) })}
}

func (p *page) packageFindings() {
	found := p.Revision.Package.Findings
	if len(found) == 0 || p.Revision != p.Revision.Package.Latest() {
		return
	}
	p.element(`<details class="found notice"><summary>`, p.words.count("findings.here", len(found)), "</summary>")
	p.findingList(found)
	p.raw("</details>")
}

func (p *page) findingList(found finding.List) {
	p.raw(`<ul class="findings" lang="en">`)
	for _, f := range found {
		p.element("<li><code>", f.String(), "</code>")
		p.element("<p>", f.Message, "</p>")
		p.element("<p><b>", p.words.get("findings.fix"), "</b> ")
		p.element("", f.Fix, "</p></li>")
	}
	p.raw("</ul>")
}
