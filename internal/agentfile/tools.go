package agentfile

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// grant reads the tools key of a runtime that offers every tool unless the file lists some.
func (im *importer) grant() {
	written := im.rest.Get("tools")
	switch {
	case written == nil:
		im.put(im.word("all"), "tool_access")
	case isTexts(written) || textOf(written) != nil:
		im.grantNames(toolNames(im.rest.Take("tools")))
	default:
		im.put(data.NewString("all", written.At), "tool_access")
		im.found.Add(finding.AgentField, written.At, "tools is not a list of names, so no limit on the agent's tools is shown",
			"list the tools by name, write tools: [] for none, or remove the key for all")
	}
}

func (im *importer) grantNames(names *data.Value) {
	if holds(names, "*") {
		im.put(data.NewString("all", names.At), "tool_access")
	} else {
		im.listed(names.At)
	}
	granted := map[string]bool{"*": true}
	for _, tool := range im.Value.Get("tools").Elements() {
		granted[tool.Get("name").String()] = true
	}
	for _, name := range names.Items {
		if !granted[name.Text] {
			granted[name.Text] = true
			tool := object("name", name)
			tool.Set("server", im.serverOf(name))
			im.add(tool, "tools")
		}
	}
}

// listed says that the agent has the tools that follow and no others.
func (im *importer) listed(at finding.Position) {
	im.put(data.NewString("listed", at), "tool_access")
	im.put(data.NewList(at), "tools")
}

// toolNames returns the names in a list or a string, each at its own line where it has one.
func toolNames(written *data.Value) *data.Value {
	names := data.NewStrings(written.At, data.SplitTools(written))
	if len(names.Items) == len(written.Items) {
		for i, name := range names.Items {
			name.At = written.Items[i].At
		}
	}
	return names
}

// serverOf returns the file's own server that a tool's name starts with, or nil.
func (im *importer) serverOf(tool *data.Value) *data.Value {
	for _, server := range im.Value.Get("servers").Elements() {
		name := server.Get("name").Text
		if covers("mcp__"+name, tool.Text) || covers(name+"/*", tool.Text) {
			return data.NewString(name, tool.At)
		}
	}
	return nil
}

// spellings returns the names by which runtimes may know a tool.
func spellings(tool *data.Value) []string {
	name, server := tool.Get("name").String(), tool.Get("server").String()
	if server == "" {
		return []string{name}
	}
	return []string{name, "mcp__" + server + "__" + name, server + "/" + name}
}

// covers reports whether a grant or a denial takes in the whole of a tool.
func covers(pattern, name string) bool {
	if prefix, wild := strings.CutSuffix(pattern, "*"); wild {
		return strings.HasPrefix(name, prefix)
	}
	return name == pattern || strings.HasPrefix(name, pattern+"(") ||
		strings.HasPrefix(pattern, "mcp__") && strings.HasPrefix(name, pattern+"__")
}

// covering returns the first of some patterns that takes in a tool, or nil.
func covering(patterns []*data.Value, tool *data.Value) *data.Value {
	for _, pattern := range patterns {
		if slices.ContainsFunc(spellings(tool), func(name string) bool { return covers(pattern.String(), name) }) {
			return pattern
		}
	}
	return nil
}
