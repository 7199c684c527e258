package main

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
)

// TestNoLeakInPacks holds packs, with the text of their PDFs and their tables, to what TestNoLeak asks of sites.
func TestNoLeakInPacks(t *testing.T) {
	for seed, reader := range append(new(audience.Policy).All()[:audience.Owner], partner) {
		a, b := newTwin(uint64(seed), 1, reader, map[string]bool{}), newTwin(uint64(seed), 2, reader, map[string]bool{})
		t.Run(reader.Name, func(t *testing.T) {
			t.Parallel()
			ours, theirs := packed(t, a.files, reader), packed(t, b.files, reader)
			a.checkWords(t, ours)
			b.checkWords(t, theirs)
			if err := difference(withoutHashes(ours), withoutHashes(theirs)); err != nil {
				t.Error(err)
			}
			for _, ending := range []string{".pdf", ".csv"} {
				if reader.Rung > audience.Public && !slices.ContainsFunc(slices.Collect(maps.Keys(ours)), func(name string) bool {
					return path.Ext(name) == ending && len(twinWord.FindAllString(ours[name], 10)) == 10
				}) {
					t.Errorf("no %s file has words that the test can read", ending)
				}
			}
		})
	}
}

// TestNoLeakOfOtherPackages wants a pack of one package to be the same whether or not the others exist.
func TestNoLeakOfOtherPackages(t *testing.T) {
	for seed, reader := range new(audience.Policy).All() {
		w := newTwin(uint64(seed), 1, reader, map[string]bool{})
		t.Run(reader.Name, func(t *testing.T) {
			t.Parallel()
			dir, alone := w.oneAgent()
			among := packed(t, w.files, reader, "--package", dir)
			if err := difference(among, packed(t, alone, reader, "--package", dir)); err != nil {
				t.Error(err)
			}
			for name := range among {
				if strings.HasPrefix(name, "skills/") {
					t.Errorf("it holds %s", name)
				}
			}
		})
	}
}

// oneAgent returns the folder of an agent that the reader sees, and the workspace with only that, its base and its skill.
func (w *twin) oneAgent() (dir string, files map[string]string) {
	names := slices.Sorted(maps.Keys(w.files))
	manifest := names[slices.IndexFunc(names, func(name string) bool {
		return path.Base(name) == "configuration.json" && strings.Contains(w.files[name], `"extends"`) && !slices.Contains(w.hidden, path.Base(path.Dir(name)))
	})]
	dir, files = path.Dir(manifest), maps.Clone(w.files)
	maps.DeleteFunc(files, func(name, _ string) bool {
		steps := strings.Split(name, "/")
		return (steps[0] == "agents" || steps[0] == "skills") && !strings.HasPrefix(name, dir+"/") && !strings.Contains(w.files[manifest], "/"+steps[1]+`"`)
	})
	w.settings(files)
	w.files["proofleaf.yaml"] = files["proofleaf.yaml"] // a pack states the policy's digest
	return dir, files
}

func packed(t *testing.T, source map[string]string, reader audience.Audience, options ...string) map[string]string {
	dir := t.TempDir()
	writeTree(t, filepath.Join(dir, "source"), source)
	proofleaf(t, dir, append([]string{"pack", "source", "--audience", reader.Name, "--purpose", "A review", "--out", "pack.zip"}, options...)...)
	proofleaf(t, dir, "verify", "pack.zip")
	return readPack(t, filepath.Join(dir, "pack.zip"))
}
