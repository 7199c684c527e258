package agentfile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// Merge adds what an input file says to a manifest, in place. The manifest may name and describe the agent in its own
// words and may add facts; anything else that differs is a contradiction. The input's other keys go in extra, under label
// if there is one. Policy is the caller's to merge.
func Merge(manifest, input *data.Value, label string) finding.List {
	m := merger{input: input.Clone()}
	extra := cmp.Or(m.input.Take("extra"), data.NewMap(input.At))
	for _, key := range []string{"name", "title", "purpose", "kind"} {
		if manifest.Get(key) == nil {
			continue
		}
		if theirs := m.input.Take(key); theirs != nil && key != "kind" && !equal(theirs, manifest.Get(key)) {
			extra.Set(key, theirs)
		}
	}
	m.refuse(manifest)
	m.merge("", manifest, m.input)
	if label != "" {
		put(manifest, extra, "extra", label)
		return m.found
	}
	for _, member := range extra.Members {
		if manifest.Get("extra") == nil {
			manifest.Set("extra", data.NewMap(manifest.At))
		}
		manifest.Get("extra").Set(member.Key, member.Value)
	}
	return m.found
}

type merger struct {
	input *data.Value
	found finding.List
}

func (m *merger) contradict(ours, theirs *data.Value, problem string) {
	m.found.Add(finding.Contradiction, ours.At, fmt.Sprintf("%s (%s)", problem, theirs.At),
		"remove it here, or change "+theirs.At.File+", which is what the runtime loads")
}

// refuse reports the contradictions that lie across two fields.
func (m *merger) refuse(manifest *data.Value) {
	if m.input.Get("runtime") == nil {
		return
	}
	for _, block := range manifest.Get("instructions").Elements() {
		if cmp.Or(block.Get("text"), block.Get("file")) != nil {
			m.contradict(block, cmp.Or(m.input.Get("instructions"), m.input), "a manifest cannot have instructions of its own: they come from its source")
			manifest.Take("instructions")
		}
	}
	for _, tool := range manifest.Get("tools").Elements() {
		if denial := covering(m.input.Get("denied_tools").Elements(), tool); denial != nil {
			m.contradict(tool, denial, fmt.Sprintf("the source denies the tool %q", tool.Get("name")))
		} else if access := m.input.Get("tool_access"); access.String() == "listed" && !m.grants(tool) {
			m.contradict(tool, access, fmt.Sprintf("the source does not grant the tool %q", tool.Get("name")))
		}
	}
	for _, tool := range m.input.Get("tools").Elements() {
		if denial := covering(manifest.Get("denied_tools").Elements(), tool); denial != nil {
			m.contradict(denial, tool, fmt.Sprintf("the source grants the tool %q", tool.Get("name")))
		}
	}
	if id, hints := manifest.Get("model", "id"), m.input.Get("model", "hints"); id != nil && hints != nil && !holds(hints, id.Text) {
		m.contradict(id, hints, fmt.Sprintf("the model %q is not among the source's", id))
	}
}

func (m *merger) grants(tool *data.Value) bool {
	return slices.ContainsFunc(m.input.Get("tools").Elements(), func(granted *data.Value) bool {
		return covering([]*data.Value{granted.Get("name")}, tool) != nil
	})
}

// identities names the key by which the items of each list are merged.
var identities = map[string]string{
	"tools": "name", "servers": "name", "handoffs": "agent", "template.arguments": "name", "context.memory": "store",
	"card.skills": "id", "card.interfaces": "url",
}

func (m *merger) merge(field string, ours, theirs *data.Value) {
	switch lists := ours.Is(data.List) && theirs.Is(data.List); {
	case ours.Is(data.Map) && theirs.Is(data.Map):
		for _, member := range theirs.Members {
			if own := ours.Get(member.Key); own != nil {
				m.merge(strings.TrimPrefix(field+"."+member.Key, "."), own, member.Value)
			} else {
				ours.Members = append(ours.Members, member)
			}
		}
	case lists && (field == "instructions" || identities[field] != ""):
		m.items(field, ours, theirs)
	case lists && field == "denied_tools":
		ours.Items = append(theirs.Items, slices.DeleteFunc(ours.Items, func(v *data.Value) bool { return holds(theirs, v.Text) })...)
	case equal(ours, theirs):
	case slices.Contains([]string{"model.id", "model.provider", "tool_access", "servers.transport", "instructions.role"}, field) || ours.Is(data.Number):
		m.contradict(ours, theirs, fmt.Sprintf("%s is %q here, but %q in the source", field, ours, theirs))
	default: // not quoted, since it may hold a credential
		m.contradict(ours, theirs, field+" differs from the source's")
	}
}

// items merges a manifest's items into the source's, in the source's order. Instruction blocks pair by position.
func (m *merger) items(field string, ours, theirs *data.Value) {
	merged, free := slices.Clone(theirs.Items), slices.Clone(theirs.Items)
	for _, item := range ours.Items {
		i := slices.IndexFunc(free, func(v *data.Value) bool { return v != nil && pairs(field, item, v) })
		switch {
		case i >= 0:
			item.Set(identities[field], free[i].Get(identities[field]))
			m.merge(field, item, free[i])
			merged[i], free[i] = item, nil
		case m.closed(field):
			m.contradict(item, theirs, "the source has no such item in "+field)
		default:
			merged = append(merged, item)
		}
	}
	ours.Items = merged
}

func pairs(field string, ours, theirs *data.Value) bool {
	key := identities[field]
	if field == "tools" {
		servers := ours.Get("server") == nil || theirs.Get("server") == nil || equal(ours.Get("server"), theirs.Get("server"))
		return slices.Contains(spellings(ours), theirs.Get(key).String()) && servers
	}
	return key == "" || ours.Get(key).String() == theirs.Get(key).String()
}

// closed reports whether the input's list is whole, so that a manifest cannot add to it.
func (m *merger) closed(field string) bool {
	return field == "instructions" || strings.HasPrefix(field, "card.") || field == "handoffs" && m.input.Get("runtime").String() == string(ADK)
}

func equal(a, b *data.Value) bool {
	x, _ := a.MarshalJSON() // a Value always marshals
	y, _ := b.MarshalJSON()
	return bytes.Equal(x, y)
}
