package markdown

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// corpus returns the Markdown files under PROOFLEAF_BENCH_DIR, without their
// frontmatter, or else texts made from the golden inputs.
func corpus(tb testing.TB) map[string][]byte {
	dir, repeat := os.Getenv("PROOFLEAF_BENCH_DIR"), 1
	if dir == "" {
		dir, repeat = "testdata", 10
	}
	texts := map[string][]byte{}
	err := filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || filepath.Ext(name) != ".md" {
			return err
		}
		text, err := os.ReadFile(name)
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		if _, body, ok := bytes.Cut(text, []byte("\n---\n")); ok && bytes.HasPrefix(text, []byte("---\n")) {
			text = body
		}
		texts[name] = bytes.Repeat(text, repeat)
		return err
	})
	if err != nil || len(texts) == 0 {
		tb.Fatalf("no Markdown in %s: %v", dir, err)
	}
	return texts
}

// benchmark times the function that prepare returns for each text.
func benchmark(b *testing.B, prepare func(text []byte) func()) {
	var size int64
	var steps []func()
	for _, text := range corpus(b) {
		size += int64(len(text))
		steps = append(steps, prepare(text))
	}
	b.SetBytes(size)
	b.ReportAllocs()
	for b.Loop() {
		for _, step := range steps {
			step()
		}
	}
}

func BenchmarkParse(b *testing.B) {
	benchmark(b, func(text []byte) func() {
		return func() { Parse(Part{Text: text}) }
	})
}

func BenchmarkAppendHTML(b *testing.B) {
	var page []byte
	benchmark(b, func(text []byte) func() {
		d := Parse(Part{Text: text})
		return func() { page = d.AppendHTML(page[:0], Holes{}) }
	})
}

func BenchmarkText(b *testing.B) {
	benchmark(b, func(text []byte) func() {
		d := Parse(Part{Text: text})
		return func() { d.Text(new([]byte)) }
	})
}

func BenchmarkInvisibles(b *testing.B) {
	benchmark(b, func(text []byte) func() {
		return func() { Invisibles(text) }
	})
}
