package drift

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
)

// Compare reports how the listing differs from the tools that an effective configuration has of its server.
func (l *Listing) Compare(c *model.Configuration) (found finding.List) {
	for _, tool := range served(c) {
		if tool.Server == l.Server && !strings.Contains(tool.Name, "*") {
			found.Join(l.compare(tool))
		}
	}
	if c.ToolCatalogue == "live" {
		for i := range found {
			found[i].Severity = finding.Warning
		}
	}
	return append(found, l.unlisted(c)...)
}

// served returns a configuration's tools under the names that their servers give them.
func served(c *model.Configuration) []model.Tool {
	tools := slices.Clone(c.Tools)
	for i, tool := range tools {
		tools[i].Server, tools[i].Name = tool.Served()
	}
	return tools
}

func pinned(tool model.Tool) bool { return tool.Has("input_schema") || tool.Has("input_digest") }

func (l *Listing) compare(tool model.Tool) (found finding.List) {
	live := l.find(tool.Name)
	switch {
	case live == nil && tool.Server == "" && !pinned(tool): // one of the runtime's own
	case live == nil && l.partial:
		found.Add(finding.ToolDrift, tool.At(), fmt.Sprintf("the tool %q is not in %s, which is only one page of the list", tool.Name, l.File), "save all pages as one list, without nextCursor")
	case live == nil:
		found.Add(finding.ToolDrift, tool.At(), fmt.Sprintf("the tool %q is no longer in %s", tool.Name, l.File), "remove the grant, or find out what became of the tool")
	case !pinned(tool):
		found.Add(finding.UnpinnedTool, tool.At(), fmt.Sprintf("the tool %q has no schema to compare", tool.Name), "review it, then pin it with "+pins(live))
		l.annotations(tool, live, &found)
	default:
		l.schema(tool, "input", live, &found)
		l.schema(tool, "output", live, &found)
		l.annotations(tool, live, &found)
	}
	return found
}

func pins(live *data.Value) string {
	text := "input_digest: " + model.SchemaDigest(live.Get("inputSchema"))
	if output := live.Get("outputSchema"); output != nil {
		text += " and output_digest: " + model.SchemaDigest(output)
	}
	return text
}

func (l *Listing) schema(tool model.Tool, side string, live *data.Value, found *finding.List) {
	recorded, digest, listed := tool.Value.Get(side+"_schema"), tool.Value.Get(side+"_digest"), live.Get(side+"Schema")
	subject, fix := fmt.Sprintf("the %s schema of the tool %q", side, tool.Name), "review the change, then copy the schemas, or pin "+pins(live)
	switch {
	case recorded == nil && digest == nil && listed == nil:
	case recorded == nil && digest == nil:
		found.Add(finding.UnpinnedTool, tool.At(), subject+" is in "+l.File+", but is not pinned", fix)
	case listed == nil:
		found.Add(finding.ToolDrift, tool.At(), subject+" is no longer in "+l.File, fix)
	case recorded != nil && explicit(recorded) != explicit(listed):
		found.Add(finding.ToolDrift, recorded.At, subject+" differs from that in "+l.File, fix)
	case recorded == nil && digest.Text != model.SchemaDigest(listed):
		found.Add(finding.ToolDrift, digest.At, subject+" differs from that in "+l.File, fix)
	}
}

// explicit returns a digest that is the same whether or not a schema names the default dialect.
func explicit(s *data.Value) string {
	if s = s.Clone(); s.Is(data.Map) && s.Get("$schema") == nil {
		s.Set("$schema", data.NewString(model.DefaultDialect, s.At))
	}
	return model.SchemaDigest(s)
}

func (l *Listing) annotations(tool model.Tool, live *data.Value, found *finding.List) {
	hint := func(name string) *bool {
		if truth, ok := live.Get("annotations", name+"Hint").Truth(); ok {
			return &truth
		}
		return nil
	}
	now := model.Annotations{ReadOnly: hint("readOnly"), Destructive: hint("destructive"), Idempotent: hint("idempotent"), OpenWorld: hint("openWorld")}.Behaviour()
	if tool.Has("annotations") && now != tool.Annotations.Behaviour() {
		found.Add(finding.ToolDrift, tool.At("annotations"), fmt.Sprintf("the tool %q claims to behave differently in %s", tool.Name, l.File),
			fmt.Sprintf("review its risk, then record {read_only: %t, destructive: %t, idempotent: %t, open_world: %t}", now.ReadOnly, now.Destructive, now.Idempotent, now.OpenWorld))
	}
}

// unlisted reports tools that the agent gets without anyone's naming them, through a wildcard or by having all tools.
func (l *Listing) unlisted(c *model.Configuration) (found finding.List) {
	all := c.ToolAccess == "all" && slices.ContainsFunc(c.Servers, func(s model.Server) bool { return s.Name == l.Server })
	tools := served(c)
	for _, live := range l.tools {
		offered := model.Tool{Name: live.Get("name").String(), Server: l.Server}
		named := slices.ContainsFunc(tools, func(t model.Tool) bool { return t.Server == l.Server && t.Name == offered.Name })
		covered := slices.ContainsFunc(tools, func(t model.Tool) bool { return t.Server == l.Server && offered.In(t.Name) })
		if (all || covered) && !named && !offered.In(c.DeniedTools...) {
			found.Add(finding.UnpinnedTool, c.At("tools"), fmt.Sprintf("the agent may call %q of %s, which it does not list", offered.Name, l.File), "deny it, or list it with "+pins(live))
		}
	}
	return found
}
