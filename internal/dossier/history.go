package dossier

import (
	"cmp"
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
		return c.ledgerBlock(f, c.recordTable(c.releases(), "version", "at", "class", "actor"))
	case "approvals":
		return c.ledgerBlock(f, c.recordTable(c.approvals(), "actor", "actor_role", "decision", "at", "environments", "rationale"))
	}
	return c.ledgerBlock(f, c.recordTable(c.records("binding"), "at", "environment", "action", "version", "traffic", "actor"))
}

func (c *composer) hasHistory(f regime.Fact) view.Status {
	there := false
	switch f {
	case "version", "releases", "approvals": // a version has all three
		there = c.Revision.Version != ""
	case "instructions":
		there = c.instructions.count(Missing) == 0
	case "tests":
		there = slices.ContainsFunc(c.suites(), c.current) && !slices.ContainsFunc(c.suites(), func(s suite) bool { return !c.current(s) })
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
	return Block{Label: c.say("history." + string(f)), Link: c.Revision.Package.Ledger(), Table: t}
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

// releases returns this release and the ones before it, newest first. A draft has none, since its own changes are not recorded.
func (c *composer) releases() []view.Node {
	all := c.records("release")
	all = all[:slices.Index(all, c.release())+1]
	slices.Reverse(all)
	return all
}

func (c *composer) approvals() (all []view.Node) {
	for _, r := range c.Revision.Package.Records {
		if r.Schema.Name == "approval" && slices.Contains(c.release().Get("approvals").Strings(), r.Digest().String()) {
			all = append(all, r.Root())
		}
	}
	return all
}

// changes lists what the release record says, gravest first.
func (c *composer) changes() *Table {
	changes := c.release().Get("changes")
	t := &Table{Columns: []string{c.say("change.what"), c.say("change.how"), c.say("change.class")}}
	if changes.Status() == view.Withheld {
		t.Rows = [][]Value{{c.value(changes)}}
	}
	rank := func(n view.Node) int { return slices.Index([]string{"patch", "minor", "major"}, n.Get("class").Text()) }
	for _, change := range slices.SortedStableFunc(slices.Values(changes.Items()), func(a, b view.Node) int { return rank(b) - rank(a) }) {
		t.Rows = append(t.Rows, c.change(change))
	}
	if t.Rows == nil {
		return nil
	}
	return t
}

func (c *composer) change(change view.Node) []Value {
	pointer, kind := change.Get("pointer"), change.Get("kind").Text()
	if !pointer.Shown() {
		return []Value{c.value(pointer)}
	}
	in := c.Revision
	if kind == "removed" { // the pointer leads into the earlier revision
		in = c.superseded()
	}
	what, n := c.place(in, pointer.Text())
	how, class := c.value(change.Get("kind")), c.value(change.Get("class"))
	if slices.Contains([]string{"added", "removed", "changed"}, kind) {
		how.Text = c.say("change." + kind)
	}
	if n.Status() != view.Missing {
		what.Link = in.Page() + "#" + view.Anchor(n.Pointer)
	}
	if now := c.value(n); kind != "removed" && n.Shown() && n.JSON() != nil && now.Text != "" && now.Tone != Literal && len(now.Text) <= 120 {
		how.Detail = c.say("change.now", now.Text)
	} else if now.Tone == Hidden {
		how.Detail = now.Text + " · " + now.Detail
	}
	if change.Get("class").Text() == "major" {
		class.Tone = Caution
	}
	return []Value{what, how, class}
}

func (c *composer) superseded() *view.Revision {
	version := c.release().Get("supersedes").Text()
	for _, r := range c.Revision.Package.Revisions {
		if version != "" && r.Version == version {
			return r
		}
	}
	return &view.Revision{}
}

// place puts a pointer in words, with the name of each list item that the reader can see.
func (c *composer) place(in *view.Revision, pointer string) (Value, view.Node) {
	n, f := in.Root(), c.Revision.Schema.Root
	var titles []string
	for _, step := range strings.Split(pointer, "/")[1:] {
		i, err := strconv.Atoi(step)
		if err != nil {
			n, f = n.Get(step), f.Get(step)
			titles = append(titles, c.words.Title(f))
			continue
		}
		if items := n.Items(); i >= 0 && i < len(items) {
			n = items[i]
		} else if n.Status() != view.Withheld {
			n = view.Node{}
		}
		name := ""
		if f = f.Get("*"); f != nil {
			for _, key := range f.Keys() {
				name = cmp.Or(name, n.Get(key).Text())
			}
		}
		titles = append(titles, name)
	}
	return Value{Text: strings.Join(slices.Compact(slices.DeleteFunc(titles, func(s string) bool { return s == "" })), " › ")}, n
}
