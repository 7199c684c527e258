package markdown

import (
	"slices"
	"strings"
	"testing"
)

func TestInvisibles(t *testing.T) {
	const england = "\U0001F3F4\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F"
	for _, c := range []struct {
		text          string
		found, hiding int
	}{
		{"plain <text> & \"tabs\"\t\n, é 日本語 \uFFFD", 0, 0},
		{"⚠\uFE0F 1\uFE0F\u20E3 ↔\uFE0F 👩🏽\u200D💻 ❤\uFE0F\u200D🔥 " + england, 0, 0},
		{"می\u200Cخواهم क्\u200Dष 葛\U000E0100", 0, 0},
		{"a\u200Bb so\u00ADft a\u200Db a\uFE0F \u200E \u3164", 6, 0},
		{"a\u200B\u200Bb ⚠\uFE0F\uFE0F", 3, 0},
		{"\x00\x1b\r\x7f\u0085", 5, 0},
		{"a\u202Eb\u2066", 2, 2},
		{"a\u200B\u200C\u200B\u200Db", 4, 4},
		{"😀\uFE0F\uFE01\uFE02\uFE03 a\U000E0158", 4, 4},
		{england + "\U000E0068", 1, 1},
		{"\U0001F3F4\U000E0068\U000E0069\U000E007F", 3, 3},
	} {
		found := Invisibles([]byte(c.text))
		hiding := slices.DeleteFunc(slices.Clone(found), func(v Invisible) bool { return !v.Hides })
		shown := strings.Count(string(AppendEscaped(nil, c.text)), `class="invisible"`)
		if len(found) != c.found || len(hiding) != c.hiding || shown != c.found {
			t.Errorf("%+q: found %v and showed %d; want %d, %d of them hiding", c.text, found, shown, c.found, c.hiding)
		}
		for _, v := range found {
			if !strings.HasPrefix(c.text[v.Offset:], string(v.Rune)) {
				t.Errorf("%+q: %U is not at %d", c.text, v.Rune, v.Offset)
			}
		}
	}
}

func TestAppendEscaped(t *testing.T) {
	got := string(AppendEscaped([]byte("<p>"), "<a \"b\"> & \u202E\xff"))
	if want := `<p>&lt;a &quot;b&quot;&gt; &amp; <span class="invisible">U+202E</span>` + "\uFFFD"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
