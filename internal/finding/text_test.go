package finding

import (
	"strings"
	"testing"
)

func TestLongListsAreGrouped(t *testing.T) {
	var found List
	for line := range 30 {
		found.Add(BrokenLink, Position{"a.md", line + 1, 1}, "gone", "mend")
	}
	for line := range 5 {
		found.Add(Secret, Position{"z.md", line + 1, 1}, "leak", "revoke")
	}
	var b strings.Builder
	WriteText(&b, found, 3)
	got := b.String()
	if !strings.HasPrefix(got, Secret.Title+" (5 errors)") || strings.Count(got, "error secret") != 5 ||
		strings.Count(got, "warning broken-link") != 3 || !strings.Contains(got, "and 27 more") {
		t.Error(got)
	}
}

func TestLineStaysText(t *testing.T) {
	for written, want := range map[string]string{
		"é\n\x1b[2J\u202e": `é\n\x1b[2J\u202e`,
		" ::error::x":      `\x3a:error::x`,
		"a ##[group]":      `a #\x23[group]`,
	} {
		if got := Line(written); got != want {
			t.Errorf("%q: got %s, want %s", written, got, want)
		}
	}
}
