package main

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// TestForgedSites changes the ledger of a copy of site/auditor, and mends every hash that would give that away.
func TestForgedSites(t *testing.T) {
	scripts := teamScripts("testdata/forgery")
	scripts.Cmds["forge"] = forge
	testscript.Run(t, scripts)
}

type forgery struct {
	*testscript.TestScript
	root     string
	manifest disclosure.Manifest
	ledgers  map[string]*disclosure.Ledger
}

// forge LEDGER KIND HOW [FIELD=TEXT…] makes ../forged, in which the ledger's last record of a kind is changed.
// HOW is edit, drop, from:LEDGER to bring in that ledger's instead, or the name of the key that signs the changed record.
// A field with no text is removed.
func forge(ts *testscript.TestScript, _ bool, args []string) {
	f := &forgery{TestScript: ts, root: ts.MkAbs("../forged"), ledgers: map[string]*disclosure.Ledger{}}
	ts.Check(cmp.Or(os.RemoveAll(f.root), os.CopyFS(f.root, os.DirFS(ts.MkAbs("../site/auditor")))))
	f.read(disclosure.ManifestPath, &f.manifest)
	for _, path := range f.manifest.Ledgers {
		f.ledgers[path] = new(disclosure.Ledger)
		f.read(path, f.ledgers[path])
	}
	l, i := f.last(args[0], args[1])
	switch how, other, _ := strings.Cut(args[2], ":"); how {
	case "drop":
		l.Records = slices.Delete(l.Records, i, i+1)
	case "from":
		theirs, j := f.last(other, args[1])
		l.Records, l.Heads = append(l.Records, theirs.Records[j]), append(l.Heads, theirs.Records[j].Digest)
	case "edit":
		f.set(&l.Records[i], args[3:])
	default:
		f.set(&l.Records[i], args[3:])
		f.sign(&l.Records[i], how)
	}
	f.publish()
}

func (f *forgery) read(path string, into any) {
	f.Check(json.Unmarshal([]byte(f.ReadFile(filepath.Join(f.root, path))), into))
}

func (f *forgery) write(path string, value any) {
	content, err := json.Marshal(value)
	f.Check(cmp.Or(err, os.WriteFile(filepath.Join(f.root, path), content, 0o600)))
	f.manifest.Files[path] = seal.Digest(seal.Sum(content))
}

func (f *forgery) last(prefix, kind string) (*disclosure.Ledger, int) {
	l := cmp.Or(f.ledgers[prefix+"/ledger.json"], f.ledgers[prefix+"--ledger.json"])
	for i, r := range slices.Backward(l.Records) {
		if r.Document.Get("format").Text() == "proofleaf/"+kind+"/v1" {
			return l, i
		}
	}
	f.Fatalf("%s has no %s", prefix, kind)
	return nil, 0
}

func (f *forgery) set(r *disclosure.Record, fields []string) {
	for _, field := range fields {
		key, text, _ := strings.Cut(field, "=")
		leaf := r.Document.Get(key)
		if leaf.Value = []byte(`"` + text + `"`); text == "" {
			r.Document.Fields = slices.DeleteFunc(r.Document.Fields, func(f seal.Field) bool { return f.Key == key })
		}
	}
	f.rewrite(r, strings.NewReplacer())
}

func (f *forgery) rewrite(r *disclosure.Record, replacer *strings.Replacer) {
	content := replacer.Replace(string(r.Document.AppendJSON(nil)))
	r.Document = new(seal.Node)
	f.Check(json.Unmarshal([]byte(content), r.Document))
}

// sign gives a changed record its new digest, and has the actors of all that name it sign again.
func (f *forgery) sign(r *disclosure.Record, signer string) {
	key, err := signature.ParsePrivateKey([]byte(f.ReadFile(filepath.Join(f.Getenv("K"), signer))))
	f.Check(err)
	old := r.Digest
	r.Digest = r.Document.Digest()
	r.Signatures, err = json.Marshal([]signature.Signature{key.Sign(record.PayloadType, []byte(r.Digest.String()))})
	f.Check(err)
	renamed := strings.NewReplacer(old.String(), r.Digest.String())
	for _, l := range f.ledgers {
		if i := slices.Index(l.Heads, old); i >= 0 {
			l.Heads[i] = r.Digest
		}
		for i := range l.Records {
			f.rewrite(&l.Records[i], renamed)
		}
	}
	for _, l := range f.ledgers {
		for i := range l.Records {
			if next := &l.Records[i]; next.Document.Digest() != next.Digest {
				f.sign(next, next.Document.Get("actor").Text())
			}
		}
	}
}

// publish writes the ledgers, with redactions and a manifest that agree with them.
func (f *forgery) publish() {
	var listed disclosure.Redactions
	f.read(disclosure.RedactionsPath, &listed)
	like, all := listed.Redactions[0], []disclosure.Redaction{}
	list := func(digest seal.Digest, tree *seal.Node) {
		tree.Walk(func(pointer string, n *seal.Node) {
			if like.Document, like.Pointer, like.Hash = digest, pointer, n.Hash(); n.Is(seal.Withheld) {
				all = append(all, like)
			}
		})
	}
	for _, path := range f.manifest.Disclosures {
		var d disclosure.Disclosure
		f.read(path, &d)
		list(d.Digest, d.Document)
	}
	for path, l := range f.ledgers {
		for _, r := range l.Records {
			list(r.Digest, r.Document)
		}
		f.write(path, l)
	}
	slices.SortFunc(all, disclosure.Redaction.Compare)
	listed.Redactions = slices.CompactFunc(all, func(a, b disclosure.Redaction) bool { return a.Compare(b) == 0 })
	f.write(disclosure.RedactionsPath, listed)
	f.write(disclosure.ManifestPath, f.manifest)
}
