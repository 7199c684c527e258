package data

import (
	"strings"
	"unicode"
)

// SplitTools reads a list of tools as people write one: as a list, or as one string with commas or spaces.
// Separators within brackets are part of a tool, as in Bash(cut -d, *).
func SplitTools(v *Value) []string {
	if v.Scalar() {
		written := strings.TrimSpace(v.Text)
		if strings.HasPrefix(written, "[") && strings.HasSuffix(written, "]") { // a list that YAML refused
			written = written[1 : len(written)-1]
		}
		return splitOutsideBrackets(written, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	}
	tools, open := []string{}, 0
	var parts []string
	for i, item := range v.Elements() {
		part := item.String()
		if !item.Scalar() && !item.Is(Null) {
			part = string(item.appendJSON(nil))
		}
		// YAML cuts [Bash(cut -d, *)] at the comma.
		parts, open = append(parts, part), open+strings.Count(part, "(")-strings.Count(part, ")")
		if open <= 0 || i == len(v.Items)-1 {
			tools = append(tools, splitOutsideBrackets(strings.Join(parts, ", "), func(r rune) bool { return r == ',' })...)
			parts, open = nil, 0
		}
	}
	return tools
}

func splitOutsideBrackets(s string, separator func(rune) bool) []string {
	parts, start, depth := []string{}, 0, 0
	cut := func(end int) {
		if part := strings.TrimSpace(strings.Trim(s[start:end], ",")); part != "" {
			parts = append(parts, part)
		}
		start = end
	}
	for i, r := range s {
		switch {
		case r == '(' || r == '{':
			depth++
		case r == ')' || r == '}':
			depth = max(0, depth-1)
		case depth == 0 && separator(r):
			cut(i)
		}
	}
	cut(len(s))
	return parts
}
