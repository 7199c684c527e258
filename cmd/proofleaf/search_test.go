package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/proofleaf/proofleaf/internal/browser"
)

const hostileText = "<img src=x onerror=alert(1)> `+alert(2)+` ${alert(3)} \\` </script> ferret \\"

func searchSkill(name, description, body string) string {
	return fmt.Sprintf("---\nname: %q\ndescription: %q\n---\n%s\n", name, description, body)
}

// searchSource writes a workspace in which the public may not see the word hidden, wherever that stands.
func searchSource(t *testing.T, language, hidden string, fillers int) string {
	files := map[string]string{
		"proofleaf.yaml": "title: Search\nlanguage: " + language + "\npublish: working-tree\ndefaults: {visibility: public, confidentiality: public}\n" +
			"rules:\n  - {path: closed, confidentiality: confidential}\n  - {path: unlisted, visibility: owner}\n",
		"pdf/SKILL.md": searchSkill("pdf", "Reads documents.", "# Reading\n\n## Forms\n\nFill in each checkbox\n\n"+
			"<!-- proofleaf:only owner reason=\"trade-secret\" summary=\"A limit\" -->\n"+hidden+"passage\n<!-- proofleaf:end -->\n\nand sign."),
		"pdf/references/fonts.md":         "# Fonts\n\n## Kerning pairs\n\nA ligature joins letters.\n",
		"pdf-tools/SKILL.md":              searchSkill("pdf-tools", "PDF, PDF and more PDF.", "# PDF\n\n"+strings.Repeat("pdf ", 50)),
		"c-sharp/SKILL.md":                searchSkill("c#", "One language.", "Text."),
		"c-plus/SKILL.md":                 searchSkill("c++", "Another language.", "Text."),
		"world/SKILL.md":                  searchSkill("world", "Many scripts.", "Die Straße zum Café.\n\n東京都のデータベース設計。\n\n我们的猫喜欢搜索引擎。"),
		"hostile/SKILL.md":                searchSkill("hostile", hostileText, "```\nweasel "+hostileText+"\n```"),
		"long/SKILL.md":                   searchSkill("long", "Goes on.", "aardvark\n\n"+strings.Repeat("## Step\n\nAgain and again and again.\n\n", 1500)+"## Last\n\nzebra"),
		"closed/SKILL.md":                 searchSkill("closed", "Its text is withheld.", hidden+"text"),
		"closed/" + hidden + "file.md":    "Nothing.\n",
		"unlisted/SKILL.md":               searchSkill(hidden+"skill", "Not listed.", "Text."),
		"desk/instructions-for-use.md":    "## Stop {#art-13-3-d}\n\nPull the lever to stop it.\n",
		"desk/instructions-for-use.fr.md": "## Stop {#art-13-3-d}\n\nTirez la poignée.\n",
		"desk/dossier.md":                 "Built by a wombat, not an " + hidden + "dossier.\n",
		"desk/configuration.yaml": "format: proofleaf/configuration/v1\nname: desk\ntitle: Help Desk\npurpose: Answers questions.\n" +
			"prohibited_uses: [Giving veterinary advice.]\ntools:\n  - {name: " + hidden + "tool, description: Looks things up.}\n" +
			"instructions:\n  - {id: role, text: \"## Manner\\n\\nBe courteous.\"}\nskills:\n  - {path: ../pdf}\n",
	}
	for i := range fillers {
		var words []string
		for j := range 60 {
			words = append(words, fmt.Sprintf("w%dx%d", j, i))
		}
		files[fmt.Sprintf("filler-%d/SKILL.md", i)] = searchSkill(fmt.Sprint("filler-", i), "Padding.", strings.Join(words, " "))
	}
	dir := t.TempDir()
	writeTree(t, dir, files)
	return dir
}

// manyFillers need several batches and shards.
const manyFillers = 140

