package view

import "github.com/proofleaf/proofleaf/internal/seal"

// A Pack is what a site that is handed over as one file says of itself.
type Pack struct {
	Recipient string // empty if none is named
	Purpose   string
	Partial   bool // one package was chosen, whether or not there are others
	Revealed  []Reveal
}

// The files that only a pack has.
const (
	StartPage       = "START-HERE.html"
	CoverageTable   = "tables/coverage.csv"
	EvidenceTable   = "tables/evidence.csv"
	RedactionsTable = "tables/redactions.csv"
)

// A Reveal is a node that a site shows, although its audience does not see it.
type Reveal struct {
	Document seal.Digest
	Pointer  string
}

// String returns the form that a command line takes: the digest, then the pointer.
func (r Reveal) String() string { return r.Document.String() + r.Pointer }
