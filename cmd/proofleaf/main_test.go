package main

import (
	"flag"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite golden files")

// testSalt makes digests the same in every run.
const testSalt = "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"

// TestMain puts this binary on PATH as proofleaf, so that every test here drives the real main.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"proofleaf": main})
}
