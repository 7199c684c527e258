package main

import (
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/browser"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/search"
	"github.com/proofleaf/proofleaf/internal/view"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// searchCorpus returns the owner's View of the folder in PROOFLEAF_BENCH_DIR.
func searchCorpus(b *testing.B) (dir string, site *view.Site, texts *prose.Cache) {
	if dir = os.Getenv("PROOFLEAF_BENCH_DIR"); dir == "" {
		b.Skip("set PROOFLEAF_BENCH_DIR to a folder of skills")
	}
	b.Setenv("PROOFLEAF_SALT", testSalt)
	w, err := workspace.Open(dir)
	if err != nil {
		b.Fatal(err)
	}
	survey, err := build.Check(w, build.Options{Out: b.TempDir()})
	if err != nil {
		b.Fatal(err)
	}
	survey.SkipInvalid()
	if site, _, err = survey.View(audience.Audience{Name: "owner", Rung: audience.Owner}); err != nil {
		b.Fatal(err)
	}
	return dir, site, survey.Texts
}

type outputTally struct{ files, bytes atomic.Int64 }

func (o *outputTally) Write(_ string, content []byte) error {
	o.files.Add(1)
	o.bytes.Add(int64(len(content)))
	return nil
}

// BenchmarkSearchIndex leaves out hashing and storing the files. With -cpu 1 its time is CPU time.
func BenchmarkSearchIndex(b *testing.B) {
	_, site, texts := searchCorpus(b)
	var out outputTally
	b.ReportAllocs()
	for b.Loop() {
		if err := search.Write(site, texts, &out); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(out.files.Load())/float64(b.N), "files")
	b.ReportMetric(float64(out.bytes.Load())/float64(b.N)/1e6, "MB-written")
}

// BenchmarkSearchAnswer asks for every skill's name and some common words, each on a page that has loaded nothing of
// the search. It measures from the opening of the dialog until the results, with their snippets, are laid out.
// With -short it asks for one name in sixteen.
func BenchmarkSearchAnswer(b *testing.B) {
	dir, site, _ := searchCorpus(b)
	root := filepath.Join(buildSite(b, dir, "--audience", "owner", "--skip-invalid"), "owner")
	queries := map[string]bool{"s": false, "con": false, "the": false, "error handling": false, "how to write a test for an api": false}
	for i, p := range site.Packages {
		if i%16 == 0 || !testing.Short() {
			queries[p.Name] = p.Kind == view.Skill
		}
	}
	tab, address := browser.Open(b), browser.FileURL(root)
	var times, work, sizes []float64
	for b.Loop() {
		for query, isName := range queries {
			tab.Visit(address + "verify.html")
			before := tab.CPUTime()
			a := ask(tab, query)
			work = append(work, (tab.CPUTime()-before).Seconds()*1000)
			if isName && (len(a.Results) == 0 || a.Results[0].Title != query) {
				b.Errorf("%q does not rank first: %v", query, a.Results)
			}
			times, sizes = append(times, a.Milliseconds), append(sizes, kilobytes(b, root, a.Loaded))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(queries)), "queries")
	reportSpread(b, times, "ms")
	reportSpread(b, work, "cpu-ms")
	reportSpread(b, sizes, "KB")
}

func kilobytes(b *testing.B, root string, names []string) (sum float64) {
	for _, name := range names {
		info, err := os.Stat(filepath.Join(root, name))
		if err != nil {
			b.Fatal(err)
		}
		sum += float64(info.Size()) / 1000
	}
	return sum
}

func reportSpread(b *testing.B, values []float64, unit string) {
	slices.Sort(values)
	b.ReportMetric(values[len(values)/2], "median-"+unit)
	b.ReportMetric(values[len(values)*95/100], "p95-"+unit)
	b.ReportMetric(values[len(values)-1], "max-"+unit)
}
