package disclosure

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Write stores a site's disclosures, ledgers, blobs and redactions. It returns the manifest without its files,
// which are known only when every other emitter is done.
func Write(site *view.Site, out view.Output) (*Manifest, error) {
	w := writer{out: out, blobs: map[seal.Hash]bool{}, redactions: []Redaction{}, manifest: Manifest{
		Header:      Header{ManifestFormat, site.Audience},
		AsOf:        site.AsOf.UTC().Truncate(time.Second),
		Policy:      site.Policy,
		Disclosures: []string{},
		Ledgers:     []string{},
	}}
	for _, p := range site.Packages {
		w.addPackage(p)
	}
	w.jobs = append(w.jobs, w.writeRedactions)
	return &w.manifest, parallel.Try(len(w.jobs), func(i int) error { return w.jobs[i]() })
}

// A writer first plans the files of a root, one job each.
type writer struct {
	out        view.Output
	manifest   Manifest
	blobs      map[seal.Hash]bool
	redactions []Redaction
	jobs       []func() error
}

func (w *writer) header(format string) Header { return Header{format, w.manifest.Audience} }

func (w *writer) addPackage(p *view.Package) {
	recorded := make(map[seal.Digest]bool, len(p.Records))
	for _, r := range p.Records {
		recorded[r.Digest()] = true
	}
	for _, r := range p.Revisions {
		w.addDisclosure(r.Disclosure(), r.Document)
		if r.Documentation != nil && !recorded[r.Documentation.Digest()] {
			w.addDisclosure(r.DocumentationDisclosure(), r.Documentation)
		}
	}
	if len(p.Records) > 0 {
		w.addLedger(p)
	}
}

func (w *writer) addDisclosure(path string, d *view.Document) {
	w.manifest.Disclosures = append(w.manifest.Disclosures, path)
	w.jobs = append(w.jobs, func() error {
		return w.out.Write(path, Disclosure{w.header(DisclosureFormat), d.Digest(), d.Tree}.json())
	})
	w.addParts(d)
}

func (w *writer) addLedger(p *view.Package) {
	ledger := Ledger{Header: w.header(LedgerFormat), Heads: append([]seal.Digest{}, p.Heads...)}
	for _, r := range p.Records {
		ledger.Records = append(ledger.Records, Record{r.Digest(), r.Tree, r.Signatures})
		w.addParts(r.Document)
	}
	w.manifest.Ledgers = append(w.manifest.Ledgers, p.Ledger())
	w.jobs = append(w.jobs, func() error { return w.out.Write(p.Ledger(), ledger.json()) })
}

// addParts plans what a document keeps outside its own file.
func (w *writer) addParts(d *view.Document) {
	digest := d.Digest()
	for _, r := range d.Redactions {
		w.redactions = append(w.redactions, Redaction{digest, r})
	}
	w.addBlobs(d, d.Tree)
}

// addBlobs goes by the tree, so that no bytes are served unless a disclosed node names them.
func (w *writer) addBlobs(d *view.Document, n *seal.Node) {
	for _, f := range n.Fields {
		w.addBlobs(d, f.Node)
	}
	for _, item := range n.Items {
		w.addBlobs(d, item)
	}
	if n.Kind != seal.Blob || w.blobs[n.Blob] {
		return
	}
	w.blobs[n.Blob] = true
	w.jobs = append(w.jobs, func() error {
		content, err := d.Blobs.Bytes(n.Blob)
		if err != nil {
			return fmt.Errorf("%s: %w", d.Tree.Get("name").Text(), err)
		}
		at, err := view.BlobPath(d.Blobs[n.Blob])
		if err != nil {
			return err
		}
		return w.out.Write(at, content)
	})
}

func (w *writer) writeRedactions() error {
	slices.SortStableFunc(w.redactions, Redaction.Compare)
	// Two packages with the same content have the same digest.
	list := slices.CompactFunc(w.redactions, func(a, b Redaction) bool { return a.Compare(b) == 0 })
	return w.out.Write(RedactionsPath, encode(Redactions{w.header(RedactionsFormat), list}))
}

// Compare orders redactions by document, then pointer.
func (r Redaction) Compare(other Redaction) int {
	return cmp.Or(bytes.Compare(r.Document[:], other.Document[:]), strings.Compare(r.Pointer, other.Pointer))
}
