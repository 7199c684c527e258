package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/browser"
)

func wantTexts(t *testing.T, tab *browser.Tab, selector string, want ...string) {
	t.Helper()
	if got := tab.Texts(selector); !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", selector, got, want)
	}
}

func TestBrowserReading(t *testing.T) {
	tab, dir := browser.Open(t), buildSamplesForBrowser(t)
	for _, base := range []string{browser.Serve(t, dir), browser.FileURL(dir)} {
		tab.Visit(base + "public/index.html")
		tab.Type(".filters input", "CAFE markdown")
		wantTexts(t, tab, ".entries a", "every-element")
		wantTexts(t, tab, ".filters [role=status]", "1 of 2 shown")
		tab.Type(".filters input", "zz")
		wantTexts(t, tab, ".catalogue h2, .entries a")

		tab.Visit(base + "public/skills/every-element.html")
		wantTexts(t, tab, ".language-python .t-keyword", "def", "return", "if", "else")
		wantTexts(t, tab, ".language-python", "def rows(width, gap=0.45):  # in metres\n    return \"<many>\" if width > 10 else None")
		if width := browser.Eval[int](tab, `(img => img.decode().then(() => img.naturalWidth))(document.querySelector(".prose img"))`); width != 48 {
			t.Errorf("the bundled picture is %d pixels wide", width)
		}
		wantColourSwitch(t, tab)
	}
	for _, fault := range tab.Errors() {
		t.Error(fault)
	}
}

func wantColourSwitch(t *testing.T, tab *browser.Tab) {
	t.Helper()
	paper := func() string { return browser.Eval[string](tab, "getComputedStyle(document.body).backgroundColor") }
	tab.Prefer("dark")
	dark := paper()
	tab.Prefer("light")
	light := paper()
	tab.Click(".switch")
	tab.Visit(browser.Eval[string](tab, "location.href"))
	chosen := paper()
	tab.Click(".switch")
	if light == dark || chosen != dark || paper() != light {
		t.Errorf("the paper is %s when light, %s when dark, %s after the switch and %s after switching back", light, dark, chosen, paper())
	}
}

func TestBrowserCopiesTheWholeDigest(t *testing.T) {
	tab := browser.Open(t)
	tab.Visit(browser.Serve(t, buildSamplesForBrowser(t)) + "public/skills/row-plan.html")
	browser.Eval[bool](tab, "navigator.clipboard.writeText = async text => { window.copied = text }, true")
	tab.Click(".seal .copy")
	if copied := browser.Eval[string](tab, "window.copied"); len(copied) != len("sha256:")+64 {
		t.Errorf("copied %q", copied)
	}
}

func TestBrowserNeverRunsBundledFiles(t *testing.T) {
	tab, dir := browser.Open(t), buildSamplesForBrowser(t)
	for _, base := range []string{browser.Serve(t, dir), browser.FileURL(dir)} {
		for _, selector := range []string{".mention", `.image-link[href^="../blobs/"]`} {
			tab.Visit(base + "public/skills/every-element.html")
			tab.Click(selector)
			if shown := tab.Await("body > pre"); !strings.Contains(shown, "<script>") || browser.Eval[bool](tab, `"ran" in window`) {
				t.Errorf("%s ran, or does not show as text: %q", selector, shown)
			}
		}
	}
}

func TestBrowserWithoutScripts(t *testing.T) {
	tab, base := browser.Open(t), browser.FileURL(buildSamplesForBrowser(t))
	tab.DisableScripts()
	tab.Visit(base + "public/index.html")
	wantTexts(t, tab, ".entries a", "every-element", "row-plan")
	wantTexts(t, tab, "button, input, select")
	tab.Visit(base + "public/skills/every-element.html")
	wantTexts(t, tab, ".contents a", "Alerts", "Tasks", "Tables", "Code", "Files", "Details")
	wantTexts(t, tab, ".gap .withheld span", "Frost thresholds")
	tab.Visit(base + "public/verify.html")
	wantTexts(t, tab, "button")
	if commands := tab.Texts("pre"); !slices.Contains(commands, "proofleaf verify DIR") {
		t.Errorf("the page gives %q", commands)
	}
}
