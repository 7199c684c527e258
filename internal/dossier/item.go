package dossier

import (
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// stated returns an item as the prose alone answers it, and the way to it.
func (c *composer) stated(asked regime.Item) (item Item, here Value) {
	item = Item{Section: Section{ID: asked.ID, Title: c.in(asked.Title)}, Ref: asked.Ref, Group: c.in(asked.Group)}
	said, statements := c.statements(asked.ID)
	if said == Missing && c.source.closed.Status() == view.Withheld {
		closed := c.withheld(c.source.closed, true)
		said, statements = Withheld, []Block{{Label: c.say("provider"), Sentence: &closed}}
	}
	here = Value{Text: c.say("see", asked.Ref, item.Title), Link: "#" + asked.ID}
	if said == Stated {
		c.quoteOnce(statements, here)
	}
	item.Status, item.Blocks = said, statements
	return item, here
}

func (c *composer) item(asked regime.Item) Item {
	item, here := c.stated(asked)
	facts := c.facts(asked.Facts, here)
	item.Status, item.Blocks = judge(item.Status, c.configured(asked.Needs)), append(item.Blocks, facts...)
	item.StatusText = c.say("status." + string(item.Status))
	switch {
	case item.Status == Missing:
		item.Note = c.gap(asked, facts != nil)
		item.Fix, item.Aside = c.fix(asked)
	case item.Status == Withheld:
		item.Note = c.say("all-withheld")
	case slices.ContainsFunc(item.Blocks, Block.withholds):
		item.Note, item.Aside = c.say("some-withheld"), c.say("some-withheld")
	}
	return item
}

// quoteOnce replaces a statement that an earlier item has set with the way there.
func (c *composer) quoteOnce(statements []Block, here Value) {
	for i, b := range statements {
		if len(b.Prose.Parts) != 1 || b.Prose.Gaps != nil {
			continue // it has passages, which each item must own up to
		}
		words := b.Label + "\n" + string(b.Prose.Parts[0].Text)
		if there, set := c.quoted[words]; set {
			statements[i] = Block{Facts: []Fact{{c.say("provider"), there}}}
		} else {
			c.quoted[words] = here
		}
	}
}

// judge gives an item its one status, from what the prose and the configuration each make of it.
func judge(said, configured Status) Status {
	switch {
	case said == Stated, said == NotApplicable:
		return said
	case configured != Missing:
		return configured
	}
	return said
}

func (c *composer) configured(needs []regime.Fact) Status {
	if len(needs) == 0 || len(c.lacking(needs)) > 0 {
		return Missing
	}
	if slices.ContainsFunc(needs, func(f regime.Fact) bool { return c.has(f) == view.Withheld }) {
		return Withheld
	}
	return Configured
}

func (c *composer) lacking(needs []regime.Fact) []regime.Fact {
	return slices.DeleteFunc(slices.Clone(needs), func(f regime.Fact) bool { return c.has(f) == view.Shown || c.has(f) == view.Withheld })
}

// has returns the status of a fact, which is that of its least complete part if it names parts of an object.
func (c *composer) has(f regime.Fact) view.Status {
	names, parts := f.Field()
	if names == nil {
		return c.hasHistory(f)
	}
	n := c.Revision.Get(names...)
	status := n.Status()
	if status == view.Empty && n.Field.Item != nil && n.Field.Sealing != schema.Always {
		return view.Shown // to say that there are none is an answer
	}
	if status != view.Shown {
		return status
	}
	for _, holder := range append(n.Items(), n) {
		for _, part := range parts {
			if holder.Field.Get(part) != nil {
				status = min(status, holder.Get(part).Status())
			}
		}
	}
	return status
}

// gap says why an item is missing, though facts may stand under it.
func (c *composer) gap(asked regime.Item, touched bool) string {
	var labels []string
	for _, f := range c.lacking(asked.Needs) {
		labels = append(labels, c.factLabel(f))
	}
	switch beyond := c.in(asked.Beyond); {
	case labels != nil:
		return c.say("lacks", strings.Join(labels, "; "))
	case touched && beyond != "":
		return c.say("beyond", beyond)
	case touched:
		return c.say("touched")
	}
	return c.say("unanswered")
}

func (c *composer) factLabel(f regime.Fact) string {
	names, _ := f.Field()
	if names == nil {
		return c.say("lack." + string(f))
	}
	var titles []string
	for i := range names {
		titles = append(titles, c.words.Title(c.Revision.Schema.Root.Get(names[:i+1]...)))
	}
	return strings.Join(slices.Compact(titles), " › ")
}

// fix tells the owner how to fill a gap, in full and in brief.
func (c *composer) fix(asked regime.Item) (full, brief string) {
	if c.site.Audience != audience.Owner.String() {
		return "", ""
	}
	if len(Regimes(c.site, c.Revision)) == 1 { // an agent file, which has neither these fields nor prose
		return c.say("fix.manifest"), "`configuration.yaml`"
	}
	var steps, fields []string
	for _, f := range c.lacking(asked.Needs) {
		if names, _ := f.Field(); names != nil {
			fields = append(fields, "`"+strings.Join(names, ".")+"`")
		} else {
			steps = append(steps, c.say("fix."+string(f)))
		}
	}
	folder, file, mark := c.Revision.Package.Path, c.file+".md", "{#"+asked.ID+"}"
	key, brief := "fix.or-prose", strings.Join(steps, " ")
	switch list := strings.Join(fields, ", "); {
	case fields != nil:
		steps, brief = append(steps, c.say("fix.fields", list, folder)), strings.TrimSpace(brief+" "+list)
	case steps == nil:
		key, brief = "fix.prose", "`"+file+"` `"+mark+"`"
	}
	return strings.Join(append(steps, c.say(key, path.Join(folder, file), "## "+c.in(asked.Title)+" "+mark)), " "), brief
}

func (b Block) withholds() bool {
	hidden := func(v Value) bool { return v.Tone == Hidden }
	return b.Prose != nil && b.Prose.Gaps != nil || b.Sentence != nil && hidden(*b.Sentence) ||
		slices.ContainsFunc(b.Facts, func(f Fact) bool { return hidden(f.Value) }) ||
		b.Table != nil && slices.ContainsFunc(b.Table.Rows, func(row []Value) bool { return slices.ContainsFunc(row, hidden) })
}
