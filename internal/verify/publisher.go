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

// Trust fails the publisher verdict unless one of the keys signed the manifest, and the root is as the manifest says.
func (r *Report) Trust(keys []signature.PublicKey) {
	envelope, _ := signature.ParseEnvelope(r.Signature) // checkPublisher has reported one that does not parse
	signer, signed := envelope.Signer(keys)
	switch {
	case r.Publisher.Status == Failed:
	case r.Signature == nil:
		r.Publisher.Fail(disclosure.SignaturePath, "", "is missing, so nothing shows who published the site")
	case !signed:
		r.Publisher.Fail(disclosure.SignaturePath, "", "is not signed by a trusted key")
	case r.Integrity.Status != Passed:
		r.Publisher.Fail(disclosure.SignaturePath, "", "is by a trusted key, but vouches for no site whose integrity fails")
	default:
		r.Publisher.Conclude(Passed, "signed by the trusted key "+signer.ID())
		if r.Approvals.Status == Unauthenticated {
			r.Approvals.Status = Passed // the publisher vouches for the first policy, from which all authority flows
		}
	}
}
