package agentfile

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// adk reads an Agent Development Kit configuration. Such an agent has the tools that it lists and no others.
func (im *importer) adk() {
	settings, found := data.ParseYAML(im.top, im.source)
	im.found.Join(found)
	if settings != nil && !isADK(settings) {
		im.found.Add(finding.Source, im.top, "this is not an ADK agent", "give it a name, and an instruction, sub_agents or an agent_class")
		return
	}
	if !im.start(settings) {
		return
	}
	im.identity("agent")
	im.put(takeText(im.rest, "model"), "model", "id")
	im.generation("generate_content_config")
	im.adkInstructions()
	class := strings.TrimPrefix(path.Ext("."+im.rest.Get("agent_class").String()), ".")
	when, known := adkClasses[class]
	if tools := im.rest.Get("tools"); tools.Is(data.List) || known && (tools == nil || tools.Is(data.Null)) {
		im.listed(cmp.Or(tools, settings).At)
	} else {
		im.unread(tools, "tools is not a list", "start each tool with - name:")
	}
	drain(im.rest, "name", im.adkTool, "tools")
	drain(im.rest, "", func(ref *data.Value) bool { return im.adkHandoff(ref, when) }, "sub_agents")
	im.unread(im.rest.Get("sub_agents"), "not all of sub_agents is understood", "give each a config_path or code, and nothing else")
	im.handles(im.rest.Get("model_code"), im.rest.Get("generate_content_config", "http_options"))
}

// adkClasses says when each built-in class passes work to a sub-agent.
var adkClasses = map[string]string{
	"": "", "LlmAgent": "", "Agent": "",
	"SequentialAgent": "Always, in the order listed.",
	"ParallelAgent":   "Always, at the same time as the others.",
	"LoopAgent":       "In the order listed, again and again until the loop ends.",
}

func isADK(v *data.Value) bool {
	return v.Get("name") != nil && cmp.Or(v.Get("instruction"), v.Get("static_instruction"), v.Get("sub_agents"), v.Get("agent_class")) != nil
}

// adkInstructions follows the runtime, which sends instruction as user content once there is a static one.
func (im *importer) adkInstructions() {
	role := "system"
	if static := im.rest.Get("static_instruction"); static != nil && !static.Is(data.Null) {
		role = "user"
	}
	im.instruct("system", takeText(im.rest, "global_instruction"))
	im.instruct("system", takeText(im.rest, "static_instruction"))
	im.instruct(role, takeText(im.rest, "instruction"))
	for _, key := range []string{"static_instruction", "instruction"} {
		if !im.rest.Get(key).Scalar() {
			im.unread(im.rest.Get(key), key+" is not text", "write it as a block, after |")
		}
	}
}

func (im *importer) adkHandoff(ref *data.Value, when string) bool {
	handoff := data.NewMap(ref.At)
	handoff.Set("agent", im.adkAgent(ref, handoff))
	if len(handoff.Members) == 0 {
		return false
	}
	if when != "" {
		handoff.Set("description", im.word(when))
	}
	im.add(handoff, "handoffs")
	return true
}

// adkAgent returns the name of the agent that a reference leads to, and notes its file.
func (im *importer) adkAgent(ref, item *data.Value) *data.Value {
	written := takeText(ref, "config_path")
	if written == nil {
		return takeText(ref, "code")
	}
	file := Resolve(im.top.File, written.Text)
	source, ok := im.read(file)
	if !ok {
		im.found.Add(finding.Source, written.At, fmt.Sprintf("the sub-agent %q is not a readable file inside the workspace", written.Text),
			"write its path relative to this file")
		return written
	}
	settings, _ := data.ParseYAML(finding.Top(file), source) // its faults are reported when it is read as a package
	im.SubAgents = append(im.SubAgents, SubAgent{file, settings, item})
	if textOf(settings.Get("name")) == nil {
		im.found.Add(finding.Source, written.At, fmt.Sprintf("the sub-agent %q has no name that can be read", written.Text), "mend that file")
	}
	return data.NewString(cmp.Or(settings.Get("name").String(), written.Text), written.At)
}

func (im *importer) adkTool(written *data.Value) bool {
	name := textOf(cmp.Or(written.Get("name"), written))
	if name == nil {
		im.unread(written, "this tool has no name", "add name")
		im.Value.Take("tool_access")
		return false
	}
	if im.adkToolset(written, name) {
		return true
	}
	tool := object("name", name)
	ref := takeKind(data.Map, written, "args", "agent")
	if ref != nil {
		tool.Set("name", im.adkAgent(ref, tool))
		put(written, ref, "args", "agent")
	}
	im.handles(written.Get("args"))
	im.add(tool, "tools")
	return ref == nil // else the tool has its agent's name, and its own stays in extra
}

// adkToolset reads a tool that is a whole MCP server, and reports whether it is one.
func (im *importer) adkToolset(written, name *data.Value) bool {
	for _, kind := range [][2]string{
		{"stdio_server_params", "stdio"}, {"stdio_connection_params", "stdio"},
		{"sse_connection_params", "sse"}, {"streamable_http_connection_params", "http"},
	} {
		params := takeKind(data.Map, written, "args", kind[0])
		if params == nil {
			continue
		}
		for _, m := range takeKind(data.Map, params, "server_params").Entries() {
			params.Set(m.Key, m.Value)
		}
		filter := takeTexts(written, "args", "tool_filter")
		params.Set("toolset", written.Take("args"))
		params.Set("type", im.word(kind[1]))
		im.serverTools(im.server(name, params), filter)
		return true
	}
	return false
}

// Resolve returns the path that a reference in a file leads to. An absolute reference stays so, and is in no workspace.
func Resolve(file, reference string) string {
	reference = strings.ReplaceAll(strings.TrimSpace(reference), `\`, "/")
	if path.IsAbs(reference) {
		return reference
	}
	return path.Join(path.Dir(file), reference)
}
