package data

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// ParseFrontmatter reads the YAML at the top of canonical text, as leniently as agent runtimes do.
// The rest of the text is source[body:], and body is 0 if there is no frontmatter. The value is a map, or nil after an error.
func ParseFrontmatter(start finding.Position, source []byte) (front *Value, body int, found finding.List) {
	from, to, body, err := text.SplitFrontmatter(source)
	switch {
	case err != nil:
		found.Add(finding.Frontmatter, start, err.Error(), "end it with a line that holds only ---")
		return nil, 0, found
	case to-from > MaxFrontmatter:
		found.Add(finding.Limit, start, "the frontmatter is larger than 1 MiB", "move long text below it")
		return nil, 0, found
	}
	front, found = parseLeniently(start.After(source[:from]), source[from:to])
	if front != nil && !front.Is(Map) {
		found.Add(finding.Frontmatter, front.At, "the frontmatter is not a list of keys and values", `write each line as "key: value", with a space after the colon`)
		return nil, 0, found
	}
	return front, body, found
}

func parseLeniently(start finding.Position, source []byte) (*Value, finding.List) {
	v, found := ParseYAML(start, source)
	if v != nil && !bytes.Contains(source, []byte(" #")) {
		return v, found
	}
	mended, warnings := quoteValues(start, string(source))
	if len(warnings) == 0 {
		return v, found
	}
	v, found = ParseYAML(start, []byte(mended))
	return v, append(warnings, found...)
}

// quoteValues quotes each top-level value that YAML would refuse or cut short. Every key stays on its line.
func quoteValues(at finding.Position, source string) (string, finding.List) {
	var out strings.Builder
	var found finding.List
	anchors := map[string]bool{}
	for _, rest := range strings.Split(source, " &")[1:] {
		anchors[anchorName(rest)] = true
	}
	delete(anchors, "")
	for _, entry := range entries(source) {
		key, value, ok := strings.Cut(entry, ": ")
		// An alias is valid only within the whole document, unlike text that starts with an asterisk.
		if _, alias, _ := strings.Cut(value, "*"); ok && !anchors[anchorName(alias)] && needsQuotes(key, value, entry) {
			found.Add(finding.Unquoted, at.After([]byte(key+": ")), fmt.Sprintf("the value of %q is not plain YAML; it is read whole, as text", key),
				"quote the value")
			entry = key + ": " + strconv.Quote(fold(value)) + strings.Repeat("\n", strings.Count(entry, "\n"))
		}
		out.WriteString(entry)
		at = at.After([]byte(entry))
	}
	return out.String(), found
}

// entries splits YAML at each line that starts in the first column.
func entries(source string) (list []string) {
	start, offset := 0, 0
	for line := range strings.Lines(source) {
		if offset > start && !strings.ContainsAny(line[:1], " \t\n-]}") {
			list, start = append(list, source[start:offset]), offset
		}
		offset += len(line)
	}
	return append(list, source[start:])
}

func needsQuotes(key, value, entry string) bool {
	first, _, _ := strings.Cut(value, "\n")
	first = strings.TrimSpace(first)
	// Quoting a block or a policy key could fold a restriction into text, where it would have no effect.
	if first == "" || strings.ContainsAny(first[:1], "#|>&") || strings.ContainsAny(key, "#\n") || key == "metadata" ||
		strings.Contains(strings.ToLower(value), "proofleaf-") || strings.Contains(value, "internal:") {
		return false
	}
	v, _ := ParseYAML(finding.Position{}, []byte(entry))
	if v == nil {
		return true
	}
	// "issue #12" in a sentence is text, and "# note" after it a comment.
	rest, whole := strings.CutPrefix(first, v.Get(key).String())
	return key == "description" && whole && len(rest) > 2 && strings.HasPrefix(rest, " #") && rest[2] != ' '
}

// anchorName returns the name that follows an & or an *.
func anchorName(rest string) string {
	if end := strings.IndexAny(rest, " ,]}\n"); end >= 0 {
		return rest[:end]
	}
	return rest
}

func fold(value string) string {
	lines := strings.Split(strings.TrimSpace(value), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return strings.Join(lines, " ")
}
