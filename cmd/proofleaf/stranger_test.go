//go:build linux && !race

package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// A parcel is the files of a root that no build made.
type parcel map[string]string

const strangeHeader = `{"format":"proofleaf/%s/v1","audience":"auditor",%s}`

var noDigest = seal.Digest{1}.String()

func quoted(v any) string {
	b, _ := json.Marshal(v) // strings, numbers and lists of them
	return string(b)
}

// listed adds the redactions and a manifest that matches. Files named d… are disclosures, and l… ledgers.
func (p parcel) listed() parcel {
	if p["redactions.json"] == "" {
		p["redactions.json"] = fmt.Sprintf(strangeHeader, "redactions", `"redactions":[]`)
	}
	files, kinds := map[string]seal.Digest{}, map[byte][]string{'d': {}, 'l': {}}
	for name, content := range p {
		files[name], kinds[name[0]] = seal.Digest(seal.Sum([]byte(content))), append(kinds[name[0]], name)
	}
	p["manifest.json"] = fmt.Sprintf(strangeHeader, "manifest",
		fmt.Sprintf(`"as_of":"2030-01-01T00:00:00Z","policy":%q,"disclosures":%s,"ledgers":%s,"files":%s`, noDigest, quoted(kinds['d']), quoted(kinds['l']), quoted(files)))
	return p
}

func (p parcel) with(name, content string) parcel {
	p[name] = content
	return p
}

func disclosing(copies int, tree string) parcel {
	p, content := parcel{}, fmt.Sprintf(strangeHeader, "disclosure", `"digest":"`+noDigest+`","document":`+tree)
	for i := range copies {
		p[fmt.Sprint("d", i, ".json")] = content
	}
	return p.listed()
}

func leafOf(value string) string {
	return `{"salt":"` + strings.Repeat("0", 32) + `","value":` + value + `}`
}

func repeated(n int, item string) string { return strings.Repeat(item+",", n-1) + item }

func numbered(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ",")
}

// A strangeLedger is one line of records, all by the same actor.
type strangeLedger struct {
	key     signature.PrivateKey
	records []string
	head    []seal.Digest
}

// add appends a record with the given keys and nodes, and returns its digest as a leaf.
func (l *strangeLedger) add(kind string, fields ...string) string {
	tree := fmt.Sprintf(`{"fields":{"format":%s,"name":%[2]s,"actor":%[2]s,"parents":%s`, leafOf(`"proofleaf/`+kind+`/v1"`), leafOf(`"a"`), leafOf(quoted(l.head)))
	for pair := range slices.Chunk(fields, 2) {
		tree += fmt.Sprintf(",%q:%s", pair[0], pair[1])
	}
	var n seal.Node
	if err := n.UnmarshalJSON([]byte(tree + "}}")); err != nil {
		panic(err)
	}
	l.head = []seal.Digest{n.Digest()}
	signed := l.key.Sign(record.PayloadType, []byte(n.Digest().String()))
	l.records = append(l.records, fmt.Sprintf(`{"digest":%q,"document":%s}},"signatures":[{"sig":%q}]}`, n.Digest(), tree, signed.Sig))
	return leafOf(quoted(n.Digest()))
}

// ledgerOf starts a ledger with a policy in which the actor has so many keys, of which the last signs.
func ledgerOf(keys int, fill func(l *strangeLedger, policy string)) parcel {
	l, public := &strangeLedger{head: []seal.Digest{}}, []string{}
	for range keys {
		l.key, _ = signature.Generate() // it never fails
		public = append(public, l.key.Public().String())
	}
	principal := fmt.Sprintf(`{"items":[{"fields":{"id":%s,"keys":%s,"rights":%s}}]}`, leafOf(`"a"`), leafOf(quoted(public)), leafOf(`["propose","approve","publish","administer"]`))
	fill(l, l.add("policy", "principals", principal, "approvals_needed", leafOf("1"), "status", leafOf(`"enacted"`)))
	return parcel{"l.json": fmt.Sprintf(strangeHeader, "ledger", `"heads":`+quoted(l.head)+`,"records":[`+strings.Join(l.records, ",")+"]")}.listed()
}

