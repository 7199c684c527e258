// Package pdf sets the instructions for use and the dossiers for print. The same document gives the same bytes.
//
// A document is first broken into lines, which are then dealt out to pages, and only then drawn. So the contents know
// their page numbers, and a table breaks wherever its lines allow.
package pdf

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/proofleaf/proofleaf/internal/dossier"
)

// An Imprint is what a PDF says besides its document.
type Imprint struct {
	Publisher string
	Copy      string // whom this copy is for, unless it is public
	Date      time.Time
	Say       func(key string, args ...string) string
}

// set returns a document as a PDF, and the characters that it shows as escapes because the font lacks them.
func set(d *dossier.Document, imprint Imprint) (content []byte, escaped []rune, err error) {
	font, err := glyphs()
	if err != nil {
		return nil, nil, err
	}
	s := &setter{fount: &fount{pdf: newFile(d, imprint), glyphs: font, lacking: map[rune]bool{}}, Imprint: imprint}
	s.paint(d, paginate(s.document(d)))
	var file bytes.Buffer
	err = cmp.Or(s.err, s.pdf.Output(&file))
	return file.Bytes(), slices.Sorted(maps.Keys(s.lacking)), err
}

func newFile(d *dossier.Document, imprint Imprint) *fpdf.Fpdf {
	f := fpdf.New("P", "pt", "A4", "")
	f.SetAutoPageBreak(false, 0)
	f.SetCatalogSort(true)
	f.SetCreationDate(imprint.Date.UTC())
	f.SetModificationDate(imprint.Date.UTC())
	f.SetProducer("Proofleaf", false)
	f.SetSubject(d.Revision.Digest().String(), false)
	f.SetLang(d.Language)
	return f
}

func (s *setter) paint(d *dossier.Document, pages [][]line) {
	p := painter{s, strings.Repeat("../", strings.Count(d.Path(""), "/")), map[string]int{}}
	for _, e := range s.entries {
		p.anchors["#"+e.id] = s.pdf.AddLink()
		s.pdf.SetLink(p.anchors["#"+e.id], e.y, e.page)
	}
	head, title := s.Publisher, strings.TrimSpace(d.Subject+" "+d.Revision.Version)+" · "+d.Title
	s.pdf.SetTitle(s.spell(title), true)
	s.pdf.SetAuthor(s.spell(s.Publisher), true)
	for i, lines := range pages {
		s.pdf.AddPage()
		p.margin(42, run{head, fine}, run{s.Copy, fine.tinted(withheld)})
		p.page(lines)
		p.margin(pageHeight-36, run{d.Revision.Digest().String(), fine.literal()}, run{s.Say("pdf.page", strconv.Itoa(i+1), strconv.Itoa(len(pages))), fine})
		head = title
	}
}
