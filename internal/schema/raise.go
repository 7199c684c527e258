package schema

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
)

// Raised returns the schema for one document whose top-level fields tell of something that is kept to a higher rung.
// No field goes below its floor, and no move that a policy makes can take it there.
func (s *Schema) Raised(floor func(field string) audience.Rung, moves map[string]audience.Rung) *Schema {
	raised, root := *s, *s.Root
	raised.Root, root.Fields = &root, slices.Clone(root.Fields)
	for i, f := range root.Fields {
		if rung := floor(f.Name); rung > audience.Public && !slices.Contains([]string{"format", "name", "parents"}, f.Name) {
			root.Fields[i] = f.raised(rung, func(f *Field) bool {
				to, moved := moves[s.Name+":"+f.Path]
				return moved && to < rung
			})
		}
	}
	return &raised
}

func (f *Field) raised(floor audience.Rung, lowered func(*Field) bool) *Field {
	c := *f
	if own, _ := audience.ParseRung(f.Audience); own < floor {
		c.Audience = floor.String()
	}
	if lowered(f) {
		c.Path = "" // by which no policy can name it
	}
	c.Fields = slices.Clone(f.Fields)
	for i, child := range c.Fields {
		c.Fields[i] = child.raised(floor, lowered)
	}
	if f.Item != nil {
		c.Item = f.Item.raised(floor, lowered)
	}
	return &c
}
