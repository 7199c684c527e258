package diagram

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/view"
)

// A Box is the agent or something within its reach.
type Box struct {
	Name     string
	Note     string // what it is, or its risk
	Gate     string // who must agree before it is used, if anyone must
	Risk     string // of a tool: one of the four levels, or Unrated
	Withheld *view.Redaction
	Within   []Box
	class    string
}

// Unrated is the risk of a tool for which the audience sees none.
const Unrated = "unrated"

var risks = []string{"low", "medium", "high", "critical"}

// Reach returns an agent with its servers, tools, skills and handoffs. It reports whether the audience sees any of them.
func Reach(r *view.Revision, title string, say Say) (agent Box, shown bool) {
	agent = Box{Name: title, Note: say("map.agent"), class: "agent", Within: toolGroups(r, say)}
	for _, list := range []struct{ field, name string }{{"skills", "name"}, {"handoffs", "agent"}} {
		g := group(r.Get(list.field), say("map."+list.field))
		for _, item := range r.Get(list.field).Items() {
			b := named(item.Get(list.name), say)
			if grants := item.Get("grants").Strings(); len(grants) > 0 {
				b.Note = say("map.grants", strings.Join(grants, ", "))
			}
			g.Within = append(g.Within, b)
		}
		agent.Within = append(agent.Within, g)
	}
	agent.Within = slices.DeleteFunc(agent.Within, func(g Box) bool { return g.class == "group" && g.Within == nil })
	return agent, slices.ContainsFunc(agent.Within, func(g Box) bool { return g.Withheld == nil })
}

func group(list view.Node, name string) Box {
	if list.Status() == view.Withheld {
		return Box{Name: name, Withheld: list.Redaction(), class: "slot"}
	}
	return Box{Name: name, class: "group"}
}

func named(name view.Node, say Say) Box {
	if name.Status() == view.Withheld {
		return Box{Withheld: name.Redaction(), class: "slot"}
	}
	return Box{Name: cmp.Or(name.Text(), say("field.missing")), class: "item"}
}

// toolGroups returns each server with its tools, then the tools whose server is not known.
func toolGroups(r *view.Revision, say Say) (groups []Box) {
	for _, server := range r.Get("servers").Items() {
		b := named(server.Get("name"), say)
		if b.Withheld == nil {
			b.class, b.Note = "server", say("map.server")
		} else {
			b.Name = say("map.server")
		}
		groups = append(groups, b)
	}
	loose := group(r.Get("tools"), say("map.tools"))
	if r.Get("tool_access").Text() == "all" {
		loose.Within = []Box{anyTool(r, say)}
	}
	for _, item := range slices.SortedStableFunc(slices.Values(r.Get("tools").Items()), gravestFirst) {
		into := &loose
		if i := slices.IndexFunc(groups, func(g Box) bool { return g.Withheld == nil && g.Name == item.Get("server").Text() }); i >= 0 {
			into = &groups[i]
		}
		into.Within = append(into.Within, tool(r, item, say))
	}
	return append(groups, loose, group(r.Get("servers"), say("map.servers")))
}

func gravestFirst(a, b view.Node) int {
	return slices.Index(risks, b.Get("risk").Text()) - slices.Index(risks, a.Get("risk").Text())
}

// Harmful returns every tool that is not seen to be of low risk, gravest first.
func Harmful(r *view.Revision, say Say) (tools []Box) {
	if r.Get("tool_access").Text() == "all" {
		tools = []Box{anyTool(r, say)}
	}
	for _, item := range slices.SortedStableFunc(slices.Values(r.Get("tools").Items()), gravestFirst) {
		if b := tool(r, item, say); b.Risk != "low" {
			tools = append(tools, b)
		}
	}
	return tools
}

// Varies reports whether an overlay or a variant sets other tools, or may do so unseen.
func Varies(r *view.Revision) bool {
	return slices.ContainsFunc([]view.Node{r.Get("overlays"), r.Get("variants")}, func(list view.Node) bool {
		return list.Status() == view.Withheld || slices.ContainsFunc(list.Items(), func(n view.Node) bool { return n.Get("set", "tools").Status() != view.Missing })
	})
}

func anyTool(r *view.Revision, say Say) Box {
	return Box{Name: say("value.all"), Note: say("map.unrated"), Gate: gate(r, "*", view.Node{}, say), Risk: Unrated, class: Unrated}
}

func tool(r *view.Revision, item view.Node, say Say) Box {
	b := named(item.Get("name"), say)
	if b.Withheld != nil {
		b.Name = say("map.tool")
		return b
	}
	b.Risk = Unrated
	switch risk := item.Get("risk"); {
	case slices.Contains(risks, risk.Text()):
		b.Risk, b.class, b.Note = risk.Text(), "risk-"+risk.Text(), say("map.risk."+risk.Text())
	case risk.Status() == view.Withheld:
		b.Note = say("map.risk.withheld")
	default:
		b.class, b.Note = Unrated, say("map.unrated")
	}
	b.Gate = gate(r, b.Name, item, say)
	return b
}

// gate says who confirms a call. A tool that says it runs unconfirmed is not drawn as gated, whatever a gate lists.
func gate(r *view.Revision, name string, item view.Node, say Say) string {
	confirmation := item.Get("confirmation")
	if confirmation.Shown() && !confirmation.True() {
		return ""
	}
	names := []string{"*", name, item.Get("server").Text() + "/" + name}
	for _, g := range r.Get("oversight", "gates").Items() {
		if !slices.ContainsFunc(g.Get("tools").Strings(), func(entry string) bool { return slices.Contains(names, entry) }) {
			continue
		}
		if reviewer := g.Get("reviewer").Text(); reviewer != "" {
			return say("map.gate-of", reviewer)
		}
		return say("map.gate")
	}
	if confirmation.True() {
		return say("map.gate")
	}
	return ""
}
