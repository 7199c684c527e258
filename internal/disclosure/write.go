package disclosure

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Write stores a site's disclosures, ledgers, blobs and redactions. It returns the manifest without its files,
// which are known only when every other emitter is done.
func Write(site *view.Site, out view.Output) (*Manifest, error) {
	w := writer{blobs: map[seal.Hash]bool{}, redacted: map[seal.Digest][]view.Redaction{}, manifest: Manifest{
		Header:      Header{ManifestFormat, site.Audience},
		AsOf:        site.AsOf.UTC().Truncate(time.Second),
		Policy:      site.Policy,
		Disclosures: []string{},
		Ledgers:     []string{},
	}}
	jobs := []func() error{func() error { return w.writeRedactions(out) }}
	for _, group := range site.Groups() {
		w.plan = new(plan)
		for _, p := range group {
			w.addPackage(p)
		}
		plan := w.plan
		jobs = append(jobs, func() error {
			_, err := site.Run("disclosures "+string(plan.blobs), group, out, plan.write)
			return err
		})
	}
	if site.Governance != nil {
		w.plan = new(plan)
		w.addLedger(GovernancePath, site.Governance)
		jobs = append(jobs, func() error { _, err := w.plan.write(site, out); return err })
	}
	return &w.manifest, parallel.Try(len(jobs), func(i int) error { return jobs[i]() })
}

// A writer first plans the files of a root.
type writer struct {
	manifest Manifest
	blobs    map[seal.Hash]bool
	redacted map[seal.Digest][]view.Redaction
	plan     *plan
}

// A plan is the files of one group of packages.
type plan struct {
	files []func(view.Output) error
	blobs []byte // the hashes of those that no earlier group has
}

func (p *plan) write(_ *view.Site, out view.Output) ([]byte, error) {
	for _, write := range p.files {
		if err := write(out); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func (w *writer) add(file func(view.Output) error) { w.plan.files = append(w.plan.files, file) }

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
		w.addLedger(p.Ledger(), p)
	}
}

func (w *writer) addDisclosure(path string, d *view.Document) {
	w.manifest.Disclosures = append(w.manifest.Disclosures, path)
	w.add(func(out view.Output) error {
		return out.Write(path, Disclosure{w.header(DisclosureFormat), d.Digest(), d.Tree}.json())
	})
	w.addParts(d)
}

func (w *writer) addLedger(path string, p *view.Package) {
	ledger := Ledger{Header: w.header(LedgerFormat), Heads: append([]seal.Digest{}, p.Heads...)}
	for _, r := range p.Records {
		ledger.Records = append(ledger.Records, Record{r.Digest(), r.Tree, r.Signatures})
		w.addParts(r.Document)
	}
	w.manifest.Ledgers = append(w.manifest.Ledgers, path)
	w.add(func(out view.Output) error { return out.Write(path, ledger.json()) })
}

// addParts plans what a document keeps outside its own file.
func (w *writer) addParts(d *view.Document) {
	if all := d.Redactions; len(all) > 0 {
		// Two packages with the same content have the same digest.
		if earlier := w.redacted[d.Digest()]; earlier != nil {
			all = slices.Concat(earlier, all)
			slices.SortFunc(all, func(a, b view.Redaction) int {
				return cmp.Or(cmp.Compare(a.Pointer, b.Pointer), cmp.Compare(a.VisibleTo, b.VisibleTo), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Summary, b.Summary))
			})
			all = slices.CompactFunc(all, func(a, b view.Redaction) bool { return a.Pointer == b.Pointer })
		}
		w.redacted[d.Digest()] = all
	}
	for hash := range d.Tree.Blobs { // by the tree, so that no bytes are served unless a disclosed node names them
		if !w.blobs[hash] {
			w.addBlob(d, hash)
		}
	}
}

func (w *writer) addBlob(d *view.Document, hash seal.Hash) {
	w.blobs[hash], w.plan.blobs = true, append(w.plan.blobs, hash[:]...)
	w.add(func(out view.Output) error {
		if err := writeBlob(d.Blobs, hash, out); err != nil {
			return fmt.Errorf("%s: %w", d.Tree.Get("name").Text(), err)
		}
		return nil
	})
}

func writeBlob(blobs blob.Set, hash seal.Hash, out view.Output) error {
	content, err := blobs.Bytes(hash)
	if err != nil {
		return err
	}
	at, err := view.BlobPath(blobs[hash])
	if err != nil {
		return err
	}
	return view.WriteHashed(out, at, content, hash)
}

// writeRedactions encodes one entry at a time, since a long history has hundreds of thousands.
func (w *writer) writeRedactions(out view.Output) error {
	const usualEntry = 280 // bytes
	count := 0
	for _, all := range w.redacted {
		count += len(all)
	}
	b := bytes.NewBuffer(slices.Grow(append(w.header(RedactionsFormat).open(), `"redactions":[`...), count*usualEntry))
	e, separator := encoder(b), ""
	for _, digest := range slices.SortedFunc(maps.Keys(w.redacted), func(a, b seal.Digest) int { return bytes.Compare(a[:], b[:]) }) {
		for _, r := range w.redacted[digest] {
			b.WriteString(separator)
			if err := e.Encode(&Redaction{digest, r}); err != nil {
				return err
			}
			b.Truncate(b.Len() - len("\n"))
			separator = ","
		}
	}
	b.WriteString("]}\n")
	return out.Write(RedactionsPath, b.Bytes())
}

// Compare orders redactions by document, then pointer.
func (r Redaction) Compare(other Redaction) int {
	if order := bytes.Compare(r.Document[:], other.Document[:]); order != 0 {
		return order
	}
	return strings.Compare(r.Pointer, other.Pointer)
}
