package agentfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/schema"
)

func neighbours(file string) ([]byte, bool) {
	source, ok := map[string]string{"sub/b.yaml": "name: billing\n", "_turn.prompt": `{{role "model"}}`, "_plain.prompt": "Plain."}[file]
	return []byte(source), ok
}

func encode(v *data.Value) string {
	if v == nil {
		return "absent"
	}
	encoded, _ := v.MarshalJSON()
	return strings.ReplaceAll(string(encoded), `\u0026`, "&")
}

func imported(t rapid.TB, file, source string) *data.Value {
	t.Helper()
	f, found := Import(file, []byte(source), neighbours)
	if f != nil {
		found.Join(schema.Get("configuration").Validate(f.Value))
	}
	if err := found.Err(); err != nil {
		t.Fatalf("%s\n%v", source, err)
	}
	return f.Value
}

func parsed(t *testing.T, source string) *data.Value {
	t.Helper()
	v, found := data.ParseYAML(finding.Top("input"), []byte(source))
	if v == nil {
		t.Fatal(found.Err())
	}
	return v
}

func TestFields(t *testing.T) {
	for _, c := range []struct{ file, settings, field, want string }{
		{"a.md", "", "tool_access", `"all"`},
		{"a.md", "tools:", "tool_access", `"all"`},
		{"a.md", "tools: '*'", "tool_access", `"all"`},
		{"a.md", "tools: []", "tool_access", `"listed"`},
		{"a.md", "tools: Read, Bash(rm *), mcp__db__drop\ndisallowedTools: Bash mcp__db", "tools", `[{"name":"Read"}]`},
		{"a.md", "tools: Bash\ndisallowedTools: Bash(rm *)", "tools", `[{"name":"Bash"}]`},
		{"a.md", "model: inherit\ncolor: red\nmaxTurns: many", "extra", `{"model":"inherit","color":"red","maxTurns":"many"}`},
		{"a.md", "mcpServers: [slack, {db: {command: x}}]", "servers", `[{"name":"slack"},{"name":"db","transport":"stdio","command":["x"]}]`},
		{"a.md", "mcpServers: {old: {command: x, disabled: true}}", "servers", `absent`},
		{"a.chatmode.md", "", "name", `"a"`},
		{"a.agent.md", "tools: [Team Docs, 'db/*']\nmcp-servers: {db: {url: u}}", "tools", `[{"name":"Team Docs"},{"name":"db/*","server":"db"}]`},
		{"a.agent.md", "model: [x, 4.10]", "model", `{"hints":["x","4.10"]}`},
		{"a.agent.md", "handoffs: [{agent: b, prompt: Go., send: true}]", "extra", `{"handoffs":[{"agent":"b","send":true}]}`},
		{"a.yaml", "name: a\ninstruction: Hi", "tools", `[]`},
		{"a.yaml", "name: a\nagent_class: my.Custom", "tool_access", `absent`},
		{"a.yaml", "name: a\ninstruction: Hi\nstatic_instruction: Rules", "instructions", `[{"text":"Rules","role":"system"},{"text":"Hi","role":"user"}]`},
		{"a.yaml", "name: a\nsub_agents: [{config_path: ./sub/b.yaml}, {code: x.y}]", "handoffs", `[{"agent":"billing"},{"agent":"x.y"}]`},
		{"a.yaml", "name: a\ninstruction: Hi\ntools: [{name: AgentTool, args: {agent: {config_path: sub/b.yaml}}}]", "tools", `[{"name":"billing"}]`},
		{"a.yaml", "name: a\ninstruction: Hi\ntools: [{name: McpToolset, args: {tool_filter: [ls], stdio_connection_params: {server_params: {command: x}}}}]",
			"tools", `[{"name":"ls","server":"McpToolset"}]`},
		{"a.prompty", "model: {options: {temperature: '${env:T}', topP: 7, topK: 3}}", "generation", `{"top_k":3}`},
		{"a.prompty", "model: {configuration: {type: azure_openai, azure_deployment: d}}", "model", `{"id":"d","provider":"azure_openai"}`},
		{"a.prompty", "model: {parameters: {tools: [{type: function, function: {name: f, parameters: {type: object}}}]}}", "tools", `[{"name":"f","input_schema":{"type":"object"}}]`},
		{"a.prompty", "model: {parameters: {tools: '${file:t.json}'}}", "tool_access", `absent`},
		{"a.prompty", "inputs: {q: Why}", "template", `{"engine":"jinja2","arguments":[{"name":"q","default":"Why"}]}`},
		{"a.prompt", "output: {schema: {'tags?(array, Words)': string, 'kind?(enum)': [A], '(*)': any, n: 'integer, How many'}}", "output",
			`{"schema":{"type":"object","properties":{"tags":{"type":["array","null"],"items":{"type":"string"},"description":"Words"},"kind":{"enum":["A",null]},` +
				`"n":{"type":"integer","description":"How many"}},"additionalProperties":{},"required":["n"]}}`},
		{"a.prompt", "output: {schema: Registered}", "extra", `{"output":{"schema":"Registered"}}`},
		{"a.prompt", "input:\n  schema:\n    rows: { id: string }[]", "extra", `{"input":{"schema":{"rows":"{ id: string }[]"}}}`},
	} {
		source := c.settings
		if RuntimeOf(c.file) != ADK {
			source = "---\n" + source + "\n---\nHello.\n"
		}
		if got := encode(imported(t, c.file, source).Get(c.field)); got != c.want {
			t.Errorf("%s with %q: %s is\n%s, want\n%s", c.file, c.settings, c.field, got, c.want)
		}
	}
}

