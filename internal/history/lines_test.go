package history

import (
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

func TestPinpointMarksWholeWords(t *testing.T) {
	for _, c := range [][4]string{
		{"pay up to 50 euros", "pay up to 500 euros", "50", "500"},
		{"never pay", "pay", "never ", ""},
		{"a a", "a a a", "", " a"},
		{"支払う。必ず確認。", "支払う。確認しない。", "必ず確認", "確認しない"},
		{"one", "two", "", ""},
	} {
		lines := pinpoint([]Line{{Kind: udiff.Equal}, {Kind: udiff.Delete, Text: c[0]}, {Kind: udiff.Insert, Text: c[1]}})
		for i, l := range lines[1:] {
			if got := l.Text[l.From:l.To]; got != c[2+i] {
				t.Errorf("%q: marked %q, want %q", l.Text, got, c[2+i])
			}
		}
	}
}
