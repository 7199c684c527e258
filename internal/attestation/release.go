package attestation

import (
	"fmt"
	"time"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// ProvenanceType is the predicate type of a release's attestation.
const ProvenanceType = "https://slsa.dev/provenance/v1"

type provenance struct {
	BuildDefinition struct {
		BuildType          string `json:"buildType"`
		ExternalParameters struct {
			Package string `json:"package"`
			Version string `json:"version"`
		} `json:"externalParameters"`
		ResolvedDependencies []resource `json:"resolvedDependencies"`
	} `json:"buildDefinition"`
	RunDetails struct {
		Builder struct {
			ID string `json:"id"`
		} `json:"builder"`
		Metadata struct {
			FinishedOn string `json:"finishedOn"`
		} `json:"metadata"`
	} `json:"runDetails"`
}

// Release attests that a revision of the named package got a version, from the proposal record with the given digest.
// Skills, tools, people and paths are left out, since any of them may be hidden; the two salted digests cover them.
func Release(key signature.PrivateKey, name, version string, revision, proposal seal.Digest, at time.Time) signature.Envelope {
	var p provenance
	p.BuildDefinition.BuildType = manual + "#release-v1"
	p.BuildDefinition.ExternalParameters.Package = name
	p.BuildDefinition.ExternalParameters.Version = version
	p.BuildDefinition.ResolvedDependencies = []resource{describe("proposal", proposal)}
	p.RunDetails.Builder.ID = manual + "#builder"
	p.RunDetails.Metadata.FinishedOn = at.UTC().Format(time.RFC3339)
	return sign(key, describe(name, revision), ProvenanceType, p)
}

// CheckRelease says why an envelope is not the attestation of this release. It checks no signature.
func CheckRelease(e signature.Envelope, name, version string, revision seal.Digest) error {
	p, err := open[provenance](e, describe(name, revision), ProvenanceType)
	if attested := p.BuildDefinition.ExternalParameters.Version; err == nil && attested != version {
		return fmt.Errorf("it attests version %q, not %s", attested, version)
	}
	return err
}

// Subject returns the bytes whose SHA-256 is a document's digest: the root's keys, each with its child's hash.
// They are the same whatever is withheld, and tell nothing that the least of disclosures does not.
func Subject(root *seal.Node) []byte {
	fields := map[string]seal.Hash{}
	for _, f := range root.Fields {
		fields[f.Key] = f.Node.Hash()
	}
	subject, _ := seal.Canonical(map[string]map[string]seal.Hash{"fields": fields}) // it holds only strings
	return subject
}
