package agentfile

import "github.com/proofleaf/proofleaf/internal/data"

// copilot reads a custom agent or a chat mode. Copilot's hosts place the body differently, so it gets no role.
func (im *importer) copilot() {
	if !im.frontmatter(0) {
		return
	}
	im.identity("agent")
	im.block("", im.body, len(im.source))
	im.put(takeText(im.rest, "model"), "model", "id")
	im.put(takeTexts(im.rest, "model"), "model", "hints")
	im.put(takeText(im.rest, "argument-hint"), "input", "description")
	im.servers("mcp-servers")
	im.grant()
	drain(im.rest, "agent", im.copilotHandoff, "handoffs")
	drain(im.rest, "", im.copilotSubAgent, "agents")
}

func (im *importer) copilotHandoff(written *data.Value) bool {
	agent := textOf(written.Get("agent"))
	if agent == nil {
		im.unread(written, "this handoff names no agent", "add agent")
		return false
	}
	handoff := object("agent", agent)
	handoff.Set("prompt", takeText(written, "prompt"))
	im.add(handoff, "handoffs")
	return true
}

func (im *importer) copilotSubAgent(written *data.Value) bool {
	agent := textOf(written)
	if agent == nil || agent.Text == "*" {
		return false
	}
	if named(im.Value.Get("handoffs"), "agent", agent.Text) != nil {
		return false
	}
	im.add(object("agent", agent), "handoffs")
	return true
}