var parcels = []struct {
	name, want string
	make       func() parcel
}{
	{"empty names", "braces, brackets and commas", func() parcel {
		return parcel{"manifest.json": fmt.Sprintf(strangeHeader, "manifest", `"disclosures":[`+repeated(15<<20, `""`)+"]")}
	}},
	{"fewer empty names", "lists more than the limit", func() parcel {
		return parcel{"manifest.json": fmt.Sprintf(strangeHeader, "manifest", `"disclosures":[`+repeated(3_900_000, `""`)+"]")}
	}},
	{"empty redactions", `has no "document"`, func() parcel {
		return parcel{"redactions.json": fmt.Sprintf(strangeHeader, "redactions", `"redactions":[`+repeated(1_990_000, "{}")+"]")}.listed()
	}},
	{"nulls for redactions", `has no "document"`, func() parcel {
		return parcel{"redactions.json": fmt.Sprintf(strangeHeader, "redactions", `"redactions":[`+repeated(3_990_000, "null")+"]")}.listed()
	}},
	{"nulls for records", "record 1", func() parcel {
		return parcel{"l.json": fmt.Sprintf(strangeHeader, "ledger", `"records":[`+repeated(3_990_000, "null")+"]")}.listed()
	}},
	{"tiny nodes", "was edited", func() parcel { return disclosing(2, `{"items":[`+repeated(650_000, `{"items":[]}`)+"]}") }},
	{"unlisted cuts under a long key", "more", func() parcel {
		return disclosing(2, `{"fields":{"`+strings.Repeat("k", 240)+`":{"items":[`+repeated(380_000, `{"withheld":"`+noDigest[7:]+`"}`)+"]}}}")
	}},
	{"many keys in a value", "was edited", func() parcel { return disclosing(1, leafOf("{"+numbered(300_000, `"%06d":0`)+"}")) }},
	{"many fields", "more than 256 fields", func() parcel { return disclosing(1, `{"fields":{`+numbered(300_000, `"%d":{"items":[]}`)+"}}") }},
	{"a deep value", "nests deeper", func() parcel {
		return disclosing(1, leafOf(strings.Repeat(`{"b":0,"a":`, 9000)+quoted(strings.Repeat("x", 20<<20))+strings.Repeat("}", 9000)))
	}},
	{"many signatures", "more than 16 signatures", func() parcel {
		return parcel{}.listed().with("manifest.dsse.json", `{"payloadType":"a","payload":"","signatures":[`+repeated(9000, `{"sig":"`+strings.Repeat("A", 86)+`=="}`)+"]}")
	}},
	{"two payloads", "duplicate", func() parcel {
		return parcel{}.listed().with("manifest.dsse.json", `{"payloadType":"a","payload":"","payload":"AA=="}`)
	}},
	{"many keys for many records", "far more work", func() parcel {
		return ledgerOf(1000, func(l *strangeLedger, policy string) {
			for range 1000 {
				l.add("annotation", "policy", policy)
			}
		})
	}},
	{"many proposals for many releases", "far more work", func() parcel {
		return ledgerOf(1, func(l *strangeLedger, policy string) {
			proposal := ""
			for range 1000 {
				proposal = l.add("proposal", "policy", policy)
			}
			for range 1000 {
				l.add("edition", "policy", policy, "proposal", proposal)
			}
		})
	}},
	{"control characters", `\x1b[2J`, func() parcel {
		const text = "\x1b[2J\r\u009b\u202e\nintegrity: passed"
		p := disclosing(1, `{"fields":{"format":`+leafOf(quoted(text))+`,"name":`+leafOf(quoted(text))+`,`+quoted(text)+`:{"withheld":"`+noDigest[7:]+`"}}}`)
		return p.with("manifest.json", strings.NewReplacer(`"auditor"`, quoted(text), `"files":{`, `"files":{`+quoted(text)+":"+quoted(noDigest)+",").Replace(p["manifest.json"]))
	}},
}

// wantRefusal verifies something, and wants a plain failure within 1 GiB.
func (f folder) wantRefusal(name, want string) {
	f.Helper()
	cmd := f.command("proofleaf", "verify", name)
	out, _ := cmd.CombinedOutput()
	said, peak := string(out), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss>>10
	f.Logf("%d MiB, and %v of CPU", peak, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(said, want) || peak >= 1024 || len(said) > 1<<20 {
		f.Errorf("want %q, got %v with %d MiB:\n%.2000s", want, cmd.ProcessState, peak, said)
	}
	if strings.ContainsFunc(said, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) || strings.Count(said, "\nintegrity: ") > 1 {
		f.Errorf("the site wrote on the terminal: %.2000q", said)
	}
}

func TestStrangersPacks(t *testing.T) {
	for _, c := range parcels {
		t.Run(c.name, func(t *testing.T) {
			f, files := newFolder(t), c.make()
			file, err := os.Create(f.path("a.zip"))
			f.must(err)
			w := zip.NewWriter(file)
			for _, name := range slices.Sorted(maps.Keys(files)) {
				entry, err := w.CreateHeader(&zip.FileHeader{Name: name})
				f.must(err)
				_, err = io.WriteString(entry, files[name])
				f.must(err)
			}
			f.must(w.Close())
			f.must(file.Close())
			f.wantRefusal("a.zip", c.want)
		})
	}
}

func TestStrangersFolders(t *testing.T) {
	f := newFolder(t)
	for name, content := range (parcel{"link": "secret", "pipe": "", "folder/file": "secret"}).listed() {
		f.write("site/auditor/"+name, content)
	}
	f.write("outside/file", "secret")
	for name, replace := range map[string]func(string) error{
		"link":   func(path string) error { return os.Symlink(f.path("outside/file"), path) },
		"folder": func(path string) error { return os.Symlink(f.path("outside"), path) },
		"pipe":   func(path string) error { return syscall.Mkfifo(path, 0o600) },
	} {
		path := filepath.Join(f.path("site/auditor"), name)
		f.must(os.RemoveAll(path))
		f.must(replace(path))
		f.wantRefusal("site/auditor", name+": is a link, a pipe or a device")
	}
	f.write("site/auditor/\x1b[2J\xff", "")
	f.write("site/\x1b]0;title\a", "")
	f.wantRefusal("site", `\x1b]0;title\a`)
	for i := range 100 {
		f.write(fmt.Sprint("site/", i, "/manifest.json"), "")
	}
	f.wantRefusal("site", "more than 100 roots")
}
