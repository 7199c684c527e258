package pdf

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

type face uint8

const (
	regular face = iota
	bold
	italic
	mono
)

func (f face) name() string { return [...]string{"GoRegular", "GoBold", "GoItalic", "GoMono"}[f] }

func (f face) file() []byte {
	return [...][]byte{goregular.TTF, gobold.TTF, goitalic.TTF, gomono.TTF}[f]
}

// glyphs speaks for all four faces, which cover the same characters.
var glyphs = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(goregular.TTF) })

// A colour is 0xRRGGBB. These are the site's light ones.
type colour uint32

const (
	ink          colour = 0x1e2523
	muted        colour = 0x57615d
	edge         colour = 0x84897f
	hairline     colour = 0xdfddd3
	panel        colour = 0xf4f3ed
	paper        colour = 0xffffff
	accent       colour = 0x14664a
	stated       colour = 0x1a5a96
	withheld     colour = 0x4d4180
	withheldWash colour = 0xf2f0fa
	warning      colour = 0x7d5000
	warningWash  colour = 0xfbf2dc
	danger       colour = 0xa3271e
	dangerWash   colour = 0xfbebe8
)

func (c colour) rgb() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// A frame sets text apart by shape, which survives a printer without colour.
type frame uint8

const (
	bare   frame = iota
	solid        // withheld
	dashed       // missing
	struck
)

type style struct {
	face   face
	size   float64
	colour colour
	frame  frame
	link   string // an #anchor of the document, or a path from the site's root
}

func (s style) in(f face) style { s.face = f; return s }

func (s style) tinted(c colour) style { s.colour = c; return s }

func (s style) scaled(by float64) style { s.size *= by; return s }

func (s style) literal() style {
	if s.face == mono {
		return s
	}
	return s.in(mono).scaled(0.88)
}

// padding is the room between a frame and its text.
func (s style) padding() float64 {
	if s.frame == solid || s.frame == dashed {
		return 3
	}
	return 0
}

// A fount measures text, loads a face when it is first used, and notes the characters that it lacks.
type fount struct {
	pdf     *fpdf.Fpdf
	glyphs  *sfnt.Font
	loaded  [mono + 1]bool
	lacking map[rune]bool
}

func (f *fount) use(s style) {
	if !f.loaded[s.face] {
		f.loaded[s.face] = true
		f.pdf.AddUTF8FontFromBytes(s.face.name(), "", bytes.Clone(s.face.file())) // fpdf writes to the bytes as it subsets them
	}
	f.pdf.SetFont(s.face.name(), "", s.size)
}

func (f *fount) width(text string, s style) float64 {
	f.use(s)
	return f.pdf.GetStringWidth(text)
}

// spell replaces each character that would not show by its code point.
func (f *fount) spell(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\n' || ' ' <= r && r <= '~':
			b.WriteRune(r)
		case r == '\t':
			b.WriteString("    ")
		case unicode.Is(unicode.Zs, r): // French sets narrow ones before its punctuation
			b.WriteRune('\u00a0')
		case f.has(r):
			b.WriteRune(r)
		default:
			f.lacking[r] = true
			fmt.Fprintf(&b, "[U+%04X]", r)
		}
	}
	return b.String()
}

func (f *fount) has(r rune) bool {
	index, err := f.glyphs.GlyphIndex(nil, r)
	return err == nil && index != 0 && unicode.IsGraphic(r)
}
