package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// BenchmarkGrowth builds inputs that invite quadratic work, at two sizes. The time for each item should be alike in both.
func BenchmarkGrowth(b *testing.B) {
	for _, kind := range slices.Sorted(maps.Keys(growing(0))) {
		for _, n := range []int{1_000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", kind, n), func(b *testing.B) {
				files := fstest.MapFS{"proofleaf.yaml": {Data: []byte("publish: working-tree\ndefaults: {visibility: public, confidentiality: public}\n")}}
				for name, content := range growing(n)[kind] {
					files[name] = &fstest.MapFile{Data: []byte(content)}
				}
				dir := b.TempDir()
				if err := os.CopyFS(dir, files); err != nil {
					b.Fatal(err)
				}
				for b.Loop() {
					build := exec.Command("proofleaf", "build", dir, "--out", filepath.Join(b.TempDir(), "site"))
					build.Env = append(os.Environ(), "PROOFLEAF_SALT="+testSalt, "HOME="+b.TempDir(), "XDG_CACHE_HOME="+b.TempDir())
					if out, err := build.CombinedOutput(); (err != nil) != (kind == "secrets") {
						b.Fatalf("%v: %s", err, out)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/item")
			})
		}
	}
}

// growing returns the files of each kind of input, with n items.
func growing(n int) map[string]map[string]string {
	each := func(item string) string {
		var all strings.Builder
		for i := range n {
			all.WriteString(strings.ReplaceAll(item, "@", fmt.Sprintf("%.12x", sha256.Sum256(fmt.Append(nil, i)))))
		}
		return all.String()
	}
	skill := func(front, body string) map[string]string {
		return map[string]string{"s/SKILL.md": "---\nname: s\ndescription: d\n" + front + "---\n" + body}
	}
	manifest := func(name string) string {
		return "format: proofleaf/configuration/v1\npurpose: p\nname: " + name + "\ntools:\n" + each("- name: "+name+"@\n") + "limitations:\n" + each("- "+name+"@\n")
	}
	return map[string]map[string]string{
		"merged-keys": skill("a: &a\n"+each("  k@: v\n")+"b: {<<: *a}\n", ""),
		"unquoted":    skill(each("k@: a: *b@\n"), ""),
		"open-tools":  skill("allowed-tools: ["+each("Bash(@, ")+"]\n", ""),
		"passages":    skill("", each("open\n<!-- proofleaf:only owner -->\nclosed @\n<!-- proofleaf:end -->\n")),
		"links":       skill("", each("## h@\n[a](#h@) [b](#x@)\n\n")),
		"secrets":     skill("", each("api_key = \"@\"\n")),
		"agent-tools": {"agents/a.md": "---\nname: a\ndescription: d\ntools: " + each("t@, ") + "\n---\nx\n"},
		"inherited":   {"a/configuration.yaml": manifest("a"), "b/configuration.yaml": manifest("b") + "extends: ../a\n"},
	}
}
