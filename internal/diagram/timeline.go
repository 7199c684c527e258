package diagram

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// mostSteps is how many of the newest steps a timeline draws.
const mostSteps = 40

const (
	headRoom  = 44 // for the names of the lanes
	stepRoom  = 42
	dateRoom  = 80
	markRoom  = 92 // for the releases
	trackRoom = 62 // at the least
)

// A Timeline runs down from today, with a lane for releases and one for each environment. Its steps are evenly spaced,
// since a rollback follows its rollout within minutes, and releases are months apart.
type Timeline struct {
	Steps   []*history.Event // newest first
	Earlier int              // how many more there are
	Partial bool             // it draws a rollout to a share of the traffic
	rows    map[*history.Event]int
	lanes   map[string][][]*history.Window // for each environment, tracks of windows that do not overlap
}

// NewTimeline lays out the releases and rollouts that the audience sees.
func NewTimeline(h *history.History) *Timeline {
	t := &Timeline{rows: map[*history.Event]int{}, lanes: map[string][][]*history.Window{}}
	for _, e := range slices.Backward(h.Events) {
		switch {
		case !isStep(e):
		case len(t.Steps) == mostSteps:
			t.Earlier++
		default:
			t.Steps = append(t.Steps, e)
			t.rows[e] = len(t.Steps)
		}
	}
	for _, w := range h.Windows {
		if w.End == nil || t.rows[w.End] > 0 {
			t.place(w)
			t.Partial = t.Partial || w.Partial()
		}
	}
	return t
}

func isStep(e *history.Event) bool {
	if e.Kind() == "binding" {
		return e.Text("environment") != "" && e.Text("action") != ""
	}
	return e.Text("version") != "" && (e.Kind() == "release" || e.Kind() == "transition" && e.Text("state") != "")
}

func (t *Timeline) place(w *history.Window) {
	tracks := t.lanes[w.Text("environment")]
	i := slices.IndexFunc(tracks, func(track []*history.Window) bool {
		end := track[len(track)-1].End
		return end != nil && end.Index <= w.Index
	})
	if i < 0 {
		i, tracks = len(tracks), append(tracks, nil)
	}
	tracks[i] = append(tracks[i], w)
	t.lanes[w.Text("environment")] = tracks
}

// SVG draws the timeline.
func (t *Timeline) SVG(say Say) string { return t.draw(wide, say) + t.draw(narrow, say) }

func rule(row int) int { return headRoom + row*stepRoom }

func (t *Timeline) draw(layout int, say Say) string {
	tracks := 0
	for _, lane := range t.lanes {
		tracks += len(lane)
	}
	dates, marks := dateRoom, max(markRoom, 24+int(noteCell*float64(utf8.RuneCountInString(say("state.withdrawn")))))
	if layout == wide {
		dates, marks = dates+24, marks+60
	}
	track := min(max((layout-dates-marks)/max(tracks, 1), trackRoom), 190)
	across := max(layout, dates+marks+tracks*track)
	var c canvas
	c.text("head", dates, headRoom-10, say("timeline.releases"))
	c.text("date", 0, rule(0)+4, say("timeline.now"))
	c.add(`<path class="grid now" d="M%d %dH%d"/><path class="edge" d="M%d %[2]dV%[5]d"/>`, dates-6, rule(0), across, dates+6, rule(len(t.Steps)))
	above := ""
	for _, e := range t.Steps {
		if at := history.Time(e.Get("at")); !at.IsZero() && at.UTC().Format(time.DateOnly) != above {
			above = at.UTC().Format(time.DateOnly)
			c.text("date", 0, rule(t.rows[e])+4, above)
		}
		t.step(&c, e, dates, across, say)
	}
	x := dates + marks
	for _, environment := range slices.Sorted(maps.Keys(t.lanes)) {
		t.lane(&c, environment, x, track, say)
		x += len(t.lanes[environment]) * track
	}
	return c.svg(layout, across, rule(len(t.Steps))+26, say("timeline.label"))
}

func (t *Timeline) step(c *canvas, e *history.Event, x, across int, say Say) {
	y := rule(t.rows[e])
	c.add(`<path class="grid" d="M%d %dH%d"/>`, x-6, y, across)
	if e.Kind() == "binding" {
		return
	}
	state, shape := string(view.Released), "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"
	switch e.Text("state") {
	case "deprecated":
		state, shape = "deprecated", "m-7-5h14l-7 12z"
	case "withdrawn":
		state, shape = "withdrawn", "m-5-5h10v10h-10z"
	}
	c.add(`<g class="mark %s"><path d="M%d %d%s"/>`, state, x+6, y, shape)
	c.text("name", x+18, y-4, wrap(e.Text("version"), markRoom-18, nameCell, 1)[0])
	c.text("note", x+18, y+13, say("state."+state))
	c.add("</g>")
}

func (t *Timeline) lane(c *canvas, environment string, x, track int, say Say) {
	tracks := t.lanes[environment]
	names := wrap(environment, len(tracks)*track, noteCell, 2)
	for i, name := range names {
		c.text("head", x+3, headRoom-10-(len(names)-1-i)*14, name)
	}
	for i, windows := range tracks {
		for _, w := range windows {
			t.bar(c, w, x+i*track+3, track-6, say)
		}
	}
}

// bar draws a window from the step that opened it up to the one that closed it. Its label is at its start.
func (t *Timeline) bar(c *canvas, w *history.Window, x, across int, say Say) {
	top, bottom := rule(t.rows[w.End])+1, rule(t.rows[w.Event])-1
	if t.rows[w.Event] == 0 {
		bottom = rule(len(t.Steps)) + stepRoom // it began before the drawing does
	}
	classes, note := []string{"box", "window"}, ""
	if w.End == nil {
		classes = append(classes, "open")
	}
	if w.Partial() {
		classes, note = append(classes, "partial"), say("timeline.share", string(w.Get("traffic").JSON()))
	} else if w.Text("action") == "rollback" {
		note = say("timeline.restored")
	}
	c.add(`<g class="%s">`, strings.Join(classes, " "))
	c.rect("frame", x, top, across, bottom-top)
	base := min(bottom, rule(len(t.Steps))+26) - 7
	for _, s := range wrap(note, across-6, noteCell-1, 1) {
		c.text("note", x+5, base, s)
		base -= 15
	}
	c.text("name", x+5, base, wrap(cmp.Or(w.Text("version"), say("field.withheld")), across-6, nameCell-.4, 1)[0])
	c.add("</g>")
}
