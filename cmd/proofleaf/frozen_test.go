package main

import (
	"archive/zip"
	"crypto/ed25519"
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/signature"
)

var freeze = flag.String("freeze", "", "have TestFrozen first add a fixture of this `name`, made by today's code")

const (
	frozenDir   = "../../testdata/frozen"
	frozenAgent = "ws/agents/triage/configuration.yaml"
)

// writeKnownKeys gives the team the keys of the test vectors, so that no fixture holds a private one. It returns the public halves.
func (f folder) writeKnownKeys() map[string]string {
	public := map[string]string{}
	for _, name := range team {
		seed := sha256.Sum256([]byte(name))
		der, err := x509.MarshalPKCS8PrivateKey(ed25519.NewKeyFromSeed(seed[:]))
		f.must(err)
		key, err := signature.ParsePrivateKey(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}))
		f.must(err)
		f.must(os.MkdirAll(f.path("keys"), 0o700))
		f.must(os.WriteFile(f.path("keys/"+name), key.PEM(), 0o600))
		public[name] = key.Public().String()
	}
	f.write("keys/ops.pub", public["ops"])
	return public
}

// signed reads "PRINCIPAL VERB ARGUMENT…".
func signed(line string) []string {
	words := strings.Fields(line)
	return append([]string{words[1], "-C", "ws", "--key", "keys/" + words[0]}, words[2:]...)
}

func (f folder) act(lines ...string) {
	f.Helper()
	for _, line := range lines {
		f.run("proofleaf", signed(line)...)
	}
}

// liveThroughEveryKind leaves a ledger with a record of each kind, and a pack of it.
func (f folder) liveThroughEveryKind() {
	var generated []string
	f.must(unpackTeam(f.dir, func(_, key string) { generated = append(generated, key) }))
	known := f.writeKnownKeys()
	for i, name := range team[:5] { // the last is no principal
		f.edit("ws/proofleaf.yaml", generated[i], known[name])
	}
	f.edit("ws/skills/tone/SKILL.md", "kind.", "kind.\n<!-- proofleaf:only regulator reason=\"security\" -->\nNever name the harbour.\n<!-- proofleaf:end -->")
	f.write("ws/skills/tone/mark.bin", "\x00\r\n\xff")
	f.write("report.xml", "<testsuite><testcase/></testsuite>")
	f.act("ada policy", "ada propose --all")
	if f.command("proofleaf", signed("ops release triage")...).Run() == nil {
		f.Fatal("a release with no approval did not stop")
	}
	f.act("ben approve --all", "ops release --all", "ops bind triage --env pilot")
	f.edit(frozenAgent, "by urgency", "by colour")
	f.act("ada propose triage")
	abandoned := strings.Fields(f.run("proofleaf", "digest", "ws"))[0]
	f.edit(frozenAgent, "by colour", "by date")
	f.edit(frozenAgent, "# more fields", "suites: [accuracy, {name: injection, kind: adversarial}]")
	f.act("ada propose triage", "ops evaluate triage --suite accuracy -- cp report.xml {result}",
		"ops evaluate triage --suite injection --covers prompt-injection -- cp report.xml {result}", "ben approve triage", "ops release triage",
		"ops bind triage --env pilot", "ops rollback triage --env pilot --incident INC-1", "ops deprecate triage@1.0.0 -m Old")
	f.edit("ws/agents/triage/instructions-for-use.md", "yourself", "twice")
	f.act("ada propose triage", "ben approve triage", "ops release triage", "ben annotate triage -m Noted", "ada hand-over triage --to cy",
		"dee hold tone --reference CASE-1 --authority Court")
	f.edit("ws/proofleaf.yaml", "retention: P1Y", "retention: P0D")
	f.act("ada policy", "ben approve --policy", "dee dispose triage -m Abandoned --digest "+abandoned)
	f.run("proofleaf", "pack", "ws", "--audience", "auditor", "--purpose", "A fixture", "--key", "keys/ops", "--out", "pack.zip")
}

