package dossier

import (
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/view"
)

// A suite is a test suite with its newest result: for this digest if there is one, or else for another.
type suite struct {
	name             string
	declared, result view.Node
}

func (c *composer) ofThisDigest(result view.Node) bool {
	return result.Get("revision").Text() == c.Revision.Digest().String()
}

// suites returns those that the revision declares, then any other that was run on it.
func (c *composer) suites() (all []suite) {
	for _, n := range c.Revision.Get("suites").Items() {
		all = append(all, suite{name: n.Get("name").Text(), declared: n})
	}
	results := c.records("evaluation", "adversarial-test")
	slices.SortStableFunc(results, func(a, b view.Node) int { return strings.Compare(a.Get("at").Text(), b.Get("at").Text()) })
	for _, result := range results {
		name, own := result.Get("suite").Text(), c.ofThisDigest(result)
		switch i := slices.IndexFunc(all, func(s suite) bool { return s.name == name }); {
		case name == "":
		case i < 0 && own:
			all = append(all, suite{name: name, result: result})
		case i >= 0 && (own || !c.ofThisDigest(all[i].result)):
			all[i].result = result
		}
	}
	return all
}

func (c *composer) expired(result view.Node) bool {
	until, err := time.Parse(time.RFC3339, result.Get("expires_at").Text())
	return err == nil && !c.site.AsOf.Before(until)
}

func (c *composer) current(s suite) bool { return c.ofThisDigest(s.result) && !c.expired(s.result) }

// tested says whether every suite has a current result, as far as the reader can tell.
func (c *composer) tested() view.Status {
	status, suites := view.Shown, c.suites()
	if hidden(c.Revision.Get("suites")) {
		status = view.Withheld
	} else if suites == nil {
		return view.Missing
	}
	for _, s := range suites {
		if s.name == "" || c.verdict(s.result).Tone == Hidden {
			status = view.Withheld
		} else if !c.current(s) {
			return view.Missing
		}
	}
	return status
}

func (c *composer) tests() Block {
	label, declared := c.say("history.tests"), c.Revision.Get("suites")
	t := &Table{Columns: []string{c.say("test.suite"), c.say("test.verdict")}}
	suites := c.suites()
	measured := slices.ContainsFunc(suites, func(s suite) bool { return c.ofThisDigest(s.result) && s.result.Get("metrics").Shown() })
	if measured {
		t.Columns = append(t.Columns, c.say("test.metrics"))
	}
	for _, s := range suites {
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

func (c *composer) testRow(s suite, measured bool) []Value {
	name := Value{Text: s.name}
	if s.declared.Status() != view.Missing {
		name = c.field(s.declared.Get("name"))
	}
	if s.name == "" {
		return []Value{name}
	}
	name.Detail = c.detail(s.declared.Get("description"))
	if !measured {
		return []Value{name, c.verdict(s.result)}
	}
	return []Value{name, c.verdict(s.result), c.metrics(s.result)}
}

// verdict never shows a pass that does not count for this digest on this day.
func (c *composer) verdict(result view.Node) Value {
	date := func(name string) string { return c.value(result.Get(name)).Text }
	v := c.value(result.Get("verdict"))
	switch {
	case !result.Shown():
		return c.untested()
	case !c.ofThisDigest(result) && result.Get("revision").Shown():
		return Value{Text: c.say("test.stale"), Detail: c.say("test.other", date("at")), Tone: Caution}
	case v.Tone == Hidden:
		return v
	}
	for _, name := range []string{"revision", "expires_at"} {
		if !result.Get(name).Shown() {
			return c.value(result.Get(name))
		}
	}
	v.Tone, v.Detail = Bad, c.say("test.run", date("at"))
	if passed := result.Get("verdict").Text() == "pass"; passed && c.expired(result) {
		v = Value{Text: c.say("test.stale"), Detail: c.say("test.expired", date("at"), date("expires_at")), Tone: Caution}
	} else if passed {
		v.Tone, v.Detail = Good, c.say("test.valid", date("at"), date("expires_at"))
	}
	if result.Get("asserted").True() {
		v.Detail += " " + c.say("test.asserted")
	}
	return v
}

// untested claims no more than the reader can know: a result whose suite is withheld may be this one's.
func (c *composer) untested() Value {
	for _, result := range c.records("evaluation", "adversarial-test") {
		if name := result.Get("suite"); name.Status() == view.Withheld && !slices.ContainsFunc(c.Revision.Get("suites").Items(), hidden) {
			return c.value(name)
		}
	}
	return Value{Text: c.say("test.untested"), Tone: Caution}
}

func hidden(n view.Node) bool { return n.Status() == view.Withheld }

func (c *composer) metrics(result view.Node) (v Value) {
	if !c.ofThisDigest(result) {
		return Value{}
	}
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
	for _, s := range c.suites() {
		if open := s.result.Get("findings"); c.ofThisDigest(s.result) && hidden(open) {
			closed = append(closed, open)
		} else if c.ofThisDigest(s.result) {
			rows = append(rows, open.Items()...)
		}
	}
	if rows == nil && closed != nil {
		return &Table{Columns: []string{c.words.Title(closed[0].Field)}, Rows: [][]Value{{c.value(closed[0])}}}
	}
	return c.recordTable(append(rows, closed...), "summary", "severity", "accepted_by", "review_by")
}
