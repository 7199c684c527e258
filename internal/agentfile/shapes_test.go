package agentfile

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

var samples = map[string]string{
	"a.md": `{name: w, description: w, model: w, tools: [w, w], disallowedTools: [w], maxTurns: 3, memory: user,
  mcpServers: [w, {s: {type: http, url: w, command: w, args: [w], env: {A: w}}}]}`,
	"a.agent.md": `{name: w, model: [w], argument-hint: w, tools: [w], agents: [w], handoffs: [{agent: w, label: w, prompt: w}], mcp-servers: {s: {url: w, tools: [w]}}}`,
	"a.yaml": `{name: w, agent_class: LoopAgent, instruction: w, static_instruction: w, sub_agents: [{code: w}], generate_content_config: {seed: 1, stop_sequences: [w]},
  tools: [{name: w, args: {agent: {code: w}}}, {name: w, args: {tool_filter: [w], other: w, stdio_connection_params: {timeout: w, server_params: {command: w, args: [w]}}}}]}`,
	"a.prompty": `{name: w, displayName: w, template: {format: {kind: w}}, inputs: [{name: w, kind: string, description: w, default: w, enumValues: [w], required: true}],
  outputs: {o: {kind: array, items: {kind: object, properties: [{name: w}]}}},
  model: {id: w, provider: w, connection: {endpoint: w}, configuration: {type: w, name: w}, parameters: {tools: [{type: function, function: {name: w, description: w}}]}},
  tools: [{name: w, kind: function, description: w, parameters: [{name: w}]}, {name: w, kind: mcp, serverName: w, allowedTools: [w], connection: {endpoint: w}}]}`,
	"a.prompt": `{name: w, model: w, config: {topK: 1, stopSequences: [w]}, tools: [w], toolDefs: [{name: w, description: w, inputSchema: {title: w}}],
  input: {default: {a: w}, schema: {a: "string, w", "b?(enum, w)": [w], "c(array, w)": "string, w"}}, output: {format: json, schema: {type: object, properties: {a: {title: w}}}}}`,
	"mcp.json": `{mcpServers: {s: {command: w, args: [w], url: w, headers: {A: w}}}, inputs: [{id: w}]}`,
	"card.json": `{name: w, description: w, url: w, version: w, protocolVersion: w, preferredTransport: w, additionalInterfaces: [{url: w, transport: w}], defaultInputModes: [w],
  supportedInterfaces: [{url: w, tenant: w}], provider: {organization: w, url: w}, capabilities: {streaming: true}, security: [{k: [w]}],
  securitySchemes: {k: {type: apiKey, in: w}}, securityRequirements: [{schemes: w}], skills: [{id: w, name: w, tags: [w], security: w}]}`,
}

// Whatever shape a setting is given, the result is valid, and every word of the file is somewhere in it.
func TestNoShapeLosesAWord(t *testing.T) {
	for file, sample := range samples {
		clean := parsed(t, sample)
		t.Run(file, rapid.MakeCheck(func(t *rapid.T) {
			settings := misshapen(t, clean)
			words := numberWords(settings)
			v, found := importSettings(file, settings)
			if found.Failed() {
				return
			}
			if err := schema.Get("configuration").Validate(v).Err(); err != nil {
				t.Fatalf("%s\n%v", encode(settings), err)
			}
			for _, word := range words {
				if !strings.Contains(encode(v), word) {
					t.Fatalf("%s is lost from\n%s\n%s", word, encode(settings), encode(v))
				}
			}
		}))
	}
}

func misshapen(t *rapid.T, clean *data.Value) *data.Value {
	settings := clean.Clone()
	var all []*data.Value
	settings.Walk(func(v *data.Value) { all = append(all, v) })
	shape := rapid.SampledFrom([]string{`null`, `""`, `"w"`, `7`, `[]`, `["w"]`, `[null, ["w"]]`, `{}`, `{"k": "w"}`, `[{"k": "w"}]`}).Draw(t, "shape")
	v, _ := data.ParseJSON("input", []byte(shape))
	*all[rapid.IntRange(1, len(all)-1).Draw(t, "place")] = *v
	return settings
}

func numberWords(settings *data.Value) (words []string) {
	settings.Walk(func(v *data.Value) {
		if v.Text == "w" || strings.HasSuffix(v.Text, ", w") {
			words = append(words, fmt.Sprintf("w%dz", len(words)))
			v.Text = strings.TrimSuffix(v.Text, "w") + words[len(words)-1]
		}
	})
	return words
}

func importSettings(file string, settings *data.Value) (*data.Value, finding.List) {
	if read := map[string]func(*data.Value) (*data.Value, finding.List){"mcp.json": Servers, "card.json": Card}[file]; read != nil {
		v, found := read(settings)
		v.Set("format", data.NewString(configurationFormat, v.At))
		v.Set("name", data.NewString("a", v.At))
		return v, found
	}
	source := encode(settings)
	if RuntimeOf(file) != ADK {
		source = "---\n" + source + "\n---\n"
	}
	f, found := Import(file, []byte(source), neighbours)
	if f == nil {
		return nil, found
	}
	return f.Value, found
}
