package markdown

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// compare renders a text with and without the short cut for simple lines.
func compare(t interface{ Errorf(string, ...any) }, source []byte) {
	thorough := newEngine()
	thorough.paragraphs.isSimple = func(line []byte) bool { return len(line) == 0 }
	got, want := Parse(Part{Text: source}), thorough.mustRender(source, nil)
	// Goldmark keeps some spaces at the end of a line.
	words := func(d *Document) []string {
		return strings.Fields(strings.ReplaceAll(string(d.AppendHTML(nil, holes)), "<br>", " <br>"))
	}
	if !slices.Equal(words(got), words(want)) || !slices.Equal(got.Links, want.Links) {
		t.Errorf("%.300q:\n got %.300q\nwant %.300q", source, got.html, want.html)
	}
}

func TestSimpleLinesRenderAsGoldmarkWould(t *testing.T) {
	pieces := []string{
		"a", "b", "é", " ", " ", " **", "** ", "**", " **a** ", "`", "`a.md`", "` a `", "_", "~", "<", ">", "]", "!", ":", "。", "\u00A0",
		"\n", "  \n", "\t", "\n- ", "\n> ", "|", "\n-|-\n", "\\", "&amp;", "http://a.b/",
	}
	rapid.Check(t, func(t *rapid.T) {
		compare(t, []byte(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 20).Draw(t, "pieces"), "")))
	})
	for _, text := range corpus(t) {
		compare(t, text)
	}
}
