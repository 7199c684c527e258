package card

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/view"
)

// VersionPointer is where an agent with no release states its version.
const VersionPointer = "/card/version"

// A Problem is a reason why a revision cannot have a card.
type Problem struct {
	Pointer      string
	Message, Fix string
	Withheld     bool // the value exists, but not for this audience
}

// Declared reports whether the audience sees that a revision is meant to have a card.
func Declared(r *view.Revision) bool {
	status := r.Get("card").Status()
	return r.Package.Kind == view.Agent && status != view.Missing && status != view.Withheld
}

// Read makes the card of a revision that declares one. The card is valid only if there are no problems.
func Read(r *view.Revision) (Card, []Problem) {
	var rd reader
	n := r.Get("card")
	c := Card{
		Name:             cmp.Or(text(r.Get("title")), text(r.Get("name"))),
		Description:      rd.text(r.Get("purpose"), "description", "add purpose: what the agent is for"),
		Version:          r.Version,
		Interfaces:       rd.interfaces(n.Get("interfaces")),
		Provider:         provider(r.Get("provider")),
		DocumentationURL: text(n.Get("documentation_url")),
		IconURL:          text(n.Get("icon_url")),
		Capabilities:     Capabilities{Streaming: flag(n.Get("streaming")), PushNotifications: flag(n.Get("push_notifications")), ExtendedCard: flag(n.Get("extended_card"))},
		InputModes:       rd.list(n.Get("input_modes"), "input media type", "under card, add input_modes, such as [text/plain]"),
		OutputModes:      rd.list(n.Get("output_modes"), "output media type", "under card, add output_modes, such as [text/plain]"),
		Skills:           rd.skills(n.Get("skills")),
	}
	if c.Version == "" {
		c.Version = rd.text(n.Get("version"), "version", "under card, add version; a release will replace it with its own")
	}
	c.Schemes, c.Requirements = rd.security(n.Get("security_schemes"), n.Get("security_requirements"))
	return c, rd.problems
}

type reader struct{ problems []Problem }

func (rd *reader) wrong(n view.Node, message, fix string) {
	rd.problems = append(rd.problems, Problem{Pointer: n.Pointer, Message: message, Fix: fix})
}

// lacks reports a required value that is missing, empty or withheld.
func (rd *reader) lacks(n view.Node, what, fix string) {
	if n.Status() == view.Withheld {
		rd.withheld(n, "its "+what)
	} else {
		rd.wrong(n, "it has no "+what, fix)
	}
}

func (rd *reader) withheld(n view.Node, what string) {
	fix := fmt.Sprintf("show %s to that audience, by its visibility or under fields in proofleaf.yaml; or move all of /card to a higher one", n.Field.Path)
	rd.problems = append(rd.problems, Problem{n.Pointer, what + " is withheld", fix, true})
}

func (rd *reader) text(n view.Node, what, fix string) string {
	s := text(n)
	if s == "" {
		rd.lacks(n, what, fix)
	}
	return s
}

func (rd *reader) list(n view.Node, what, fix string) []string {
	all := list(n)
	if len(all) == 0 {
		rd.lacks(n, what, fix)
	}
	return all
}

func text(n view.Node) string { return strings.TrimSpace(n.Text()) }

func list(n view.Node) (all []string) {
	for _, s := range n.Strings() {
		if s = strings.TrimSpace(s); s != "" {
			all = append(all, s)
		}
	}
	return all
}

func flag(n view.Node) *bool {
	if !n.Shown() {
		return nil
	}
	return new(n.True())
}

// provider returns nil unless both parts are known, since A2A requires both.
func provider(n view.Node) *Provider {
	p := Provider{text(n.Get("name")), text(n.Get("url"))}
	if p.Organization == "" || p.URL == "" {
		return nil
	}
	return &p
}

// shown returns the items of a required list that the audience sees.
func (rd *reader) shown(n view.Node, what, fix string) []view.Node {
	items := slices.DeleteFunc(n.Items(), func(item view.Node) bool { return !item.Shown() })
	if len(items) == 0 {
		rd.lacks(n, what, fix)
	}
	return items
}