func TestSearchFinds(t *testing.T) {
	t.Parallel()
	out := buildSite(t, searchSource(t, "en", "okapi", manyFillers), "--audience", "public", "--audience", "owner")
	tab := browser.Open(t)
	for _, address := range []string{browser.Serve(t, out), browser.FileURL(out)} {
		tab.Visit(address + "public/skills/world.html")
		checkFirstResults(t, tab)
		checkSnippets(t, tab)
		for audience, want := range map[string]bool{"public": false, "owner": true} {
			tab.Visit(address + audience + "/index.html")
			for _, query := range []string{"okapi", "okapipassage", "okapitext", "okapifile", "okapiskill", "okapitool", "okapidossier"} {
				if a := ask(tab, query); (len(a.Results) > 0) != want {
					t.Errorf("%s%s: %q gives %v", address, audience, query, a.Results)
				}
			}
		}
		checkAnchors(t, tab, address+"owner/")
	}
	if errors := tab.Errors(); len(errors) > 0 {
		t.Errorf("the pages report %q", errors)
	}
}

func checkFirstResults(t *testing.T, tab *browser.Tab) {
	for _, c := range []struct{ query, href, mark string }{
		{"pdf", "skills/pdf.html", "pdf"},
		{"PDF Tools", "skills/pdf-tools.html", "tools"},
		{"help desk", "agents/desk/index.html", "Help Desk"},
		{"checkbox", "skills/pdf.html#forms", "checkbox"},
		{"chec", "skills/pdf.html#forms", "checkbox"},
		{"ligatures", "skills/pdf--file-references-fonts.html#kerning-pairs", "ligature"},
		{"veterinary", "agents/desk/index.html#_-prohibited_uses", "veterinary"},
		{"courteous", "agents/desk/index.html#_-instructions-0-text--manner", "courteous"},
		{"STRASSE cafe", "skills/world.html", "Straße"},
		{"cafe\u0301", "skills/world.html", "Café"},
		{"データベース", "skills/world.html", "データベース"},
		{"搜索引擎", "skills/world.html", "搜索引擎"},
		{"猫", "skills/world.html", "猫"},
		{"zebra", "skills/long.html#last", "zebra"},
		{"aardvark zebra", "skills/long.html#last", "zebra"},
		{"w0x0", "skills/filler-0.html", "w0x0"},
		{"w9x99 w59x99", "skills/filler-99.html", "w9x99"},
	} {
		a := ask(tab, c.query)
		if len(a.Results) == 0 || a.Results[0].Href != c.href || !slices.Contains(a.Results[0].Marks, c.mark) {
			t.Errorf("%q gives %+v, want %s first, with %q marked", c.query, a.Results, c.href, c.mark)
		}
	}
	for query, want := range map[string]string{
		"padding": "140 results", "w3": "140 results", "again": "1 result", "checkbox zebra": "Nothing found", "引搜": "Nothing found", "sha256": "Nothing found",
	} {
		if a := ask(tab, query); !strings.HasPrefix(a.Status, want) {
			t.Errorf("%q says %q, want %q", query, a.Status, want)
		}
	}
	for _, name := range []string{"c#", "c++"} {
		if a := ask(tab, name); len(a.Results) == 0 || a.Results[0].Title != name {
			t.Errorf("%q gives %+v", name, a.Results)
		}
	}
}

// checkAnchors follows the first result of each kind of place.
func checkAnchors(t *testing.T, tab *browser.Tab, root string) {
	for query, want := range map[string]string{
		"lever": "instructions.html#art-13-3-d", "poignee": "instructions.fr.html#art-13-3-d", "wombat": "dossier-",
		"courteous": "index.html#", "looks things": "index.html#", "okapifile.md closed": "closed",
	} {
		tab.Visit(root + "verify.html")
		a := ask(tab, query)
		if len(a.Results) == 0 || !strings.Contains(a.Results[0].Href, want) {
			t.Errorf("%q gives %+v, want %s", query, a.Results, want)
			continue
		}
		tab.Visit(root + a.Results[0].Href)
		if !browser.Eval[bool](tab, `!location.hash || !!document.querySelector(":target")`) {
			t.Errorf("%s leads nowhere", a.Results[0].Href)
		}
	}
}

