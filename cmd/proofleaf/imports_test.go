package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const internal = "github.com/proofleaf/proofleaf/internal/"

// TestEmittersSeeOnlyTheView keeps unredacted documents out of reach of every package that takes a View.
// A new package is held to this unless it is listed as one that works on sources.
func TestEmittersSeeOnlyTheView(t *testing.T) {
	sources := []string{"document", "workspace", "load", "ledger", "disclose", "agentfile"}
	makeViews := []string{"disclose", "build", "cli"}
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}|{{join .Deps " "}}`, internal+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	var emitters []string
	for line := range strings.Lines(strings.ReplaceAll(string(out), internal, "")) {
		direct, all, _ := strings.Cut(line, "|")
		name, imports, deps := strings.Fields(direct)[0], strings.Fields(direct), strings.Fields(all)
		if !slices.Contains(imports, "view") || slices.Contains(makeViews, name) {
			continue
		}
		emitters = append(emitters, name)
		for _, source := range sources {
			if slices.Contains(deps, source) {
				t.Errorf("%s takes a View, yet depends on %s", name, source)
			}
		}
	}
	if !slices.Contains(emitters, "render") || !slices.Contains(emitters, "disclosure") {
		t.Errorf("the emitters found are %v", emitters)
	}
}
