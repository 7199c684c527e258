package markdown

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// holes resolves every link but those to a file called missing.
var holes = Holes{
	Link: func(l Link) (string, bool) {
		return strings.TrimSuffix("to/"+l.Path+"#"+l.Fragment, "#"), !strings.Contains(l.Path, "missing")
	},
	Gap: func(i int) string { return fmt.Sprintf("<mark>%d</mark>", i) },
}

// parse treats each line "GAP" as a gap.
func parse(source string) *Document {
	var parts []Part
	for i, text := range strings.Split(source, "GAP\n") {
		if i > 0 {
			parts = append(parts, Part{Gap: true})
		}
		parts = append(parts, Part{Text: []byte(text)})
	}
	return Parse(parts...)
}

func render(source string) string { return string(parse(source).AppendHTML(nil, holes)) }

func TestGolden(t *testing.T) {
	for _, name := range []string{"blocks", "hidden", "links"} {
		source, err := os.ReadFile(filepath.Join("testdata", name+".md"))
		if err != nil {
			t.Fatal(err)
		}
		got, golden := render(string(source)), filepath.Join("testdata", name+".html")
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(golden); err != nil || got != string(want) {
			t.Errorf("%s differs (%v); got:\n%s", golden, err, got)
		}
	}
}

func TestGaps(t *testing.T) {
	for source, want := range map[string]string{
		"GAP\nGAP\n":                             `<p class="gap"><mark>0</mark></p><p class="gap"><mark>1</mark></p>`,
		"a\nGAP\n**b**\n":                        `<p>a<mark>0</mark><strong>b</strong></p>`,
		"a\nGAP\n\n# b\n":                        `<p>a</p><p class="gap"><mark>0</mark></p><h2 id="b">b</h2>`,
		"```\na\nGAP\nb\nGAP\n```\nGAP\n":        `<code>a<mark>0</mark>b<mark>1</mark></code></pre><p class="gap"><mark>2</mark></p>`,
		"- ```\n  a\nGAP\n  b\n  ```\n":          `<code>a<mark>0</mark>b</code>`,
		"1. a\nGAP\n4. b\n":                      `<li>a<p class="gap"><mark>0</mark></p></li><li value="4">b</li>`,
		"a|b\n-|-\nGAP\nc|d\n":                   `<tr class="gap"><td colspan="2"><mark>0</mark></td></tr><tr><td>c`,
		"[a\nGAP\nb](c)\n":                       `<a href="to/c">ab</a></p><p class="gap"><mark>0</mark></p>`,
		strings.Repeat(">", 99) + "\nGAP\n<b>\n": `&gt;<mark>0</mark>&lt;b&gt;</pre>`,
	} {
		if got := strings.ReplaceAll(render(source), "\n", ""); !strings.Contains(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestLinks(t *testing.T) {
	got := parse("é [a](b%20c.md?q#d%C3%A9)\nGAP\n> ![i](/i.png) `x/y.md` [e](https://example.com) [r]\n\n[r]: #100%\n").Links
	want := []Link{{Anchor, "b c.md", "dé", 3}, {Image, "/i.png", "", 29}, {Mention, "x/y.md", "", 42}, {Anchor, "", "100%", 76}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFragmentThatTheHrefDropsIsShown(t *testing.T) {
	got := parse("[a](b.md#words)").AppendHTML(nil, Holes{Link: func(Link) (string, bool) { return `b".html`, true }})
	if want := `<p><a href="b&#34;.html">a</a> <span class="destination">(b.md#words)</span></p>` + "\n"; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestText(t *testing.T) {
	got := parse("a &amp; \"<b>\"\n# A *b* <i>\nc|d\n-|-\n# A b-\n## A b-1\n- e\n- `f`\n").Text(new([]byte))
	want := []Section{
		{Heading{}, `a & "<b>"`},
		{Heading{1, "a-b-", "A b <i>"}, "c\nd"},
		{Heading{1, "a-b--1", "A b-"}, ""},
		{Heading{2, "a-b-1", "A b-1"}, "e\nf"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestDocumentOwnsItsText(t *testing.T) {
	source := []byte("# a\n[b](c#d) `e.md`\n\n    code|spare")
	d := Parse(Part{Text: source[:len(source)-len("|spare")]})
	if !strings.HasSuffix(string(source), "|spare") {
		t.Errorf("Parse wrote past its text: %q", source)
	}
	before := fmt.Sprint(d)
	clear(source)
	Parse(Part{Text: []byte("# another text, in the same buffers")})
	if after := fmt.Sprint(d); after != before {
		t.Errorf("%s became %s", before, after)
	}
	if size := d.Size(); size < len(d.html) || size > 1000 {
		t.Errorf("Size is %d, for %d bytes of HTML", size, len(d.html))
	}
}
