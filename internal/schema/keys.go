package schema

// Keys returns the fields that tell a list's item from the others, the one that names it first.
func (f *Field) Keys() []string {
	switch f.Path {
	case "/tools/*":
		return []string{"name", "server"}
	case "/variants/*":
		return []string{"locale", "tenant", "channel"}
	}
	for _, name := range []string{"id", "name", "path"} {
		if f.Get(name) != nil {
			return []string{name}
		}
	}
	for _, child := range f.Fields {
		if child.Required {
			return []string{child.Name}
		}
	}
	return nil
}
