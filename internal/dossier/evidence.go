package dossier

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// tested says whether every suite has a current result, as far as the reader can tell.
func (c *composer) tested() view.Status {
	status := view.Shown
	if hidden(c.Revision.Get("suites")) {
		status = view.Withheld
	} else if c.suites == nil {
		return view.Missing
	}
	for _, s := range c.suites {
		if c.records.Lapsed(s.Result) || !s.Own() && s.Standing != history.Unknown {
			return view.Missing
		} else if hidden(s.Closed) {
			status = view.Withheld
		}
	}
	return status
}

func (c *composer) tests() Block {
	label, declared := c.say("history.tests"), c.Revision.Get("suites")
	t := &Table{Columns: []string{c.say("test.suite"), c.say("test.verdict")}}
	measured := slices.ContainsFunc(c.suites, func(s history.Suite) bool { return s.Own() && s.Result.Get("metrics").Shown() })
	if measured {
		t.Columns = append(t.Columns, c.say("test.metrics"))
	}
	for _, s := range c.suites {
		t.Rows = append(t.Rows, c.testRow(s, measured))
	}
	switch {
	case t.Rows == nil && declared.Status() == view.Withheld:
		return Block{Facts: []Fact{{label, c.field(declared)}}}
	case t.Rows == nil:
		return Block{Facts: []Fact{{label, Value{Text: c.say("test.none"), Tone: Absent}}}}
	case len(c.Revision.Package.Records) == 0:
		return Block{Label: label, Table: t}
	}
	return Block{Label: label, Link: c.Revision.Package.HistoryPage(), Table: t}
}

func (c *composer) testRow(s history.Suite, measured bool) []Value {
	name := Value{Text: s.Name}
	if s.Declared.Status() != view.Missing {
		name = c.field(s.Declared.Get("name"))
	}
	if s.Name == "" {
		return []Value{name}
	}
	c.describe(&name, s.Declared.Get("description"))
	if !measured {
		return []Value{name, c.verdict(s)}
	}
	return []Value{name, c.verdict(s), c.metrics(s)}
}

// verdict never shows a pass that does not count for this digest on this day.
func (c *composer) verdict(s history.Suite) Value {
	run, until := c.value(s.Result.Get("at")).Text, c.value(s.Result.Get("expires_at")).Text
	v := c.value(s.Result.Get("verdict"))
	switch s.Standing {
	case history.Unknown:
		return c.value(s.Closed)
	case history.Untested:
		return Value{Text: c.say("test.untested"), Tone: Caution}
	case history.Elsewhere:
		return Value{Text: c.say("test.stale"), Detail: c.say("test.other", run), Tone: Caution}
	case history.Expired:
		detail := c.say("test.expired", run, until)
		if v.Tone == Hidden { // it may not have passed
			detail = c.words.Say("evidence.expired", run, until)
		}
		v = Value{Text: c.say("test.stale"), Detail: detail, Tone: Caution}
	case history.Passed:
		v.Tone, v.Detail = Good, c.say("test.valid", run, until)
	case history.Failed:
		v.Tone, v.Detail = Bad, c.say("test.run", run)
	}
	if len(s.Result.Get("findings").Items()) > 0 {
		v.Detail += " " + c.say("test.findings")
	}
	if s.Result.Get("asserted").True() {
		v.Detail += " " + c.say("test.asserted")
	}
	return v
}

func hidden(n view.Node) bool { return n.Status() == view.Withheld }

func (c *composer) metrics(s history.Suite) (v Value) {
	if !s.Own() {
		return Value{}
	}
	result := s.Result
	if metrics := result.Get("metrics"); !metrics.Shown() {
		return c.value(metrics)
	}
	for _, m := range result.Get("metrics").Items() {
		line := c.say("pair", c.value(m.Get("name")).Text, c.value(m.Get("value")).Text)
		for _, bound := range []struct{ name, sign string }{{"min", "≥"}, {"max", "≤"}} {
			if limit := m.Get(bound.name); limit.Shown() {
				line += " " + c.say("test.bound", bound.sign, string(limit.JSON()))
			}
		}
		v.List = append(v.List, line)
	}
	if left := result.Get("not_covered").Strings(); len(left) > 0 {
		v.Detail = c.say("pair", c.words.Title(result.Get("not_covered").Field), strings.Join(left, ", "))
	}
	return v
}

// findings lists what the newest results for this digest leave open.
func (c *composer) findings() *Table {
	var rows, closed []view.Node
	for _, s := range c.suites {
		if open := s.Result.Get("findings"); s.Own() && hidden(open) {
			closed = append(closed, open)
		} else if s.Own() {
			rows = append(rows, open.Items()...)
		}
	}
	if rows == nil && closed != nil {
		return &Table{Columns: []string{c.words.Title(closed[0].Field)}, Rows: [][]Value{{c.value(closed[0])}}}
	}
	return c.recordTable(append(rows, closed...), "summary", "severity", "accepted_by", "review_by")
}
