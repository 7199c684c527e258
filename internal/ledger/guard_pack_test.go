package ledger

import (
	"testing"

	"github.com/proofleaf/proofleaf/internal/access"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/signature"
)

func TestWhatAStrangerCanRecordOfPacks(t *testing.T) {
	l, _ := Replay(nil)
	key := new(signature.PublicKey)
	for _, c := range []struct {
		name, chain string
		record      record.Record
		allowed     bool
	}{
		{"a pack", record.Packs, &record.Pack{Key: key}, true},
		{"a reveal", record.Packs, &record.Pack{Key: key, Pack: access.Pack{Revealed: []string{"/tools"}}}, false},
		{"a pack in a principal's name", record.Packs, &record.Pack{Key: key, Header: record.Header{Actor: "ada"}}, false},
		{"a pack in a package's history", "0123456789abcdef", &record.Pack{Key: key}, false},
		{"another kind among the packs", record.Packs, &record.Annotation{}, false},
	} {
		if stopped := l.Chain(c.chain).Now().Judge(c.record, &authority.Rules{}); (stopped == nil) != c.allowed {
			t.Errorf("%s: got %v", c.name, stopped)
		}
	}
}
