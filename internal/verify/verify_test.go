package verify

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/proofleaf/proofleaf/internal/attestation"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type changes map[string]*string

type vectors struct {
	Trust  signature.PublicKey
	Intact changes
	Broken []struct {
		Name, Fails, File, Pointer string
		Changes                    changes
	}
}

func readVectors(t testing.TB) vectors { return vectorsIn(t, "roots.json") }

func vectorsIn(t testing.TB, file string) (v vectors) {
	if err := json.Unmarshal(must(os.ReadFile("../../testdata/vectors/"+file)), &v); err != nil || len(v.Broken) == 0 {
		t.Fatalf("no vectors: %v", err)
	}
	return v
}

func (v vectors) root(edits changes) fstest.MapFS {
	root := fstest.MapFS{}
	for _, files := range []changes{v.Intact, edits} {
		for path, content := range files {
			if delete(root, path); content != nil {
				root[path] = &fstest.MapFile{Data: []byte(*content)}
			}
		}
	}
	return root
}

func wantProblem(t *testing.T, r *Report, want string) {
	t.Helper()
	if got := fmt.Sprint(r.Integrity.Problems); r.OK() || r.Publisher.Status != NotChecked || !strings.Contains(got, want) {
		t.Errorf("got %s, want %q", got, want)
	}
}

func TestIntactVector(t *testing.T) {
	r := Ordinary.Site(readVectors(t).root(nil))
	got := fmt.Sprint(r.OK(), r.Integrity, r.Publisher, r.History, r.Approvals, r.Revisions[0].Name(), r.Revisions[0].Releases)
	const want = "true {passed 5 files, 4 sealed documents, 2 redactions [] 0} {consistent, not authenticated the site is not signed [] 0} " +
		"{passed 3 records in 1 ledger [] 0} {not checked who acted, or with which key, is withheld from this audience [] 0}tides[{1.0.0 deprecated false}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestBrokenVectors(t *testing.T) {
	all := readVectors(t)
	for _, v := range all.Broken {
		r := Ordinary.Site(all.root(v.Changes))
		verdict := map[string]Verdict{"integrity": r.Integrity, "history": r.History}[v.Fails]
		if r.OK() || !slices.ContainsFunc(verdict.Problems, func(p Problem) bool { return p.File == v.File && p.Pointer == v.Pointer }) {
			t.Errorf("%s: got %v, want a problem with %s %s", v.Name, verdict, v.File, v.Pointer)
		}
	}
}

func TestSignedVectors(t *testing.T) {
	all := vectorsIn(t, "ledger.json")
	verdicts := func(edits changes) map[string]Verdict {
		r := Ordinary.Site(all.root(edits))
		r.Trust([]signature.PublicKey{all.Trust})
		return map[string]Verdict{"integrity": r.Integrity, "history": r.History, "publisher": r.Publisher, "approvals": r.Approvals}
	}
	for name, verdict := range verdicts(nil) {
		if verdict.Status != Passed {
			t.Errorf("the intact root's %s: %v", name, verdict)
		}
	}
	for _, v := range all.Broken {
		for name, verdict := range verdicts(v.Changes) {
			if (verdict.Status == Failed) != (name == v.Fails) || name == v.Fails && verdict.Problems[0].File != v.File {
				t.Errorf("%s: %s is %v", v.Name, name, verdict)
			}
		}
	}
}

func TestEveryFileIsNamed(t *testing.T) {
	all := readVectors(t)
	for path, content := range all.Intact {
		wantProblem(t, Ordinary.Site(all.root(changes{path: nil})), path+": is")
		wantProblem(t, Ordinary.Site(all.root(changes{path + ".bak": content})), path+".bak: is not in the manifest")
		wantProblem(t, Ordinary.Site(all.root(changes{path: new(*content + "x")})), path+": ")
	}
	crlf := strings.ReplaceAll(*all.Intact["index.html"], "\n", "\r\n")
	wantProblem(t, Ordinary.Site(all.root(changes{"index.html": &crlf})), "index.html: was changed, but only in its line endings")
}

