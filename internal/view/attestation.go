package view

// BOM returns the path of the revision's bill of materials, or "" unless it is a released agent.
func (r *Revision) BOM() string {
	if r.Package.Kind != Agent || r.Version == "" {
		return ""
	}
	return r.Part("bom.cdx.json")
}

// Attestation returns the path of the revision's signed attestation.
func (r *Revision) Attestation() string { return r.Part("attestation.dsse.json") }

// AttestationSubject returns the path of the file that the attestation is about, whose SHA-256 is the revision's digest.
func (r *Revision) AttestationSubject() string { return r.Part("attestation-subject.json") }
