package prose

import (
	"errors"
	"fmt"
	"testing"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/cache"
)

func TestTextBeyondTheBudgetIsReadBack(t *testing.T) {
	dir := t.TempDir()
	c := &Cache{Stored: cache.Open(dir, dir)}
	defer c.Stored.Close()
	c.Limit(0)
	source := blob.New([]byte("---\nname: a\n---\n# Title\n\nSee [this](b.md#c).\n"))
	first, err := c.Parse([]*blob.Blob{source, nil})
	if err != nil {
		t.Fatal(err)
	}
	source.Release(func() ([]byte, error) { return nil, errors.New("it was parsed again") })
	again, err := c.Parse([]*blob.Blob{source, nil})
	if err != nil {
		t.Fatal(err)
	}
	show := func(t *Text) string { return fmt.Sprint(t.Document, t.Frontmatter, t.Body) }
	if again == first || show(again) != show(first) {
		t.Errorf("got %s (kept in memory: %v), want %s", show(again), again == first, show(first))
	}
}