func addFrozen(t *testing.T, dir string) {
	f := newFolder(t)
	f.liveThroughEveryKind()
	f.must(os.RemoveAll(f.path("ws/.proofleaf"))) // it names this machine's account
	files := treeOf(f, f.path("ws/ledger"))
	names := ""
	for name := range files {
		names += name + "\n"
	}
	for _, kind := range schema.Names() {
		if kind != "record" && schema.Get(kind).Root.Get("parents") != nil && !strings.Contains(names, "Z-"+kind+"-") {
			t.Fatalf("the ledger has no %s record", kind)
		}
	}
	f.must(os.Mkdir(dir, 0o777)) // which fails if it is there: what is frozen stays
	archive, err := os.Create(filepath.Join(dir, "workspace.zip"))
	f.must(err)
	w := zip.NewWriter(archive)
	f.must(w.AddFS(os.DirFS(f.path("ws"))))
	f.must(w.Close())
	f.must(archive.Close())
	f.must(os.WriteFile(filepath.Join(dir, "pack.zip"), []byte(f.read("pack.zip")), 0o666))
	f.must(os.WriteFile(filepath.Join(dir, "digests.txt"), []byte(f.run("proofleaf", "digest", "ws")), 0o666))
}

// wantVerified wants all four verdicts to pass for the auditor's site of a fixture, with each of its releases.
func (f folder) wantVerified(site, digests string) {
	f.Helper()
	said := f.run("proofleaf", "verify", site, "--trust", "keys/ops.pub")
	wanted := []string{"integrity: passed", "publisher: passed", "history: passed", "approvals: passed", `"triage" 1.0.0, deprecated`}
	for line := range strings.Lines(digests) {
		wanted = append(wanted, strings.Fields(line)[0])
	}
	for _, want := range wanted {
		if !strings.Contains(said, want) {
			f.Errorf("%s: want %q in\n%s", site, want, said)
		}
	}
}

// What an earlier release wrote must open, verify and go on. If this fails, mend the code and never the fixture.
func TestFrozen(t *testing.T) {
	if *freeze != "" {
		addFrozen(t, filepath.Join(frozenDir, *freeze))
	}
	archives, err := filepath.Glob(filepath.Join(frozenDir, "*", "workspace.zip"))
	if err != nil || archives == nil {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, name := range archives {
		t.Run(filepath.Base(filepath.Dir(name)), func(t *testing.T) {
			f := newFolder(t)
			archive, err := zip.OpenReader(name)
			f.must(err)
			defer func() { f.must(archive.Close()) }()
			f.must(os.CopyFS(f.path("ws"), archive))
			f.must(os.CopyFS(f.dir, os.DirFS(filepath.Dir(name))))
			f.writeKnownKeys()
			digests := f.read("digests.txt")
			if got := f.run("proofleaf", "digest", "ws"); got != digests {
				t.Errorf("the digests are\n%s\nand were\n%s", got, digests)
			}
			f.wantVerified("pack.zip", digests)
			f.run("proofleaf", "check", "ws", "--released")
			f.run("proofleaf", "verify", "--source", "ws", "--trust", "keys/ops.pub")

			f.edit(frozenAgent, "by date", "by size")
			f.write("report.xml", "<testsuite><testcase/></testsuite>")
			f.act("ada propose triage", "ops evaluate triage --suite accuracy -- cp report.xml {result}",
				"ops evaluate triage --suite injection --covers prompt-injection -- cp report.xml {result}", "cy approve triage", "ops release triage")
			f.run("proofleaf", "build", "ws", "--audience", "all", "--key", "keys/ops")
			f.run("proofleaf", "verify", "site", "--trust", "keys/ops.pub")
			f.wantVerified("site/auditor", digests+f.run("proofleaf", "digest", "ws"))
		})
	}
}
