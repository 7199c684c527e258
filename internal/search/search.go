// Package search writes the full-text index of one audience's site from its View.
//
// A page that is opened from a disk may load scripts and nothing else, so every file is one call of searchLoaded:
//
//	search/index.js     {words: [the first word of each shard], parts: [[the parts in each chunk] for each batch],
//	                     continued: [the parts that do not start a page]}
//	search/words-N.js   a shard: "word postings word postings…", in the order of the words' bytes
//	search/text-B-N.js  a chunk of batch B: [[path, kind, title, within, [[anchor, label, heading, text]…]]…]
//	search/titles.js    the theme's translations of the labels
//
// A long page is cut into parts, which are numbered in the order of the View. Postings give the parts that hold a word,
// and its weight in each, so ranking needs only shards. Chunks are loaded for the results in sight.
// The reader of this format is templates/js/search.js.
package search

import (
	"encoding/json"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/view"
)

// batchSize is how many packages a worker takes at once. It is fixed, so that the bytes do not depend on the cores.
const batchSize = 32

// Every file starts and ends so.
const callStart, callEnd = "searchLoaded(", ")\n"

// A batch is the index of a run of packages.
type batch struct {
	number   int
	worker   int   // whose vocabulary numbers the words
	chunks   []int // how many parts each has
	parts    []part
	postings []posting
}

// A part is a page, or a piece of a long one.
type part struct {
	postings  int // how many of the batch's are its own
	continued bool
}

// Write writes the index of a site.
func Write(site *view.Site, texts *prose.Cache, out view.Output) error {
	packages := slices.Collect(slices.Chunk(site.Packages, batchSize))
	batches := make([]batch, len(packages))
	vocabularies := make([]*vocabulary, min(runtime.GOMAXPROCS(0), len(batches)))
	var next atomic.Int64
	err := parallel.Try(len(vocabularies), func(worker int) error {
		vocabularies[worker] = newVocabulary()
		x := &indexer{texts: texts, words: vocabularies[worker]}
		for i := int(next.Add(1)) - 1; i < len(batches) && x.err == nil; i = int(next.Add(1)) - 1 {
			batches[i] = batch{number: i, worker: worker}
			x.run(site, &batches[i], packages[i], out)
		}
		return x.err
	})
	if err != nil {
		return err
	}
	first, err := invert(vocabularies, batches).write(out)
	if err != nil {
		return err
	}
	return writeHead(out, first, batches)
}

func writeHead(out view.Output, first []string, batches []batch) error {
	head := struct {
		Words     []string `json:"words"`
		Parts     [][]int  `json:"parts"`
		Continued []int    `json:"continued"`
	}{append([]string{}, first...), [][]int{}, []int{}}
	number := 0
	for _, b := range batches {
		head.Parts = append(head.Parts, b.chunks)
		for _, p := range b.parts {
			if p.continued {
				head.Continued = append(head.Continued, number)
			}
			number++
		}
	}
	encoded, err := json.Marshal(head)
	if err != nil {
		return err
	}
	return out.Write("search/index.js", []byte(callStart+string(encoded)+callEnd))
}

// WriteTitles writes the translations of the titles of fields, which are given as a JSON object.
func WriteTitles(out view.Output, titles string) error {
	return out.Write("search/titles.js", []byte(callStart+titles+callEnd))
}
