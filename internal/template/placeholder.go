package template

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/model"
)

// A piece of a block is literal text, or a placeholder.
type piece struct {
	text string
	path []string // of a placeholder: the argument, then keys within it
	at   finding.Position
}

var (
	tag   = lazy.Regexp(`(?s)\\\{\{|\{\{\{.*?\}\}\}|\{\{.*?\}\}|\{%.*?%\}`)
	plain = lazy.Regexp(`^\{\{\{?\s*([\pL_][\pL\pN_-]*(?:\.[\pL\pN_-]+)*)\s*\}?\}\}$`)
)

// parse cuts a block into pieces. The text of a configuration that is no template is all literal.
func parse(c *model.Configuration, block model.Block, found *finding.List) (pieces []piece) {
	if c.Template.Engine == "" && len(c.Template.Arguments) == 0 {
		return []piece{{text: block.Text}}
	}
	cursor, from := finding.NewCursor(block.At("text"), []byte(block.Text)), 0
	for _, span := range tag().FindAllStringIndex(block.Text, -1) {
		written, at := block.Text[span[0]:span[1]], cursor.At(span[0])
		pieces, from = append(pieces, piece{text: block.Text[from:span[0]]}), span[1]
		switch m := plain().FindStringSubmatch(written); {
		case written == `\{{`:
			pieces = append(pieces, piece{text: "{{"})
		case m != nil:
			pieces = append(pieces, piece{path: strings.Split(m[1], "."), at: at})
		case c.Template.Engine != "":
			found.Add(finding.Placeholder, at, "this needs the engine "+c.Template.Engine+", and only plain {{name}} placeholders are filled here", "render this template with its own runtime")
		case written[1] == '%':
			pieces = append(pieces, piece{text: written})
		default:
			found.Add(finding.Placeholder, at, "this is not a plain {{name}} placeholder", `write \{{ for the braces themselves, or name the template's engine`)
		}
	}
	return append(pieces, piece{text: block.Text[from:]})
}

// Check reports the placeholders that no argument can fill.
func Check(c *model.Configuration) (found finding.List) {
	declared := names(c.Template.Arguments)
	for _, block := range c.Instructions {
		for _, p := range parse(c, block, &found) {
			if p.path != nil && !slices.Contains(declared, p.path[0]) {
				found.Add(finding.Placeholder, p.at, fmt.Sprintf("%q is not one of the template's arguments", p.path[0]), finding.Suggest(p.path[0], declared))
			}
		}
	}
	return found
}

func names(arguments []model.Argument) (all []string) {
	for _, a := range arguments {
		all = append(all, a.Name)
	}
	return all
}
