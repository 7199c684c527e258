package passage

import (
	"bytes"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
)

func TestSplit(t *testing.T) {
	pieces, found := Split(finding.Top("f"), []byte("a\n  <!--proofleaf:only auditor summary=\"S\"--> \nb\n<!-- proofleaf:end -->"))
	want := Restriction{audience.Auditor, audience.TradeSecret, "S"}
	if len(found) > 0 || len(pieces) != 2 || pieces[0].Restriction != nil || *pieces[1].Restriction != want || string(pieces[1].Body()) != "b\n" {
		t.Errorf("got %q and %v", pieces[len(pieces)-1].Text, found)
	}
}

func TestNearMissesAreErrors(t *testing.T) {
	for _, line := range []string{
		"<!-- Proofleaf:Only owner -->", "<!-- proofleaf: only owner -->", "<!— proofleaf:only owner —>", "<!-- proofleaf only owner -->",
		"<!-- proofleaf:only -->", "<!-- proofleaf:only owner, auditor -->", "<!-- proofleaf:only owner summary=“x” -->", "> <!-- proofleaf:only owner -->",
		"<!-- prooflef:only owner -->", "# proofleaf:only owner", "<!-- proofleaf:hide -->", "<!-- /proofleaf -->",
	} {
		if _, found := Split(finding.Top("f"), []byte(line+"\nsecret\n")); !found.Failed() {
			t.Errorf("%s passes", line)
		}
	}
	if _, found := Split(finding.Top("f"), []byte("Run proofleaf build. <!-- checked by Proofleaf -->\n")); len(found) > 0 {
		t.Errorf("a mention fails: %v", found)
	}
}

func FuzzSplit(f *testing.F) {
	f.Add([]byte("a\n<!-- proofleaf:only owner reason=\"security\" -->\nb\n<!-- proofleaf:end -->\nc"))
	f.Fuzz(func(t *testing.T, text []byte) {
		pieces, found := Split(finding.Top("f"), text)
		var joined []byte
		for _, piece := range pieces {
			joined = append(joined, piece.Text...)
			if found.Failed() {
				continue
			}
			// Disclosure reads the restriction from the sealed bytes alone.
			if sealed := RestrictionOf(piece.Text); (sealed == nil) != (piece.Restriction == nil) || sealed != nil && *sealed != *piece.Restriction {
				t.Errorf("%q was split as %v, and reads back as %v", piece.Text, piece.Restriction, sealed)
			}
			if piece.Restriction == nil && Find(piece.Text) >= 0 {
				t.Errorf("open text holds a marker: %q", piece.Text)
			}
		}
		if !bytes.Equal(joined, text) {
			t.Errorf("the pieces join to %q", joined)
		}
	})
}
