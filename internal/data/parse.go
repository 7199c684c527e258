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
	MaxValues      = 200_000 // after aliases are expanded
	MaxDocument    = 2 << 20
	MaxFrontmatter = 1 << 20
)

// Parse reads a file's bytes as JSON if its name says so, else as YAML. The value is nil after an error.
func Parse(file string, raw []byte) (*Value, finding.List) {
	source, found := text.Decode(file, raw)
	if found.Failed() {
		return nil, found
	}
	if len(source) > MaxDocument {
		return nil, tooLarge(finding.Top(file))
	}
	if ext := strings.ToLower(path.Ext(file)); ext == ".json" || ext == ".jsonc" {
		return ParseJSON(file, source)
	}
	return ParseYAML(finding.Top(file), source)
}

// tooLarge refuses a document before it is parsed, which takes a hundred times its size in memory.
func tooLarge(at finding.Position) (found finding.List) {
	found.Add(finding.Limit, at, fmt.Sprintf("this YAML or JSON is larger than %d MiB", MaxDocument>>20), "move long text and data into files of their own")
	return found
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

// unique reports repeated keys, of which other readers would keep the first or the last in silence. It returns each key's line.
func (b *builder) unique(members []Member) map[string]int {
	seen := make(map[string]int, len(members))
	for _, m := range members {
		if line, ok := seen[m.Key]; ok {
			b.found.Add(finding.Syntax, m.At, fmt.Sprintf("the key %q is already set on line %d", m.Key, line), "keep one of the two")
		}
		seen[m.Key] = m.At.Line
	}
	return seen
}

func (b *builder) finish(v *Value) (*Value, finding.List) {
	if b.found.Failed() {
		return nil, b.found
	}
	return v, b.found
}
