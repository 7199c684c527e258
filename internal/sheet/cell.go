package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/view"
)

// encode writes RFC 4180, after the byte order mark without which Excel misreads UTF-8.
func encode(rows [][]string) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	for _, row := range rows {
		for i := range row {
			row[i] = inert(row[i])
		}
	}
	err := w.WriteAll(rows)
	return file.Bytes(), err
}

// inert puts text on one line, with an apostrophe wherever a formula could start: at the start of the cell, and after
// a comma or a semicolon, where a spreadsheet that expects another separator starts one.
func inert(text string) string {
	if _, err := strconv.ParseFloat(text, 64); err == nil && strings.Trim(text, "-.0123456789") == "" {
		return text
	}
	var b strings.Builder
	starts := true
	for _, r := range finding.Line(strings.Join(strings.Fields(text), " ")) {
		if starts && strings.ContainsRune("=+-@＝＋－＠", r) {
			b.WriteByte('\'')
		}
		b.WriteRune(r)
		starts = r == ',' || r == ';' || starts && (r == '"' || unicode.IsSpace(r))
	}
	return b.String()
}

const withheld = "(withheld)"

// cell keeps what is withheld apart from what is not there.
func cell(n view.Node) string {
	switch {
	case n.Status() == view.Withheld:
		return withheld
	case !n.Shown():
		return ""
	case n.Text() != "":
		return n.Text()
	}
	return string(n.JSON())
}

func cells(n view.Node, names ...string) (row []string) {
	for _, name := range names {
		row = append(row, cell(n.Get(name)))
	}
	return row
}
