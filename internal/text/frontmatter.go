package text

import (
	"bytes"
	"errors"

	"github.com/adrg/frontmatter"
)

// errUnclosed says that frontmatter opens and never closes.
var errUnclosed = errors.New("the frontmatter has no closing --- line")

// SplitFrontmatter finds the YAML between two --- lines at the top of canonical text.
// The YAML is text[start:end] and the rest is text[body:]. Without frontmatter all three are 0.
func SplitFrontmatter(text []byte) (start, end, body int, err error) {
	first, rest, _ := bytes.Cut(bytes.TrimLeft(text, " \t\n"), []byte{'\n'})
	if string(bytes.TrimSpace(first)) != "---" {
		return 0, 0, 0, nil
	}
	start = len(text) - len(rest)
	format := frontmatter.NewFormat("---", "---", func(yaml []byte, _ any) error {
		end = start + len(yaml)
		return nil
	})
	if _, err := frontmatter.MustParse(bytes.NewReader(maskIndented(text, start)), nil, format); err != nil {
		return 0, 0, 0, errUnclosed
	}
	closing, _, _ := bytes.Cut(text[end:], []byte{'\n'})
	return start, end, min(end+len(closing)+1, len(text)), nil
}

// maskIndented copies the head of text for the library, which would end the frontmatter
// at an indented --- inside a block scalar.
func maskIndented(text []byte, start int) []byte {
	head := bytes.Clone(text[:start])
	for line := range bytes.Lines(text[start:]) {
		switch {
		case string(bytes.TrimSpace(line)) != "---":
			head = append(head, line...)
		case line[0] == '-':
			return append(head, line...)
		default:
			head = append(head, bytes.ReplaceAll(line, []byte("-"), []byte("x"))...)
		}
	}
	return head
}
