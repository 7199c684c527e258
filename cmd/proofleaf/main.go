// Proofleaf turns AI agent configurations and skill folders into one static site per audience,
// with redaction that a reader can verify.
package main

import (
	"os"
	"runtime/debug"

	"github.com/proofleaf/proofleaf/internal/cli"
)

func main() {
	// A run is short, so memory is traded for time, within a soft limit.
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(800 << 20)
	}
	os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr))
}
