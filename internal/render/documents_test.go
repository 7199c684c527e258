package render

import (
	"strconv"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/view"
)

const essentials = "article > section:first-child "

func documented(t *testing.T, p *view.Package, instructions string) *view.Package {
	t.Helper()
	p.Revisions[0].Documentation = sealed(t, "documentation", "format: proofleaf/documentation/v1\nname: z\ninstructions: [{text: "+strconv.Quote(instructions)+"}]\n", nil)
	return p
}

func TestDocumentsHaveTheItemsOfTheirSources(t *testing.T) {
	site := build(t, siteFor(audience.Auditor, agent(t, "name: z\n")))
	for name, source := range map[string][2]string{
		"instructions":        {"art-13-3-", "a b-i b-ii b-iii b-iv b-v b-vi b-vii c d e f"},
		"dossier-eu-annex-iv": {"annex-iv-", "1-a 1-b 1-c 1-d 1-e 1-f 1-g 1-h 2-a 2-b 2-c 2-d 2-e 2-f 2-g 2-h 3 4 5 6 7 8 9"},
		"dossier-nist-ai-rmf": {"nist-", "govern-1-1 govern-1-2 govern-1-6 govern-1-7 govern-2-1 govern-3-2 govern-4-2 govern-6-1 " +
			"map-1-1 map-2-1 map-2-2 map-3-3 map-3-5 map-4-1 map-4-2 map-5-1 measure-1-1 measure-2-1 measure-2-3 measure-2-4 measure-2-5 " +
			"measure-2-6 measure-2-7 measure-2-8 measure-2-9 measure-2-10 manage-1-1 manage-1-4 manage-2-4 manage-3-1 manage-3-2 manage-4-1 manage-4-3"},
	} {
		var ids, links []string
		for id := range strings.FieldsSeq(source[1]) {
			ids, links = append(ids, source[0]+id), append(links, "#"+source[0]+id)
		}
		page := site.open("agents/z/" + name + ".html")
		page.want(".item @id", ids...)
		page.want(".coverage a @href", links...)
		page.want(".item:not([data-status=missing]), .item-fix")
	}
}

func TestInstructionsLeadWithWhatItDoesTouchesAndHowToStopIt(t *testing.T) {
	p := agent(t, `name: z
purpose: Waters <trees>.
operation: {stop: Close the tap., incident_contact: help@example.com}
tools: [{name: flood, risk: critical}, {name: look, risk: low}, {name: prune}, {name: fell, risk: high}]
`, "/tools/3", "/operation/incident_contact")
	page := build(t, siteFor(audience.Deployer, p)).open("agents/z/instructions.html")
	page.want(essentials+"dd", "Waters <trees>.", "4 tools, listed below. Of high or critical risk: flood. With no stated risk: 1. Withheld from this copy: 1.",
		"Close the tap.", "Withheld Trade secret · reserved for auditors and above")
	page.want(essentials+"dt a @href", "index.html#_-purpose", "index.html#_-tools", "index.html#_-operation-stop", "index.html#_-operation-incident_contact")
}

func TestTheLeadPointsToProseThatMayStateAFact(t *testing.T) {
	p := documented(t, agent(t, "name: z\n"), "## Control {#art-13-3-d}\n\nClose the tap.\n")
	page := build(t, siteFor(audience.Deployer, p)).open("agents/z/instructions.html")
	page.want(essentials+"dd", "Not stated", "Not stated", "See (d), How people oversee it", "Not stated")
	page.want("#art-13-3-d .prose", "Close the tap.")
}

func TestSkillsThatActUnaskedAreListedWithTheWithheldOnes(t *testing.T) {
	p := agent(t, "name: z\nskills: [{name: a, grants: [dig]}, {name: b}, {name: c}]\n", "/skills/2")
	page := build(t, siteFor(audience.Deployer, p)).open("agents/z/instructions.html")
	page.want("article > section:nth-child(2) td:not([colspan]), article > section:nth-child(2) td[colspan] b", "a", "dig", "Withheld")
}

func TestProseMakesAnItemStatedExemptOrMissing(t *testing.T) {
	for prose, status := range map[string]string{
		"It cites.":                      "stated",
		"Not applicable: it is mute.":    "not-applicable",
		"**N/A** – it is mute.":          "not-applicable",
		"Sans objet\u00a0: il est muet.": "not-applicable",
		"Not applicable to minors.":      "stated",
		"Not applicable.":                "missing",
		"<!-- to do -->\n### Later":      "missing",
	} {
		p := documented(t, agent(t, "name: z\n"), "## Why {#art-13-3-b-iv}\n\n"+prose+"\n")
		t.Run(prose, func(t *testing.T) {
			build(t, siteFor(audience.Deployer, p)).open("agents/z/instructions.html").want("#art-13-3-b-iv @data-status", status)
		})
	}
}

func TestAStatementOnTwoItemsIsSetOnce(t *testing.T) {
	p := documented(t, agent(t, "name: z\n"), "## Sources {#art-13-3-b-iv #art-13-3-b-vii}\n\nIt cites.\n")
	page := build(t, siteFor(audience.Deployer, p)).open("agents/z/instructions.html")
	page.want(".prose", "It cites.")
	page.want("#art-13-3-b-vii[data-status=stated] dd a @href", "#art-13-3-b-iv")
}
