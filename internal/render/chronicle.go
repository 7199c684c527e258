package render

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// recorded returns the history of a package, or nil if it has no records.
func (s *site) recorded(p *view.Package) *history.History {
	if len(p.Records) == 0 {
		return nil
	}
	return history.Of(s.Site, p)
}

// A chronicle is a page that tells of a package's records.
type chronicle struct {
	*page
	*history.History
}

// publish draws the body first, since the table of contents stands before it.
func (c chronicle) publish(template, heading string, body func()) error {
	drawn := c.capture(body)
	return c.writeShared(template, func(slot string) bool {
		switch slot {
		case "title":
			c.text(heading)
		case "subject":
			c.text(title(c.page.Revision))
		case "body":
			c.raw(string(drawn))
		default:
			return false
		}
		return true
	})
}

func (c chronicle) section(id, key string) { c.raw(string(c.Heading(ownID(id), c.words.get(key)))) }

func (c chronicle) tag(class, key string) {
	c.element(` <span class="badge `+class+`">`, c.words.get(key), "</span>")
}

// fact appends a labelled row to a list of fields.
func (c chronicle) fact(class, label string, draw func()) {
	c.element(`<div class="`+class+`"><dt>`, label, "</dt><dd>")
	draw()
	c.raw("</dd></div>")
}

// telling leaves out fields that are missing or, as records seal them whether stated or not, empty.
func telling(nodes ...view.Node) []view.Node {
	return slices.DeleteFunc(nodes, func(n view.Node) bool { return n.Status() == view.Missing || n.Status() == view.Empty })
}

// word returns a field's text for use within a sentence.
func (c chronicle) word(n view.Node) string {
	if n.Status() == view.Withheld {
		return "[" + c.words.get("field.withheld") + "]"
	}
	return n.Text()
}

func (c chronicle) day(n view.Node) string {
	if t := history.Time(n); !t.IsZero() {
		return t.UTC().Format(time.DateOnly)
	}
	return c.word(n)
}

// who names the principal who signed a record, with what the audience sees of their name and role.
func (c chronicle) who(e *history.Event) string {
	about := slices.DeleteFunc([]string{e.Text("actor_name"), e.Text("actor_role")}, func(s string) bool { return s == "" })
	actor := cmp.Or(c.word(e.Get("actor")), c.words.get("history.stranger"))
	if len(about) == 0 {
		return actor
	}
	return actor + " (" + strings.Join(about, ", ") + ")"
}

// versionLink leads to a version's page, or to its tombstone.
func (c chronicle) versionLink(version string) {
	if r := c.History.Revision(version); r != nil || c.Disposition(c.Release(version)) != nil {
		c.link(c.Href(versionPage(c.Package, version)), version)
	} else {
		c.text(version)
	}
}

func versionPage(p *view.Package, version string) string {
	return (&view.Revision{Package: p, Version: version}).Page()
}

// approvers lists who gave some approvals. Where there are none, the field that names them says why.
func (c chronicle) approvers(approvals []*history.Event, field view.Node) {
	if len(approvals) == 0 {
		c.value(field)
	}
	for _, a := range approvals {
		c.raw(`<span class="approver">`)
		c.link(c.recordHref(a), c.who(a))
		c.element(` <small class="day">`, c.day(a.Get("at")), "</small>")
		if scope := a.Get("environments").Strings(); len(scope) > 0 {
			c.element(" <small>", c.words.get("history.only-for", strings.Join(scope, ", ")), "</small>")
		}
		if rejection := c.Retraction(a); rejection != nil {
			c.element(` <span class="badge tone-caution">`, c.words.get("history.retracted", c.day(rejection.Get("at"))), "</span>")
		}
		c.raw("</span> ")
	}
}

// A column of a table of records is left out if its field is withheld from all of them, or none has it.
type column struct {
	field, title string
	draw         func(*history.Event)
}

func (c chronicle) table(class string, rows []*history.Event, columns ...column) {
	columns = slices.DeleteFunc(columns, func(col column) bool {
		return !slices.ContainsFunc(rows, func(e *history.Event) bool { return e.Get(col.field).Shown() })
	})
	c.raw(`<table class="facts `, class, `"><thead><tr>`)
	for _, col := range columns {
		c.element("<th>", c.words.get(col.title), "</th>")
	}
	c.raw("</tr></thead><tbody>")
	for _, e := range rows {
		c.raw("<tr>")
		for i, col := range columns {
			if i > 0 {
				c.labelledCell(col.title)
			} else {
				c.raw("<td>")
			}
			col.draw(e)
			c.raw("</td>")
		}
	}
	c.raw("</table>")
}
