package governance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
)

func (j judge) tools() {
	byName := map[string]model.Tool{}
	for _, tool := range j.Tools {
		if first, ok := byName[tool.Prefix+tool.Name]; ok && first.Server != tool.Server && !j.prefixesByServer() {
			j.Add(finding.ToolCollision, tool.At(), fmt.Sprintf("the tool %q has the same name as one of another server, on line %d", tool.Name, first.At().Line),
				"give one of them the prefix that the client uses for it")
		}
		byName[tool.Prefix+tool.Name] = tool
		if tool.Risk == "" {
			j.Add(finding.ToolRisk, tool.At(), fmt.Sprintf("the tool %q has no risk", tool.Name), "add risk: low, medium, high or critical, by your own judgement")
		}
		if tool.In(j.DeniedTools...) {
			j.Add(finding.DeniedTool, tool.At(), fmt.Sprintf("the tool %q is both granted and denied", tool.Name), "remove it from tools or from denied_tools")
		}
		j.oversee(tool)
		j.pins(tool)
		j.served(tool)
	}
}

// prefixesByServer reports whether the agent's runtime itself puts a server's name before its tools.
func (j judge) prefixesByServer() bool { return j.Runtime == "claude-code" || j.Runtime == "copilot" }

// danger says why a tool needs a person, or returns "".
func danger(tool model.Tool) string {
	switch behaviour := tool.Annotations.Behaviour(); {
	case tool.Risk == "high" || tool.Risk == "critical":
		return "is of " + tool.Risk + " risk"
	case tool.Annotations == model.Annotations{}:
		return "has no annotations, so counts as destructive and open-world"
	case behaviour.Destructive:
		return "counts as destructive"
	case behaviour.OpenWorld:
		return "counts as open-world"
	}
	return ""
}

func (j judge) oversee(tool model.Tool) {
	switch why := danger(tool); {
	case why == "":
	case tool.Confirmation != nil && !*tool.Confirmation:
		j.Add(finding.ToolOversight, tool.At("confirmation"), fmt.Sprintf("the tool %q %s, but runs without confirmation", tool.Name, why), "set confirmation: true, and list it in a gate")
	case !j.guarded(tool):
		j.Add(finding.ToolOversight, tool.At(), fmt.Sprintf("the tool %q %s, and no gate lets a person see its whole inputs and refuse", tool.Name, why),
			"list it in the tools of one of oversight.gates, with can_deny: true and sees_whole_inputs: true; or annotate it, if it is harmless")
	}
}

func (j judge) guarded(tool model.Tool) bool {
	return slices.ContainsFunc(j.Oversight.Gates, func(g model.Gate) bool { return g.CanDeny && g.SeesWholeInputs && tool.In(g.Tools...) })
}

func (j judge) gates() {
	if j.ToolAccess == "all" {
		if !j.guarded(model.Tool{Name: "*"}) {
			j.Add(finding.ToolOversight, j.At("tool_access"), "the agent has every tool of its runtime, and no gate lets a person see their whole inputs and refuse",
				`list the tools that it needs, or add one of oversight.gates with tools: ["*"], can_deny: true and sees_whole_inputs: true`)
		}
		return
	}
	for _, gate := range j.Oversight.Gates {
		for i, entry := range gate.Tools {
			if entry != "*" && !j.grantsAny(entry) && !model.Listed(j.DeniedTools, entry) && !j.elsewhere(entry) {
				j.Add(finding.UnknownReference, gate.Value.Get("tools").Items[i].At, fmt.Sprintf("this gate names %q, which is not among the tools", entry), j.suggestTool(entry))
			}
		}
	}
}

func (j judge) suggestTool(entry string) string {
	var names []string
	for _, tool := range j.Tools {
		names = append(names, tool.Name)
	}
	if near := finding.Nearest(entry, names); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	return "add the tool to tools, or take it out of the gate"
}

// grants reports whether the agent's tools cover all of a grant.
func (j judge) grants(grant string) bool {
	return slices.ContainsFunc(j.Tools, func(t model.Tool) bool { return model.Listed(t.Names(), grant) })
}

func (j judge) grantsAny(entry string) bool {
	return j.grants(entry) || slices.ContainsFunc(j.Tools, func(t model.Tool) bool { return t.In(entry) })
}

// elsewhere reports whether the package has such a tool in any of its layers, since one gate may serve them all.
func (j judge) elsewhere(entry string) bool {
	return slices.ContainsFunc(j.everyTool, func(t model.Tool) bool { return t.In(entry) })
}

func (j judge) pins(tool model.Tool) {
	for _, side := range []string{"input", "output"} {
		schema, digest := tool.Value.Get(side+"_schema"), tool.Value.Get(side+"_digest")
		if schema != nil && digest != nil && model.SchemaDigest(schema) != digest.Text {
			j.Add(finding.ToolDrift, digest.At, fmt.Sprintf("this is not the digest of the %s schema of the tool %q", side, tool.Name), "remove it, or write "+model.SchemaDigest(schema))
		}
	}
	if j.ToolCatalogue == "pinned" && tool.Server != "" && !tool.Has("input_schema") && !tool.Has("input_digest") {
		j.Add(finding.UnpinnedTool, tool.At(), fmt.Sprintf("the catalogue is pinned, but the tool %q is not", tool.Name), "add its input_schema, or the input_digest that check --tools prints")
	}
}

func (j judge) served(tool model.Tool) {
	if tool.Server != "" && !slices.ContainsFunc(j.Servers, func(s model.Server) bool { return strings.EqualFold(s.Name, tool.Server) }) {
		j.Add(finding.UnknownReference, tool.At("server"), fmt.Sprintf("the server %q is not among the servers", tool.Server), "add it to servers, or correct its name")
	}
}

func (j judge) skills() {
	for _, skill := range j.Skills {
		for _, grant := range skill.Grants {
			switch {
			case model.Listed(j.DeniedTools, grant):
				j.Add(finding.DeniedTool, skill.At(), fmt.Sprintf("the skill %q pre-approves %q, which the agent denies", skill.Name, grant),
					"remove it from the skill's allowed-tools, or from denied_tools")
			case j.ToolAccess != "all" && !j.grants(grant):
				j.Add(finding.SkillGrant, skill.At(), fmt.Sprintf("the skill %q pre-approves %q, which is not among the agent's tools", skill.Name, grant),
					"add it to tools, or remove it from the skill's allowed-tools")
			}
		}
	}
}
