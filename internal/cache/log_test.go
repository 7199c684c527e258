package cache

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// logged opens a log, adds a value under a key, and returns the file.
func logged(t *testing.T, path string, key seal.Hash, value []byte) []byte {
	l, err := openLog(path, Key("binary"))
	if err != nil {
		t.Fatal(err)
	}
	l.put(key, func(b []byte) []byte { return append(b, value...) })
	_ = l.file.Close() // as if killed
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestUnfinishedValueIsNeverReadAsRecords(t *testing.T) {
	record := logged(t, filepath.Join(t.TempDir(), "other"), Key("page"), []byte("false"))[headerSize:]
	path := filepath.Join(t.TempDir(), "results")
	whole := logged(t, path, Key("text"), bytes.Join([][]byte{[]byte("abc"), record, []byte("end")}, nil))
	if err := os.Truncate(path, int64(len(whole)-1)); err != nil {
		t.Fatal(err)
	}
	logged(t, path, Key("next"), []byte("xyz"))
	l, err := openLog(path, Key("binary"))
	if err != nil {
		t.Fatal(err)
	}
	defer l.close()
	if value, ok := l.get(Key("page")); ok {
		t.Errorf("got %q, which was never stored", value)
	}
	if value, _ := l.get(Key("next")); string(value) != "xyz" {
		t.Errorf("got %q for what was stored after the kill", value)
	}
}
