package record

import (
	"github.com/proofleaf/proofleaf/internal/access"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// Packs is the package of the records about packs. They stand apart from every package's history, so that one
// recipient learns nothing of another, and making a pack does not change the next.
const Packs = "packs"

// A Pack records that a site was handed over as one file.
type Pack struct {
	Header
	access.Pack
	Audience string               `json:"audience"`
	Purpose  string               `json:"purpose"`
	Manifest seal.Digest          `json:"manifest"`
	Account  string               `json:"account,omitempty"` // where no principal signed
	Key      *signature.PublicKey `json:"key,omitempty"`     // likewise
}
