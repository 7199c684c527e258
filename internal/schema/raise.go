package schema

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
)

// Raised returns the schema for one document whose top-level fields tell of something that is kept to a higher rung.
// No field goes below its floor, and no move that the policy makes can take it there.
func (s *Schema) Raised(floor func(field string) audience.Rung, policy *audience.Policy) *Schema {
	raised, root := *s, *s.Root
	raised.Root, root.Fields = &root, slices.Clone(root.Fields)
	for i, f := range root.Fields {
		if rung := floor(f.Name); rung > audience.Public && !slices.Contains([]string{"format", "name", "parents"}, f.Name) {
			root.Fields[i] = s.raise(f, rung, policy)
		}
	}
	return &raised
}

func (s *Schema) raise(f *Field, floor audience.Rung, policy *audience.Policy) *Field {
	c, key := *f, s.Name+":"+f.Path
	if to, moved := policy.Fields[key]; moved && to < floor {
		// Without a path the move cannot name the field. Nor can an audience that withholds it, so then it goes to the top.
		c.Path = ""
		if slices.ContainsFunc(policy.Audiences, func(a audience.Audience) bool { return slices.Contains(a.Withhold.Fields, key) }) {
			floor = audience.Owner
		}
	}
	if own, _ := audience.ParseRung(f.Audience); own < floor {
		c.Audience = floor.String()
	}
	c.Fields = slices.Clone(f.Fields)
	for i, child := range c.Fields {
		c.Fields[i] = s.raise(child, floor, policy)
	}
	if f.Item != nil {
		c.Item = s.raise(f.Item, floor, policy)
	}
	return &c
}
