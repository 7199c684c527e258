package search

import (
	"fmt"
	"testing"
)

func TestManyLongWordsThenAShortOne(t *testing.T) {
	v := newVocabulary()
	for i := range 20_000 {
		v.intern(fmt.Appendf(nil, "%032x", i))
	}
	if word := v.appendWord(nil, v.intern([]byte("short"))); string(word) != "short" {
		t.Errorf("got %q", word)
	}
}
