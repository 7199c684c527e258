package render

import (
	"slices"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/audience"
)

// reasonTable sums up what is withheld by its reason.
func (p *page) reasonTable() {
	p.raw(string(p.Heading(ownID("withheld"), p.words.get("redactions.title"))))
	byReason := p.omissionsByReason()
	if len(byReason) == 0 {
		p.element("<p>", p.words.get("redactions.nothing"), "</p>")
		return
	}
	p.startTable("redactions.why", "start.parts", "redactions.what")
	for _, reason := range audience.Reasons {
		if all := byReason[audience.Reason(reason)]; all != nil {
			p.reasonRow(all)
		}
	}
	p.raw("</table>")
}

func (s *site) omissionsByReason() map[audience.Reason][]omission {
	var all subject
	for _, pkg := range s.Packages {
		for _, sub := range s.subjects(pkg) {
			all.documents = append(all.documents, sub.documents...)
		}
	}
	byReason := map[audience.Reason][]omission{}
	for _, group := range s.omissions(all) {
		byReason[group[0].Reason] = append(byReason[group[0].Reason], group...)
	}
	return byReason
}

func (p *page) reasonRow(all []omission) {
	const most = 4
	total, labels := 0, []string{}
	for _, o := range all {
		if total += o.times; !slices.Contains(labels, o.label) {
			labels = append(labels, o.label)
		}
	}
	if len(labels) > most+1 {
		labels = append(labels[:most], p.words.get("start.more", strconv.Itoa(len(labels)-most)))
	}
	p.element("<tr><td>", p.reason(all[0].Redaction), "<td>"+strconv.Itoa(total))
	p.raw("<td><ul>")
	for _, label := range labels {
		p.element("<li>", label, "")
	}
	p.raw("</ul>")
}
