package render

import (
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/view"
)

func blobHref(content string) string {
	at, _ := view.BlobPath(blob.New([]byte(content)))
	return "../" + at
}

func TestSkillShowsAllThatTheModelSees(t *testing.T) {
	p := skill(t, "<b>prune</b>\u202e", []string{"SKILL.md", "---\nname: prune # a remark\n---\n<STOP-FIRST>\n\nA List<Branch> <!-- aside --> <script>x</script>\n"})
	page := build(t, siteFor(audience.Owner, p)).open(p.Page())
	page.want("h1", "<b>prune</b>U+202E")
	page.want(".frontmatter code", "name: prune # a remark")
	page.want(".prose .tag", "<STOP-FIRST>", "<Branch>", "<!-- aside -->", "<script>", "</script>")
	page.want(".seal .digest", p.Latest().Digest().String())
	page.want(".status .badge", "Draft")
	page.want("main script, h1 b, ul.files")
}

func TestLinksBetweenFiles(t *testing.T) {
	p := skill(t, "rows", []string{
		"SKILL.md", "# Rows\n[a](notes.md#Late-Frost) [b](notes/autumn.md#nosuch) [c](notes/) [d](#rows) [e](page.html)\n\n" +
			"[f](../other/SKILL.md) [g](gone.md) [h](secret.md) [i](/notes.md) [j](#gone)\n\n`notes.md` `secret.md` ![plan](plan.png)\n",
		"notes.md", "## Late frost\n",
		"notes/autumn.md", "[up](../SKILL.md#rows) `notes.md`\n",
		"page.html", "<script>1</script>",
		"plan.png", "\x89PNG\x00",
		"secret.md", "hush\n",
	}, "/files/5")
	site := build(t, siteFor(audience.Deployer, p))
	page := site.open("skills/rows.html")
	page.want(".prose a @href", "rows--file-notes.html#late-frost", "rows--file-notes-autumn.html", "rows.html#_-files-2", "#rows",
		blobHref("<script>1</script>"), "rows--file-notes.html")
	page.want(".prose .unlinked", "f", "g", "h", "i", "j")
	page.want(".prose img @src", blobHref("\x89PNG\x00"))
	page.want(".files a", "SKILL.md", "notes.md", "notes/autumn.md", "page.html", "plan.png")
	page.want(".files a[download] @download", "plan.png")
	page.want("#_-files-5 .withheld", "Withheld A file Trade secret · reserved for auditors and above")

	autumn := site.open("skills/rows--file-notes-autumn.html")
	autumn.want(".prose a @href", "rows.html#rows", "rows--file-notes.html")
	autumn.want(".status .badge", "Draft")
	if site.files["skills/rows--file-secret.html"] != nil {
		t.Error("a withheld file has a page")
	}
}

func TestWithheldPassageShowsInPlace(t *testing.T) {
	p := skill(t, "frost", []string{"SKILL.md", "Before\n\n<!-- proofleaf:only auditor -->\nhush\n<!-- proofleaf:end -->\n\nAfter\n"}, "/files/0/content/1")
	page := build(t, siteFor(audience.Public, p)).open(p.Page())
	page.want(".prose > p", "Before", "Withheld Frost thresholds Trade secret · reserved for auditors and above", "After")
	page.want(".gap > span @id", "_-files-0-content-1")
	page.want(".file-bar a")
}

func TestCustomAudienceIsNotToldThatItsOwnRungSees(t *testing.T) {
	site := siteFor(audience.Auditor, skill(t, "frost", []string{"SKILL.md", "hush\n"}, "/files"))
	site.Audience = "insurer"
	page := build(t, site).open("skills/frost.html")
	page.want("#_-files .withheld small", "Trade secret · not shown to this audience")
	page.want(".copy-of b", "insurer copy")
	page.want(".prose")
}

func TestContentsSkipALoneTitle(t *testing.T) {
	p := skill(t, "rows", []string{"SKILL.md", "# Title\n## One\n### Deeper\n#### Deepest\n## Two\n"})
	page := build(t, siteFor(audience.Owner, p)).open(p.Page())
	page.want(".contents a @href", "#one", "#deeper", "#two", "#_--details")
	page.want(".contents .sub", "Deeper")
}