const opens, closes = "<!-- proofleaf:only owner -->\n", "<!-- proofleaf:end -->\n"

func TestRoles(t *testing.T) {
	for _, c := range []struct{ file, source, want string }{
		{"a.prompty", "A\n# User:\nB\nuser: stays\n", "system=A\n|user=B\nuser: stays\n"},
		{"a.prompty", "user[name=\"Kim\"]:\nA", "user=user[name=\"Kim\"]:\nA"},
		{"a.prompty", "---\nmodel: {apiType: embedding}\n---\nA", "=A"},
		{"a.prompty", "A\n{% for m in h %}\n{{m.role}}:\n{% endfor %}\nuser:\nB", "system=A\n|={% for m in h %}\n{{m.role}}:\n{% endfor %}\n|user=B"},
		{"a.prompty", "A\n" + opens + "B\nuser:\nC\n" + closes + "D\nassistant:\nE", "system=A\n|=" + opens + "B\nuser:\nC\n" + closes + "D\n|assistant=E"},
		{"a.prompt", "# A heading\nA{{role 'model'}}B", "user=# A heading\nA|assistant=B"},
		{"a.prompt", "# Licence\n---\n---\n{{!-- {{role \"user\"}} --}}{{role \"system\"}}\nA{{> plain}}", "={{!-- {{role \"user\"}} --}}|system=A{{> plain}}"},
		{"a.prompt", "A{{#if x}}{{role \"system\"}}{{/if}}B", "user=A|={{#if x}}{{role \"system\"}}{{/if}}B"},
		{"a.prompt", "A{{> turn}}B", "user=A|={{> turn}}B"},
		{"a.agent.md", "A\nuser:\n", "=A\nuser:\n"},
	} {
		var got []string
		for _, block := range imported(t, c.file, c.source).Get("instructions").Elements() {
			got = append(got, block.Get("role").String()+"="+block.Get("text").Text)
		}
		if got := strings.Join(got, "|"); got != c.want {
			t.Errorf("%q gives\n%q, want\n%q", c.source, got, c.want)
		}
	}
}

