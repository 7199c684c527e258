package workspace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// checkPolicy reports settings that are valid by the schema, yet would withhold nothing.
func (w *Workspace) checkPolicy() (found finding.List) {
	names := slices.Clone(audience.Rungs)
	for _, a := range w.Source.Get("audiences").Elements() {
		name := a.Get("name")
		if name.Text == "all" || slices.Contains(names, name.Text) {
			found.Add(finding.Policy, name.At, fmt.Sprintf("the name %q is taken", name.Text), "give the audience a name of its own")
		}
		if why := disk.Unportable(name.Text); why != "" {
			found.Add(finding.Policy, name.At, "an audience's name is also its site's folder, and "+why, "give the audience another name")
		}
		names = append(names, name.Text)
		for _, pointer := range a.Get("withhold", "fields").Elements() {
			checkPointer(pointer.Text, pointer.At, &found)
		}
	}
	for _, move := range w.Source.Get("fields").Entries() {
		checkPointer(move.Key, move.At, &found)
	}
	for _, rule := range w.Source.Get("rules").Elements() {
		if len(rule.Members) == 1 {
			found.Add(finding.Policy, rule.At, "this rule sets nothing", "give it a visibility or a confidentiality, indented like its path")
		}
	}
	for _, pattern := range slices.Concat(w.Patterns(), w.Source.Get("ignore").Elements()) {
		if !doublestar.ValidatePattern(audience.CleanPattern(pattern.Text)) {
			found.Add(finding.Policy, pattern.At, fmt.Sprintf("%q is not a valid pattern", pattern.Text), "close its brackets")
		}
	}
	return found
}

// Patterns returns the path patterns of the policy, as written.
func (w *Workspace) Patterns() (all []*data.Value) {
	for _, rule := range w.Source.Get("rules").Elements() {
		all = append(all, rule.Get("path"))
	}
	for _, a := range w.Source.Get("audiences").Elements() {
		all = append(all, a.Get("withhold", "packages").Elements()...)
	}
	return all
}

// checkPointer accepts /model/id for a field of packages, and release:/changes for one of another kind of document.
func checkPointer(pointer string, at finding.Position, found *finding.List) {
	names, prefix := []string{"configuration", "skill"}, ""
	if name, _, ok := strings.Cut(pointer, ":"); ok && schema.Get(name) != nil {
		names, prefix = []string{name}, name+":"
	}
	var known []string
	for _, name := range names {
		schema.Get(name).Root.Walk(func(f *schema.Field) { known = append(known, prefix+f.Path) })
	}
	switch {
	case slices.Contains([]string{"/format", "/name", "/parents"}, strings.TrimPrefix(pointer, prefix)):
		found.Add(finding.Policy, at, pointer+" is always disclosed, since verification needs it", "hide the whole package by its visibility")
	case !slices.Contains(known, pointer):
		fix := "name a field from the field reference, with * for a list's items, such as /tools/*/limit"
		if near := finding.Nearest(pointer, known); near != "" {
			fix = fmt.Sprintf("did you mean %q?", near)
		}
		found.Add(finding.Policy, at, fmt.Sprintf("%q is not a field", pointer), fix)
	}
}
