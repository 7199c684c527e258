// Package diagram draws what a View shows as inline SVG. Colours come from classes, so a strict content security policy
// and both colour schemes hold, and whatever a colour says is also said in words or by a shape.
package diagram

import (
	"cmp"
	"fmt"
	"html"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Say returns one of the site's messages.
type Say func(key string, args ...string) string

// A drawing is laid out twice, since one that is only scaled down cannot be read on a phone.
const (
	wide   = 752
	narrow = 340
)

// The most that a character takes across, in the style sheet's two sizes of text, and the height of a line.
const (
	nameCell = 7.9
	noteCell = 6.9
	line     = 17
)

type canvas struct{ strings.Builder }

func (c *canvas) add(format string, args ...any) { _, _ = fmt.Fprintf(c, format, args...) }

func (c *canvas) rect(class string, x, y, w, h int) {
	c.add(`<rect class="%s" x="%d" y="%d" width="%d" height="%d" rx="6"/>`, class, x, y, w, h)
}

func (c *canvas) text(class string, x, y int, s string) {
	c.add(`<text class="%s" x="%d" y="%d">%s</text>`, class, x, y, escape(s))
}

// svg returns the drawing as one image. It shrinks with the page unless it is too wide for its layout, and then scrolls.
func (c *canvas) svg(layout, w, h int, label string) string {
	class := "for-wide"
	if layout == narrow {
		class = "for-narrow"
	}
	if w <= layout+layout/8 {
		class += " fits"
	}
	return fmt.Sprintf(`<svg class="diagram %s" width="%d" height="%d" viewBox="0 0 %[2]d %[3]d" role="img" aria-label="%s">%s</svg>`, class, w, h, escape(label), c.String())
}

// escape also replaces characters that would hide or reorder text. The text equivalent names them.
func escape(s string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf) && r != '\u200c' && r != '\u200d' {
			return unicode.ReplacementChar
		}
		return r
	}, s))
}

func cells(r rune) int {
	switch kind := width.LookupRune(r).Kind(); {
	case unicode.Is(unicode.Mn, r):
		return 0
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return 2
	}
	return 1
}

// wrap breaks text into at most some lines of a width, after a separator where there is one, and ends with … what is cut off.
func wrap(s string, across int, cell float64, most int) (lines []string) {
	room, rest := max(2, int(float64(across)/cell)), []rune(strings.Join(strings.Fields(s), " "))
	for len(rest) > 0 {
		end, space, pause := 0, 0, 0
		for used := 0; end < len(rest) && used+cells(rest[end]) <= room; end++ {
			if used += cells(rest[end]); rest[end] == ' ' {
				space = end + 1
			} else if strings.ContainsRune("_-./:", rest[end]) && used > room/3 {
				pause = end + 1
			}
		}
		pause = cmp.Or(space, pause)
		if end < len(rest) && len(lines) == most-1 {
			return append(lines, string(rest[:end-1])+"…")
		}
		if end < len(rest) && pause > 0 {
			end = pause
		}
		lines, rest = append(lines, strings.TrimSpace(string(rest[:end]))), rest[end:]
	}
	return lines
}
