package dossier

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/view"
)

func (c *composer) news() Section {
	s := Section{ID: "_--changes", Title: c.say("news"), Blocks: []Block{sentence(c.duty())}}
	if earlier := c.superseded(); earlier.State == view.Withdrawn && c.Revision.State == view.Released {
		s.Blocks = append(s.Blocks, sentence(Value{Text: c.say("must.skipped", earlier.Version), Link: earlier.Page()}))
	}
	s.Blocks = append(s.Blocks, c.facts([]regime.Fact{"changes"}, Value{})...)
	return s
}

// duty says what a deployer must do about this revision.
func (c *composer) duty() Value {
	switch class := c.release.Get("class"); {
	case c.Revision.Version == "":
		return Value{Text: c.say("must.unreleased")}
	case c.Revision.State == view.Withdrawn, c.Revision.State == view.Deprecated:
		return Value{Text: c.say("must." + string(c.Revision.State)), Detail: c.providerNotice()}
	case class.Shown():
		return Value{Text: c.say("must."+class.Text(), c.release.Get("supersedes").Text())}
	default:
		return c.value(class)
	}
}

// changes lists what the release record says, gravest first.
func (c *composer) changes() *Table {
	changes := c.release.Get("changes")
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
	what, n, _ := c.place(in, pointer.Text())
	how, class := c.value(change.Get("kind")), c.value(change.Get("class"))
	if slices.Contains([]string{"added", "removed", "changed"}, kind) {
		how.Text = c.say("change." + kind)
	}
	if n.Status() != view.Missing {
		what.Link = in.Page() + "#" + view.Anchor(n.Pointer)
	}
	switch now, was := c.brief(n), c.brief(c.formerly(pointer.Text())); {
	case hidden(n):
		closed := c.value(n)
		how = Value{Text: closed.Text, Detail: how.Text + " · " + closed.Detail, Tone: Hidden}
	case kind == "removed" || now == "":
	case kind == "changed" && was != "" && was != now:
		how.Detail = c.say("change.from", was, now)
	default:
		how.Detail = c.say("change.now", now)
	}
	if change.Get("class").Text() == "major" {
		class.Tone = Caution
	}
	return []Value{what, how, class}
}

// brief returns a value that is short enough for a table of changes, or "".
func (c *composer) brief(n view.Node) string {
	if !n.Shown() || n.JSON() == nil || n.Field == nil || n.Field.Name == "digest" {
		return ""
	}
	v := c.value(n)
	if text := v.Text + strings.Join(v.List, "; "); len(text) <= 160 {
		return text
	}
	return ""
}

// formerly returns the same field of the superseded revision. An item may have moved, so its name must agree too.
func (c *composer) formerly(pointer string) view.Node {
	here, _, named := c.place(c.Revision, pointer)
	there, n, _ := c.place(c.superseded(), pointer)
	if !named || here.Text != there.Text {
		return view.Node{}
	}
	return n
}

func (c *composer) superseded() *view.Revision {
	if r := c.records.Revision(c.release.Text("supersedes")); r != nil {
		return r
	}
	return &view.Revision{}
}

// place puts a pointer in words, with the name of each list item that the reader can see, and reports whether each has one.
func (c *composer) place(in *view.Revision, pointer string) (what Value, n view.Node, named bool) {
	n, steps := history.Follow(in.Root(), c.Revision.Schema.Root, pointer)
	named = true
	var titles []string
	for _, step := range steps {
		if step.Item {
			titles, named = append(titles, step.Name), named && step.Name != ""
		} else {
			titles = append(titles, c.words.Title(step.Field))
		}
	}
	return Value{Text: strings.Join(slices.Compact(slices.DeleteFunc(titles, func(s string) bool { return s == "" })), " › ")}, n, named
}
