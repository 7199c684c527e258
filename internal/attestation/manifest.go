package attestation

import (
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// siteType is the predicate type of a signed site manifest.
const siteType = manual + "#site-v1"

type site struct {
	Audience string `json:"audience"`
}

// Manifest signs the bytes of a site's manifest.json, and through it every file of the site.
func Manifest(key signature.PrivateKey, audience string, manifest []byte) signature.Envelope {
	return sign(key, describeManifest(manifest), siteType, site{audience})
}

// CheckManifest says why an envelope is not about these bytes. It checks no signature.
func CheckManifest(e signature.Envelope, manifest []byte) error {
	_, err := open[site](e, describeManifest(manifest), siteType)
	return err
}

func describeManifest(manifest []byte) resource {
	return describe("manifest.json", seal.Digest(seal.Sum(manifest)))
}
