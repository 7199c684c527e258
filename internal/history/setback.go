package history

// Setbacks returns the withdrawals, rollbacks, disablings, legal holds and notes that the audience reads, oldest first.
// It reports whether a withheld record may be one more. The list is shared.
func (h *History) Setbacks() (all []*Event, perhapsMore bool) {
	return h.all("setbacks", "all"), h.first("possible setbacks", "all") != nil
}

// setback returns the relation under which a record is filed for Setbacks, or "".
func setback(e *Event) string {
	var telling string
	switch e.Kind() {
	case "annotation":
		telling = e.Text("text")
	case "binding", "hold":
		if telling = e.Text("action"); telling == "bind" {
			return ""
		}
	case "transition":
		if telling = e.Text("state"); telling == "deprecated" {
			return ""
		}
	default:
		return ""
	}
	if telling == "" {
		return "possible setbacks"
	}
	return "setbacks"
}
