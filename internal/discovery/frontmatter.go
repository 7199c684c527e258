package discovery

import (
	"bytes"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// strictFrontmatter reports whether an installer, which is less lenient than our loader, finds a name and a description in SKILL.md.
func strictFrontmatter(source []byte) bool {
	rest, opened := bytes.CutPrefix(source, []byte("---\n"))
	end := bytes.Index(rest, []byte("\n---"))
	return opened && end >= 0 && (plainFrontmatter(string(rest[:end])) || parsedFrontmatter(rest[:end]))
}

func parsedFrontmatter(yaml []byte) bool {
	front, _ := data.ParseYAML(finding.Position{}, yaml)
	return front.Get("name").Is(data.String) && front.Get("description").Is(data.String)
}

// plainFrontmatter spares most skills a second parse. The loader has read the YAML, and forgives only top-level values,
// so it is valid if those are plainly so.
func plainFrontmatter(yaml string) bool {
	required, block := 0, false
	for line := range strings.SplitSeq(yaml, "\n") {
		if line == "" || block && line[0] == ' ' {
			continue
		}
		key, value, ok := strings.Cut(line, ":")
		folded := strings.HasPrefix(value, " |") || strings.HasPrefix(value, " >")
		isText := folded || strings.HasPrefix(value, " ") && plainText(strings.Trim(value, " "))
		if block = folded || value == ""; !ok || !startsWithLetter(key) || !isText && !block {
			return false
		}
		if isText && (key == "name" || key == "description") {
			required++
		}
	}
	return required == 2
}

// plainText reports whether YAML surely reads a value as a string. The words that it does not, such as "false", are all short.
func plainText(value string) bool {
	if len(value) <= len("false") || strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' && r < 0xa0 || r == 0x2028 || r == 0x2029 || r >= 0xfeff }) {
		return false
	}
	if inner := value[1 : len(value)-1]; value[0] == '"' || value[0] == '\'' {
		return value[len(value)-1] == value[0] && !strings.ContainsAny(inner, value[:1]+`\`)
	}
	return startsWithLetter(value) && !strings.Contains(value, ": ") && !strings.Contains(value, " #") && !strings.HasSuffix(value, ":")
}

func startsWithLetter(s string) bool { return s != "" && s[0]|0x20 >= 'a' && s[0]|0x20 <= 'z' }
