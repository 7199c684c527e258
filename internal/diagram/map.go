package diagram

import (
	"slices"
	"strconv"
)

const (
	gap    = 8
	inset  = 12 // from a box's edge to its text
	margin = 1  // so that no stroke is cut off
)

// A column is where the boxes of one depth stand.
type column struct{ x, width int }

type mapper struct {
	canvas
	say     Say
	columns [3]column
	stacked bool // what a box holds stands below it, not beside it
}

// Map draws an agent's reach: from left to right on a wide screen, and as an outline on a narrow one.
func Map(agent Box, say Say) string {
	across := mapper{say: say, columns: [3]column{{margin, 160}, {196, 170}, {424, wide - 424 - margin}}}
	down := mapper{say: say, columns: [3]column{{margin, narrow - 2*margin}, {24, narrow - 24 - margin}, {72, narrow - 72 - margin}}, stacked: true}
	label := say("map.label", agent.Name)
	agent = folded(agent, say)
	return across.svg(wide, wide, across.tree(agent, 0, margin)+margin, label) + down.svg(narrow, narrow, down.tree(agent, 0, margin)+margin, label)
}

// roomy is the most boxes that a map draws one by one.
const roomy = 12

// folded keeps a large map in sight: tools that are alike share a box, unless their risk is high or critical.
func folded(agent Box, say Say) Box {
	boxes := 0
	for _, g := range agent.Within {
		boxes += len(g.Within)
	}
	if boxes <= roomy {
		return agent
	}
	agent.Within = slices.Clone(agent.Within)
	for i, g := range agent.Within {
		agent.Within[i].Within = fold(g.Within, say)
	}
	return agent
}

func fold(boxes []Box, say Say) (kept []Box) {
	var counts []int
	for _, b := range boxes {
		i := slices.IndexFunc(kept, func(k Box) bool { return k.Risk == b.Risk && k.Note == b.Note && k.Gate == b.Gate })
		if i < 0 || b.Risk == "" || b.Risk == "high" || b.Risk == "critical" {
			kept, counts = append(kept, b), append(counts, 1)
			continue
		}
		kept[i].Name += ", " + b.Name
		counts[i]++
	}
	for i, n := range counts {
		if n > 1 {
			kept[i].Note = say("map.several", strconv.Itoa(n)) + " · " + kept[i].Note
		}
	}
	return kept
}

// tree draws a box and all within it from a height down, and returns where it ends.
func (m *mapper) tree(b Box, depth, top int) (bottom int) {
	const port = 17 // from a box's top to where its lines meet it
	own := m.columns[depth]
	bottom = top + m.box(b, own, top)
	if len(b.Within) == 0 {
		return bottom
	}
	next := m.columns[depth+1]
	y, trunk, from := top, own.x+own.width+14, top+port
	if m.stacked {
		y, trunk, from = bottom+gap, own.x+11, bottom
	} else {
		m.add(`<path class="edge" d="M%d %dH%d"/>`, own.x+own.width, from, trunk)
	}
	for _, inner := range b.Within {
		m.add(`<path class="edge" d="M%d %dV%dH%d"/>`, trunk, from, y+port, next.x)
		if from = y + port; inner.Gate != "" {
			m.add(`<g class="gate" transform="translate(%d %d)"><circle r="11"/><path d="M0-6.5a3 3 0 1 0 0 6a3 3 0 1 0 0-6M-5.5 6a5.5 5.5 0 0 1 11 0z"/></g>`, (trunk+next.x)/2, from)
		}
		end := m.tree(inner, depth+1, y)
		y, bottom = end+gap, max(bottom, end)
		if depth == 0 {
			y += gap
		}
	}
	return bottom
}

// box draws one box, and returns its height.
func (m *mapper) box(b Box, at column, top int) int {
	level := slices.Index(risks, b.Risk) + 1
	x, across, note := at.x+inset, at.width-2*inset, b.Note
	if b.Withheld != nil {
		x, across, note = x+gap, across-gap, m.say("field.withheld")
	}
	if level > 0 {
		across -= 28
	}
	if b.Gate != "" {
		note += " · " + b.Gate
	}
	names, notes := wrap(b.Name, across, nameCell, 3), wrap(note, across, noteCell, 3)
	height := (len(names)+len(notes))*line + 16
	m.add(`<g class="box %s">`, b.class)
	m.rect("frame", at.x, top, at.width, height)
	for i, s := range append(names, notes...) {
		class := "name"
		if i >= len(names) {
			class = "note"
		}
		m.text(class, x, top+21+i*line, s)
	}
	for y := top + 10; b.Withheld != nil && y < top+height-2; y += 5 {
		m.add(`<path class="hatch" d="M%d %dl8-6"/>`, at.x+3, y)
	}
	m.meter(level, at.x+at.width-inset-22, top+23)
	m.add("</g>")
	return height
}

// meter fills as many of four rising bars as the risk is high.
func (m *mapper) meter(level, x, base int) {
	for i := 0; level > 0 && i < len(risks); i++ {
		class := "step"
		if i < level {
			class += " on"
		}
		m.add(`<rect class="%s" x="%d" y="%d" width="4" height="%d"/>`, class, x+6*i, base-4-3*i, 4+3*i)
	}
}
