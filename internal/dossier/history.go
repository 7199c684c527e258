package dossier

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/view"
)

// recent is how many releases or rollouts a document lists. With all of them, a site would grow with their square.
const recent = 10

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

// rollouts lists the recent ones, and any older one that is in force or is of this version.
func (c *composer) rollouts() *Table {
	all := c.records.Records("binding")
	listed := slices.Concat(all[max(0, len(all)-recent):], c.records.Bindings(c.Revision.Version))
	for _, w := range c.records.InForce() {
		listed = append(listed, w.Event)
	}
	slices.SortFunc(listed, history.ByIndex)
	listed = slices.Compact(listed)
	t := c.recordTable(roots(listed), "at", "environment", "action", "version", "traffic", "actor")
	for i, binding := range listed {
		if action := &t.Rows[i][2]; action.Tone != Hidden {
			action.Detail = c.detail(binding.Get("rationale"))
		}
	}
	return c.abridged(t, len(all)-len(listed))
}

func roots(records []*history.Event) (all []view.Node) {
	for _, e := range records {
		all = append(all, e.Root())
	}
	return all
}

// abridged ends a table with the number of rows that it leaves out, and the way to them.
func (c *composer) abridged(t *Table, more int) *Table {
	if more > 0 {
		t.Rows = append(t.Rows, []Value{{Text: c.say("history.more", strconv.Itoa(more)), Link: c.Revision.Package.HistoryPage()}})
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
		there = c.records.Records("binding") != nil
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

// releases lists this release and the last ones before it, newest first, with what became of each.
// A draft has none, since its own changes are not recorded.
func (c *composer) releases() *Table {
	all := c.records.Until(c.release)
	listed := slices.Clone(all[max(0, len(all)-recent):])
	slices.Reverse(listed)
	t := c.recordTable(roots(listed), "version", "at", "class", "actor")
	if t == nil {
		return nil
	}
	t.Columns = append(t.Columns, c.say("state"))
	for i, release := range listed {
		t.Rows[i] = append(t.Rows[i], c.state(release))
	}
	return c.abridged(t, len(all)-len(listed))
}

func (c *composer) state(release *history.Event) Value {
	switch last := c.records.Transition(release); {
	case last.Get("state").Shown():
		since := strings.TrimSpace(c.say("since", c.value(last.Get("at")).Text) + " " + c.detail(last.Get("rationale")))
		return Value{Text: c.words.Say("state." + last.Text("state")), Detail: since, Tone: Caution}
	case last != nil:
		return c.value(last.Get("state"))
	case c.records.Disposition(release) != nil:
		return Value{Text: c.words.Say("history.disposed")}
	}
	return Value{Text: c.words.Say("state.released")}
}

// approvals lists the decisions on the proposal that was released, those made since for further environments too.
func (c *composer) approvals() Block {
	decisions, closed := c.records.Decisions(c.release)
	if hidden(closed) {
		return Block{Facts: []Fact{{c.say("history.approvals"), c.value(closed)}}}
	}
	return c.ledgerBlock("approvals", c.recordTable(roots(decisions), "actor", "actor_role", "decision", "at", "environments", "rationale"))
}