// However markers, tags and passages interleave, each line is kept, at its own line number, with its own restriction.
func TestLinesKeepTheirPlaceAndRestriction(t *testing.T) {
	tags := []string{"user:\n", "{% if x %}\n", "{% endif %}\n", "{{role \"model\"}}\n", "{{#if x}}\n", "{{/if}}\n", "{{history}}\n", "{{#if x\n", "}}\n", "text", opens}
	rapid.Check(t, func(t *rapid.T) {
		lines, restricted := rapid.SliceOf(rapid.SampledFrom(tags)).Draw(t, "lines"), false
		var want, got []string
		for i, line := range lines {
			switch line {
			case "text":
				lines[i] = fmt.Sprintf("line %d %t\n", i+1, restricted)
				want = append(want, lines[i])
			case opens:
				if restricted = !restricted; !restricted {
					lines[i] = closes
				}
			}
		}
		if restricted {
			lines = append(lines, closes)
		}
		for _, block := range imported(t, rapid.SampledFrom([]string{"a.prompt", "a.prompty"}).Draw(t, "file"), strings.Join(lines, "")).Get("instructions").Elements() {
			at := block.Get("text").At
			pieces, found := passage.Split(at, []byte(block.Get("text").Text))
			if found.Failed() {
				t.Fatal(found.Err())
			}
			for _, piece := range pieces {
				for line := range strings.Lines(string(piece.Text)) {
					if strings.HasPrefix(line, "line") {
						got = append(got, fmt.Sprintf("line %d %t\n", at.Line, piece.Restriction != nil))
					}
					at = at.After([]byte(line))
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestCredentials(t *testing.T) {
	const literal = "tangerine" + "Walrus"
	for _, c := range []struct{ server, reference, handle string }{
		{`env: {API_KEY: "@"}`, "${KEY}", `{"API_KEY":"env:KEY"}`},
		{`env: {DB_PASSWORD_2: "${P:-@}"}`, "", `{"DB_PASSWORD_2":"env:P"}`},
		{`env: {HEADERS: '{"Authorization": "Bearer @"}'}`, "${input:t}", `{"Authorization":"input:t"}`},
		{`headers: {Authorization: "Bearer @"}`, "${{ secrets.T }}", `{"Authorization":"secrets:T"}`},
		{`headers: [{name: X-Api-Key, value: "@"}]`, "$T", `{"X-Api-Key":"env:T"}`},
		{`args: [--token, "@"]`, "${env:T}", `{"token":"env:T"}`},
		{`args: ["--api-key=@"]`, "%MY_T%", `{"api-key":"env:MY_T"}`},
		{`args: [--header, "Authorization:Bearer @"]`, "${T}", `{"Authorization":"env:T"}`},
		{`args: [-c, "run --password @ --fast"]`, "$T", `{"password":"env:T"}`},
		{`url: "https://db.example/mcp?v=1&access_token=@&x=2"`, "${T}", `{"access_token":"env:T"}`},
		{`url: "postgres://kim:@\x40db.example/x"`, "${env:T}", `{"password":"env:T"}`},
		{`oauth: {clientSecret: "@"}`, "op://v/i/f", `{"clientSecret":"op:v/i/f"}`},
	} {
		read := func(value string) (*data.Value, finding.List) {
			return Servers(parsed(t, "s: {command: x, "+strings.Replace(c.server, "@", value, 1)+"}"))
		}
		v, found := read(c.reference)
		if got := encode(v.Get("servers").Items[0].Take("credentials")); got != c.handle || len(found) > 0 || !strings.Contains(encode(v), "${credential}") {
			t.Errorf("%s: handles %s, want %s; %s %v", c.server, got, c.handle, encode(v), found)
		}
		if _, found := read(literal); len(found) != 1 || found[0].Rule != finding.CredentialHandle.ID || strings.Contains(found.Err().Error(), literal) {
			t.Errorf("%s with a literal: %v", c.server, found)
		}
	}
}

func TestSettingsThatAreNoCredentials(t *testing.T) {
	const server = `{command: x, args: [--no-auth, pkg, --auth, oauth, -e, GITHUB_TOKEN, "org/mcp-auth:1.2", "${CLAUDE_PLUGIN_ROOT}/a.js", "https://auth:8080/a"],
  env: {TOKEN_URL: "https://a.example", MAX_TOKENS: 4096, SORT_KEY: name, API_KEY: <your-key>, PWD: /srv, GOOGLE_APPLICATION_CREDENTIALS: /etc/a.json}}`
	v, found := Servers(parsed(t, "s: "+server))
	if got := v.Get("servers").Items[0]; len(found) > 0 || got.Get("credentials") != nil || !equal(got.Get("settings", "env"), parsed(t, server).Get("env")) {
		t.Errorf("%s %v", encode(v), found)
	}
}

func TestBothCardVersionsAgree(t *testing.T) {
	older, _ := Card(parsed(t, `{url: u, protocolVersion: "0.3", additionalInterfaces: [{url: u, transport: JSONRPC}, {url: g, transport: GRPC}],
  supportsAuthenticatedExtendedCard: true, security: [{k: [read]}], securitySchemes: {k: {type: apiKey, name: X, in: header}}}`))
	newer, _ := Card(parsed(t, `{supportedInterfaces: [{url: u, protocolBinding: JSONRPC, protocolVersion: "0.3"}, {url: g, protocolBinding: GRPC, protocolVersion: "0.3"}],
  capabilities: {extendedAgentCard: true}, securityRequirements: [{schemes: {k: {list: [read]}}}], securitySchemes: {k: {apiKeySecurityScheme: {name: X, location: header}}}}`))
	for _, key := range []string{"interfaces", "extended_card", "security_schemes", "security_requirements"} {
		if a, b := older.Get("card", key), newer.Get("card", key); a == nil || encode(a) != encode(b) {
			t.Errorf("%s: %s from 0.3, %s from 1.0", key, encode(a), encode(b))
		}
	}
	if older.Get("extra") != nil || newer.Get("extra") != nil {
		t.Errorf("left over: %s, %s", encode(older.Get("extra")), encode(newer.Get("extra")))
	}
}

func TestCollections(t *testing.T) {
	var c Collections
	c.Add(".claude-plugin/marketplace.json", parsed(t, `{metadata: {pluginRoot: ./plugins}, plugins: [{name: review, source: rev},
  {name: office, source: ./plugins, skills: [./skills/pdf]}, {name: remote, source: {source: github, repo: a/b}}]}`))
	c.Add("kit/.github/plugin/plugin.json", parsed(t, `{name: toolkit}`))
	for name, want := range map[string]string{"plugins/rev/agents/a.md": "review", "plugins/skills/pdf": "office", "plugins/skills/zip": "", "kit/x": "toolkit", "kitchen": ""} {
		if got := c.Of(name); got != want {
			t.Errorf("%s is in %q, want %q", name, got, want)
		}
	}
}
