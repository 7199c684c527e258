package history

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/view"
)

// A Window is the time for which one version ran in one environment.
type Window struct {
	*Event        // the binding that opened it
	End    *Event // the record that closed it, or nil
}

// Partial reports whether a binding is for only a share of the traffic.
func (e *Event) Partial() bool {
	share, ok := e.Get("traffic").Number()
	return ok && share < 100
}

// InForce returns the windows that are open.
func (h *History) InForce() []*Window {
	return slices.DeleteFunc(slices.Clone(h.Windows), func(w *Window) bool { return w.End != nil })
}

func (h *History) replayRollouts() {
	var open []*Window
	heads := map[string]bool{}
	for _, e := range h.Events {
		for _, parent := range e.Get("parents").Strings() {
			delete(heads, parent)
		}
		heads[e.Digest().String()] = true
		if e.Kind() != "binding" && e.Kind() != "transition" {
			continue
		}
		open = slices.DeleteFunc(open, func(w *Window) bool {
			if h.ends(e, w, len(heads) > 1) {
				w.End = e
			}
			return w.End != nil
		})
		switch action := e.Text("action"); {
		case e.Kind() != "binding":
		case action == "":
			h.Unsure = e.Get("action")
		case e.Text("environment") == "":
			h.Unsure = e.Get("environment")
		case action != "disable":
			w := &Window{Event: e}
			open, h.Windows = append(open, w), append(h.Windows, w)
		}
	}
}

// ends reports whether a record closes a window. A record names those that it knew of, but one made on a branch also
// closes what another branch opened in its place.
func (h *History) ends(e *Event, w *Window, branched bool) bool {
	closes := e.Get("closes")
	switch {
	case slices.Contains(closes.Strings(), w.Digest().String()):
		return true
	case e.Text("state") == "withdrawn" && e.Text("revision") != "" && e.Text("revision") == w.Text("revision"):
		return true
	case closes.Status() == view.Withheld:
		h.Unsure = closes
		return false
	case !branched || e.Text("environment") != w.Text("environment") || e.Partial() && !w.Partial():
		return false
	}
	for _, tenant := range []view.Node{e.Get("tenant"), w.Get("tenant")} {
		if tenant.Status() == view.Withheld {
			h.Unsure = tenant
			return false
		}
	}
	return e.Text("tenant") == w.Text("tenant") || e.Text("tenant") == "" && e.Text("action") == "disable"
}

// Approvals returns those that a window rests on. A rollback names none, and rests on those that stood for its target there.
func (h *History) Approvals(w *Window) (standing []*Event) {
	if named := w.Get("approvals"); named.Status() != view.Missing {
		return h.Named(named)
	}
	for _, a := range h.all("decisions", h.Release(w.Text("version")).Text("proposal")) {
		scope := a.Get("environments")
		switch {
		case a.Index > w.Index:
		case a.Text("decision") == "rejected":
			standing = slices.DeleteFunc(standing, func(b *Event) bool { return b.Text("actor") == a.Text("actor") })
		case a.Text("decision") == "approved" && (scope.Status() == view.Empty || slices.Contains(scope.Strings(), w.Text("environment"))):
			standing = append(standing, a)
		}
	}
	return standing
}
