package render

import (
	"strconv"

	"github.com/proofleaf/proofleaf/internal/audience"
)

// reasonTable sums up what is withheld by its reason.
func (p *page) reasonTable() {
	p.raw(string(p.Heading(ownID("withheld"), p.words.get("start.ask.withheld"))))
	all := merged(p.allSubjects())
	byReason := p.omissionsByReason(all)
	if len(byReason) == 0 {
		p.element("<p>", p.words.get("redactions.nothing"), "</p>")
		return
	}
	p.element(`<p class="total">`, p.words.count("redactions.total", all.count()), "</p>")
	p.startTable("redactions.why", "start.parts", "redactions.what")
	for _, reason := range audience.Reasons {
		if row := byReason[audience.Reason(reason)]; row != nil {
			p.reasonRow(row)
		}
	}
	p.raw("</table>")
}

func (s *site) omissionsByReason(all subject) map[audience.Reason][]omission {
	byReason := map[audience.Reason][]omission{}
	for _, group := range s.omissions(all) {
		byReason[group[0].Reason] = append(byReason[group[0].Reason], group...)
	}
	return byReason
}

func (p *page) reasonRow(all []omission) {
	total, labels := 0, []string{}
	for _, o := range all {
		if total += o.times; o.motive == blank {
			o.label = p.words.get("redactions.perhaps-empty", o.label)
		}
		labels = including(labels, o.label)
	}
	p.element("<tr><td>", p.reason(all[0].Redaction), "<td>"+strconv.Itoa(total))
	p.raw("<td><ul>")
	for _, label := range p.atMost(4, labels) {
		p.element("<li>", label, "")
	}
	p.raw("</ul>")
}
