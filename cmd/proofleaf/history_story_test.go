package main

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/proofleaf/proofleaf/internal/audience"
)

// storyFacts are the variables of testdata/history/story.txtar, with the lowest audience that may learn each.
var storyFacts = []struct {
	name        string
	lowest      audience.Rung
	usual, twin string
}{
	{"STEPS", audience.Deployer, "50", "7"},
	{"TOOL", audience.Deployer, "notify", "qnotifier"},
	{"RISK", audience.Deployer, "high", "medium"},
	{"WHY", audience.Auditor, "Claims asked for it.", "qwherefore"},
	{"REVIEWER", audience.Auditor, "ben", "cy"},
	{"STAGE", audience.Auditor, "staging", "qlaboratory"},
	{"SHARE", audience.Auditor, "10", "35"},
	{"REPORT", audience.Auditor, "most.xml", "all.xml"},
	{"RULE", audience.Auditor, "cost", "qprinciple and more"},
	{"PERSON", audience.Regulator, "Ada Quillfeather", "qsomebody"},
	{"TENANT", audience.Regulator, "harbourline", "qcustomer"},
	{"INCIDENT", audience.Regulator, "INC-2041", "qincident"},
	{"HIDDEN", audience.Regulator, "fraudscore", "qconcealed"},
	{"HIDDEN_RISK", audience.Regulator, "high", "low"},
	{"SECRET", audience.Regulator, "thrice", "qthreshold"},
	{"PRIVATE", audience.Owner, "curt", "qconfidence"},
	{"DRAFT", audience.Owner, "fairness", "qunreleased"},
}

// tellStory returns the folder of the story's sites, which differ from the usual in all that a reader may not see.
func tellStory(t *testing.T, reader audience.Rung) string {
	out, scripts := t.TempDir(), teamScripts("testdata/history")
	setup := scripts.Setup
	scripts.Setup = func(env *testscript.Env) error {
		env.Setenv("OUT", out)
		for _, fact := range storyFacts {
			if env.Setenv(fact.name, fact.usual); fact.lowest > reader {
				env.Setenv(fact.name, fact.twin)
			}
		}
		return setup(env)
	}
	scripts.Cmds["expand"] = func(ts *testscript.TestScript, _ bool, args []string) {
		ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(os.Expand(ts.ReadFile(args[0]), ts.Getenv)), 0o666))
	}
	if !t.Run("story", func(t *testing.T) { testscript.Run(t, scripts) }) {
		t.FailNow()
	}
	return out
}

var (
	storyStages = []string{"canary", "restored", "disposed"}
	opaque      = regexp.MustCompile(`"((SHA256:|ssh-ed25519 )?[\w+/-]{43,}=*|urn:uuid:[0-9a-f-]{36})"`)
)

// storySite returns what a reader gets at a stage, hashes, salts, keys, signatures and serial numbers aside.
func storySite(t *testing.T, out, stage string, reader audience.Rung) map[string]string {
	files := treeOf(t, filepath.Join(out, stage, reader.String()))
	for name, content := range files {
		if strings.HasSuffix(name, ".json") {
			files[name] = opaque.ReplaceAllString(content, `"OPAQUE"`)
		}
	}
	return withoutHashes(files)
}

// TestNoLeakFromHistory compares real ledgers that differ only in what one audience may not see.
func TestNoLeakFromHistory(t *testing.T) {
	usual := tellStory(t, audience.Owner)
	for reader := range audience.Owner {
		t.Run(reader.String(), func(t *testing.T) {
			twin, told := tellStory(t, reader), false
			for _, stage := range storyStages {
				if err := difference(storySite(t, usual, stage, reader), storySite(t, twin, stage, reader)); err != nil {
					t.Errorf("%s: %v", stage, err)
				}
				told = told || difference(storySite(t, usual, stage, reader+1), storySite(t, twin, stage, reader+1)) != nil
			}
			if !told {
				t.Error("the next audience sees no difference either")
			}
		})
	}
}

// TestBrowserHistory audits what the example lacks: diffs of text, stale and failed evidence, and an open proposal.
func TestBrowserHistory(t *testing.T) {
	files := treeOf(t, filepath.Join(tellStory(t, audience.Owner), "restored", "auditor"))
	wanted, dir := regexp.MustCompile(`^assets/|^agents/.*/(history|records|changes|1\.0\.0/index)\.html$`), t.TempDir()
	maps.DeleteFunc(files, func(name, _ string) bool { return !wanted.MatchString(name) })
	writeTree(t, filepath.Join(dir, "auditor"), files)
	auditEveryKind(t, dir)
}
