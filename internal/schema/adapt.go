package schema

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// Adapt reads what an author wrote as the schema means it, in place: 1.10 is text where text is wanted, yes is true,
// a lone value is a list of one, and times are UTC. It reports and removes keys that the author may not write.
func (s *Schema) Adapt(v *data.Value) (found finding.List) {
	v.Take("$schema") // for editors
	s.Root.adapt(v, &found)
	return found
}

// Adapt is the schema's Adapt for the value of one field.
func (f *Field) Adapt(v *data.Value) (found finding.List) {
	f.adapt(v, &found)
	return found
}

func (f *Field) adapt(v *data.Value, found *finding.List) {
	f.reshape(v)
	switch {
	case v.Scalar():
		f.adaptScalar(v, found)
	case f.Item != nil:
		for _, item := range v.Items {
			f.Item.adapt(item, found)
		}
	case f.Values != nil:
		for _, m := range v.Members {
			f.Values.adapt(m.Value, found)
		}
	case f.Fields != nil:
		v.Members = slices.DeleteFunc(v.Members, func(m data.Member) bool { return !f.adaptMember(m, found) })
	}
}

func (f *Field) reshape(v *data.Value) {
	lone := *v
	switch {
	case f.Type == "array" && (v.Scalar() || v.Is(data.Map)):
		*v = *data.NewList(v.At, &lone)
	case f.Shorthand != "" && v.Scalar():
		*v = *data.NewMap(v.At)
		v.Set(f.Shorthand, &lone)
	}
}

func (f *Field) adaptMember(m data.Member, found *finding.List) bool {
	switch child := f.Get(m.Key); {
	case child != nil && child.Derived:
		found.Add(finding.Schema, m.At, fmt.Sprintf("%q is worked out while loading, and cannot be set", m.Key), "remove it")
	case child != nil:
		child.adapt(m.Value, found)
		return true
	case m.Key == "visibility" || m.Key == "confidentiality" || strings.HasPrefix(m.Key, "proofleaf-"):
		found.Add(finding.Policy, m.At, fmt.Sprintf("%q has no effect here", m.Key),
			"set visibility on a package, a list item or a path rule, and confidentiality on a package or a path rule")
	default:
		found.Add(finding.UnknownKey, m.At, fmt.Sprintf("%q is not a key here", m.Key), finding.Suggest(m.Key, f.authored()))
	}
	return false
}

func (f *Field) authored() []string {
	return slices.DeleteFunc(f.Names(), func(name string) bool { return f.Get(name).Derived })
}

func (f *Field) adaptScalar(v *data.Value, found *finding.List) {
	switch f.Type {
	case "string":
		v.Kind = data.String
		if i := slices.IndexFunc(f.Enum, func(e string) bool { return strings.EqualFold(e, strings.TrimSpace(v.Text)) }); i >= 0 {
			v.Text = f.Enum[i]
		}
		if f.Format == "date-time" {
			adaptTime(v, found)
		}
	case "boolean":
		if truth, ok := v.Truth(); ok {
			*v = *data.NewBool(truth, v.At)
		}
	case "number", "integer":
		if data.IsNumber(v.Text) {
			v.Kind = data.Number
		}
	}
}

func adaptTime(v *data.Value, found *finding.List) {
	written := strings.ToUpper(strings.Replace(v.Text, " ", "T", 1))
	t, err := time.Parse(time.RFC3339, written)
	if err != nil {
		t, err = time.Parse("2006-01-02T15:04:05Z0700", strings.ReplaceAll(written, " ", "")) // as date and git print it
	}
	if err != nil {
		found.Add(finding.Timestamp, v.At, fmt.Sprintf("%q is not a time with seconds and an offset", v.Text), "write it like 2026-03-04T09:30:00Z or 2026-03-04T10:30:00+01:00")
	}
	v.Text = t.UTC().Format(time.RFC3339Nano)
}
