package agentfile

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
)

// claudeCode reads a subagent, whose body is its system prompt.
func (im *importer) claudeCode() {
	if !im.frontmatter(0) {
		return
	}
	im.identity("agent")
	im.block("system", im.body, len(im.source))
	if im.rest.Get("model").String() != "inherit" { // which names no model
		im.put(takeText(im.rest, "model"), "model", "id")
	}
	im.servers("mcpServers")
	im.grant()
	im.deny()
	im.number([]string{"budgets", "steps"}, "maxTurns")
	im.memory()
	for _, key := range []string{"allowed-tools", "allowedTools", "disallowed-tools", "disallowed_tools"} {
		im.unread(im.rest.Get(key), key+" does not limit a subagent's tools", "use tools or disallowedTools")
	}
}

// deny reads disallowedTools, which wins over tools.
func (im *importer) deny() {
	written := im.rest.Get("disallowedTools")
	if !written.Scalar() && !isTexts(written) {
		im.unread(written, "disallowedTools is not a list of names", "list the tools by name")
		return
	}
	denied := toolNames(im.rest.Take("disallowedTools"))
	im.put(denied, "denied_tools")
	tools := im.Value.Get("tools")
	if tools == nil {
		return
	}
	tools.Items = slices.DeleteFunc(tools.Items, func(tool *data.Value) bool {
		if covering(denied.Items, tool) == nil {
			return false
		}
		im.rest.Set("tools", im.Settings.Get("tools").Clone())
		return true
	})
}

func (im *importer) memory() {
	if scope := im.rest.Get("memory").String(); scope == "user" || scope == "project" {
		store := object("store", im.word("agent-memory"))
		store.Set("scope", im.rest.Take("memory"))
		im.add(store, "context", "memory")
	} else if scope == "local" { // the project's, on one machine; the key stays, since the scope cannot say so
		store := object("store", im.word("agent-memory-local"))
		store.Set("scope", im.word("project"))
		im.add(store, "context", "memory")
	}
}
