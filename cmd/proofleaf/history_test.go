package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"github.com/proofleaf/proofleaf/internal/audience"
)

func selected(t *testing.T, file, selector string) (texts []string) {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(content), "⟦") {
		t.Errorf("%s lacks a message", file)
	}
	root, err := html.Parse(strings.NewReader(string(content)))
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range cascadia.MustCompile(selector).MatchAll(root) {
		var text strings.Builder
		for n := range match.Descendants() {
			if n.Type == html.TextNode {
				text.WriteString(n.Data)
			}
		}
		texts = append(texts, strings.Join(strings.Fields(text.String()), " "))
	}
	return texts
}

func TestHistoryPages(t *testing.T) {
	out := tellStory(t, audience.Owner)
	for _, stage := range storyStages {
		followEveryLink(t, filepath.Join(out, stage))
	}
	var file string
	open := func(stage, reader, page string) { file = filepath.Join(out, stage, reader, "agents", "triage", page) }
	want := func(selector string, texts ...string) {
		t.Helper()
		if got := selected(t, file, selector); !slices.Equal(got, texts) {
			t.Errorf("%s: %s\n got %q\nwant %q", strings.TrimPrefix(file, out), selector, got, texts)
		}
	}

	// An auditor's four questions, while a canary runs beside the first release.
	open("canary", "auditor", "history.html")
	want(".card h3, .runs dt, .runs b", "Version 2.0.0", "In force in production", "Canary, 10% of traffic", "In force in staging", "Full rollout",
		"Version 1.0.0", "In force in production", "Full rollout")
	want(".card .approver a", "cy (Reviewer)", "ben (Reviewer)", "ben (Reviewer)")
	want(".card:first-of-type .harm li", "pay Critical risk Confirmed by: Clerk", "notify High risk Confirmed by: Clerk", "Withheld A tool Security · reserved for regulators and above")
	want(".card:first-of-type .tested li", "accuracy Passed Asserted", "injection Passed")
	want(".card .changed a", "All changes since 1.0.0")
	want(".releases tbody tr:first-child .approver", "ben (Reviewer) 2026-02-01 for staging", "cy (Reviewer) 2026-02-03 for production")
	want(".stop h3, .stop .badge, .stop .answered .event", "The request went beyond its approval", "Refused as intended", "Approved 2.0.0 production by cy (Reviewer) · 2026-02-03")
	want(".stop .tone-bad, .stop .withdrawn")
	want(".timeline .for-wide .open text", "1.0.0", "10%", "2.0.0", "2.0.0")
	want(".timeline .for-wide .date", "Now", "2026-02-03", "2026-02-01", "2026-01-01")
	want("figcaption", "Newest first, and not to scale. The tables below say the same. A dashed box is a canary or staged rollout, which got only the share of traffic shown.")

	// Those who may not know what runs are not told that nothing does.
	open("canary", "deployer", "history.html")
	want(".doubt .withheld > span, .card h3, .card .approved b", "Which version runs where", "Version 2.0.0", "Withheld")
	want(".runs, .rollouts, .stop, .window")
	want(".untested dd", "What injection leaves out, if anything, is withheld.")
	open("canary", "public", "history.html")
	want(".changed li", "Purpose Changed Minor Sorts claims. → Sorts <b>motor</b> claims.", "Withheld parts may have changed too.", "All changes since 1.0.0")
	open("canary", "public", "records.html")
	want(".records .event", "Release 1.0.0 2026-01-01", "Release 2.0.0 2026-02-01")
	want(".closed:last-child p", "Rollout, Refused request, Decision, Rollout")

	// Changes show text only to those who may read it.
	open("canary", "regulator", "2.0.0/changes.html")
	want(".diff mark", "urgency", "cost", "round sums", "thrice")
	open("canary", "auditor", "2.0.0/changes.html")
	want(".diff del, .diff ins", "−You sort claims by urgency, and say why.", "+You sort claims by cost, and say why.")
	want(".diff .withheld, .diff + .remark", "Withheld", "Withheld parts may have changed too.")
	want(".change:contains(Skills) a", "tone 1.0.0", "tone 1.0.1", "What changed in tone")
	want(".change:has(.swap):contains(Purpose) dd", "Sorts claims.", "Sorts <b>motor</b> claims.")
	open("canary", "deployer", "2.0.0/changes.html")
	want(".change > header", "Tools › A tool Changed Major", "Tools › notify Added Major", "Budgets › Steps Changed Major",
		"Purpose Changed Minor", "Skills › tone › Digest Changed Minor", "Instructions Changed Patch")
	want(".change:last-child > .withheld b", "Withheld")
	want(".diff, .partly")
	open("canary", "public", "2.0.0/changes.html")
	want(".change h2", "Purpose")
	want(".partly", "Only what this copy shows of both versions is compared. Withheld parts may have changed too.")

	open("canary", "auditor", "2.0.0/index.html")
	want(".suite header, .metrics li", "accuracy Passed Asserted", "pass_rate ≈ 0.66667 (needs ≥ 0.6)", "injection Passed")
	want(".map .for-wide .name", "triage", "Tools", "pay", "notify", "lookup", "A tool", "Skills", "tone")

	// Evidence that has expired, or is for another digest, is stale.
	open("restored", "auditor", "history.html")
	want(".card h3, .card header .badge, .runs b", "Version 1.0.0", "Restored by rollback", "Version 2.0.0", "Withdrawn", "Newest release")
	want(".card:first-of-type .approver a, .card:first-of-type .tested li", "ben (Reviewer)", "accuracy Failed Asserted", "injection Stale")
	want("p + .stop .answered dd", "No record in this copy answers it. Needs a person’s decision")
	want(".events .event b", "Restored by rollback", "Withdrawn", "Proposal")
	want(".setbacks .said", "It took out of service: 2.0.0 in production.", "Claims asked for it.", "It took out of service: 2.0.0 in staging.")
	want(".setbacks + .remark")
	open("restored", "auditor", "2.0.0/index.html")
	want(".notice .detail", "Withdrawn on 2026-06-01. Rationale: Claims asked for it. Withdrawals, rollbacks, holds and notes")
	open("restored", "public", "history.html")
	want(".setbacks .event b, .setbacks .withheld > span, .setbacks + .remark", "Withdrawn", "Rationale", "Withheld records may hold more.")
	open("restored", "deployer", "2.0.0/index.html")
	want(".notice .detail", "Withdrawn on 2026-06-01. Withdrawals, rollbacks, holds and notes")
	open("restored", "regulator", "records.html")
	want(".records dt:contains(Incident) + dd", "INC-2041", "INC-2041")
	open("restored", "auditor", "records.html")
	want(".blanks dt:contains(Incident)", "Incident")
	want(".records dt:contains(Incident)")
	open("restored", "owner", "index.html")
	want(".suite header", "fairness Not tested", "accuracy Stale", "injection Stale")
	want(".gauge")
	open("restored", "owner", "changes.html")
	want("h1", "Changes since 2.0.0")
	want(".leap", "Version 2.0.0 was withdrawn, so you may be coming from an earlier one. Changes from 1.0.0 to 2.0.0")

	// A disposed version keeps its address, and its successor still says what changed.
	open("disposed", "public", "2.0.0/index.html")
	want(".notice", "The content of this version was disposed of on 2027-06-02. Its records remain. History")
	digest := selected(t, file, ".digest")[0]
	file = filepath.Join(out, "disposed", "public", "digests", strings.TrimPrefix(digest, "sha256:")+".html")
	want("h1", "Version 2.0.0")
	open("disposed", "auditor", "3.0.0/changes.html")
	want(".change:contains(Tools) > header", "Tools › A tool Removed Major", "Tools › find Added Major")
	open("disposed", "auditor", "history.html")
	want(".releases td:nth-child(3) .badge", "Released", "Disposed of", "Released")
}
