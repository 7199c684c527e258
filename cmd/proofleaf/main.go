// Proofleaf turns AI agent configurations and skill folders into one static site per audience,
// with redaction that a reader can verify.
package main

import (
	"os"

	"github.com/proofleaf/proofleaf/internal/cli"
)

func main() {
	tuneHeap()
	os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr))
}
