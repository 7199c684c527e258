package manual

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fenced      = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestLinksResolve(t *testing.T) {
	for _, page := range append(pages(t, "*.md"), pages(t, "docs/*.md")...) {
		for _, target := range links(t, page) {
			name := page
			if target.Path != "" {
				name = filepath.Join(filepath.Dir(page), target.Path)
			}
			if _, err := os.Stat(name); err != nil {
				t.Errorf("%s links to %s: %v", page, target, err)
			} else if target.Fragment != "" && !slices.Contains(anchors(t, name), target.Fragment) {
				t.Errorf("%s links to %s, which is no heading", page, target)
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	listed := links(t, "../../README.md")
	for _, page := range pages(t, "docs/*.md") {
		if !slices.ContainsFunc(listed, func(u *url.URL) bool { return u.Path == "docs/"+filepath.Base(page) }) {
			t.Errorf("the README does not link to %s", page)
		}
	}
}

func pages(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := filepath.Glob("../../" + pattern)
	if len(names) == 0 {
		t.Fatalf("no page matches %s (%v)", pattern, err)
	}
	return names
}

// prose returns a page without its code blocks.
func prose(t *testing.T, page string) string {
	t.Helper()
	content, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return fenced.ReplaceAllString(string(content), "")
}

// links returns a page's links within the repository.
func links(t *testing.T, page string) (targets []*url.URL) {
	t.Helper()
	for _, match := range link.FindAllStringSubmatch(inlineCode.ReplaceAllString(prose(t, page), ""), -1) {
		if target, err := url.Parse(match[1]); err != nil {
			t.Errorf("%s: %v", page, err)
		} else if !target.IsAbs() {
			targets = append(targets, target)
		}
	}
	return targets
}

// anchors returns the ids that GitHub gives a page's headings.
func anchors(t *testing.T, page string) (ids []string) {
	t.Helper()
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		ids = append(ids, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return ids
}