func (rd *reader) interfaces(n view.Node) (all []Interface) {
	items := rd.shown(n, "endpoint", "under card, add interfaces, each with a url, a binding and a version; or remove card")
	for _, item := range items {
		// Without its tenant, an endpoint would send clients to the wrong place.
		if item.Get("tenant").Status() != view.Withheld {
			all = append(all, rd.endpoint(item))
		}
	}
	if len(all) == 0 && len(items) > 0 {
		rd.withheld(items[0].Get("tenant"), "the tenant that its endpoint needs")
	}
	return all
}

var protocolVersion = lazy.Regexp(`^\d+\.\d+(\.\d+)?$`)

func (rd *reader) endpoint(n view.Node) Interface {
	i := Interface{
		URL:     rd.text(n.Get("url"), "endpoint URL", "add the url at which the agent answers"),
		Binding: rd.binding(n.Get("binding")),
		Version: rd.text(n.Get("version"), "protocol version for an endpoint", `add the A2A version that the endpoint speaks, such as version: "1.0"`),
		Tenant:  text(n.Get("tenant")),
	}
	if i.URL != "" && !i.addressable() {
		rd.wrong(n.Get("url"), "an endpoint is not a full URL, or holds a user name", "write it like https://agent.example.com/a2a")
	}
	if i.Version != "" && !protocolVersion().MatchString(i.Version) {
		rd.wrong(n.Get("version"), fmt.Sprintf("%q is not a version of A2A", i.Version), `write its major and minor number, such as "1.0"`)
	}
	return i
}

func (i Interface) addressable() bool {
	if strings.ContainsAny(i.URL, " \t\n") {
		return false
	}
	if u, err := url.Parse(i.URL); err == nil && u.Scheme != "" && u.Host != "" {
		return u.User == nil
	}
	_, port, err := net.SplitHostPort(i.URL)
	return i.Binding == "GRPC" && err == nil && port != "" && !strings.ContainsAny(i.URL, "/@")
}

// binding returns a standard binding as A2A spells it, or the URI of a custom one.
func (rd *reader) binding(n view.Node) string {
	const fix = "write binding: JSONRPC, GRPC or HTTP+JSON, or the URI of a custom binding"
	written := rd.text(n, "protocol binding for an endpoint", fix)
	folded := strings.ToUpper(strings.NewReplacer("-", "", "_", "", " ", "").Replace(written))
	if slices.Contains([]string{"JSONRPC", "GRPC", "HTTP+JSON"}, folded) {
		return folded
	}
	if written != "" && !strings.Contains(written, ":") {
		rd.wrong(n, fmt.Sprintf("%q is not a protocol binding of A2A", written), fix)
	}
	return written
}

func (rd *reader) skills(n view.Node) (all []Skill) {
	for _, item := range rd.shown(n, "advertised skill", "under card, add skills, each with an id, a name, a description and tags") {
		s := rd.skill(item)
		if slices.ContainsFunc(all, func(other Skill) bool { return other.ID == s.ID }) {
			rd.wrong(item.Get("id"), fmt.Sprintf("two of its skills have the id %q", s.ID), "give each its own")
		}
		all = append(all, s)
	}
	return all
}

func (rd *reader) skill(n view.Node) Skill {
	id := rd.text(n.Get("id"), "id for a skill", "add id to the skill")
	of := fmt.Sprintf(" for the skill %q", id)
	return Skill{
		ID:          id,
		Name:        rd.text(n.Get("name"), "name"+of, "add name to the skill"),
		Description: rd.text(n.Get("description"), "description"+of, "add description to the skill"),
		Tags:        rd.list(n.Get("tags"), "tag"+of, "add tags to the skill: one keyword or more"),
		Examples:    list(n.Get("examples")),
		InputModes:  list(n.Get("input_modes")),
		OutputModes: list(n.Get("output_modes")),
	}
}
