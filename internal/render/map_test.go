package render

import (
	"fmt"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
)

func TestMapSaysRiskAndGatesInWords(t *testing.T) {
	p := agent(t, `name: z
servers: [{name: bank}]
tools: [{name: "<i>look</i>", risk: low}, {name: pay, risk: high, server: bank}, {name: mail, confirmation: false}, {name: hush}]
oversight: {gates: [{action: Paying, tools: [bank/pay, mail], reviewer: Clerk}]}`, "/tools/3")
	page := build(t, siteFor(audience.Deployer, p)).open(p.Page())
	page.want(".map .for-wide text", "z", "Agent", "bank", "Server", "pay", "High risk · Confirmed by: Clerk",
		"Tools", "<i>look</i>", "Low risk", "mail", "Risk not stated", "A tool", "Withheld")
	page.want(".map .for-wide .gate", "")
	page.want(".map .reach .reach li", "pay High risk Confirmed by: Clerk", "<i>look</i> Low risk No confirmation shown",
		"mail Risk not stated No confirmation shown", "Withheld A tool Trade secret · reserved for auditors and above")
}

func TestLargeMapFoldsOnlyTheHarmless(t *testing.T) {
	source := "name: z\ntools:\n"
	for i := range 38 {
		source += fmt.Sprintf("  - {name: read%d, risk: low}\n", i)
	}
	p := agent(t, source+"  - {name: wipe, risk: critical}\n  - {name: burn, risk: critical}\n")
	page := build(t, siteFor(audience.Deployer, p)).open(p.Page())
	page.want(".map .for-wide .note", "Agent", "Critical risk", "Critical risk", "38 tools · Low risk")
	if listed := len(page.all(".map .reach .reach li")); listed != 40 {
		t.Errorf("the list has %d tools", listed)
	}
}

func TestNoMapOfWhatIsWithheldAndNoHistoryWithoutRecords(t *testing.T) {
	p := agent(t, "name: z\ntools: [pay]\nsuites: [accuracy]", "/tools")
	site := build(t, siteFor(audience.Public, p))
	site.open(p.Page()).want(".map, .suite, [href$='history.html'], [href$='changes.html']")
	if site.files[p.HistoryPage()] != nil {
		t.Error("there is a history page")
	}
}
