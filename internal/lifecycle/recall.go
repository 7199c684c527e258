package lifecycle

import (
	"fmt"

	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/ledger/store"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// recall returns the withdrawal that reaches a revision of the ledger or of the working tree, or nil.
// The guards see one chain and digests only, so they miss what is bound, was moved or has another salt.
func (r *Reader) recall(revision seal.Digest) *store.Recall {
	if r.recalls == nil {
		r.recalls = r.Store.Recalls(r.Ledger, r.documents()...)
	}
	return r.recalls.Of(revision)
}

// documents returns all that the working tree seals. It has been loaded.
func (r *Reader) documents() (all []*document.Document) {
	for _, p := range r.tree.Packages {
		for _, d := range []*document.Document{p.Document, p.Documentation} {
			if d != nil {
				all = append(all, d)
			}
		}
	}
	return all
}

// recalled returns the stop for putting a revision in service that is retired or recalled, or nil.
func (r *Reader) recalled(t Target, revision seal.Digest) *stop.Stop {
	recall := r.recall(revision)
	if retired := t.Now().Retired(revision); retired != nil || recall == nil {
		return retired
	}
	s := &stop.Stop{Reason: stop.ContextMismatch, Disposition: stop.Terminal, AnsweredBy: "proposal",
		Summary: "it has the content of a revision that has been withdrawn", FailedCondition: "neither the revision nor any that it binds is withdrawn",
		Unblock: fmt.Sprintf("it is the same as %s %s; mend it, and run `%s`", recall.Path, recall.Version, t.Command("propose"))}
	if recall.Bound {
		s.Summary = "it binds a revision that has been withdrawn"
		s.Unblock = fmt.Sprintf("it binds %s %s; use another release, or mend or unbind that and run `%s`", recall.Path, recall.Version, t.Command("propose"))
	}
	return s
}

// unproposable returns the stop for files that are withdrawn content, or nil. What binds such content stops at its release.
func (r *Reader) unproposable(t Target) *stop.Stop {
	if recall := r.recall(t.Source.Document.Digest()); recall == nil || recall.Bound {
		return nil
	}
	return r.recalled(t, t.Source.Document.Digest())
}

// rejecter returns who has a rejection standing against a release, or "".
func (r *Reader) rejecter(c *ledger.Chain, release *ledger.Release) string {
	if _, rejections := c.Now().Standing(release, r.Rules()); len(rejections) > 0 {
		return rejections[len(rejections)-1].Actor
	}
	return ""
}
