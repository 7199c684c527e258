package render

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// sealed seals YAML by a schema, and withholds the nodes at some pointers as trade secrets for auditors.
func sealed(t testing.TB, name, source string, files map[string][]byte, withhold ...string) *view.Document {
	t.Helper()
	v, found := data.ParseYAML(finding.Top("test.yaml"), []byte(source))
	if found.Failed() {
		t.Fatal(found.Err())
	}
	d, found := document.Seal(schema.Get(name), v, files, seal.Salt{1})
	if found.Failed() {
		t.Fatal(found.Err())
	}
	out := &view.Document{Schema: d.Schema, Blobs: d.Blobs}
	var redact func(pointer string, n *seal.Node) *seal.Node
	redact = func(pointer string, n *seal.Node) *seal.Node {
		if !slices.Contains(withhold, pointer) {
			return n.MapChildren(func(step string, child *seal.Node) *seal.Node { return redact(pointer+"/"+step, child) })
		}
		summary := d.Schema.Root.At(pointer).Title
		if n.Is(seal.Blob) && !strings.HasSuffix(pointer, "/content") && !strings.HasSuffix(pointer, "/text") {
			summary = "Frost thresholds"
		}
		out.Redactions = append(out.Redactions, view.Redaction{Pointer: pointer, Hash: n.Hash(), Reason: audience.TradeSecret, Summary: summary, VisibleTo: audience.Auditor})
		return n.Withhold()
	}
	out.Tree = redact("", d.Root)
	slices.SortFunc(out.Redactions, func(a, b view.Redaction) int { return strings.Compare(a.Pointer, b.Pointer) })
	return out
}

func packaged(kind view.Kind, documents ...*view.Document) *view.Package {
	name := documents[0].Get("name").Text()
	p := &view.Package{Kind: kind, Name: name, Slug: view.Slugs{}.Take(name)}
	for _, d := range documents {
		p.Revisions = append(p.Revisions, &view.Revision{Document: d, Package: p, State: view.Draft})
	}
	return p
}

func agent(t testing.TB, source string, withhold ...string) *view.Package {
	t.Helper()
	return packaged(view.Agent, sealed(t, "configuration", "format: proofleaf/configuration/v1\n"+source, nil, withhold...))
}

// skill takes paths and contents in turn.
func skill(t testing.TB, name string, files []string, withhold ...string) *view.Package {
	t.Helper()
	contents, list := map[string][]byte{}, []map[string]string{}
	for pair := range slices.Chunk(files, 2) {
		contents[pair[0]], list = []byte(pair[1]), append(list, map[string]string{"path": pair[0], "content": pair[0]})
	}
	source, _ := json.Marshal(map[string]any{"format": "proofleaf/skill/v1", "name": name, "description": "About " + name, "files": list})
	return packaged(view.Skill, sealed(t, "skill", string(source), contents, withhold...))
}

func siteFor(rung audience.Rung, packages ...*view.Package) *view.Site {
	return &view.Site{Title: "Orchard", Audience: rung.String(), Rung: rung, AsOf: time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC), Packages: packages}
}

// written is an Output in memory.
type written struct {
	sync.Mutex
	t     testing.TB
	files map[string][]byte
}

func (w *written) Write(path string, content []byte) error {
	w.Lock()
	defer w.Unlock()
	if w.files[path] != nil {
		w.t.Errorf("%s is written twice", path)
	}
	if i := bytes.Index(content, []byte("⟦")); i >= 0 {
		w.t.Errorf("%s lacks the message %.40s", path, content[i:])
	}
	w.files[path] = bytes.Clone(content)
	return nil
}

func tryBuild(t testing.TB, site *view.Site, overrides fs.FS) (*written, error) {
	theme, err := LoadTheme(overrides)
	if err != nil {
		return nil, err
	}
	w := &written{t: t, files: map[string][]byte{}}
	return w, Site(site, theme, new(prose.Cache), w)
}

func build(t testing.TB, site *view.Site) *written {
	t.Helper()
	w, err := tryBuild(t, site, nil)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// A dom is a parsed page.
type dom struct {
	t    testing.TB
	path string
	root *html.Node
}

func (w *written) open(path string) dom {
	w.t.Helper()
	if w.files[path] == nil {
		w.t.Fatalf("there is no %s", path)
	}
	root, err := html.Parse(bytes.NewReader(w.files[path]))
	if err != nil {
		w.t.Fatal(err)
	}
	d := dom{w.t, path, root}
	if ids := slices.Sorted(slices.Values(d.all("[id] @id"))); len(slices.Compact(slices.Clone(ids))) != len(ids) {
		w.t.Errorf("%s repeats an id: %q", path, ids)
	}
	return d
}

// all returns the text of each element that a selector matches or, after " @", one of its attributes.
func (d dom) all(query string) (found []string) {
	selector, attribute, _ := strings.Cut(query, " @")
	for _, n := range cascadia.MustCompile(selector).MatchAll(d.root) {
		var b strings.Builder
		for child := range n.Descendants() {
			if child.Type == html.TextNode && attribute == "" {
				b.WriteString(child.Data)
			}
		}
		if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == attribute }); i >= 0 {
			b.WriteString(n.Attr[i].Val)
		}
		found = append(found, strings.Join(strings.Fields(b.String()), " "))
	}
	return found
}

// want checks all that a query finds. With no values, it must find nothing.
func (d dom) want(query string, values ...string) {
	d.t.Helper()
	if got := d.all(query); !slices.Equal(got, values) {
		d.t.Errorf("%s: %s\n got %q\nwant %q", d.path, query, got, values)
	}
}
