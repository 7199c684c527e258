package dossier

import (
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/view"
)

func day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

func sentence(v Value) Block { return Block{Sentence: &v} }

// identity says which revision this is, so that a printed page can be traced and checked.
func (c *composer) identity() []Fact {
	r := c.Revision
	facts := []Fact{
		c.version(),
		{c.words.Say("revision.digest"), Value{Text: r.Digest().String(), Tone: Literal, Link: r.Disclosure()}},
		{c.say("as-of"), Value{Text: day(c.site.AsOf)}},
		{c.say("check"), c.whereToCheck()},
	}
	if c.instructions == nil && c.Revision.Get("regulation").Status() == view.Missing {
		return facts
	}
	return append(facts, c.classification()...)
}

func (c *composer) version() Fact {
	r := c.Revision
	v := Value{Text: c.say("unversioned"), Link: r.Page()}
	if r.Version != "" {
		v.Text = c.say("released", r.Version, day(r.ReleasedAt))
	}
	if earlier := c.release().Get("supersedes").Text(); earlier != "" {
		v.Text += " " + c.say("supersedes", earlier)
	}
	return Fact{c.say("version"), v}
}

// whereToCheck gives an address that works on paper, if the agent has one.
func (c *composer) whereToCheck() Value {
	page := c.Revision.Package.Page()
	if c.site.BaseURL != "" && c.Revision.Get("visibility").Text() == "public" {
		return Value{Text: c.site.BaseURL + page, Link: page}
	}
	return Value{Text: c.say("check-copy", page), Link: page}
}

// classification repeats what the provider says under this regime, and adds nothing to it.
func (c *composer) classification() (facts []Fact) {
	if c.Regime.Classification == "" {
		return nil
	}
	all := c.Revision.Get("regulation")
	unread := all
	for _, n := range all.Items() {
		if n.Get("regime").Status() == view.Withheld {
			unread = n.Get("regime")
		} else if plain(n.Get("regime").Text()) == plain(c.Regime.Classification) {
			facts = append(facts, c.class(n)...)
		}
	}
	if facts == nil {
		if unread.Status() != view.Withheld {
			unread = view.Node{}
		}
		return []Fact{{c.say("class"), c.field(unread)}}
	}
	return facts
}

func plain(name string) string {
	return strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(name))
}

func (c *composer) class(n view.Node) []Fact {
	class := c.field(n.Get("risk_class"))
	if class.Tone == Plain {
		class.Detail = n.Get("basis").Text()
	}
	facts := []Fact{{c.say("class"), class}}
	if from := n.Get("applies_from"); from.Status() != view.Missing {
		facts = append(facts, Fact{c.words.Title(from.Field), c.field(from)})
	}
	return facts
}

func (c *composer) notice() Value {
	r := c.Revision
	v := Value{Text: c.words.Say("notice." + string(r.State)), Tone: Caution}
	i := slices.IndexFunc(r.Package.Revisions, func(r *view.Revision) bool { return r.State == view.Released })
	switch {
	case r.State == view.Unreleased, i >= 0 && r.Package.Revisions[i] == r:
		return Value{}
	case r.State == view.Withdrawn:
		v.Tone = Bad
	}
	if transitions := c.about("transition"); len(transitions) > 0 {
		last := transitions[len(transitions)-1]
		v.Detail = strings.TrimSpace(c.say("since", c.value(last.Get("at")).Text) + " " + last.Get("notice").Text())
	}
	if i >= 0 {
		current := r.Package.Revisions[i]
		v.Text, v.Link = v.Text+" "+c.say("current", current.Version), current.Page()
	}
	return v
}

// essentials is what someone who has two minutes must know. What is not stated is said to be so.
func (c *composer) essentials() Section {
	stop := c.fact("operation", "stop")
	if takes := c.Revision.Get("operation", "stop_takes"); takes.Shown() && stop.Tone == Plain {
		stop.Detail = c.say("pair", c.words.Title(takes.Field), takes.Text())
	}
	facts := []Fact{{c.say("does"), c.field(c.Revision.Get("purpose"))}, stop, c.fact("operation", "incident_contact")}
	if never := c.fact("prohibited_uses"); never.Tone != Absent {
		facts = append(facts, never)
	}
	return Section{ID: "_--essentials", Title: c.say("essentials"), Blocks: []Block{{Facts: facts}}}
}

func (c *composer) reach() Section {
	s := Section{ID: "_--reach", Title: c.words.Say("agent.reach")}
	access, tools := c.Revision.Get("tool_access"), c.Revision.Get("tools")
	switch {
	case access.Text() == "all":
		s.Blocks = append(s.Blocks, sentence(Value{Text: c.words.Say("agent.all-tools"), Tone: Caution, Pointer: access.Pointer, Link: c.link(access)}))
	case tools.Status() == view.Missing:
		s.Blocks = append(s.Blocks, Block{Facts: []Fact{c.fact("tools")}})
	}
	s.Blocks = append(s.Blocks, c.facts([]regime.Fact{"/tools name description risk confirmation limit", "/handoffs agent description"}, Value{})...)
	if grants := c.grants(); grants != nil {
		s.Blocks = append(s.Blocks, Block{Facts: grants})
	}
	if c.varies("overlays") || c.varies("variants") {
		s.Blocks = append(s.Blocks, sentence(Value{Text: c.say("varies")}))
	}
	return s
}

// varies reports whether an item of a list of changes sets tools, or may do so unseen.
func (c *composer) varies(list string) bool {
	all := c.Revision.Get(list)
	return hidden(all) || slices.ContainsFunc(all.Items(), func(n view.Node) bool { return n.Get("set", "tools").Status() != view.Missing })
}

// grants lists the tools that bound skills may use unasked, which the agent's own list does not show.
func (c *composer) grants() (facts []Fact) {
	for _, skill := range c.Revision.Get("skills").Items() {
		if granted := skill.Get("grants"); granted.Shown() {
			v := c.field(granted)
			v.Tone = Literal
			facts = append(facts, Fact{c.say("granted", c.value(skill.Get("name")).Text), v})
		}
	}
	return facts
}

func (c *composer) news() Section {
	s := Section{ID: "_--changes", Title: c.say("news")}
	release := c.release()
	switch class := release.Get("class"); {
	case c.Revision.Version == "":
		s.Blocks = []Block{sentence(Value{Text: c.say("must.unreleased")})}
	case c.Revision.State == view.Withdrawn:
		s.Blocks = []Block{sentence(Value{Text: c.words.Say("notice.withdrawn"), Tone: Bad})}
	case class.Shown():
		s.Blocks = []Block{sentence(Value{Text: c.say("must."+class.Text(), release.Get("supersedes").Text())})}
	default:
		s.Blocks = []Block{sentence(c.value(class))}
	}
	s.Blocks = append(s.Blocks, c.facts([]regime.Fact{"changes"}, Value{})...)
	return s
}
