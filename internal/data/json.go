package data

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// ParseJSON reads JSON, with the comments and trailing commas that editors' settings files allow.
func ParseJSON(file string, source []byte) (*Value, finding.List) {
	r := jsonReader{cursor: finding.NewCursor(finding.Top(file), source)}
	if !r.admit(finding.Top(file), nesting(source)) {
		return r.finish(nil)
	}
	parsed, err := hujson.Parse(source)
	if err != nil {
		at := finding.Top(file)
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d", &at.Line, &at.Column) // else the top will do
		// The library's message can quote a value, which may be a secret.
		problem := strings.SplitN(err.Error(), ": ", 4)
		cause, fix := problem[min(2, len(problem)-1)], "check the quotes, commas and brackets here"
		if lines := strings.SplitN(string(source), "\n", at.Line+1); at.Line <= len(lines) {
			if typed, mend := mistyped(strings.TrimLeft(lines[at.Line-1], " \t")); typed != "" {
				cause, fix = typed, mend
			}
		}
		r.found.Add(finding.Syntax, at, "this is not valid JSON: "+cause, fix)
		return r.finish(nil)
	}
	return r.finish(r.value(parsed))
}

// nesting returns how deep brackets go, since the library recurses without a limit.
func nesting(source []byte) (deepest int) {
	depth := 0
	for i := 0; i < len(source); i++ {
		switch source[i] {
		case '"':
			for i++; i < len(source) && source[i] != '"' && source[i] != '\n'; i++ {
				if source[i] == '\\' {
					i++
				}
			}
		case '/':
			i += commentLength(source[i:])
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth = max(0, depth-1)
		}
	}
	return deepest
}

// commentLength returns how many bytes after the slash that text starts with belong to a comment.
func commentLength(text []byte) int {
	for _, marks := range [][2]string{{"//", "\n"}, {"/*", "*/"}} {
		if rest, opens := bytes.CutPrefix(text, []byte(marks[0])); opens {
			comment, _, _ := bytes.Cut(rest, []byte(marks[1]))
			return 1 + len(comment) + len(marks[1])
		}
	}
	return 0
}

type jsonReader struct {
	builder
	cursor *finding.Cursor
}

func (r *jsonReader) value(parsed hujson.Value) *Value {
	v := &Value{At: r.cursor.At(parsed.StartOffset)}
	if !r.admit(v.At, 0) {
		return v
	}
	switch p := parsed.Value.(type) {
	case *hujson.Object:
		v.Kind = Map
		for _, m := range p.Members {
			key := r.value(m.Name)
			v.Members = append(v.Members, Member{key.Text, key.At, r.value(m.Value)})
		}
		r.unique(v.Members)
	case *hujson.Array:
		v.Kind = List
		for _, item := range p.Elements {
			v.Items = append(v.Items, r.value(item))
		}
	case hujson.Literal:
		v.Kind, v.Text = literal(p)
	}
	return v
}

func literal(l hujson.Literal) (Kind, string) {
	switch l.Kind() {
	case '"':
		return String, text.String(l.String())
	case '0':
		return Number, string(l)
	case 't', 'f':
		return Bool, string(l)
	}
	return Null, ""
}
