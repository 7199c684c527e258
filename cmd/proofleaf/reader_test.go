package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/disclosure"
)

// TestPackReadCold asks of the example's pack what an auditor would.
func TestPackReadCold(t *testing.T) {
	const agent, firstAnswer = "agents/underwriting-assistant/", " > div:first-child "
	root, page := filepath.Join(unpackExample(t), "auditor"), ""
	want := func(selector string, texts ...string) {
		t.Helper()
		if got := selected(t, filepath.Join(root, page), selector); !slices.Equal(got, texts) {
			t.Errorf("%s: %s\n got %q\nwant %q", page, selector, got, texts)
		}
	}
	read := func(name string) []byte {
		content, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		return content
	}

	for _, page = range []string{"START-HERE.html", agent + "history.html"} {
		want(".setbacks .event b", "Restored by rollback", "Withdrawn", "Legal hold placed", "Note")
		want(".setbacks li:first-child .said", "Like cases were given unlike terms.", "It took out of service: 1.1.0 in production.")
	}
	for _, page = range []string{"START-HERE.html", agent + "2.0.0/changes.html"} {
		want(".leap", "Version 1.1.0 was withdrawn, so you may be coming from an earlier one. "+
			"In production, 2.0.0 replaced 1.0.0, so the changes in between count too. Changes from 1.0.0 to 1.1.0")
	}

	page = "START-HERE.html"
	want(".answers.harm"+firstAnswer+"> dt", "Underwriting assistant 2.0.0 production, staging")
	want(".answers.harm"+firstAnswer+".badge", "High risk", "Medium risk")
	want(".answers.approved"+firstAnswer+".runs dt", "In force in production", "In force in staging")
	want(".answers.changed li:contains(Steps) .detail", "15 → 25")
	want(".answers.untested"+firstAnswer+`a[href$="2.0.0/index.html#_-limitations"]`, "The provider’s limitations may name what else is untested.")
	want(`.gaps a[href*="underwriting"][href*="annex-iv"]`, "8 EU declaration of conformity")
	want(".listing tr:contains(cover-lookup) td:last-child", "No tests recorded")
	if !strings.Contains(string(read("tables/evidence.csv")), "\ncover-lookup,1.0.0,,,(no tests recorded),") {
		t.Error("evidence.csv does not say that a skill is untested")
	}

	var listed disclosure.Redactions
	if err := json.Unmarshal(read(disclosure.RedactionsPath), &listed); err != nil {
		t.Fatal(err)
	}
	if rows := strings.Count(string(read("tables/redactions.csv")), "\n") - 1; rows != len(listed.Redactions) {
		t.Errorf("redactions.csv has %d rows, and redactions.json %d", rows, len(listed.Redactions))
	}
	total := fmt.Sprintf("%d parts are withheld from this copy.", len(listed.Redactions))
	want(".total", total)
	page = "redactions.html"
	want(".lede", total+" A hash stands in for each, so every digest can still be checked.")
	want(`.pattern h2 a[href="policy/ledger.json"]`, "Records of the approval policy (JSON)")
	want(".pattern:first-of-type h2", "Underwriting assistant The same in 3 documents")
	want(".pattern:contains(reinsurer) tr:first-child.chosen li", "Instructions › Limits agreed with the reinsurer")
	want(".pattern:contains(penetration) td:contains(Incident)", "Incident May be empty")
	want(".glossary > div:first-child dt", "“… and above”")

	for _, page = range []string{"instructions.html", "dossier-eu-annex-iv.html"} {
		page = agent + "2.0.0/" + page
		want("tr:contains(Safety):contains(Patch) td:nth-child(2):containsOwn(Added) .detail",
			"Now: A recommendation can read as more certain than its evidence. Open the cited pages before you load or decline cover.")
		want("tr:contains(planted):contains(Passed) td:nth-child(2) .detail", "Run on 2026-12-07, valid until 2027-03-07. It has open findings.")
		want("main [lang]")
	}
	want("#annex-iv-7 table, #annex-iv-7 dt", "Standards mapped to")
	page = agent + "2.0.0/instructions.html"
	want("#art-13-3-b-ii caption", "Test results", "Open findings")
	page = agent + "2.0.0/instructions.de.html"
	want("#art-13-3-e dd:contains(browser) [lang=en]", "A browser, and an account in the case system.")
	want("table.facts td:contains(read_application) .detail[lang=en]", "Reads one application and its attachments.")
	want(".identity dd:contains(übersetzt)", "Angaben aus dem Manifest und den Einträgen sind nicht übersetzt. Sie stehen so, wie der Anbieter sie geschrieben hat.")

	page = agent + "index.html"
	want(".stopping dt", "How to stop it", "Stopping takes", "Incident contact")
	want(".contents a", "Stopping it and reporting incidents", "Use and provider", "What it can touch", "Oversight and control", "Limitations",
		"Test evidence", "Skills", "What the model is told", "Model, input and output", "Accountability and records",
		"What it builds on, and how it varies", "Other details")
	want("#_-extends", "Configurations it extends")
	want(`.seal a[href="records.html"]`, "Records")
}
