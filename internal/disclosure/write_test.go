package disclosure_test

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/verify"
	"github.com/proofleaf/proofleaf/internal/view"
)

type memory struct {
	sync.Mutex
	root    fstest.MapFS
	digests map[string]seal.Digest
}

func (m *memory) Write(path string, content []byte) error {
	m.Lock()
	defer m.Unlock()
	if m.root[path] != nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	m.root[path], m.digests[path] = &fstest.MapFile{Data: content}, seal.Digest(seal.Sum(content))
	return nil
}

func write(t *testing.T, packages ...*view.Package) *verify.Report {
	t.Helper()
	out := &memory{root: fstest.MapFS{}, digests: map[string]seal.Digest{}}
	asOf := time.Date(2030, 1, 1, 1, 0, 0, 5, time.FixedZone("", 3600))
	manifest, err := disclosure.Write(&view.Site{Audience: "auditor", AsOf: asOf, Policy: seal.Digest{1}, Packages: packages}, out)
	if err != nil {
		t.Fatal(err)
	}
	out.root[disclosure.ManifestPath] = &fstest.MapFile{Data: manifest.JSON(out.digests)}
	report := verify.Ordinary.Site(out.root)
	if !report.OK() {
		t.Fatalf("%v %v", report.Integrity, report.History)
	}
	return report
}

// document returns a document with a text, a picture and a withheld text, whose bytes are carelessly left in its set.
func document(name string) *view.Document {
	d := &view.Document{Blobs: blob.Set{}}
	var fields []seal.Field
	for key, value := range map[string]any{"format": "example/v1", "name": name, "parents": []string{}} {
		leaf, _ := seal.NewValue(value)
		fields = append(fields, seal.Field{Key: key, Node: leaf})
	}
	for key, content := range map[string]string{"text": "shared by all", "picture": "\x89PNG\x00", "hidden": "not for auditors"} {
		b := blob.New([]byte(content))
		d.Blobs[b.Hash] = b
		fields = append(fields, seal.Field{Key: key, Node: seal.NewBlob(b.Hash)})
	}
	whole := seal.NewFields(fields...)
	seal.Seal(whole, seal.Salt{})
	d.Tree = whole.MapChildren(func(key string, child *seal.Node) *seal.Node {
		if key == "hidden" {
			return child.Withhold()
		}
		return child
	})
	d.Redactions = []view.Redaction{{Pointer: "/hidden", Hash: whole.Get("hidden").Hash(), Reason: audience.TradeSecret, VisibleTo: audience.Owner}}
	return d
}

func agent(slug string, d, documentation *view.Document, records ...*view.Record) *view.Package {
	p := &view.Package{Kind: view.Agent, Slug: slug, Records: records}
	p.Revisions = []*view.Revision{{Document: d, Package: p, Documentation: documentation}}
	for _, r := range records {
		p.Heads = append(p.Heads, r.Digest())
	}
	return p
}

func TestEmptySite(t *testing.T) {
	const want = `"as_of":"2030-01-01T00:00:00Z"`
	if got := string(write(t).ManifestJSON); !strings.Contains(got, want) || !strings.Contains(got, `"disclosures":[],"ledgers":[]`) {
		t.Errorf("got %s", got)
	}
}

func TestEachPartIsWrittenOnce(t *testing.T) {
	const signatures = `[{"keyid":"k","sig":"c2ln"}]`
	r := write(t,
		agent("a", document("twin"), document("prose")),
		agent("b", document("twin"), document("edition"),
			&view.Record{Document: document("edition"), Signatures: []byte(signatures)}, &view.Record{Document: document("unsigned")}))
	got := fmt.Sprintf("%s %s %s %s", r.Manifest.Disclosures, r.Manifest.Ledgers, r.Integrity.Detail, r.Ledgers[0].Records[0].Signatures)
	want := "[agents/a/disclosure.json agents/a/documentation.json agents/b/disclosure.json] [agents/b/ledger.json] " +
		"7 files, 5 sealed documents, 4 redactions [{k c2ln}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
