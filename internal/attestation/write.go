package attestation

import (
	"errors"
	"slices"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Write stores the attestation of each release that the audience may see one for, beside the file that is its subject.
func Write(site *view.Site, out view.Output) (err error) {
	for _, p := range site.Packages {
		if len(p.Records) == 0 {
			continue
		}
		for _, r := range p.Revisions {
			if signed := history.Of(site, p).Envelope(r); signed != nil {
				err = errors.Join(err, out.Write(r.Attestation(), slices.Concat(signed, []byte("\n"))), out.Write(r.AttestationSubject(), Subject(r.Tree)))
			}
		}
	}
	return err
}
