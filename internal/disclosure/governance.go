package disclosure

import (
	"encoding/json"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// GovernancePath is the ledger of the policy, which gives the keys and rights that other records are checked against.
const GovernancePath = "policy/ledger.json"

// WriteGovernance stores the policy's ledger. The Output that it returns adds that ledger's redactions to those that Write lists.
func WriteGovernance(audience string, heads []seal.Digest, records []*view.Record, out view.Output) (view.Output, error) {
	w := &governed{writer{out: out, manifest: Manifest{Header: Header{Audience: audience}}}}
	ledger := Ledger{Header: w.header(LedgerFormat), Heads: heads}
	for _, r := range records {
		ledger.Records = append(ledger.Records, Record{r.Digest(), r.Tree, r.Signatures})
		w.addParts(r.Document)
	}
	return w, out.Write(GovernancePath, ledger.json())
}

type governed struct{ writer }

func (g *governed) Write(path string, content []byte) error {
	if path != RedactionsPath || len(g.redactions) == 0 {
		return g.out.Write(path, content)
	}
	var listed Redactions
	if err := json.Unmarshal(content, &listed); err != nil {
		return err
	}
	g.redactions = append(g.redactions, listed.Redactions...)
	return g.writeRedactions()
}