func TestMalformedManifests(t *testing.T) {
	all := readVectors(t)
	zero := `"sha256:` + strings.Repeat("0", 64) + `",`
	for _, c := range []struct{ from, to, want string }{
		{`{`, `{"files":{},`, `repeats the key "/files"`},
		{`"files"`, `"FILES":{},"files"`, `unknown key "/FILES"`},
		{`"files":{`, `"files":{"index.html":` + zero, `repeats the key "/files/index.html"`},
		{`"files":{`, `"files":{"INDEX.html":` + zero, "differ only by case"},
		{`"files":{`, `"files":{"/x":` + zero, "cannot be a listed file"},
		{`"files":{`, `"files":{"a\\..\\..\\x":` + zero, "cannot be a listed file"},
		{`"files":{`, `"files":{"manifest.json":` + zero, "cannot be a listed file"},
		{`"files":{`, `"files":{"x":"md5:00",`, `malformed at "/files/x"`},
		{`["d.json"]`, `["../d.json"]`, "does not list"},
		{`["d.json"]`, `["d.json","d.json"]`, "twice"},
		{`["l.json"]`, `["l.json","index.html"]`, "index.html: is not valid JSON"},
		{`["l.json"]`, `null`, `has no "ledgers"`},
		{`["l.json"]`, `7`, "wrong type"},
		{`manifest/v1"`, `manifest/v2","new":1`, `has the format "proofleaf/manifest/v2"`},
		{`auditor`, "audit\xffr", "not valid JSON"},
	} {
		wantProblem(t, Ordinary.Site(all.root(changes{"manifest.json": new(strings.Replace(*all.Intact["manifest.json"], c.from, c.to, 1))})), c.want)
	}
}

// A trap is a root with one file that behaves otherwise when it is opened.
type trap struct {
	fstest.MapFS
	path string
	open func(fs.File) fs.File
}

func (t trap) Open(path string) (fs.File, error) {
	f, err := t.MapFS.Open(path)
	if path == t.path {
		f = t.open(f)
	}
	return f, err
}

func TestOnlyRegularFilesAreOpened(t *testing.T) {
	all := readVectors(t)
	for _, mode := range []fs.FileMode{fs.ModeSymlink, fs.ModeNamedPipe, fs.ModeDevice, fs.ModeSocket} {
		for _, path := range []string{"index.html", "d.json", "manifest.json", "manifest.dsse.json"} {
			root := all.root(nil)
			root[path] = &fstest.MapFile{Mode: mode, Data: []byte("l.json")}
			wantProblem(t, Ordinary.Site(trap{root, path, func(f fs.File) fs.File {
				t.Errorf("%s was opened as %v", path, mode)
				return f
			}}), path+": is a link, a pipe or a device")
		}
	}
}

type endless struct{ fs.File }

func (endless) Read(b []byte) (int, error) { return len(b), nil }

func TestLimits(t *testing.T) {
	all := readVectors(t)
	wantProblem(t, Ordinary.Site(trap{all.root(nil), "d.json", func(f fs.File) fs.File { return endless{f} }}), "d.json: is larger than the limit of 32 MiB")
	wantProblem(t, Ordinary.Site(all.root(changes{strings.Repeat("a/", 100) + "x": new("")})), "folders deep")
	wantProblem(t, Ordinary.Site(all.root(changes{"d.json": new(strings.Repeat("{},", maxMarks))})), "add --large")
	wantProblem(t, Large.Site(all.root(changes{"d.json": new(strings.Repeat("{},", maxMarks))})), "is not valid JSON")
}

