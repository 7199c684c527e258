package markdown

import (
	"flag"
	"fmt"
	"maps"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// Defaults, which the command line can override.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var (
	elements = strings.Fields("a blockquote br code del div em h2 h3 h4 h5 h6 hr img input li mark ol p pre " +
		"span strong table tbody td th thead tr ul")
	attributes = strings.Fields("alt aria-label checked class colspan disabled href id loading rel src start " +
		"tabindex type value")
	safeURL = regexp.MustCompile(`^(href=(?i:https?://|mailto:)|(href|src)=to/)`)
)

// A page is what a browser makes of a document.
type page struct {
	text, urls strings.Builder
	open       []string
	gaps       int
}

// read fails on HTML that is unbalanced, or that could load or run anything.
func read(d *Document) (*page, error) {
	p := &page{}
	z := html.NewTokenizer(strings.NewReader(string(d.AppendHTML(nil, holes))))
	for z.Next() != html.ErrorToken {
		switch t := z.Token(); t.Type {
		case html.TextToken:
			p.text.WriteString(t.Data)
		case html.StartTagToken:
			if err := p.start(t); err != nil {
				return nil, err
			}
		default:
			if t.Type != html.EndTagToken || len(p.open) == 0 || p.open[len(p.open)-1] != t.Data {
				return nil, fmt.Errorf("%s within %v", t, p.open)
			}
			p.open = p.open[:len(p.open)-1]
		}
	}
	if len(p.open) > 0 {
		return nil, fmt.Errorf("unclosed %v", p.open)
	}
	return p, nil
}

func (p *page) start(t html.Token) error {
	if !slices.Contains(elements, t.Data) || (t.Data == "a" || t.Data == "mark") && slices.Contains(p.open, "a") {
		return fmt.Errorf("%s within %v", t, p.open)
	}
	for _, a := range t.Attr {
		isURL := a.Key == "href" || a.Key == "src"
		if !slices.Contains(attributes, a.Key) || isURL && !safeURL.MatchString(a.Key+"="+a.Val) ||
			a.Key == "id" && (a.Val == "" || strings.HasPrefix(a.Val, "_-")) {
			return fmt.Errorf("%s in %s", a.Key, t)
		}
		if isURL {
			decoded, _ := url.PathUnescape(a.Val)
			fmt.Fprintln(&p.urls, a.Val, decoded)
		}
	}
	switch t.Data {
	case "br", "hr", "img", "input":
		return nil
	case "mark":
		p.gaps++
	}
	p.open = append(p.open, t.Data)
	return nil
}

var (
	word = regexp.MustCompile(`[\pL\pN]+`)
	// notation is shown by what it stands for: entities, percent escapes, item numbers and ticks.
	notation = regexp.MustCompile(`&#?\w+;|%[[:xdigit:]]{2}|\b\d+[.)]|\[[xX]\]`)
)

// check holds a text to what the package promises of every text.
func check(source string) error {
	d := parse(source)
	p, err := read(d)
	if err != nil {
		return err
	}
	if want := strings.Count(source, "GAP\n"); p.gaps != want {
		return fmt.Errorf("%d gaps, want %d", p.gaps, want)
	}
	shown := strings.ToLower(p.text.String() + " " + p.urls.String())
	for _, w := range word.FindAllString(notation.ReplaceAllString(strings.ReplaceAll(source, "GAP\n", ""), " "), -1) {
		if !strings.Contains(shown, strings.ToLower(w)) && len(Invisibles([]byte(w))) == 0 {
			return fmt.Errorf("%q has vanished", w)
		}
	}
	if i := strings.IndexFunc(p.text.String(), func(r rune) bool { return r == 0 || r == 0x202E || r == 0x200B }); i >= 0 {
		return fmt.Errorf("an invisible character stands at %d", i)
	}
	d.Text(new([]byte))
	if stored := d.AppendStored(nil); flat(Restore(string(stored))) != flat(d) {
		return fmt.Errorf("it is not the same once stored: %q", stored)
	}
	return nil
}

// flat does not tell an empty list from none.
func flat(d *Document) string { return fmt.Sprintf("%v", d) }

// pieces combine into Markdown. Each W becomes a word that stands nowhere else.
var pieces = []string{
	"W", "W", " W ", " ", "  ", "    ", "\t", "\n", "\n", "\n", "\n\n", "\nGAP\n", "\\", "# ", " #", "> ", "- ", "1. ",
	"*", "**", "_", "~~", "`", "```", "\n```", "\n~~~ W W\n", "\n---\n", "\n===\n", "|", "\\|", "\n|-|\n", "\n-|:-\n",
	"[", "![", "]", "](", ")", "(", "\"", "'", ":", "]: ", "[r]", "[r]: ", "](W)", "](W 'W')", "](W.png)", "](missing/W)",
	"[W]: W (W)\n", "?", "#", "/", "/../", "https://", "javascript:", "<", ">", "<W>", "</W>", "<W W=\"W\">", "<!--", "-->",
	"<script>", "[ ] ", "[x] ", "> [!NOTE]\n", "&amp;", "&#x202E;", "&#0;", "\u200B", "\x00", "`W.md`",
}

func TestNothingVanishesOrRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 8, 60).Draw(t, "pieces"), "")
		for i := 0; strings.Contains(source, "W"); i++ {
			source = strings.Replace(source, "W", fmt.Sprintf("w%dw", i), 1)
		}
		if err := check(source); err != nil || parse(source).Plain {
			t.Fatalf("%q: %v\n%s", source, err, render(source))
		}
	})
}

// TestCorpus checks real files too, if PROOFLEAF_BENCH_DIR names some.
func TestCorpus(t *testing.T) {
	for name, text := range corpus(t) {
		if err := check(string(text)); err != nil || parse(string(text)).Plain {
			t.Errorf("%s is plain, or: %v", name, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, source := range slices.Concat(pieces, slices.Sorted(maps.Values(costly(200))), slices.Sorted(maps.Values(large(200)))) {
		f.Add(source[:min(len(source), 400)])
	}
	f.Fuzz(func(t *testing.T, source string) {
		d := parse(source)
		p, err := read(d)
		if err != nil || p.gaps != strings.Count(source, "GAP\n") {
			t.Fatalf("wrong number of gaps, or: %v\n%s", err, render(source))
		}
		d.Text(new([]byte))
		defer func() {
			if v := recover(); v != nil && v != errTooCostly { //nolint:errorlint // the very value that was thrown
				t.Fatalf("shown as plain text because of: %v", v)
			}
		}()
		newEngine().mustRender(slices.Clip([]byte(source)), nil)
	})
}
