package verify

import (
	"os"
	"testing"
)

// BenchmarkSite verifies the root that PROOFLEAF_BENCH_ROOT names, or else the test vector.
func BenchmarkSite(b *testing.B) {
	root := Dir(os.Getenv("PROOFLEAF_BENCH_ROOT"))
	if os.Getenv("PROOFLEAF_BENCH_ROOT") == "" {
		root = readVectors(b).root(nil)
	}
	for b.Loop() {
		if r := Ordinary.Site(root); !r.OK() {
			b.Fatal(r.Integrity.Problems)
		}
	}
}
