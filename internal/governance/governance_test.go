package governance

import (
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

const (
	sound    = "{format: proofleaf/configuration/v1, name: a, ownership: {owner: Ann, deployer: {role: Ops}}, trust: {untrusted_channels: [tool results]}}"
	harmless = "risk: low, annotations: {read_only: true, open_world: false}"
	gate     = "\noversight: {gates: [{action: any, tools: [pay], can_deny: true, sees_whole_inputs: true}]}"
	servers  = "\nservers: [x, y]"
)

// check judges a sound configuration with some fields replaced. It may set derived ones, as loading would.
func check(t *testing.T, fields string) finding.List {
	t.Helper()
	s := schema.Get("configuration")
	v, _ := data.Parse("c.yaml", []byte(sound))
	more, found := data.Parse("c.yaml", []byte(fields))
	if found.Failed() {
		t.Fatal(fields, found.Err())
	}
	v.Set("skills", more.Take("skills"))
	skills := v.Take("skills")
	for _, m := range more.Members {
		v.Set(m.Key, m.Value)
	}
	found = s.Adapt(v)
	v.Set("skills", skills)
	if found.Join(s.Validate(v)); found.Failed() {
		t.Fatal(fields, found.Err())
	}
	return Check(v)
}

func TestRules(t *testing.T) {
	for _, c := range []struct{ rule, trips, passes string }{
		{"ownership", "ownership: {owner: Ann}", "ownership: {owner: Ann, deployer: Bo}"},
		{"ownership", "ownership: {owner: {contact: x}, deployer: Bo}", "{}"},
		{"untrusted-channels", "trust: {on_injection: flag}", "trust: {untrusted_channels: []}"},
		{"untrusted-channels", "trust: {untrusted_channels: []}" + servers, servers},
		{"unjustified-scope", "servers: [{name: x, scopes: [read]}]", "servers: [{name: x, scopes: [{name: read, justification: lookups}]}]"},
		{"unjustified-scope", "servers: [{name: x, scopes: [{name: 'files:*', justification: all}]}]", servers},
		{"tool-risk", "tools: [pay]" + gate, "tools: [{name: pay, risk: low}]" + gate},
		{"tool-risk", "variants: [{locale: de, set: {tools: [pay]}}]" + gate, "tools: [{name: pay, risk: low}]\nvariants: [{locale: de, set: {tools: [{name: pay, limit: 1}]}}]" + gate},
		{"tool-oversight", "tools: [{name: pay, risk: low}]", "tools: [{name: pay, " + harmless + "}]"},
		{"tool-oversight", "tools: [{name: pay, risk: low, annotations: {read_only: true}}]", "tools: [{name: pay, risk: low, annotations: {destructive: false, open_world: false}}]"},
		{"tool-oversight", "tools: [{name: pay, risk: high, annotations: {read_only: true, open_world: false}}]", "tools: [{name: pay, risk: high}]" + gate},
		{"tool-oversight", "tools: [{name: pay, risk: low}]" + strings.Replace(gate, "inputs: true", "inputs: false", 1), "tools: [{name: pay, risk: low}]" + gate},
		{"tool-oversight", "tools: [{name: pay, risk: low}]" + strings.Replace(gate, "can_deny: true, ", "", 1), "tools: [{name: pay, risk: low}]" + gate},
		{"tool-oversight", "tools: [{name: pay, risk: low, confirmation: false}]" + gate, "tools: [{name: pay, risk: low, confirmation: true}]" + gate},
		{"tool-oversight", "tool_access: all" + gate, "tool_access: all" + strings.Replace(gate, "pay", "'*'", 1)},
		{"tool-oversight", "tools: [{name: pay, risk: low}]\noverlays: [{scope: s, set: {oversight: {gates: []}}}]" + gate,
			"tools: [{name: pay, risk: low}]\noverlays: [{scope: s, set: {denied_tools: [pay], oversight: {gates: []}}}]" + gate},
		{"unpinned-tool", "tool_catalogue: pinned\ntools: [{name: t, server: x, " + harmless + "}]" + servers,
			"tool_catalogue: pinned\ntools: [{name: t, server: x, input_schema: {type: object}, " + harmless + "}]" + servers},
		{"tool-drift", "tools: [{name: t, input_schema: {type: object}, input_digest: 'sha256:" + strings.Repeat("0", 64) + "', " + harmless + "}]",
			"tools: [{name: t, input_schema: {type: object}, input_digest: 'sha256:a2c799262a3ce3c19ef5cdd983bf3d12b43ab3c426227091b909dcb7054738c0', " + harmless + "}]"},
		{"unknown-reference", gate, "tools: [{name: pay, risk: low}]" + gate},
		{"unknown-reference", "tools: [{name: t, server: z, " + harmless + "}]" + servers, "tools: [{name: t, server: x, " + harmless + "}]" + servers},
		{"prompt-only-constraint", "constraints: [Be kind]", "constraints: [{statement: Be kind, residual_risk: It may not be}]"},
		{"prompt-only-constraint", "overlays: [{scope: s, set: {constraints: [{statement: x, enforced_by: prompt}]}}]", "constraints: [{statement: x, enforced_by: application}]"},
		{"authority-order", "instructions: [{text: a, authority: guideline}, {text: b, authority: developer}]",
			"instructions: [{text: a, authority: guideline}]\noverlays: [{scope: s, set: {instructions: [{text: b, authority: developer}]}}]"},
		{"authority-order", "instructions: [{text: a, role: user, authority: developer}]", "instructions: [{text: a, role: system, authority: developer}]"},
		{"platform-authority", "instructions: [{text: a, role: system, authority: platform}]", "provider: Lab\nmodel: {provider: Lab}\ninstructions: [{text: a, authority: platform}]"},
		{"platform-authority", "provider: Lab\nmodel: {provider: Lab}\ninstructions: [{text: a, authority: platform, overridable: true}]", "instructions: [{text: a, authority: developer, overridable: true}]"},
		{"skill-grant", "skills: [{name: s, grants: [Bash]}]\ntools: [{name: 'Bash(git *)', " + harmless + "}]", "skills: [{name: s, grants: ['Bash(git log *)']}]\ntools: [{name: Bash, " + harmless + "}]"},
		{"denied-tool", "skills: [{name: s, grants: ['Bash(rm *)']}]\ndenied_tools: [Bash]", "skills: [{name: s, grants: []}]\ndenied_tools: [Bash]"},
		{"denied-tool", "tools: [{name: t, " + harmless + "}]\ndenied_tools: [t]", "tools: [{name: Bash, " + harmless + "}]\ndenied_tools: ['Bash(rm *)']"},
		{"credential-handle", "servers: [{name: x, credentials: {KEY: 'admin:opensesame'}}]", "servers: [{name: x, credentials: {KEY: 'env:KEY'}}]"},
		{"credential-handle", "servers: [{name: x, url: 'https://x.example/?api_key=opensesame'}]", "servers: [{name: x, url: 'https://x.example/?api_key=${KEY}&page=2'}]"},
		{"credential-handle", "servers: [{name: x, command: [run, --token, opensesame]}]", "servers: [{name: x, command: [run, --token-file, t.txt, --max-tokens, '9']}]"},
		{"credential-handle", "servers: [{name: x, settings: {env: {DB_PASSWORD: opensesame}}}]", "servers: [{name: x, settings: {env: {DB_HOST: db}}}]"},
		{"conformance-claim", "alignments: [{standard: s, claims_conformance: true}]", "alignments: [{standard: s, claims_conformance: true, evidence: report 7}]"},
		{"conformance-claim", "regulation: [{regime: r, claims_conformance: true}]", "regulation: [{regime: r}]"},
		{"tool-collision", "tools: [{name: t, server: x, " + harmless + "}, {name: t, server: y, " + harmless + "}]" + servers,
			"tools: [{name: t, server: x, " + harmless + "}, {name: t, server: y, prefix: y_, " + harmless + "}]" + servers},
		{"repeated-item", "instructions: [{id: a, text: a}, {id: a, text: b}]", "instructions: [a, b]"},
		{"embedded-schema", "output: {schema: {type: text}}", "output: {schema: {type: string}}"},
		{"embedded-schema", "output: {schema: {items: [{type: string}]}}", "output: {schema: {$schema: 'http://json-schema.org/draft-07/schema#', items: [{type: string}]}}"},
		{"embedded-schema", "output: {schema: {$ref: 'other.json'}}", "output: {schema: {$ref: '#/$defs/a', $defs: {a: {}}}}"},
		{"embedded-schema", "tools: [{name: t, input_schema: {type: array}, " + harmless + "}]", "tools: [{name: t, output_schema: {type: array}, " + harmless + "}]"},
		{"embedded-schema", "template: {arguments: [{name: n, schema: {type: integer}, default: many}]}", "template: {arguments: [{name: n, schema: {type: integer}, default: 3}]}"},
		{"date-identifier", "id: 2026-03-04", "id: claims-2026-03-04\ntitle: 2026-03-04"},
		{"date-identifier", "aliases: [{label: 20260304, stable: true}]", "aliases: [20260304]\nid: 10004711"},
		{"placeholder", "template: {arguments: [who]}\ninstructions: ['Hi {{whom}}']", "template: {arguments: [who]}\ninstructions: ['Hi {{ who }}, \\{{whom}}']"},
		{"selector", "variants: [{set: {refusal: x}}]", "variants: [{channel: voice, set: {refusal: x}}]"},
		{"tie", "overlays: [{scope: s, set: {refusal: x}}, {scope: s/, set: {refusal: y}}]", "overlays: [{scope: s, set: {refusal: x}}, {scope: s/t, set: {refusal: y}}]"},
		{"tie", "variants: [{locale: de, set: {refusal: x}}, {tenant: t, set: {refusal: y}}]",
			"variants: [{locale: de, set: {refusal: x}}, {tenant: t, set: {refusal: y}}, {locale: de, tenant: t, set: {refusal: z}}]"},
		{"tie", "variants: [{locale: de, set: {refusal: x}}, {locale: DE, set: {refusal: y}}]", "variants: [{locale: de-CH, set: {refusal: x}}, {locale: de, set: {refusal: y}}]"},
	} {
		found := check(t, c.trips)
		if len(found) == 0 || slices.ContainsFunc(found, func(f finding.Finding) bool { return f.Rule != c.rule || strings.Contains(f.Message, "opensesame") }) {
			t.Errorf("%s:\nwant only %s, with no secret, got %v", c.trips, c.rule, found)
		}
		if found := check(t, c.passes); len(found) > 0 {
			t.Errorf("%s:\nwant nothing, got %v", c.passes, found)
		}
	}
}

func TestAnAgentFileGetsOneFindingForItsGaps(t *testing.T) {
	found := Summarise("a.md", check(t, "tools: [a, b, c]\nownership: {}\nid: 2026-03-04"))
	if len(found) != 2 || found.Failed() || !strings.HasSuffix(found[1].Message, "open: ownership, tool-oversight, tool-risk") {
		t.Errorf("got %v", found)
	}
}

func TestBootstrap(t *testing.T) {
	const urls = "Specification URL: https://a.example/s\nStorage type URL: docs/storage.md\nInterface URL: <https://a.example/i>\nProcesses URL: [Releases](RELEASES.md)\n"
	for _, c := range []struct{ near, far, want string }{
		{"", "Name: a\nType: b\n" + urls, ""},
		{"- **Name:** a\n| Type | b |\n", urls, ""},
		{"## Name\n\na\n\n## Type\nb\n", strings.ToLower(strings.ReplaceAll(urls, " URL", "_url")), ""},
		{"## Name\n\n## Type\nb\n", urls, "near:1:1 neither this file nor one above it gives Name"},
		{"Interface URL: ask us\n", "Name: a\nType: b\n" + urls, "near:1:1 the Interface URL is not a URL"},
		{"Name: a\nType: b\n" + urls, "Interface URL: ask us\n", ""},
	} {
		got := ""
		for _, f := range Bootstrap("c.yaml", []Guide{{"near", []byte(c.near)}, {"far", []byte(c.far)}}) {
			got += f.String() + " " + f.Message
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
