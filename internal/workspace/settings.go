package workspace

import (
	"cmp"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// Settings is what proofleaf.yaml says, apart from the audience policy.
type Settings struct {
	Title       string   `json:"title"`
	Description string   `json:"description"`
	BaseURL     string   `json:"base_url"`
	Language    string   `json:"language"`
	Primary     string   `json:"primary"`
	Publish     string   `json:"publish"`
	Ignore      []string `json:"ignore"`
	Waivers     []Waiver `json:"waivers"`

	Audiences  []audience.Audience   `json:"audiences"` // as written; the policy's also withhold what records repeat
	Principals []authority.Principal `json:"principals"`
	Approvals  int                   `json:"approvals"`
	Production []string              `json:"production"`
	Retention  struct {
		Period authority.Period `json:"period"`
		Basis  string           `json:"basis"`
	} `json:"retention"`

	// Rehearsal has a build ignore the ledger and show each audience the working tree, as it would be once released.
	Rehearsal bool `json:"-"`
}

// Rules returns what proofleaf.yaml asks for. The rules in force are those that the ledger has recorded.
func (w *Workspace) Rules() *authority.Rules {
	s, disclosure := w.Settings, w.Policy
	disclosure.Audiences = s.Audiences
	return &authority.Rules{
		Principals: s.Principals, ApprovalsNeeded: cmp.Or(s.Approvals, 1), Production: append([]string{"production", "prod"}, s.Production...),
		Retention: cmp.Or(s.Retention.Period, "P10Y"), RetentionBasis: s.Retention.Basis,
		Publish: cmp.Or(s.Publish, authority.Released), Disclosure: disclosure,
	}
}

// PublishesWorkingTree reports whether audiences get the files as they stand, with no release.
func (w *Workspace) PublishesWorkingTree() bool {
	return w.Preview || w.Settings.Rehearsal || w.Settings.Publish == authority.WorkingTree
}

func (w *Workspace) readSettings(name string) error {
	raw, err := readRegular(w.Path(name))
	if err != nil {
		return err
	}
	source, found := data.Parse(name, raw)
	if source != nil {
		s := schema.Get("workspace")
		found.Join(s.Adapt(source))
		found.Join(s.Validate(source))
		found.Join(checkKeys(source))
	}
	if found.Failed() {
		return w.Locate(found).Err()
	}
	w.Source = source
	if err := cmp.Or(source.Decode(&w.Settings), w.decodePolicy()); err != nil {
		return err
	}
	found.Join(w.checkPolicy())
	found.Join(w.checkWaivers())
	return w.Locate(found).Err()
}

func checkKeys(source *data.Value) (found finding.List) {
	for _, principal := range source.Get("principals").Elements() {
		for _, key := range principal.Get("keys").Elements() {
			if err := new(signature.PublicKey).UnmarshalText([]byte(key.Text)); err != nil {
				found.Add(finding.Schema, key.At, "this is not one public key: "+err.Error(), "paste the line that proofleaf keygen prints, or the text of a .pub file")
			}
		}
	}
	return found
}

func (w *Workspace) decodePolicy() error {
	for _, term := range w.Source.Get("terms").Elements() {
		term.Set("visibility", cmp.Or(term.Get("visibility"), data.NewString(audience.Owner.String(), finding.Position{})))
	}
	w.Policy = audience.Policy{Visibility: audience.Auditor, Confidentiality: "confidential"}
	err := cmp.Or(w.Source.Decode(&w.Policy), w.Source.Get("defaults").Decode(&w.Policy))
	for i, a := range w.Policy.Audiences {
		w.Policy.Audiences[i].Withhold.Fields = append(a.Withhold.Fields, record.Restating(a.Withhold.Fields)...)
	}
	return err
}
