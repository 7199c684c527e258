package verify

import (
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A Release is a version that a sealed record binds to a digest, and its state by the records since.
type Release struct {
	Version string
	State   view.State
	InDoubt bool // the ledger withholds a transition, which may be of this release
}

func (c *checker) readReleases() {
	releases := map[string][]Release{}
	for _, ledger := range c.Ledgers {
		states, inDoubt := ledger.transitions()
		for _, r := range ledger.intact("proofleaf/release/v1") {
			id := releaseOf(r)
			if id.version == "" {
				continue
			}
			state, ok := states[id]
			if states[releaseID{revision: id.revision}] == view.Withdrawn {
				state = view.Withdrawn
			} else if !ok {
				state = view.Released
			}
			releases[id.revision] = append(releases[id.revision], Release{id.version, state, inDoubt && state != view.Withdrawn})
		}
	}
	for _, r := range c.Revisions {
		r.Releases = releases[r.Tree.Digest().String()]
	}
}

type releaseID struct{ revision, version string }

func releaseOf(record *seal.Node) releaseID {
	return releaseID{record.Get("revision").Text(), record.Get("version").Text()}
}

// transitions needs no order among the records, since a withdrawal is final, and holds for every version of its digest.
func (l *Ledger) transitions() (states map[releaseID]view.State, inDoubt bool) {
	states = map[releaseID]view.State{}
	for _, r := range l.intact("proofleaf/transition/v1") {
		id, state := releaseOf(r), view.State(r.Get("state").Text())
		if id.revision == "" || id.version == "" || state == "" {
			inDoubt = true
		} else if state == view.Withdrawn {
			states[releaseID{revision: id.revision}] = state
		} else {
			states[id] = state
		}
	}
	return states, inDoubt
}

func (l *Ledger) intact(format string) (trees []*seal.Node) {
	for _, r := range l.Records {
		if r.Intact() && r.Format() == format {
			trees = append(trees, r.Tree)
		}
	}
	return trees
}
