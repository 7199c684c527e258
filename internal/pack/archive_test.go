package pack

import (
	"bytes"
	"testing"
	"time"

	"github.com/proofleaf/proofleaf/internal/verify"
)

func TestWhatShrinksWellIsNoBomb(t *testing.T) {
	var b bytes.Buffer
	zeros := make([]byte, 1<<20)
	if err := Zip(&b, map[string][]byte{"zeros": zeros}, time.Unix(0, 0)); err != nil {
		t.Fatal(err)
	}
	if _, err := verify.ReadPack(bytes.NewReader(b.Bytes()), int64(b.Len())); err != nil || b.Len()*verify.MaxExpansion < len(zeros) {
		t.Errorf("%d bytes, %v", b.Len(), err)
	}
}
