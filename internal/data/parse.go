package data

import (
	"fmt"
	"path"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Limits on one document.
const (
	MaxDepth       = 100
	MaxValues      = 1_000_000 // after aliases are expanded
	MaxFrontmatter = 1 << 20
)

// Parse reads a file's bytes as JSON if its name says so, else as YAML. The value is nil after an error.
func Parse(file string, raw []byte) (*Value, finding.List) {
	source, found := text.Decode(file, raw)
	if found.Failed() {
		return nil, found
	}
	if ext := strings.ToLower(path.Ext(file)); ext == ".json" || ext == ".jsonc" {
		return ParseJSON(file, source)
	}
	return ParseYAML(finding.Top(file), source)
}

// A builder holds what the YAML and JSON readers share.
type builder struct {
	found  finding.List
	values int
	full   bool
}

// admit counts a value against the limits.
func (b *builder) admit(at finding.Position, depth int) bool {
	b.values++
	if !b.full && (depth > MaxDepth || b.values > MaxValues) {
		b.full = true
		b.found.Add(finding.Limit, at, fmt.Sprintf("this nests deeper than %d levels, or expands to more than %d values", MaxDepth, MaxValues),
			"flatten it, and use fewer aliases")
	}
	return !b.full
}

// unique reports repeated keys, of which other readers would keep the first or the last in silence.
func (b *builder) unique(members []Member) {
	seen := make(map[string]int, len(members))
	for _, m := range members {
		if line, ok := seen[m.Key]; ok {
			b.found.Add(finding.Syntax, m.At, fmt.Sprintf("the key %q is already set on line %d", m.Key, line), "keep one of the two")
		}
		seen[m.Key] = m.At.Line
	}
}

func (b *builder) finish(v *Value) (*Value, finding.List) {
	if b.found.Failed() {
		return nil, b.found
	}
	return v, b.found
}
