package main

import (
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/proofleaf/proofleaf/internal/browser"
)

// buildForBrowser returns the folder that holds the five roots of a source.
func buildForBrowser(t *testing.T, source, salt string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "site")
	build := exec.Command("proofleaf", "build", source, "--audience", "all", "--out", out)
	build.Env = append(os.Environ(), "PROOFLEAF_SALT="+salt)
	folder{t, "."}.succeed(build)
	return out
}

func buildExampleForBrowser(t *testing.T) string { return buildForBrowser(t, "../../content", "") }

// buildSamplesForBrowser builds a preview of skills that use every element of Markdown.
func buildSamplesForBrowser(t *testing.T) string {
	return buildForBrowser(t, "testdata/browser", testSalt)
}

// forExampleAndSamples runs a test on each of the two.
func forExampleAndSamples(t *testing.T, test func(t *testing.T, dir string)) {
	t.Run("example", func(t *testing.T) { test(t, buildExampleForBrowser(t)) })
	t.Run("samples", func(t *testing.T) { test(t, buildSamplesForBrowser(t)) })
}

// A builtPage is what the tests need to know of a page without a browser.
type builtPage struct {
	ids, links []string
	features   []string // the shape of its path, its elements and its classes
}

func builtPages(t *testing.T, dir string) (files map[string]string, pages map[string]builtPage) {
	t.Helper()
	files = treeOf(t, dir)
	pages = map[string]builtPage{}
	for name, content := range files {
		if path.Ext(name) == ".html" {
			pages[name] = readBuiltPage(t, name, content)
		}
	}
	return files, pages
}

func readBuiltPage(t *testing.T, name, content string) builtPage {
	root, err := html.Parse(strings.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	variable := regexp.MustCompile(`^[^/]+/(?:(agents)/[^/]+|(skills)/\w+(?:-\w+)*)?|file-.*|[0-9a-f]{64}|\d+`)
	page := builtPage{features: []string{variable.ReplaceAllString(name, "$1$2")}}
	for n := range root.Descendants() {
		for _, a := range n.Attr {
			switch a.Key {
			case "id":
				page.ids = append(page.ids, a.Val)
			case "href", "src":
				page.links = append(page.links, a.Val)
			case "class":
				page.features = append(page.features, n.Data+"."+a.Val)
			}
		}
	}
	return page
}

// kindsOfPage picks pages until every feature has been seen, so a new kind of page is covered without a change here.
func kindsOfPage(pages map[string]builtPage) (chosen []string) {
	seen := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(pages)) {
		before := len(seen)
		for _, feature := range pages[name].features {
			seen[feature] = true
		}
		if len(seen) > before {
			chosen = append(chosen, name)
		}
	}
	return chosen
}

func TestNoLinkOrFragmentIsBroken(t *testing.T) { forExampleAndSamples(t, followEveryLink) }

func followEveryLink(t *testing.T, dir string) {
	files, pages := builtPages(t, dir)
	for name, page := range pages {
		if ids := slices.Compact(slices.Sorted(slices.Values(page.ids))); len(ids) != len(page.ids) {
			t.Errorf("%s repeats an id", name)
		}
		root, _, _ := strings.Cut(name, "/")
		for _, link := range page.links {
			to, err := (&url.URL{Path: "/" + name}).Parse(link)
			if err != nil {
				t.Fatal(err)
			}
			target := strings.TrimPrefix(to.Path, "/")
			switch _, exists := files[target]; {
			case to.Scheme != "":
			case !exists || !strings.HasPrefix(target, root+"/") || strings.HasPrefix(link, "/"):
				t.Errorf("%s: %s leads to no file of its root", name, link)
			case to.Fragment != "" && !slices.Contains(pages[target].ids, to.Fragment):
				t.Errorf("%s: %s leads to no place on its page", name, link)
			}
		}
	}
}

// visitBuilt waits out the refresh of a digest's page.
func visitBuilt(tab *browser.Tab, address string) {
	tab.Visit(address)
	if strings.Contains(address, "/digests/") {
		tab.Await("body:has(article) .switch")
	}
}

func TestBrowserEveryKindOfPage(t *testing.T) { forExampleAndSamples(t, auditEveryKind) }

func auditEveryKind(t *testing.T, dir string) {
	axe, tab := browser.LoadAxe(t), browser.Open(t)
	_, pages := builtPages(t, dir)
	base, kinds := browser.Serve(t, dir), kindsOfPage(pages)
	t.Log(kinds)
	for _, name := range kinds {
		visitBuilt(tab, base+name)
		browser.Eval[int](tab, `[...document.querySelectorAll("article details")].map(d => d.open = true).length`)
		for _, screen := range []struct {
			scheme string
			width  int64
		}{{"light", 1280}, {"dark", 1280}, {"light", 320}} {
			tab.Prefer(screen.scheme)
			tab.Resize(screen.width, 800)
			for _, violation := range axe.Violations(tab) {
				t.Errorf("%s, %v: %s", name, screen, violation)
			}
			if width := browser.Eval[int64](tab, "document.documentElement.scrollWidth"); width > screen.width {
				t.Errorf("%s, %v: the page is %d pixels wide", name, screen, width)
			}
		}
	}
	wantQuietAndLocal(t, tab, base)
}

func wantQuietAndLocal(t *testing.T, tab *browser.Tab, base string) {
	t.Helper()
	requests := tab.Requests()
	if !slices.ContainsFunc(requests, func(r string) bool { return strings.HasSuffix(r, "/site.css") }) {
		t.Errorf("requests are not being recorded: %q", requests)
	}
	for _, request := range requests {
		if !strings.HasPrefix(request, base) && !strings.HasPrefix(request, "data:") {
			t.Errorf("a request left the site: %s", request)
		}
	}
	for _, fault := range tab.Errors() {
		t.Error(fault)
	}
}
