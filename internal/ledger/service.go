package ledger

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Disabled returns a test of whether an incident took a revision, or its whole package, out of service, and no binding has
// brought it back. Once a package has been in production, other environments do not count.
func (c *Chain) Disabled(rules *authority.Rules) func(revision seal.Digest) bool {
	windows := slices.DeleteFunc(slices.Clone(c.Windows), func(w *Window) bool { return !rules.IsProduction(w.Environment) })
	if len(windows) == 0 {
		windows = c.Windows
	}
	whole, own := c.endedByIncident(windows), map[seal.Digest][]*Window{}
	for _, w := range windows {
		own[w.Revision] = append(own[w.Revision], w)
	}
	return func(revision seal.Digest) bool { return whole || c.endedByIncident(own[revision]) }
}

// endedByIncident reports whether all windows are closed, and the last of them by a disabling or a rollback.
func (c *Chain) endedByIncident(windows []*Window) bool {
	if len(windows) == 0 || slices.ContainsFunc(windows, func(w *Window) bool { return w.ClosedBy == nil }) {
		return false
	}
	closed := func(w *Window) int { return w.closed.index }
	last := slices.MaxFunc(windows, func(a, b *Window) int { return closed(a) - closed(b) })
	b, ok := last.ClosedBy.(*record.Binding)
	return ok && b.Action != record.Bind
}
