package bom

import (
	"cmp"

	cdx "github.com/CycloneDX/cyclonedx-go"

	"github.com/proofleaf/proofleaf/internal/view"
)

// An inventory is what an agent is made of. Each part's ref is its JSON Pointer in the sealed document.
type inventory struct {
	components []cdx.Component
	services   []cdx.Service
	refs       []string
	gaps       []string // properties, as names and values in turn, that say why the list is incomplete
}

func take(root view.Node) *inventory {
	in := new(inventory)
	if root.Get("model", "id").Status() == view.Missing {
		in.gaps = append(in.gaps, "unlisted", "the configuration names no model")
	}
	if access := root.Get("tool_access"); in.visible(access) && access.Text() == "all" {
		in.gaps = append(in.gaps, "unlisted", "the agent has every tool that its runtime offers")
	}
	in.addCapabilities(root, cdx.ScopeRequired)
	in.eachNamed(root.Get("skills"), func(n view.Node) { in.addBound(n, "skill") })
	in.eachNamed(root.Get("extends"), func(n view.Node) { in.addBound(n, "base") })
	in.eachNamed(root.Get("servers"), in.addServer)
	in.eachNamed(root.Get("dependencies"), in.addDependency)
	in.each(root.Get("handoffs"), "agent", in.addHandoff)
	for _, list := range []string{"overlays", "variants"} {
		in.each(root.Get(list), "set", func(n view.Node) { in.addCapabilities(n.Get("set"), cdx.ScopeOptional) })
	}
	return in
}

// visible reports whether a node is shown, and notes a gap if it is withheld.
func (in *inventory) visible(n view.Node) bool {
	if n.Status() == view.Withheld && (in.gaps == nil || in.gaps[len(in.gaps)-1] != n.Pointer) {
		in.gaps = append(in.gaps, "withheld", n.Pointer)
	}
	return n.Shown()
}

// each adds the items of a list whose key field is shown.
func (in *inventory) each(list view.Node, key string, add func(view.Node)) {
	if !in.visible(list) {
		return
	}
	for _, item := range list.Items() {
		if in.visible(item.Get(key)) {
			add(item)
		}
	}
}

func (in *inventory) eachNamed(list view.Node, add func(view.Node)) { in.each(list, "name", add) }

func (in *inventory) component(n view.Node, c cdx.Component) {
	c.BOMRef = n.Pointer
	in.components, in.refs = append(in.components, c), append(in.refs, n.Pointer)
}

func (in *inventory) service(n view.Node, s cdx.Service) {
	s.BOMRef = n.Pointer
	in.services, in.refs = append(in.services, s), append(in.refs, n.Pointer)
}

// addCapabilities adds the model and the tools of the agent itself, or of one of its overlays or variants.
func (in *inventory) addCapabilities(n view.Node, scope cdx.Scope) {
	if model := n.Get("model"); in.visible(model.Get("id")) {
		in.component(model, cdx.Component{Type: cdx.ComponentTypeMachineLearningModel, Name: model.Get("id").Text(), Scope: scope,
			Supplier: organisation(model.Get("provider")), Properties: properties("kind", "model")})
	}
	in.eachNamed(n.Get("tools"), func(tool view.Node) {
		in.service(tool, cdx.Service{Name: tool.Get("name").Text(), Group: tool.Get("server").Text(), Description: tool.Get("description").Text(),
			Properties: properties("kind", "tool", "scope", string(scope), "risk", tool.Get("risk").Text(), "confirmation", string(tool.Get("confirmation").JSON()))})
	})
}

func (in *inventory) addBound(n view.Node, kind string) {
	in.component(n, cdx.Component{Type: cdx.ComponentTypeData, Name: n.Get("name").Text(), Hashes: hashes(n.Get("digest").Text()), Properties: properties("kind", kind)})
}

// addServer gives the URL as a property, since one that holds ${VARIABLE} is not valid as an endpoint.
func (in *inventory) addServer(n view.Node) {
	in.service(n, cdx.Service{Name: n.Get("name").Text(), Properties: properties("kind", "server", "transport", n.Get("transport").Text(), "url", n.Get("url").Text())})
}

func (in *inventory) addHandoff(n view.Node) {
	in.service(n, cdx.Service{Name: n.Get("agent").Text(), Description: n.Get("description").Text(), Properties: properties("kind", "handoff")})
}

func (in *inventory) addDependency(n view.Node) {
	kind, name, version := n.Get("type").Text(), n.Get("name").Text(), n.Get("version").Text()
	if kind == "service" {
		in.service(n, cdx.Service{Name: name, Version: version, Provider: organisation(n.Get("supplier")), Properties: properties("kind", kind)})
		return
	}
	types := map[string]cdx.ComponentType{"model": cdx.ComponentTypeMachineLearningModel, "library": cdx.ComponentTypeLibrary}
	in.component(n, cdx.Component{Type: cmp.Or(types[kind], cdx.ComponentTypeData), Name: name, Version: version,
		Supplier: organisation(n.Get("supplier")), Hashes: hashes(n.Get("digest").Text()), Properties: properties("kind", kind)})
}
