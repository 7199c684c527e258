// Package card makes an A2A 1.0 Agent Card from what an audience sees of an agent, and signs it.
//
// A card is built from a fixed list of fields, none of which holds instruction text.
package card

import (
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// extensionURI names the extension that ties a card to a sealed revision.
const extensionURI = "urn:proofleaf:a2a:revision:v1"

// A Card is an Agent Card. Optional fields are left out when empty, since verifiers disagree about empty ones.
type Card struct {
	Name             string            `json:"name"`
	Description      string            `json:"description"`
	Version          string            `json:"version"`
	Interfaces       []Interface       `json:"supportedInterfaces"`
	Provider         *Provider         `json:"provider,omitempty"`
	DocumentationURL string            `json:"documentationUrl,omitempty"`
	IconURL          string            `json:"iconUrl,omitempty"`
	Capabilities     Capabilities      `json:"capabilities"`
	Schemes          map[string]Scheme `json:"securitySchemes,omitempty"`
	Requirements     []Requirement     `json:"securityRequirements,omitempty"`
	InputModes       []string          `json:"defaultInputModes"`
	OutputModes      []string          `json:"defaultOutputModes"`
	Skills           []Skill           `json:"skills"`
	Signatures       []Signature       `json:"signatures,omitempty"`
}

// An Interface is an endpoint, with the protocol that it speaks.
type Interface struct {
	URL     string `json:"url"`
	Binding string `json:"protocolBinding"`
	Version string `json:"protocolVersion"`
	Tenant  string `json:"tenant,omitempty"`
}

// A Provider is the organisation that offers the agent.
type Provider struct {
	Organization string `json:"organization"`
	URL          string `json:"url"`
}

// Capabilities are nil where the author did not say.
type Capabilities struct {
	Streaming         *bool       `json:"streaming,omitempty"`
	PushNotifications *bool       `json:"pushNotifications,omitempty"`
	ExtendedCard      *bool       `json:"extendedAgentCard,omitempty"`
	Extensions        []Extension `json:"extensions"`
}

// An Extension is the one place where a card can say more than A2A defines.
type Extension struct {
	URI         string   `json:"uri"`
	Description string   `json:"description"`
	Params      Revision `json:"params"`
}

// A Revision says which sealed configuration a card describes, and for whom.
type Revision struct {
	Digest     seal.Digest `json:"digest"`
	Disclosure string      `json:"disclosure"`
	State      view.State  `json:"state"`
	Audience   string      `json:"audience"`
}

// A Skill is something that the agent advertises. It is not a skill folder.
type Skill struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Tags        []string `json:"tags"`
	Examples    []string `json:"examples,omitempty"`
	InputModes  []string `json:"inputModes,omitempty"`
	OutputModes []string `json:"outputModes,omitempty"`
}

// For returns the card with the extension that names its revision. disclosure is the link to that revision's sealed document.
func (c Card) For(r *view.Revision, audience, disclosure string) Card {
	c.Capabilities.Extensions = []Extension{{extensionURI, "The sealed configuration that this card describes.", Revision{r.Digest(), disclosure, r.State, audience}}}
	return c
}
