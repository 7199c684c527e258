package manual

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/schema"
)

// Topics are the 32 topics of the configuration model, by which fields are tagged.
var Topics = []string{
	"configuration-identity", "revision-integrity-and-content-address", "configuration-kind-and-intended-use",
	"version-scheme-and-compatibility", "lifecycle-states-and-change-control", "external-schema-alignment",
	"instruction-blocks-and-templating", "configuration-composition-and-precedence", "skill-package-bindings",
	"instruction-authority-hierarchy", "untrusted-content-and-injection-defence", "model-selection-and-preferences",
	"generation-parameters-and-output-contract", "modalities-and-handoff-bindings", "tool-grant-and-schema-binding",
	"tool-risk-annotation-and-confirmation", "context-resource-and-memory-grants", "server-binding-and-authorization-scope",
	"behavioural-constraints-and-refusals", "secret-hygiene-and-prompt-leakage", "human-oversight-and-approval-gates",
	"autonomy-limits-and-resource-budgets", "evaluation-suite-and-acceptance-criteria", "adversarial-testing-evidence",
	"authorship-and-provenance-chain", "release-attestation-and-dependency-inventory", "environment-binding-rollout-and-rollback",
	"run-linkage-and-telemetry", "ownership-and-accountable-roles", "regulatory-classification-and-documentation",
	"configuration-confidentiality-and-access", "retention-deletion-and-legal-hold",
}

const fieldsIntro = `# Fields

Every field of every document, from the schemas that ` + "`proofleaf schema NAME`" + ` prints.

- **Seen from** is the lowest audience that sees the field by default. "by class" follows the package's confidentiality.
- **Withheld as** is the reason that lower audiences are given.
- **Change** is the class of a change to it. An item that is added or removed takes the highest class within it.
- A field marked *derived* is worked out while loading, and cannot be written.
- Each kind of ledger record also has the fields of [record](#record).

`

// Fields returns the field reference, with the table from topics to fields.
func Fields() string {
	var b strings.Builder
	b.WriteString(generated + fieldsIntro + "## Topics\n\nWhere each topic of the configuration model is recorded.\n\n| Topic | Fields |\n|---|---|\n")
	for _, topic := range Topics {
		fmt.Fprintf(&b, "| %s | %s |\n", topic, strings.Join(Homes(topic), "<br>"))
	}
	for _, name := range documents() {
		s := schema.Get(name)
		fmt.Fprintf(&b, "\n## %s\n\n%s\n\n| Field | Type | Meaning | Seen from | Withheld as | Change |\n|---|---|---|---|---|---|\n", name, s.Root.Help)
		walk(s.Root, "", func(path string, f *schema.Field) { b.WriteString(row(path, f)) })
	}
	return b.String()
}

// documents returns the schemas' names, those that people write first.
func documents() []string {
	first := []string{"configuration", "skill", "workspace"}
	return append(first, slices.DeleteFunc(schema.Names(), func(name string) bool { return slices.Contains(first, name) })...)
}

// Homes returns, for each document with fields on a topic, a link to it and those fields.
func Homes(topic string) (homes []string) {
	for _, name := range documents() {
		var paths []string
		walk(schema.Get(name).Root, "", func(path string, f *schema.Field) {
			if slices.Contains(f.Topics, topic) {
				paths = append(paths, "`"+path+"`")
			}
		})
		if paths != nil {
			homes = append(homes, fmt.Sprintf("[%s](#%[1]s): %s", name, strings.Join(paths, ", ")))
		}
	}
	return homes
}

// walk leaves out what the page says once: the fields that every record has, and those that an overlay repeats.
func walk(f *schema.Field, prefix string, visit func(string, *schema.Field)) {
	for _, child := range f.Fields {
		if prefix == "" && f != schema.Get("record").Root && ofEveryRecord(f, child) {
			continue
		}
		visit(prefix+child.Name, child)
		switch {
		case mirrors(child):
		case child.Itemised():
			walk(child.Item, prefix+child.Name+"[].", visit)
		default:
			walk(child, prefix+child.Name+".", visit)
		}
	}
}

func ofEveryRecord(root, f *schema.Field) bool {
	common := schema.Get("record").Root.Get(f.Name)
	return root.Get("parents") != nil && common != nil && common.Help == f.Help && common.Audience == f.Audience
}

func mirrors(f *schema.Field) bool {
	return f.Fields != nil && !strings.HasPrefix(f.Fields[0].Path, f.Path)
}

func row(path string, f *schema.Field) string {
	seen, reason := strings.Replace(f.Audience, schema.ByClass, "by class", 1), string(f.Reason)
	if f.Audience == "public" {
		reason = ""
	}
	help := f.Help
	if mirrors(f) {
		help += " Any of `" + strings.Join(f.Names(), "`, `") + "`."
	}
	if short := cmp.Or(f.Item, f).Shorthand; short != "" {
		help += " Plain text stands for its `" + short + "`."
	}
	help = strings.NewReplacer("|", `\|`, "<", "&lt;", "*", `\*`).Replace(help)
	return fmt.Sprintf("| `%s` | %s | **%s.** %s | %s | %s | %s |\n", path, kind(f), f.Title, help, seen, reason, f.Change)
}

func kind(f *schema.Field) string {
	text := cmp.Or(f.Format, strings.NewReplacer("string", "text", "array", "list").Replace(f.Type), "any")
	if f.Enum != nil {
		text = "`" + strings.Join(f.Enum, "`, `") + "`"
	}
	switch {
	case f.Derived:
		text += ", *derived*"
	case f.Required:
		text += ", *required*"
	}
	return text
}
