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
	tools := []string{}
	for _, item := range v.Elements() {
		tool := item.String()
		if !item.Scalar() && !item.Is(Null) {
			tool = string(item.appendJSON(nil))
		}
		// YAML cuts [Bash(cut -d, *)] at the comma.
		if last := len(tools) - 1; last >= 0 && strings.Count(tools[last], "(") > strings.Count(tools[last], ")") {
			tools[last] += ", " + tool
		} else {
			tools = append(tools, splitOutsideBrackets(tool, func(r rune) bool { return r == ',' })...)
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
