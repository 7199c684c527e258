package ledger

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Disabled reports whether an incident took a revision, or its whole package, out of service, and no binding has brought it back.
// Once a package has been in production, other environments do not count.
func (c *Chain) Disabled(revision seal.Digest, rules *authority.Rules) bool {
	windows := keep(c.Windows, func(w *Window) bool { return rules.IsProduction(w.Environment) })
	if len(windows) == 0 {
		windows = c.Windows
	}
	return c.endedByIncident(windows) || c.endedByIncident(keep(windows, func(w *Window) bool { return w.Revision == revision }))
}

// endedByIncident reports whether all windows are closed, and the last of them by a disabling or a rollback.
func (c *Chain) endedByIncident(windows []*Window) bool {
	if len(windows) == 0 || slices.ContainsFunc(windows, func(w *Window) bool { return w.ClosedBy == nil }) {
		return false
	}
	closed := func(w *Window) int { return c.ledger.entries[w.ClosedBy.Head().Digest()].index }
	last := slices.MaxFunc(windows, func(a, b *Window) int { return closed(a) - closed(b) })
	b, ok := last.ClosedBy.(*record.Binding)
	return ok && b.Action != record.Bind
}

func keep(windows []*Window, wanted func(*Window) bool) []*Window {
	return slices.DeleteFunc(slices.Clone(windows), func(w *Window) bool { return !wanted(w) })
}
