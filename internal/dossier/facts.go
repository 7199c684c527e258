package dossier

import (
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// facts returns the blocks for those facts that are there. A table is set once, and here is the way to it from later items.
func (c *composer) facts(facts []regime.Fact, here Value) (blocks []Block) {
	for _, f := range facts {
		var b Block
		if there, shown := c.tables[f]; shown {
			b.Facts = []Fact{there}
		} else if b = c.block(f).flattened(); b.Table != nil {
			c.tables[f] = Fact{b.Label, here}
		}
		switch last := len(blocks) - 1; {
		case b.Facts == nil && b.Table == nil && b.Sentence == nil:
		case b.Label == "" && last >= 0 && blocks[last].Facts != nil:
			blocks[last].Facts = append(blocks[last].Facts, b.Facts...)
		default:
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// flattened turns a table of one cell into a fact.
func (b Block) flattened() Block {
	if t := b.Table; t != nil && len(t.Columns) == 1 && len(t.Rows) == 1 {
		return Block{Facts: []Fact{{b.Label, t.Rows[0][0]}}}
	}
	return b
}

func (c *composer) block(f regime.Fact) Block {
	names, parts := f.Field()
	if names == nil {
		return c.history(f)
	}
	switch n := c.Revision.Get(names...); {
	case n.Status() == view.Missing, n.Status() == view.Empty && n.Field.Sealing == schema.Always:
		return Block{}
	case n.Shown() && n.Field.Itemised():
		return Block{Label: c.words.Title(n.Field), Link: c.link(n), Table: c.table(n.Items(), parts, c.field)}
	case n.Whole() && n.Shown() && n.Field.Path == "/budgets" && len(parts) == 0:
		return Block{Facts: c.budgets(n)}
	case n.Shown() && n.Field.Fields != nil:
		return Block{Facts: c.parts(n, parts)}
	default:
		return Block{Facts: []Fact{c.fact(names...)}}
	}
}

func (c *composer) fact(names ...string) Fact {
	n := c.Revision.Get(names...)
	return Fact{c.label(c.Revision.Schema.Root.Get(names[:len(names)-1]...), n.Field), c.field(n)}
}

// label names a field so that it can stand apart from the object that holds it.
func (c *composer) label(parent, f *schema.Field) string {
	switch vague := !strings.Contains(f.Title, " ") || f.Name == "modes"; {
	case f.Name == parent.Shorthand:
		return c.words.Title(parent)
	case vague && parent.Path != "" && parent.Path != "/provider":
		return c.words.Title(parent) + " › " + c.words.Title(f)
	}
	return c.words.Title(f)
}

func (c *composer) parts(n view.Node, names []string) (facts []Fact) {
	if len(names) == 0 {
		names = n.Field.Names()
	}
	for _, name := range names {
		if part := n.Get(name); part.Status() != view.Missing {
			facts = append(facts, Fact{c.label(n.Field, part.Field), c.field(part)})
		}
	}
	return facts
}

// budgets puts the bounds on one line: "25 steps, 1.5 EUR".
func (c *composer) budgets(n view.Node) (facts []Fact) {
	var bounds []string
	for _, name := range []string{"steps", "tokens", "cost", "seconds"} {
		if bound := n.Get(name); bound.Shown() {
			bounds = append(bounds, strings.TrimSpace(c.say("budget."+name, string(bound.JSON()), n.Get("currency").Text())))
		}
	}
	if bounds != nil {
		facts = []Fact{{c.say("budget.label"), Value{Text: strings.Join(bounds, ", "), Pointer: n.Pointer, Link: c.link(n)}}}
	}
	return append(facts, c.parts(n, []string{"on_exhaustion"})...)
}

// table leaves out a column that no row fills, and sets a description under the name that it describes.
func (c *composer) table(rows []view.Node, names []string, value func(view.Node) Value) *Table {
	item := rows[0].Field
	if len(names) == 0 {
		names = slices.DeleteFunc(item.Names(), func(name string) bool { return name == "visibility" })
	}
	columns := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		matters := name == names[0] || name == "risk" || name == "confirmation" || name == "enforced_by"
		return !matters && !slices.ContainsFunc(rows, func(row view.Node) bool {
			return row.Shown() && row.Get(name).Status() != view.Missing
		})
	})
	i := slices.Index(columns, "description")
	described := i > 0 && len(columns) > 2
	if described {
		columns = slices.Delete(columns, i, i+1)
	}
	t := new(Table)
	for _, name := range columns {
		t.Columns = append(t.Columns, c.words.Title(item.Get(name)))
	}
	for _, row := range rows {
		cells := c.row(row, columns, value)
		if described && cells[0].Tone != Hidden {
			c.describe(&cells[0], row.Get("description"))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func (c *composer) describe(v *Value, n view.Node) { v.Detail, v.QuotedDetail = c.detail(n), n.Shown() }

// detail returns a field as a lesser line, which is empty only if there is nothing to say.
func (c *composer) detail(n view.Node) string {
	if hidden(n) {
		return c.say("pair", c.words.Title(n.Field), c.words.Say("field.withheld"))
	}
	return n.Text()
}

func (c *composer) row(row view.Node, columns []string, value func(view.Node) Value) []Value {
	if !row.Shown() {
		return []Value{value(row)}
	}
	cells := make([]Value, 0, len(columns))
	for _, name := range columns {
		cells = append(cells, value(row.Get(name)))
	}
	return cells
}

func (c *composer) link(n view.Node) string { return c.Revision.Page() + "#" + view.Anchor(n.Pointer) }

// field returns a value of the revision, with the way to its source.
func (c *composer) field(n view.Node) Value {
	v := c.value(n)
	if n.Status() != view.Missing {
		v.Pointer, v.Link = n.Pointer, c.link(n)
	}
	return v
}

func (c *composer) value(n view.Node) Value {
	switch n.Status() {
	case view.Missing:
		return Value{Text: c.words.Say("field.missing"), Tone: Absent}
	case view.Withheld:
		return c.withheld(n, n.Field == nil || n.Field.Name == "*")
	case view.Empty:
		return Value{Text: c.words.Say("field.none"), Tone: None}
	case view.Shown:
	}
	switch {
	case n.Text() != "":
		quoted := n.Field.Enum == nil && n.Field.Format == ""
		return Value{Text: c.scalar(n.Field, n.Text()), Tone: tone(n.Field, n.Text()), Quoted: quoted}
	case n.Field.Type == "boolean":
		return Value{Text: c.words.Say("field." + string(n.JSON()))}
	case n.Field.Item != nil && n.Field.Item.Type == "string":
		return Value{List: n.Strings(), Tone: tone(n.Field, ""), Quoted: true}
	case n.JSON() != nil:
		return Value{Text: string(n.JSON()), Tone: tone(n.Field, "")}
	case n.Field.Itemised():
		return c.each(n.Items())
	case n.Field.Fields != nil:
		return Value{Text: c.inline(n)}
	}
	return Value{Text: c.say("elsewhere")} // a text or a file, which the revision's page shows
}

func (c *composer) each(items []view.Node) (v Value) {
	for _, item := range items {
		v.List = append(v.List, c.inline(item))
	}
	return v
}

// inline puts a small object on a line: "pass_rate (At least: 0.95)".
func (c *composer) inline(n view.Node) string {
	if !n.Shown() {
		return c.value(n).Text
	}
	var name string
	var rest []string
	for _, child := range n.Children() {
		v := c.value(child)
		if text := v.Text + strings.Join(v.List, ", "); child.Field == n.Field.Fields[0] {
			name = text
		} else if child.Field.Name != "visibility" {
			rest = append(rest, c.say("pair", c.words.Title(child.Field), text))
		}
	}
	if name == "" || rest == nil {
		return name + strings.Join(rest, "; ")
	}
	return name + " (" + strings.Join(rest, "; ") + ")"
}

func (c *composer) withheld(n view.Node, named bool) Value {
	what, why := c.words.Withheld(n.Field, n.Redaction())
	v := Value{Text: c.words.Say("field.withheld"), Detail: why, Tone: Hidden}
	if named && what != "" {
		v.Detail = what + " · " + why
	}
	if n.Field != nil && n.Field.Sealing == schema.Always {
		v.Detail += " · " + c.say("perhaps-empty")
	}
	return v
}

func (c *composer) scalar(f *schema.Field, s string) string {
	switch {
	case slices.Contains(f.Enum, s):
		return c.words.Enum(s)
	case f.Format == "duration":
		return c.words.Duration(s)
	case f.Format == "date-time":
		return s[:min(len(s), len(time.DateOnly))]
	}
	return strings.TrimSpace(s)
}

func tone(f *schema.Field, value string) Tone {
	switch f.Name {
	case "risk", "severity":
		return map[string]Tone{"high": Caution, "critical": Bad}[value]
	case "decision":
		return map[string]Tone{"approved": Good, "rejected": Bad}[value]
	case "id", "digest", "server", "attribute", "tools", "denied_tools", "grants", "modes", "input_modes", "uri", "actor":
		return Literal
	}
	if f.Path == "/tools/*/name" || f.Path == "/template/arguments/*/name" || f.Type == "object" {
		return Literal
	}
	return Plain
}
