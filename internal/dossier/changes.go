package dossier

import (
	"strings"

	"github.com/proofleaf/proofleaf/internal/change"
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

// changes lists what the page of changes does, if the release has a record of them.
func (c *composer) changes() *Table {
	recorded := c.release.Get("changes")
	t := &Table{Columns: []string{c.say("change.what"), c.say("change.how"), c.say("change.class")}}
	if hidden(recorded) {
		t.Rows = [][]Value{{c.value(recorded)}}
	} else if recorded.Shown() {
		comparison := c.records.Compare(c.Revision)
		for _, one := range comparison.Changes {
			t.Rows = append(t.Rows, c.change(one))
		}
		if !comparison.Complete {
			t.Rows = append(t.Rows, []Value{{Text: c.words.Say("field.withheld"), Detail: c.words.Say("changes.perhaps-more"), Tone: Hidden}})
		}
	}
	if t.Rows == nil {
		return nil
	}
	return t
}

func (c *composer) change(one history.Change) []Value {
	n, in := one.Node(), c.Revision
	if one.After.Status() == view.Missing {
		in = c.superseded()
	}
	what, how, class := Value{Text: one.Where(c.words.Title)}, Value{Text: c.say("change." + string(one.Kind))}, Value{}
	if n.Status() != view.Missing {
		what.Link = in.Page() + "#" + view.Anchor(n.Pointer)
	}
	switch now, was := c.brief(one.After), c.brief(one.Before); {
	case hidden(n):
		closed := c.value(n)
		how = Value{Text: closed.Text, Detail: how.Text + " · " + closed.Detail, Tone: Hidden}
	case now == "":
	case was != "" && was != now:
		how.Detail = c.say("change.from", was, now)
	default:
		how.Detail = c.say("change.now", now)
	}
	if one.Class != change.None {
		class.Text = c.words.Enum(one.Class.String())
	}
	if one.Class == change.Major {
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

func (c *composer) superseded() *view.Revision {
	if r := c.records.Revision(c.release.Text("supersedes")); r != nil {
		return r
	}
	return &view.Revision{}
}
