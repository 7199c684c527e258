package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/browser"
)

// The site has no base URL, and lies under a path that a shell would act on.
func TestBrowserInstallCommandWorks(t *testing.T) {
	client, tab, dir := filepath.Join(browser.NodePackage(t, "skills"), "bin", "cli.mjs"), browser.Open(t), t.TempDir()
	writeTree(t, filepath.Join(dir, "source"), map[string]string{
		"proofleaf.yaml": openSettings, "one/SKILL.md": skillText("one", "---\n"), "other/SKILL.md": skillText("other", "---\n"),
	})
	proofleaf(t, dir, "build", "source", "--out", "www/r&d")
	tab.Visit(browser.Serve(t, filepath.Join(dir, "www")) + "r&d/public/skills/one.html")
	tab.Await(".install .copy")
	command := tab.Texts(".install code")[0]
	words := strings.Fields(strings.TrimPrefix(command, "npx skills add "))
	if got := installSkills(t, client, words[0], words[1:]...); len(got) != 1 || got["one/SKILL.md"] == "" || strings.Contains(command, "&") {
		t.Errorf("%s installs %v", command, got)
	}
	if hints := tab.Texts(".address-hint"); len(hints) > 0 {
		t.Errorf("the page still says %q", hints)
	}
}

func TestBrowserNotFoundPageIsStyledAtAnyDepth(t *testing.T) {
	tab, dir := browser.Open(t), t.TempDir()
	writeTree(t, filepath.Join(dir, "source"), map[string]string{
		"proofleaf.yaml": openSettings, "theme/css/custom.css": "/* </style> */\r\nh1 { color: rgb(1, 2, 3) }\r\n",
	})
	proofleaf(t, dir, "build", "source")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(dir, "site", "public", "404.html"))
	}))
	defer server.Close()
	tab.Visit(server.URL + "/far/too/deep")
	if colour := browser.Eval[string](tab, `getComputedStyle(document.querySelector("h1")).color`); colour != "rgb(1, 2, 3)" || len(tab.Errors()) > 0 {
		t.Errorf("the heading is %s, and the page reports %q", colour, tab.Errors())
	}
}

// The example's card, which the test of every kind of page covers, has no authentication.
func TestBrowserFullCardIsAccessible(t *testing.T) {
	axe, tab := browser.LoadAxe(t), browser.Open(t)
	tab.Visit(browser.Serve(t, buildForBrowser(t, "testdata/card", testSalt)) + "owner/agents/seed-desk/card.html")
	tab.Await(".schemes")
	tab.Resize(320, 800)
	if found, width := axe.Violations(tab), browser.Eval[int](tab, "document.documentElement.scrollWidth"); len(found) > 0 || width > 320 {
		t.Errorf("the page is %d pixels wide, and has %q", width, found)
	}
}
