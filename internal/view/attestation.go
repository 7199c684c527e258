package view

import "encoding/json"

// BOM returns the path of the revision's bill of materials, or "" unless it is a released agent.
func (r *Revision) BOM() string {
	if r.Package.Kind != Agent || r.Version == "" {
		return ""
	}
	return r.Part("bom.cdx.json")
}

// Attestation returns the path of the revision's Envelope.
func (r *Revision) Attestation() string { return r.Part("attestation.dsse.json") }

// AttestationSubject returns the path of the file that the Envelope is about, whose SHA-256 is the revision's digest.
func (r *Revision) AttestationSubject() string { return r.Part("attestation-subject.json") }

// Envelope returns the signed attestation that the revision's release names, or nil if the audience does not see one.
func (r *Revision) Envelope() json.RawMessage {
	var named string
	for _, record := range r.Package.Records {
		if r.Version != "" && record.Schema.Name == "release" && record.Get("version").Text() == r.Version {
			named = record.Get("attestation").Text()
		}
	}
	for _, record := range r.Package.Records {
		if record.Schema.Name == "attestation" && record.Digest().String() == named {
			return record.Get("envelope").JSON()
		}
	}
	return nil
}
