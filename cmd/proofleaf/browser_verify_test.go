package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/browser"
)

// verifyInBrowser checks a root where it is served, or else as a picked folder. It returns the verdict's class and the problems.
func verifyInBrowser(tab *browser.Tab, served, root string) (string, []string) {
	if served != "" {
		tab.Visit(served + "verify.html")
		tab.Click("#_--served")
	} else {
		tab.Visit(browser.FileURL(root) + "verify.html")
		tab.Pick("#_--folder", root)
	}
	tab.Await(".verdict:not(.working)")
	return browser.Eval[string](tab, `document.querySelector(".verdict").classList[2]`), tab.Texts(".problems li")
}

func TestBrowserVerifierPasses(t *testing.T) {
	axe, tab, dir := browser.LoadAxe(t), browser.Open(t), buildExampleForBrowser(t)
	base := browser.Serve(t, dir)
	for _, audience := range []string{"public", "auditor", "owner"} {
		for _, served := range []string{base + audience + "/", ""} {
			if verdict, problems := verifyInBrowser(tab, served, filepath.Join(dir, audience)); verdict != "passed" {
				t.Errorf("%s at %q: %s %q", audience, served, verdict, problems)
			}
		}
	}
	for _, violation := range axe.Violations(tab) {
		t.Error(violation)
	}
	if verdict, _ := verifyInBrowser(tab, "", filepath.Join(dir, "public")); verdict != "passed" || len(tab.Errors()) > 0 {
		t.Errorf("%s, with the errors %q", verdict, tab.Errors())
	}
}

// A siteEdit changes the first match of a pattern in a file. If covered, the manifest is made to agree.
type siteEdit struct {
	file, pattern, with string
	covered             bool
}

func (e siteEdit) apply(t *testing.T, root string) {
	t.Helper()
	name := filepath.Join(root, e.file)
	before, err := os.ReadFile(name)
	at := regexp.MustCompile(e.pattern).FindIndex(before)
	if err != nil || at == nil {
		t.Fatalf("%s does not match %s: %v", e.file, e.pattern, err)
	}
	after := slices.Concat(before[:at[0]], []byte(e.with), before[at[1]:])
	if err := os.WriteFile(name, after, 0o600); err != nil {
		t.Fatal(err)
	}
	if e.covered {
		siteEdit{"manifest.json", fmt.Sprintf("%x", sha256.Sum256(before)), fmt.Sprintf("%x", sha256.Sum256(after)), false}.apply(t, root)
	}
}

func TestBrowserVerifierFailsAfterAnEdit(t *testing.T) {
	tab, built := browser.Open(t), filepath.Join(buildSamplesForBrowser(t), "public")
	const disclosure = "skills/row-plan--disclosure.json"
	for want, edit := range map[string]siteEdit{
		"skills/row-plan.html was changed":           {"skills/row-plan.html", "vegetables", "flowers", false},
		disclosure + ": the content does not add up": {disclosure, "vegetables", "flowers", true},
		disclosure + " is malformed":                 {disclosure, `"salt"`, `"note":"unsealed","salt"`, true},
		disclosure + " is for another audience":      {disclosure, `"public"`, `"owner"`, true},
		"but redactions.json does not say so":        {"redactions.json", `"/extra"`, `"/other"`, true},
		"which is not withheld":                      {"redactions.json", `"/metadata"`, `"/name"`, true},
		"gone.html is missing":                       {"manifest.json", `"index.html"`, `"gone.html"`, false},
		"does not have the hash in its name":         {"manifest.json", `"index.html"`, `"blobs/index.txt"`, false},
		"the content of /files/":                     {"manifest.json", `"blobs/`, `"other/`, false},
	} {
		root := t.TempDir()
		if err := os.CopyFS(root, os.DirFS(built)); err != nil {
			t.Fatal(err)
		}
		edit.apply(t, root)
		for _, served := range []string{browser.Serve(t, root), ""} {
			if verdict, problems := verifyInBrowser(tab, served, root); verdict != "failed" || !strings.Contains(strings.Join(problems, "\n"), want) {
				t.Errorf("at %q: %s %q, want %q", served, verdict, problems, want)
			}
		}
	}
	if err := os.WriteFile(filepath.Join(built, ".added"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, problems := verifyInBrowser(tab, "", built); !slices.Equal(problems, []string{".added is not in the manifest"}) {
		t.Errorf("an added file gives %q", problems)
	}
}
