package dossier

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/regime"
)

// Check finds the headings of a prose file that would not answer the item that their author meant.
// The file's items are the known ones.
func Check(start finding.Position, text []byte, known []string) (found finding.List) {
	split, _ := passage.Split(start, text) // sealing reports faulty markers
	var pieces [][]byte
	for _, piece := range split {
		pieces = append(pieces, piece.Text)
	}
	cursor := finding.NewCursor(start, text)
	o := outline{stray: func(offset int, line string, heading bool) {
		if id := resembled(line, heading, known); id != "" {
			found.Add(finding.UnmarkedItem, cursor.At(offset), "this does not count as the answer to "+id, fmt.Sprintf("write it as a heading that ends in the id: ## Your title {#%s}", id))
		}
	}}
	o.read(pieces)
	for _, a := range o.answers {
		at := cursor.At(a.offset)
		for _, id := range a.items {
			if !slices.Contains(known, id) {
				found.Add(finding.UnknownItem, at, fmt.Sprintf("%q is not an item of this document", id), suggest(id, known))
			}
		}
		if a.status() == Missing {
			found.Add(finding.EmptyAnswer, at, a.items[0]+" has no answer here, so it counts as missing", `write the answer under the heading, or "Not applicable:" and the reason`)
		}
	}
	return found
}

func suggest(id string, known []string) string {
	switch {
	case slices.Contains(regime.IDs(regime.Instructions()), id):
		return "move this section to " + instructionsFile + ".md"
	case slices.Contains(regime.IDs(regime.Dossiers()...), id):
		return "move this section to " + dossierFile + ".md"
	}
	if near := finding.Nearest(id, known); near != "" {
		return fmt.Sprintf("did you mean {#%s}? The owner's pages show the id of each missing item", near)
	}
	return fmt.Sprintf("use an id such as {#%s}, or remove the braces; the owner's pages show the id of each missing item", known[0])
}

// resembled returns the item that a heading starts or ends with, as "Annex IV 2(h)" does, or that another line marks.
func resembled(line string, heading bool, known []string) string {
	if !heading {
		line = strings.TrimSpace(line)
		if items := itemsOf(line); items != nil && strings.HasSuffix(line, "}") && slices.Contains(known, items[0]) {
			return items[0]
		}
		return ""
	}
	words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	slug := "-" + strings.Replace(strings.Join(words, "-"), "article-", "art-", 1) + "-"
	for _, id := range known {
		if strings.Contains(id, "-") && (strings.HasPrefix(slug, "-"+id+"-") || strings.HasSuffix(slug, "-"+id+"-")) {
			return id
		}
	}
	return ""
}
