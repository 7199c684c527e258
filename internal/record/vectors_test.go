package record

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

func TestVectors(t *testing.T) {
	var all struct {
		Signatures, Entries []struct {
			Name, File string
			Valid      bool
			Digest     seal.Digest
			Key        signature.PublicKey
			Signature  signature.Signature
		}
	}
	raw, err := os.ReadFile("../../testdata/vectors/ledger.json")
	if err == nil {
		err = json.Unmarshal(raw, &all)
	}
	if err != nil || len(all.Signatures) == 0 || len(all.Entries) == 0 {
		t.Fatalf("no vectors: %v", err)
	}
	for _, v := range all.Signatures {
		if SignedBy(v.Key, v.Digest, []signature.Signature{v.Signature}) != v.Valid {
			t.Errorf("%s: want valid to be %v", v.Name, v.Valid)
		}
	}
	for _, v := range all.Entries {
		if r, err := Decode([]byte(v.File)); (err == nil) != v.Valid || v.Valid && r.Head().Digest() != v.Digest {
			t.Errorf("%s: got %v, want valid to be %v", v.Name, err, v.Valid)
		}
	}
}