func checkSnippets(t *testing.T, tab *browser.Tab) {
	for query, want := range map[string]string{
		"hostile": hostileText, "weasel": "weasel " + hostileText, "fill sign": "Fill in each checkbox … and sign.",
	} {
		if a := ask(tab, query); len(a.Results) != 1 || a.Results[0].Text != want {
			t.Errorf("%q gives %+v, want the text %q", query, a.Results, want)
		}
	}
}

func TestSearchByKeyboard(t *testing.T) {
	t.Parallel()
	out := buildSite(t, searchSource(t, "de", "okapi", 8))
	tab := browser.Open(t)
	tab.Visit(browser.FileURL(out) + "public/index.html")
	tab.Do(chromedp.KeyEvent("/padding" + strings.Repeat(kb.ArrowDown, 7) + kb.ArrowUp))
	tab.Await(`input[aria-activedescendant="_--result-6"]`)
	if got := tab.Texts("dialog [role=status]"); !slices.Equal(got, []string{"8 Treffer"}) {
		t.Errorf("the status is %q", got)
	}
	if a := ask(tab, "veterinary"); len(a.Results) != 1 || a.Results[0].Place != "Untersagte Verwendungen" {
		t.Errorf("the field is not named in German: %+v", a.Results)
	}
	tab.Do(chromedp.KeyEvent(kb.Escape))
	if got := tab.Texts("dialog"); len(got) > 0 {
		t.Errorf("after Escape, the page shows %q", got)
	}
	tab.Do(chromedp.KeyEvent("/references/fonts kerning" + kb.Enter))
	if got := tab.Await("#kerning-pairs:target"); !strings.HasPrefix(got, "Kerning pairs") {
		t.Errorf("Enter leads to %q", got)
	}
}

func TestSearchIsAccessible(t *testing.T) {
	t.Parallel()
	axe, tab := browser.LoadAxe(t), browser.Open(t)
	tab.Visit(browser.Serve(t, buildSite(t, searchSource(t, "en", "okapi", 8))) + "public/skills/pdf.html")
	for scheme, width := range map[string]int64{"light": 1280, "dark": 360} {
		tab.Prefer(scheme)
		tab.Resize(width, 500)
		for _, query := range []string{"padding", "pdf", "kerning", "absent", ""} {
			ask(tab, query)
			if found := axe.Violations(tab); len(found) > 0 {
				t.Errorf("%s, %q: %s", scheme, query, found)
			}
		}
	}
}

func TestSearchSaysWhenItsIndexIsMissing(t *testing.T) {
	t.Parallel()
	out, tab := buildSite(t, searchSource(t, "en", "okapi", 0)), browser.Open(t)
	if err := os.Remove(filepath.Join(out, "public", "search", "words-0.js")); err != nil {
		t.Fatal(err)
	}
	tab.Visit(browser.FileURL(out) + "public/index.html")
	if a := ask(tab, "pdf"); !strings.Contains(a.Status, "could not be loaded") {
		t.Errorf("the status is %q", a.Status)
	}
}

// The bound skill's digest differs between the two, and the deployer is shown it.
func TestSearchIndexDependsOnlyOnWhatIsShown(t *testing.T) {
	var indexes []map[string]string
	for hidden, cores := range map[string]string{"okapi": "1", "antelope": "3"} {
		t.Setenv("GOMAXPROCS", cores)
		source := searchSource(t, "en", hidden, manyFillers)
		writeTree(t, source, map[string]string{"desk/configuration.yaml": "format: proofleaf/configuration/v1\nname: desk\npurpose: Answers.\nskills:\n  - {path: ../pdf}\n"})
		index, err := readTree(filepath.Join(buildSite(t, source, "--audience", "deployer"), "deployer", "search"))
		if err != nil || index["words-2.js"] == "" || index["text-2-0.js"] == "" {
			t.Fatalf("the index has %d files, too few to show anything: %v", len(index), err)
		}
		indexes = append(indexes, index)
	}
	if err := difference(indexes[0], indexes[1]); err != nil {
		t.Error(err)
	}
}
