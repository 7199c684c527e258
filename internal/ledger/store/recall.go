package store

import (
	"bytes"

	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Recall is a withdrawal that takes a revision out of service, though it may stand in another package's history.
type Recall struct {
	*record.Transition
	Path  string // of the package that was withdrawn
	Bound bool   // the revision binds what was withdrawn, and is not that itself
}

// Recalls knows withdrawn content under any path and any salt.
type Recalls struct {
	store     *Store
	documents map[string]*document.Document // by digest; nil for one that is not kept
	contents  map[string]seal.Hash          // by digest
	withdrawn map[seal.Hash]Recall          // by content
}

// Recalls returns those of a ledger. unstored are documents that a revision may bind, and that the store may lack.
func (s *Store) Recalls(l *ledger.Ledger, unstored ...*document.Document) *Recalls {
	r := &Recalls{s, map[string]*document.Document{}, map[string]seal.Hash{}, map[seal.Hash]Recall{}}
	for _, d := range unstored {
		r.documents[d.Digest().String()] = d
	}
	for _, c := range l.Packages() {
		for _, t := range c.Withdrawals {
			r.withdrawn[r.content(t.Revision.String())] = Recall{Transition: t, Path: c.Path}
		}
	}
	return r
}

// Of returns the withdrawal of a revision's content, or of any that it binds, or nil.
func (r *Recalls) Of(revision seal.Digest) *Recall {
	if len(r.withdrawn) == 0 {
		return nil
	}
	return r.of(revision.String())
}

func (r *Recalls) of(digest string) *Recall {
	if recall, ok := r.withdrawn[r.content(digest)]; ok {
		return &recall
	}
	for _, bound := range document.Bindings(r.document(digest)) {
		if recall := r.of(bound); recall != nil {
			recall.Bound = true
			return recall
		}
	}
	return nil
}

// content hashes a revision without its salts, or those of what it binds. One that is not kept has only its digest.
func (r *Recalls) content(digest string) seal.Hash {
	if hash, ok := r.contents[digest]; ok {
		return hash
	}
	d, plain := r.document(digest), []byte(digest)
	if d != nil {
		plain = d.Root.Plain()
	}
	for _, bound := range document.Bindings(d) {
		plain = bytes.ReplaceAll(plain, []byte(bound), []byte(r.content(bound).String()))
	}
	r.contents[digest] = seal.Sum(plain)
	return r.contents[digest]
}

func (r *Recalls) document(digest string) *document.Document {
	if _, known := r.documents[digest]; !known {
		parsed, _ := seal.ParseDigest(digest)             // what is no digest names no object
		r.documents[digest], _ = r.store.Revision(parsed) // whatever needs it whole reports that it is not
	}
	return r.documents[digest]
}
