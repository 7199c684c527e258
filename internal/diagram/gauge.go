package diagram

import "github.com/proofleaf/proofleaf/internal/view"

// Gauge draws a metric's value against the range that passes, or nothing if the audience sees no threshold.
// The same figures stand beside it as text, so it is hidden from screen readers.
func Gauge(metric view.Node, stale bool) string {
	least, hasLeast := metric.Get("min").Number()
	most, hasMost := metric.Get("max").Number()
	value, measured := metric.Get("value").Number()
	if !hasLeast && !hasMost {
		return ""
	}
	low, high := min(0, least, most, value), max(1, least, most, value)
	if high > 1 { // not a rate, so the scale has no end of its own
		high *= 1.2
	}
	at := func(v float64) float64 { return 3 + 94*(v-low)/(high-low) }
	var c canvas
	from, to := low, high
	if hasLeast {
		from = least
	}
	if hasMost {
		to = most
	}
	c.add(`<svg class="diagram gauge" width="100%%" height="24" aria-hidden="true"><line class="scale" x1="3%%" x2="97%%" y1="12" y2="12"/>`)
	c.add(`<line class="passing" x1="%.1f%%" x2="%.1f%%" y1="12" y2="12"/>`, at(from), at(max(from, to)))
	for _, name := range []string{"min", "max"} {
		if bound, ok := metric.Get(name).Number(); ok {
			c.add(`<line class="bound" x1="%.1f%%" x2="%.1[1]f%%" y1="1" y2="23"/>`, at(bound))
		}
	}
	if measured {
		c.add(`<svg x="%.1f%%" y="12" overflow="visible">%s</svg>`, at(value), reading(value >= from && value <= to, stale))
	}
	return c.String() + "</svg>"
}

func reading(met, stale bool) string {
	switch {
	case !met:
		return `<path class="reading missed" d="M-5-5L5 5M5-5L-5 5"/>`
	case stale:
		return `<circle class="reading stale" r="5"/>`
	}
	return `<circle class="reading" r="6"/>`
}
