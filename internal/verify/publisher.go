package verify

import (
	"github.com/proofleaf/proofleaf/internal/attestation"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// checkPublisher goes as far as it can without a key: a signature that is there must be about this manifest.
func (c *checker) checkPublisher() {
	detail := "the site is not signed"
	if c.present[disclosure.SignaturePath] {
		detail = "no trusted key was given for its signature"
		envelope, err := signature.ParseEnvelope(c.Signature)
		if err == nil {
			err = attestation.CheckManifest(envelope, c.ManifestJSON)
		}
		if err != nil {
			c.Publisher.Fail(disclosure.SignaturePath, "", "%v", err)
		}
	}
	if c.Integrity.Status == Passed {
		c.Publisher.Conclude(Unauthenticated, detail)
	}
}
