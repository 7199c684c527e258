package dossier

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/view"
)

// records returns the package's records of some kinds, parents first.
func (c *composer) records(kinds ...string) (all []view.Node) {
	for _, r := range c.Revision.Package.Records {
		if slices.Contains(kinds, r.Schema.Name) {
			all = append(all, r.Root())
		}
	}
	return all
}

// about returns the records of a kind that name this version.
func (c *composer) about(kind string) []view.Node {
	return slices.DeleteFunc(c.records(kind), func(n view.Node) bool {
		if hidden(n.Get("version")) {
			return c.Revision.Version == "" || !c.ofThisDigest(n)
		}
		return c.Revision.Version == "" || n.Get("version").Text() != c.Revision.Version
	})
}

func (c *composer) release() view.Node {
	if releases := c.about("release"); len(releases) > 0 {
		return releases[0]
	}
	return view.Node{}
}

// history returns one of regime.Histories.
func (c *composer) history(f regime.Fact) Block {
	switch f {
	case "version":
		return Block{Facts: []Fact{c.version()}}
	case "instructions":
		return c.instructionsLink()
	case "changes":
		return c.ledgerBlock(f, c.changes())
	case "tests":
		return c.tests()
	case "findings":
		return c.ledgerBlock(f, c.findings())
	case "releases":
		return c.ledgerBlock(f, c.releases())
	case "approvals":
		return c.approvals()
	}
	return c.ledgerBlock(f, c.rollouts())
}

func (c *composer) rollouts() *Table {
	all := c.records("binding")
	t := c.recordTable(all, "at", "environment", "action", "version", "traffic", "actor")
	for i, binding := range all {
		if action := &t.Rows[i][2]; action.Tone != Hidden {
			action.Detail = c.detail(binding.Get("rationale"))
		}
	}
	return t
}

func (c *composer) hasHistory(f regime.Fact) view.Status {
	var there bool
	switch f {
	case "version", "releases", "approvals", "changes": // a version has all four
		there = c.Revision.Version != ""
	case "instructions":
		there = c.instructions.count(Missing) == 0
	case "tests":
		return c.tested()
	case "findings": // that tests found nothing is an answer
		if there = c.findings() != nil; !there {
			return c.tested()
		}
	default:
		there = c.history(f).Table != nil
	}
	if there {
		return view.Shown
	}
	return view.Missing
}

func (c *composer) ledgerBlock(f regime.Fact, t *Table) Block {
	if t == nil {
		return Block{}
	}
	return Block{Label: c.say("history." + string(f)), Link: c.Revision.Package.HistoryPage(), Table: t}
}

func (c *composer) recordTable(rows []view.Node, columns ...string) *Table {
	if len(rows) == 0 {
		return nil
	}
	columns = slices.DeleteFunc(columns, func(name string) bool { // records seal some fields even when empty
		return !slices.ContainsFunc(rows, func(row view.Node) bool { return row.Get(name).Status() != view.Empty })
	})
	return c.table(rows, columns, c.value)
}

func (c *composer) instructionsLink() Block {
	d := c.instructions
	v := Value{Text: c.say("instructions", strconv.Itoa(len(d.Items)-d.count(Missing)), strconv.Itoa(len(d.Items))), Link: d.Path(".html")}
	return Block{Facts: []Fact{{c.in(d.Regime.Title), v}}}
}

// releases lists this release and the ones before it, newest first, with what became of each.
// A draft has none, since its own changes are not recorded.
func (c *composer) releases() *Table {
	all := c.records("release")
	all = all[:slices.Index(all, c.release())+1]
	slices.Reverse(all)
	t := c.recordTable(all, "version", "at", "class", "actor")
	if t == nil {
		return nil
	}
	t.Columns = append(t.Columns, c.say("state"))
	for i, release := range all {
		state := Value{Text: c.words.Say("state.released")}
		if last := c.transition(release); last.Get("state").Shown() {
			state = Value{Text: c.words.Say("state." + last.Get("state").Text()), Tone: Caution}
			state.Detail = strings.TrimSpace(c.say("since", c.value(last.Get("at")).Text) + " " + c.detail(last.Get("rationale")))
		} else if last.Shown() {
			state = c.value(last.Get("state"))
		}
		t.Rows[i] = append(t.Rows[i], state)
	}
	return t
}

// transition returns the record that last changed the state of a release, if any did.
func (c *composer) transition(release view.Node) (last view.Node) {
	for _, n := range c.records("transition") {
		key := "version"
		if hidden(n.Get(key)) || hidden(release.Get(key)) {
			key = "revision"
		}
		if n.Get(key).Shown() && n.Get(key).Text() == release.Get(key).Text() {
			last = n
		}
	}
	return last
}

// approvals lists the decisions on the proposal that was released, those made since for further environments too.
func (c *composer) approvals() Block {
	ours := c.release().Get("proposal")
	var all []view.Node
	for _, n := range c.records("approval") {
		for _, proposal := range []view.Node{ours, n.Get("proposal")} {
			if c.release().Shown() && hidden(proposal) { // then nothing tells which approvals are this version's
				return Block{Facts: []Fact{{c.say("history.approvals"), c.value(proposal)}}}
			}
		}
		if ours.Shown() && ours.Text() == n.Get("proposal").Text() {
			all = append(all, n)
		}
	}
	return c.ledgerBlock("approvals", c.recordTable(all, "actor", "actor_role", "decision", "at", "environments", "rationale"))
}
