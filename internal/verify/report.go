package verify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// A Report is what verification found in one root. All of its text may be a stranger's.
type Report struct {
	Integrity Verdict // the files, digests and redactions agree
	Publisher Verdict // who signed the manifest
	History   Verdict // each ledger is whole
	Approvals Verdict // each release had the approvals that its policy asked for

	Manifest     *disclosure.Manifest // nil if it cannot be read
	ManifestJSON []byte               // the bytes that a publisher signs
	Signature    []byte               // manifest.dsse.json as it was found, or nil
	Revisions    []*Revision          // the documents of the disclosures, in the manifest's order
	Ledgers      []*Ledger
}

// Limits on a report.
const (
	maxProblems = 1000
	maxText     = 2048
)

// A Status is the outcome of one verdict.
type Status uint8

const (
	NotChecked Status = iota
	Unauthenticated
	Passed
	Failed
)

func (s Status) String() string {
	return [...]string{"not checked", "consistent, not authenticated", "passed", "FAILED"}[s]
}

// A Verdict answers one question about a root.
type Verdict struct {
	Status   Status
	Detail   string    // what was checked, or why nothing was
	Problems []Problem // the first that were found
	Omitted  int       // how many more there were
}

// A Problem is one reason for a failure.
type Problem struct {
	File    string
	Pointer string // the place within the sealed document, where that is known
	Message string
}

func (p Problem) String() string {
	if p.Pointer == "" {
		return p.File + ": " + p.Message
	}
	return p.File + ": " + p.Pointer + ": " + p.Message
}

// Fail records a problem.
func (v *Verdict) Fail(file, pointer, format string, args ...any) {
	v.Status, v.Detail = Failed, ""
	if v.isFull() {
		v.Omitted++
		return
	}
	v.Problems = append(v.Problems, Problem{clip(file), clip(pointer), clip(fmt.Sprintf(format, args...))})
}

func (v *Verdict) isFull() bool { return len(v.Problems) == maxProblems }

// clip cuts a text that is longer than any that a build writes.
func clip(s string) string {
	if len(s) > maxText {
		return strings.ToValidUTF8(s[:maxText], "") + "…"
	}
	return s
}

// Conclude sets the outcome, unless a problem was found.
func (v *Verdict) Conclude(status Status, detail string) {
	if v.Status != Failed {
		v.Status, v.Detail = status, detail
	}
}

func (v *Verdict) sort() {
	slices.SortStableFunc(v.Problems, func(a, b Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), strings.Compare(a.Pointer, b.Pointer))
	})
}

// OK reports whether the root is intact, and no verdict failed.
func (r *Report) OK() bool {
	return r.Integrity.Status == Passed && !slices.Contains([]Status{r.Publisher.Status, r.History.Status, r.Approvals.Status}, Failed)
}

// A Document is a sealed document as a root discloses it.
type Document struct {
	File   string
	Digest seal.Digest // as the file states it
	Tree   *seal.Node
}

// Intact reports whether the document has the digest that its file states.
func (d *Document) Intact() bool { return d.Tree.Digest() == d.Digest }

// Name returns the sealed name.
func (d *Document) Name() string { return d.text("name") }

// Format returns the sealed format, such as proofleaf/skill/v1.
func (d *Document) Format() string { return d.text("format") }

// text returns a field that holds a name, a word or a digest. One too long for that equals no other, and is not copied each time.
func (d *Document) text(key string) string {
	leaf := d.Tree.Get(key)
	if leaf != nil && len(leaf.Value) > maxText {
		return "a text too long to show, with the hash " + leaf.Hash().String()
	}
	return leaf.Text()
}

// A Revision is a disclosed document, with what the sealed records say of it.
type Revision struct {
	Document
	Releases []Release // none for a draft or a working tree; several if one content was released more than once
}

// A Ledger is the history of one package.
type Ledger struct {
	File    string
	Heads   []seal.Digest
	Records []*Record
}

// A Record is an entry of a ledger.
type Record struct {
	Document
	Parents    []seal.Digest
	Signatures []signature.Signature // that nothing has verified yet
}

func (r *Report) documents() (all []*Document) {
	for _, revision := range r.Revisions {
		all = append(all, &revision.Document)
	}
	for _, ledger := range r.Ledgers {
		for _, record := range ledger.Records {
			all = append(all, &record.Document)
		}
	}
	return all
}

// Expect fails the root unless a digest that the reader got elsewhere is that of one of its sealed documents, or of its manifest.
func (r *Report) Expect(want seal.Digest) {
	found := slices.ContainsFunc(r.documents(), func(d *Document) bool { return d.Tree.Digest() == want })
	if !found && r.Manifest != nil && want != seal.Digest(seal.Sum(r.ManifestJSON)) {
		r.Integrity.Fail(disclosure.ManifestPath, "", "nothing in this site has the digest %s", want)
		r.Publisher.withdraw()
		r.Approvals.withdraw()
	}
}

// withdraw takes back "consistent", which cannot be said of a root that failed.
func (v *Verdict) withdraw() {
	if v.Status == Unauthenticated {
		*v = Verdict{}
	}
}
