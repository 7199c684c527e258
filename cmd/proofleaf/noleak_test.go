package main

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// TestNoLeak builds pairs of workspaces that differ only in what one audience may not see.
func TestNoLeak(t *testing.T) {
	readers := append(new(audience.Policy).All()[:audience.Owner], partner)
	covered := map[string]bool{}
	for seed := range uint64(3 * len(readers)) {
		reader := readers[int(seed)%len(readers)]
		a, b := newTwin(seed, 1, reader, covered), newTwin(seed, 2, reader, covered)
		t.Run(fmt.Sprint(reader.Name, seed), func(t *testing.T) {
			t.Parallel()
			if difference(a.files, b.files) == nil {
				t.Fatal("the twins do not differ")
			}
			if err := difference(a.published(t), b.published(t)); err != nil {
				t.Error(err)
			}
		})
	}
	schema.Get("configuration").Root.Walk(func(f *schema.Field) {
		if generated(f) && f.Name != "*" && !covered[f.Path] {
			t.Errorf("no seed generates %s", f.Path)
		}
	})
}

// published builds the twin, checks its words, and returns what its reader gets, hashes and salts aside.
func (w *twin) published(t *testing.T) map[string]string {
	dir := t.TempDir()
	writeTree(t, filepath.Join(dir, "source"), w.files)
	proofleaf(t, dir, "build", "source", "--audience", w.reader.Name)
	files := treeOf(t, filepath.Join(dir, "site"))
	w.checkWords(t, files)
	return withoutHashes(files)
}

func (w *twin) checkWords(t *testing.T, files map[string]string) {
	present := map[string]bool{}
	for name, content := range files {
		for _, word := range twinWord.FindAllString(name+" "+content, -1) {
			present[word] = true
		}
	}
	for _, word := range w.hidden {
		if present[word] {
			t.Errorf("%s leaks, from %s", word, w.source(word))
		}
	}
	for _, word := range w.shown {
		if !present[word] {
			t.Errorf("%s is lost, from %s", word, w.source(word))
		}
	}
}

func (w *twin) source(word string) string {
	for name, content := range w.files {
		if before, _, ok := strings.Cut(content, word); ok {
			return name + " after " + before[max(0, len(before)-200):]
		}
	}
	return "a path"
}

var (
	twinWord = regexp.MustCompile(`q[b-z]{11}`)
	hashes   = regexp.MustCompile(`[0-9a-f]{64}|[0-9a-f]{32}`)
)

func withoutHashes(files map[string]string) map[string]string {
	alike := map[string][]string{}
	for name, content := range files {
		name, content = hashes.ReplaceAllString(name, "HASH"), hashes.ReplaceAllString(content, "HASH")
		if base := path.Base(name); base == "redactions.json" || base == "manifest.json" { // ordered by hash
			content = strings.Join(slices.Sorted(slices.Values(regexp.MustCompile(`[{}\[\]]|,\s*"`).Split(content, -1))), "\n")
		}
		alike[name] = append(alike[name], content)
	}
	plain := map[string]string{}
	for name := range maps.Keys(alike) {
		plain[name] = strings.Join(slices.Sorted(slices.Values(alike[name])), "\x00")
	}
	return plain
}
