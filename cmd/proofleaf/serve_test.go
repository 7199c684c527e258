package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/proofleaf/proofleaf/internal/browser"
)

// reader keeps the cookie of each preview that it has logged in to.
var reader = func() *http.Client {
	jar, _ := cookiejar.New(nil) // it never fails
	return &http.Client{Jar: jar}
}()

// serve starts proofleaf serve for as long as the test runs, and logs reader in.
// It returns the URL with the final slash, and the link by which a browser logs in.
func (f folder) serve(args ...string) (url, link string) {
	f.Helper()
	cmd := f.command("proofleaf", append([]string{"serve", "--port", "0"}, args...)...)
	out, err := cmd.StdoutPipe()
	f.must(err)
	f.must(cmd.Start())
	f.Cleanup(func() {
		if cmd.Process.Signal(os.Interrupt) != nil { // Windows has no such signal
			_, _ = cmd.Process.Kill(), cmd.Wait()
		} else if err := cmd.Wait(); err != nil {
			f.Errorf("after Ctrl+C: %v", err)
		}
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	f.must(err)
	link = regexp.MustCompile(`http://127\.0\.0\.1:\S+`).FindString(line)
	f.fetch(link)
	url, _, _ = strings.Cut(link, "?")
	return url, link
}

// fetch asks for a URL, with headers given as name and value.
func (f folder) fetch(url string, headers ...string) (status int, body string) {
	f.Helper()
	request, err := http.NewRequest(http.MethodGet, url, nil)
	f.must(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := reader.Do(request)
	f.must(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	f.must(err)
	return response.StatusCode, string(content)
}

// until waits for a page to hold a text, and returns the page.
func (f folder) until(url, text string) string {
	f.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if _, body := f.fetch(url); strings.Contains(body, text) {
			return body
		} else if time.Now().After(deadline) {
			f.Fatalf("%s never held %q:\n%s", url, text, body)
		}
	}
}

const catalogueSettings = "publish: working-tree\ndefaults: {visibility: public, confidentiality: public}\n"

func skillWith(name, body string) string {
	return "---\nname: " + name + "\ndescription: A skill for tests.\n---\n" + body + "\n"
}

func newCatalogue(t testing.TB) folder {
	f := newFolder(t)
	f.write("w/proofleaf.yaml", catalogueSettings)
	f.write("w/alpha/SKILL.md", skillWith("alpha", "# First"))
	f.write("w/alpha/page.html", "<script>alert(1)</script>")
	f.write("w/beta/SKILL.md", skillWith("beta", "See [the notes](notes.md)."))
	return f
}

// reloadedWith waits for an element in a page that reloads by itself, and returns its text.
func reloadedWith(tab *browser.Tab, selector string) string {
	read := chromedp.Evaluate[string](fmt.Sprintf(`(document.readyState === "loading" ? null : document).querySelector(%q).textContent`, selector))
	return browser.Run(tab, func(ctx context.Context, target *chromedp.Target) (string, error) {
		for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
			if text, err := read(ctx, target); err == nil || time.Now().After(deadline) {
				return text, err
			}
		}
	})
}

func TestServeReloadsInABrowser(t *testing.T) {
	tab, f := browser.Open(t), newCatalogue(t)
	url, link := f.serve("w")
	tab.Visit(link)
	tab.Visit(url + "owner/skills/alpha.html")
	reloadedWith(tab, "#first")
	f.write("w/alpha/SKILL.md", skillWith("alpha", "# Second"))
	reloadedWith(tab, "#second")
	browser.Eval[bool](tab, `document.querySelector('#_--serve a[href^="/public/"]').click(), true`)
	reloadedWith(tab, `#_--serve a[href^="/public/"][aria-current]`)

	f.write("w/alpha/SKILL.md", "---\nname: alpha\nmetadata: {proofleaf-visibility: <b>onwer}\n---\n# Third\n")
	if got := reloadedWith(tab, "#_--serve .serve-error"); !strings.Contains(got, "w/alpha/SKILL.md:3:") || !strings.Contains(got, "<b>onwer") {
		t.Errorf("the finding reads %q", got)
	}
	if got := reloadedWith(tab, "#_--serve [role=alert]"); !strings.Contains(got, "what public is no longer allowed to see") {
		t.Errorf("the alert reads %q", got)
	}
	reloadedWith(tab, "#second")
	if errors := tab.Errors(); len(errors) > 0 {
		t.Errorf("the pages had errors: %q", errors)
	}
	if violations := browser.LoadAxe(t).Violations(tab); len(violations) > 0 {
		t.Errorf("the bar is not accessible: %q", violations)
	}
}

func TestServeEqualsACleanBuild(t *testing.T) {
	f := newCatalogue(t)
	url, _ := f.serve("w")
	f.until(url+"owner/skills/beta.html", "has no file")

	f.write("w/beta/notes.md", "Notes.\n")
	f.until(url+"owner/skills/beta--file-notes.html", "Notes.")

	f.write("saved", skillWith("alpha", "# Saved"))
	f.must(os.Rename(f.path("saved"), f.path("w/alpha/SKILL.md")))
	f.until(url+"owner/skills/alpha.html", "Saved")

	before, err := os.Stat(f.path("w/alpha/SKILL.md"))
	f.must(err)
	f.write("w/alpha/SKILL.md", skillWith("alpha", "# Sized"))
	f.must(os.Chtimes(f.path("w/alpha/SKILL.md"), before.ModTime(), before.ModTime()))
	f.until(url+"owner/skills/alpha.html", "Sized")

	f.write("w/new/deep/gamma/SKILL.md", skillWith("gamma", "Made."))
	f.until(url+"owner/skills/gamma.html", "Made.")
	f.must(os.Rename(f.path("w/new"), f.path("w/moved")))
	f.until(url+"owner/skills/gamma.html", "moved/deep")
	f.write("w/moved/deep/gamma/SKILL.md", skillWith("gamma", "Edited where it is now."))
	f.until(url+"owner/skills/gamma.html", "Edited where it is now.")

	f.write("w/theme/css/custom.css", "h1 { color: teal }\n")
	f.until(url+"owner/assets/site.css", "teal")
	f.write("w/proofleaf.yaml", catalogueSettings+"rules: [{path: beta, visibility: auditor}]\n")
	f.until(url+"public/skills/beta.html", "has no page here")

	if entries, _ := os.ReadDir(f.dir); len(entries) != 1 {
		t.Errorf("serve wrote beside the workspace: %v", entries)
	}
	if _, err := os.Stat(f.path("w/.proofleaf")); err == nil {
		t.Error("serve wrote an access log")
	}
	f.run("proofleaf", "build", "w", "--audience", "all")
	built := treeOf(f, f.path("site"))
	served := map[string]string{}
	for name := range built {
		if strings.HasPrefix(name, ".") {
			delete(built, name) // it is about the output folder, and in no root
		} else {
			_, served[name] = f.fetch(url+name, "Sec-Fetch-Dest", "empty")
		}
	}
	if f.must(difference(built, served)); served["public/manifest.json"] == "" {
		t.Error("no manifest was compared")
	}
}

func TestServeKeepsTheLastGoodBuild(t *testing.T) {
	f := newCatalogue(t)
	f.write("w/broken/SKILL.md", "---\nname: [\n")
	url, _ := f.serve("w")
	f.until(url+"public/skills/alpha.html", "Left out because of errors: 1 package")
	f.write("w/alpha/SKILL.md", skillWith("alpha", "An old error stops no edit."))
	f.until(url+"public/skills/alpha.html", "An old error stops no edit.")

	for name, wrong := range map[string]string{"proofleaf.yaml": catalogueSettings + "rules: [{path: alpha, visibilty: owner}]\n", "theme/html/footer.html": "{{.Nothing}}"} {
		f.write("w/"+name, wrong)
		if page := f.until(url+"public/skills/alpha.html", "no longer allowed to see"); !strings.Contains(page, "An old error") || !strings.Contains(page, name) {
			t.Errorf("after a wrong %s, the page is:\n%s", name, page)
		}
		if status, _ := f.fetch(url + "public/skills/alpha--disclosure.json"); status != http.StatusConflict {
			t.Errorf("a file that cannot say that it is stale has the status %d", status)
		}
		f.must(os.RemoveAll(f.path("w/theme")))
		f.write("w/proofleaf.yaml", catalogueSettings)
		f.until(url+"public/skills/alpha--disclosure.json", "proofleaf/disclosure/v1")
	}
}

func TestServeNeedsItsLink(t *testing.T) {
	f := newCatalogue(t)
	url, link := f.serve("w")
	f.until(url+"owner/skills/alpha.html", "First")
	other := strings.Replace(url, "127.0.0.1", "localhost", 1) // reader has no cookie for this name
	wrong := "proofleaf-" + strings.Trim(strings.TrimPrefix(url, "http://127.0.0.1"), ":/") + "=wrong"
	for _, path := range []string{"owner/skills/alpha.html", "public/", "_serve/events", "?token=", "?token=wrong"} {
		for _, cookie := range []string{"", wrong} {
			if status, body := f.fetch(other+path, "Cookie", cookie); status != http.StatusForbidden {
				t.Errorf("%s with the cookie %q: %d %s", path, cookie, status, body)
			}
		}
	}
	f.until(strings.Replace(link, url, other, 1), "alpha")
}

func TestServeStartsWithWrongSettings(t *testing.T) {
	f := newCatalogue(t)
	f.write("w/proofleaf.yaml", "titel: Ours\n")
	url, _ := f.serve("w")
	f.until(url, "Nothing is built yet")
	f.write("w/proofleaf.yaml", "title: Ours\n")
	f.until(url, "<title>Ours")
}

// BenchmarkServeReload times an edit of one skill until its page has reloaded in a browser.
func BenchmarkServeReload(b *testing.B) {
	source := os.Getenv("PROOFLEAF_BENCH_DIR")
	if source == "" {
		b.Skip("PROOFLEAF_BENCH_DIR names no folder of skills")
	}
	f := newFolder(b)
	f.must(os.CopyFS(f.path("w"), os.DirFS(source)))
	f.write("w/edited/SKILL.md", skillWith("edited", "# Start"))
	url, link := f.serve("w")
	page := url + "owner/skills/edited.html"
	edit := func(i int) { f.write("w/edited/SKILL.md", skillWith("edited", fmt.Sprintf("# Edit %d", i))) }
	edits := 0
	b.Run("server", func(b *testing.B) {
		for b.Loop() {
			edits++
			edit(edits)
			folder{b, f.dir}.until(page, fmt.Sprintf(`id="edit-%d"`, edits))
		}
	})
	b.Run("browser", func(b *testing.B) {
		tab := browser.Open(b)
		tab.Visit(link)
		tab.Visit(page)
		for b.Loop() {
			edits++
			edit(edits)
			reloadedWith(tab, fmt.Sprintf("#edit-%d", edits))
		}
	})
}
