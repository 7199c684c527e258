package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/proofleaf/proofleaf/internal/bom/bomtest"
)

func TestCosign(t *testing.T) {
	requirePrograms(t, "cosign")
	testscript.Run(t, teamScripts("testdata/cosign"))
}

func TestBills(t *testing.T) {
	scripts := teamScripts("testdata/bills")
	scripts.Cmds["cyclonedx"] = func(ts *testscript.TestScript, _ bool, files []string) {
		for _, file := range files {
			ts.Check(bomtest.Validate([]byte(ts.ReadFile(file))))
		}
	}
	testscript.Run(t, scripts)
}