func TestZip(t *testing.T) {
	all := readVectors(t)
	pack := func(extra ...string) *Report {
		var b bytes.Buffer
		w := zip.NewWriter(&b)
		for _, path := range extra {
			must(w.Create(path))
		}
		for path, content := range all.Intact {
			must(must(w.Create(path)).Write([]byte(*content)))
		}
		must(0, w.Close())
		return Ordinary.Site(must(zip.NewReader(bytes.NewReader(b.Bytes()), int64(b.Len()))))
	}
	if r := pack(); !r.OK() {
		t.Errorf("got %v", r.Integrity)
	}
	wantProblem(t, pack("index.html"), "duplicate entries")
}

func TestAnotherRootLocatesAnEdit(t *testing.T) {
	all := readVectors(t)
	edited := strings.Replace(*all.Intact["d.json"], "forecast", "hindcast", 1)
	site := fstest.MapFS{".gitignore": {}, "notes.txt": {}}
	for name, root := range map[string]fstest.MapFS{"auditor": all.root(changes{"d.json": &edited}), "owner": all.root(nil)} {
		for path, f := range root {
			site[name+"/"+path] = f
		}
	}
	roots, others := FindRoots(site)
	if got := fmt.Sprint(roots, others); got != "[auditor owner] [notes.txt]" {
		t.Fatalf("found %s", got)
	}
	wantProblem(t, Ordinary.Within(site, "auditor"), "d.json: /tools/0/name: was edited after sealing")
	wantProblem(t, Ordinary.Within(site, "owner"), `made for "auditor", but its folder is named "owner"`)
}

func TestSignatureMustBeOfThisManifest(t *testing.T) {
	all := readVectors(t)
	sign := func(manifest string) string {
		return string(attestation.Manifest(must(signature.Generate()), "auditor", []byte(manifest)).JSON())
	}
	for envelope, want := range map[string]Status{sign(*all.Intact["manifest.json"]): Unauthenticated, sign("another"): Failed, "{": Failed, "": Failed} {
		if r := Ordinary.Site(all.root(changes{"manifest.dsse.json": &envelope})); r.Publisher.Status != want || r.OK() == (want == Failed) {
			t.Errorf("%q: got %v, want %v", envelope, r.Publisher, want)
		}
	}
}

func TestExpect(t *testing.T) {
	r := Ordinary.Site(readVectors(t).root(nil))
	for _, digest := range []seal.Digest{r.Revisions[0].Digest, r.Ledgers[0].Heads[0], seal.Digest(seal.Sum(r.ManifestJSON))} {
		if r.Expect(digest); !r.OK() {
			t.Fatalf("got %v", r.Integrity)
		}
	}
	r.Expect(r.Manifest.Policy)
	wantProblem(t, r, "nothing in this site has the digest")
}

func TestWithheldTransitionIsNotOverlooked(t *testing.T) {
	c := read(source{readVectors(t).root(nil), &tally{scale: Ordinary}})
	transition := c.Ledgers[0].Records[2]
	transition.Tree = transition.Tree.MapChildren(func(key string, child *seal.Node) *seal.Node {
		if key == "state" {
			return child.Withhold()
		}
		return child
	})
	c.readReleases()
	if got := c.Revisions[0].Releases; !slices.Equal(got, []Release{{"1.0.0", "released", true}}) {
		t.Errorf("got %v", got)
	}
}

func TestTextInPieces(t *testing.T) {
	parts := rapid.SampledFrom([]string{"a", "é", "潮", "🌊", "é", "潮", "🌊", "\x00", "\xf0\x9f", "\x80"})
	rapid.Check(t, func(t *rapid.T) {
		content := []byte(strings.Join(rapid.SliceOfN(parts, 0, 5).Draw(t, "parts"), ""))
		var check textCheck
		for piece := range slices.Chunk(content, rapid.IntRange(1, 6).Draw(t, "size")) {
			check.take(piece)
		}
		if check.isText() != text.Is(content) {
			t.Fatalf("%q is taken for text: %v", content, check.isText())
		}
	})
}
