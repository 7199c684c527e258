package history

import (
	"slices"
	"strings"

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

// Production reports whether a window's environment is named as production usually is. It only decides what is told first.
func (w *Window) Production() bool { return strings.HasPrefix(w.Text("environment"), "prod") }

// Leaps returns, for each environment where a version replaced one older than the release that it follows, that older window.
func (h *History) Leaps(r *view.Revision) (leaps []*Window) {
	before := h.Release(h.Follows(r))
	for _, e := range h.Bindings(r.Version) {
		for _, w := range e.Ended {
			older := h.Release(w.Text("version"))
			if before != nil && older != nil && older.Index < before.Index && !slices.ContainsFunc(leaps, func(known *Window) bool {
				return known.Text("environment") == w.Text("environment") && known.Text("version") == w.Text("version")
			}) {
				leaps = append(leaps, w)
			}
		}
	}
	return leaps
}

// InForce returns the windows that are open, newest first. The list is shared.
func (h *History) InForce() []*Window { return h.inForce }

// Bindings returns those that name a version, oldest first. The list is shared.
func (h *History) Bindings(version string) []*Event { return h.all("bindings of version", version) }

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
				w.End, e.Ended = e, append(e.Ended, w)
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
	slices.Reverse(open)
	h.inForce = open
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
func (h *History) Approvals(w *Window) []*Event {
	if named := w.Get("approvals"); named.Status() != view.Missing {
		return h.Named(named)
	}
	return slices.DeleteFunc(h.ApprovalsOf(h.Release(w.Text("version"))), func(a *Event) bool {
		scope, rejection := a.Get("environments"), h.Retraction(a)
		covers := scope.Status() == view.Empty || slices.Contains(scope.Strings(), w.Text("environment"))
		return !covers || a.Index > w.Index || rejection != nil && rejection.Index < w.Index
	})
}

// ApprovalsOf returns every approval of what a release published, with those that came later for more environments.
func (h *History) ApprovalsOf(release *Event) []*Event {
	return slices.DeleteFunc(slices.Clone(h.all("decisions", release.Text("proposal"))), func(a *Event) bool { return a.Text("decision") != "approved" })
}

// Retraction returns the later rejection by which its maker took an approval back, or nil.
func (h *History) Retraction(approval *Event) *Event {
	for _, e := range h.all("decisions", approval.Text("proposal")) {
		if e.Index >= approval.Index && e.Text("decision") == "rejected" && e.Text("actor") == approval.Text("actor") && e.Get("actor").Shown() {
			return e
		}
	}
	return nil
}
