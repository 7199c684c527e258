package agentfile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/passage"
)

const commentSyntax = `(?s)\{\{~?!--.*?--~?\}\}|\{\{~?!.*?\}\}`

var handlebarsComment = lazy.Regexp(commentSyntax)

// Comments and escaped tags match first, and so hide the tags within them.
var handlebarsTag = lazy.Regexp(commentSyntax + `|\\\{\{|\{\{~?\s*(#>|[#^/>]?)\s*([^\s{}~]+)\s*([^{}]*?)\s*~?\}\}`)

// A tag is one Handlebars expression.
type tag struct {
	start, end            int
	sigil, name, argument string
}

func tags(source []byte, offset int) (all []tag) {
	text := string(source[offset:])
	for _, m := range handlebarsTag().FindAllStringSubmatchIndex(text, -1) {
		if m[2] >= 0 {
			all = append(all, tag{offset + m[0], offset + m[1], text[m[2]:m[3]], strings.Trim(text[m[4]:m[5]], `"'`), text[m[6]:m[7]]})
		}
	}
	return all
}

func (t tag) role() string {
	roles := map[string]string{`"system"`: "system", `"user"`: "user", `"model"`: "assistant"}
	return roles[strings.ReplaceAll(t.argument, "'", `"`)]
}

func (t tag) includes() bool { return strings.HasSuffix(t.sigil, ">") }

func (im *importer) handlebars() (o outline) {
	for _, t := range tags(im.source, im.body) {
		if t.includes() && im.include(t, im.rungAt(t.start)) {
			o.turns = append(o.turns, turn{t.start, t.start, ""})
		}
		switch {
		case t.name == "role" && t.argument != "" && !t.includes():
			o.turns = append(o.turns, im.roleTurn(t))
		case t.name == "history" && t.sigil == "": // the runtime goes on as the model
			o.turns = append(o.turns, turn{t.end, t.end, "assistant"})
		case t.sigil == "/" && t.name != "role":
			o.close(t.end)
		case t.sigil == "^" || strings.HasPrefix(t.sigil, "#"):
			o.open(t.start, len(im.source))
		}
	}
	return o
}

func (im *importer) roleTurn(t tag) turn {
	if t.sigil != "" {
		im.found.Add(finding.AgentField, im.at(t.start), "role is not a block helper, so Dotprompt itself drops the text that this encloses",
			`write {{role "…"}} before the text, with no # and no closing tag`)
	}
	if t.sigil != "" || t.role() == "" {
		return turn{t.start, t.start, t.role()}
	}
	return turn{t.start, im.pastLineEnd(t.end), t.role()}
}

// unsentComments takes the role from each block that is only comments, since it gives no message.
func (im *importer) unsentComments() {
	for _, block := range im.Value.Get("instructions").Elements() {
		if strings.TrimSpace(handlebarsComment().ReplaceAllString(block.Get("text").Text, "")) == "" {
			block.Take("role")
		}
	}
}

func (im *importer) rungAt(offset int) (rung audience.Rung) {
	im.eachPiece(func(start int, piece passage.Piece) {
		if piece.Restriction != nil && start <= offset && offset < start+len(piece.Text) {
			rung = piece.Restriction.Rung
		}
	})
	return rung
}

// include notes a partial and those that it includes, and reports whether any of them changes role.
func (im *importer) include(use tag, rung audience.Rung) (turns bool) {
	seen := map[string]bool{}
	for queue := []string{use.name}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if seen[name] {
			continue
		}
		seen[name] = true
		for _, t := range tags(im.partial(name, use, rung), 0) {
			if t.includes() {
				queue = append(queue, t.name)
			}
			turns = turns || t.name == "role" || t.name == "history"
		}
	}
	return turns
}

// partial returns the text of _name.prompt, from the prompt's folder or the nearest one above it.
func (im *importer) partial(name string, use tag, rung audience.Rung) []byte {
	base := path.Join(path.Dir(name), "_"+path.Base(name)+".prompt")
	for dir := path.Dir(im.top.File); ; dir = path.Dir(dir) {
		file := path.Join(dir, base)
		if source, ok := im.read(file); ok && !strings.HasPrefix(base, "../") {
			if i := slices.IndexFunc(im.Partials, func(p Partial) bool { return p.Path == file }); i >= 0 {
				im.Partials[i].Rung = min(im.Partials[i].Rung, rung)
			} else {
				im.Partials = append(im.Partials, Partial{file, base, rung})
			}
			return source
		}
		if dir == path.Dir(dir) {
			break
		}
	}
	im.found.Add(finding.AgentField, im.at(use.start), fmt.Sprintf("the partial %q has no file, so the digest does not cover its text", name),
		fmt.Sprintf("save it as %s beside this prompt", base))
	return nil
}

// IsPartial reports whether a file is a Dotprompt partial, which is part of the prompts that include it.
func IsPartial(file string) bool {
	return RuntimeOf(file) == Dotprompt && strings.HasPrefix(path.Base(file), "_")
}
