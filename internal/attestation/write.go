package attestation

import (
	"errors"
	"slices"

	"github.com/proofleaf/proofleaf/internal/view"
)

// Write stores the attestation of each release that the audience may see one for, beside the file that is its subject.
func Write(site *view.Site, out view.Output) (err error) {
	for _, p := range site.Packages {
		for _, r := range p.Revisions {
			if envelope := r.Envelope(); envelope != nil {
				err = errors.Join(err, out.Write(r.Attestation(), slices.Concat(envelope, []byte("\n"))), out.Write(r.AttestationSubject(), Subject(r.Tree)))
			}
		}
	}
	return err
}
