package dossier

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/diagram"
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
	if c.Translation {
		facts = append(facts, Fact{c.say("languages"), Value{Text: c.say("untranslated")}})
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
	if earlier := c.release.Get("supersedes").Text(); earlier != "" {
		v.Text += " " + c.say("supersedes", earlier)
	}
	if last := c.records.Edition(r.Version); last != nil {
		v.Detail = c.say("edition", c.value(last.Get("edition")).Text, c.value(last.Get("at")).Text)
	}
	return Fact{c.say("version"), v}
}

// whereToCheck gives an address that works on paper, if the agent has one.
func (c *composer) whereToCheck() Value {
	page := c.Revision.Page()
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
		class.Detail, class.QuotedDetail = n.Get("basis").Text(), true
	}
	facts := []Fact{{c.say("class"), class}}
	if from := n.Get("applies_from"); from.Status() != view.Missing {
		facts = append(facts, Fact{c.words.Title(from.Field), c.field(from)})
	}
	return facts
}

func (c *composer) notice() Value {
	r := c.Revision
	v := Value{Text: c.words.Say("notice." + string(r.State)), Tone: Caution, Detail: c.providerNotice()}
	current := r.Package.Current()
	switch {
	case r.State == view.Unreleased, r == current:
		return Value{}
	case r.State == view.Withdrawn:
		v.Tone = Bad
	}
	if current != nil {
		v.Text, v.Link = v.Text+" "+c.say("current", current.Version), current.Page()
	}
	return v
}

// providerNotice says when this version was deprecated or withdrawn, and what deployers were told then.
func (c *composer) providerNotice() string {
	last := c.records.Transition(c.release)
	if last == nil || c.Revision.State == view.Released {
		return ""
	}
	said, notice := c.say("on."+string(c.Revision.State), c.value(last.Get("at")).Text), c.detail(last.Get("notice"))
	if last.Get("notice").Shown() {
		notice = c.say("provider-on", notice)
	}
	if why := last.Get("rationale"); why.Shown() {
		said += " " + c.say("pair", c.words.Title(why.Field), why.Text())
	}
	return strings.TrimSpace(said + " " + notice)
}

// essentials is what someone who has two minutes must know. What is not stated is said to be so.
func (c *composer) essentials() Section {
	stop := c.fact("operation", "stop")
	if takes := c.Revision.Get("operation", "stop_takes"); takes.Shown() && stop.Tone == Plain {
		stop.Detail = c.say("pair", c.words.Title(takes.Field), takes.Text())
	}
	facts := []Fact{
		c.orProse(Fact{c.say("does"), c.field(c.Revision.Get("purpose"))}, "art-13-3-b-i"),
		{c.words.Say("agent.reach"), c.withCaveat(c.toolsInBrief())},
		c.orProse(stop, "art-13-3-d"),
		c.fact("operation", "incident_contact"),
	}
	for _, name := range []string{"safety_notices", "prohibited_uses"} {
		if f := c.fact(name); f.Tone != Absent && f.Tone != None {
			facts = append(facts, f)
		}
	}
	return Section{ID: "_--essentials", Title: c.say("essentials"), Blocks: []Block{{Facts: facts}}}
}

// orProse does not call a fact unstated where the provider's prose on its item may state it.
func (c *composer) orProse(f Fact, id string) Fact {
	if said, _ := c.statements(id); f.Tone == Absent && (said == Stated || said == Withheld) {
		item := c.Regime.Items[slices.Index(regime.IDs(c.Regime), id)]
		f.Value = Value{Text: c.say("see", item.Ref, c.in(item.Title)), Link: "#" + id}
	}
	return f
}

// toolsInBrief counts the tools and names the risky ones. It never says that there are none such, which it may not know.
func (c *composer) toolsInBrief() Value {
	access, tools := c.Revision.Get("tool_access"), c.Revision.Get("tools")
	v, all := c.field(tools), tools.Items()
	switch {
	case access.Text() == "all":
		return Value{Text: c.words.Say("agent.all-tools"), Pointer: access.Pointer, Link: c.link(access)}
	case all == nil:
		return v
	}
	var risky []string
	var unrated, closed int
	for _, tool := range all {
		switch risk := tool.Get("risk"); {
		case hidden(tool):
			closed++
		case risk.Status() == view.Missing:
			unrated++
		case tone(risk.Field, risk.Text()) != Plain:
			risky = append(risky, c.value(tool.Get("name")).Text)
		}
	}
	lines := []string{c.say("tools.many", strconv.Itoa(len(all)))}
	if len(all) == 1 {
		lines[0] = c.say("tools.one")
	}
	if risky != nil {
		lines = append(lines, c.say("tools.risky", strings.Join(risky, ", ")))
	}
	if unrated > 0 {
		lines = append(lines, c.say("tools.unrated", strconv.Itoa(unrated)))
	}
	if closed > 0 {
		lines = append(lines, c.say("tools.closed", strconv.Itoa(closed)))
	}
	v.Text, v.List = strings.Join(lines, " "), nil
	return v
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
		t := &Table{Columns: []string{c.say("skill"), c.words.Title(tools.Field)}, Rows: grants}
		s.Blocks = append(s.Blocks, Block{Label: c.say("granted"), Link: c.link(c.Revision.Get("skills")), Table: t})
	}
	if diagram.Varies(c.Revision) {
		s.Blocks = append(s.Blocks, sentence(Value{Text: c.say("varies")}))
	}
	return s
}

// withCaveat keeps what is said of the agent's own tools from passing for those of its overlays and variants.
func (c *composer) withCaveat(tools Value) Value {
	if diagram.Varies(c.Revision) && c.Revision.Get("tools").Status() != view.Withheld {
		tools.Detail = strings.TrimSpace(tools.Detail + " " + c.say("varies"))
	}
	return tools
}

// grants lists the tools that bound skills may use unasked, which the agent's own list does not show.
// A withheld skill keeps its row, lest the list pass for complete.
func (c *composer) grants() (rows [][]Value) {
	for _, skill := range c.Revision.Get("skills").Items() {
		if granted := skill.Get("grants"); granted.Shown() || hidden(granted) {
			rows = append(rows, c.row(skill, []string{"name", "grants"}, c.field))
		}
	}
	if !slices.ContainsFunc(rows, func(row []Value) bool { return row[0].Tone != Hidden }) {
		return nil
	}
	return rows
}
