package disclose

import (
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Governance returns the records about the policy itself, as an audience sees them.
func (c *Catalogue) Governance(records []Record, a audience.Audience) (shown []*view.Record, err error) {
	r := redactor{Catalogue: c, audience: a, access: access{readers: audience.Owner}}
	for _, record := range records {
		shown = append(shown, r.record(record))
	}
	return shown, r.err
}
