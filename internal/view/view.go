// Package view is what one audience may see, and all that an emitter is given.
// Nothing withheld is in a Site: only the hash that stands for it, and the reason.
package view

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// An Output takes the files of one audience's root.
type Output interface {
	// Write stores a file at a slash-separated path. It is safe for concurrent use, and does not keep content.
	Write(path string, content []byte) error
}

// A Site is one audience's view of a workspace. It does not change once made.
type Site struct {
	Title       string
	Description string
	BaseURL     string // where the public root is served, ending in a slash; empty if unknown
	Language    string
	Audience    string
	Rung        audience.Rung
	AsOf        time.Time
	Policy      seal.Digest
	Preview     bool         // built from a folder with no proofleaf.yaml
	Packages    []*Package   // agents, then skills, each by name
	Primary     *Package     // the agent that the site's own card describes, if the audience sees one
	Governance  *Package     // only the Records and Heads of the policy's own ledger; nil unless the site has signatures to check
	Findings    finding.List // the owner's only
	PDFs        bool         // each of its instructions for use and dossiers has one
	Pack        *Pack        // nil unless it is handed to someone as one file

	Regimes []*regime.Regime       // the workspace's own, for auditors and above
	Answers map[seal.Hash]*Answers // by the hash of a withheld passage of documentation that has items' headings
}

// Untitled is the Title of a site whose workspace gives none. Pages put it in their own language.
const Untitled = "Agents and skills"

// Answers is all that a reader learns of the headings in a withheld passage: enough not to call their items missing.
type Answers struct {
	Items     []string
	Continues bool // it also has prose under no heading of these
}

// IsPublic reports whether the site is meant for anyone. Every other site is noindex and private on disk.
func (s *Site) IsPublic() bool { return s.Audience == audience.Public.String() }

// Kind tells skills from agents.
type Kind string

const (
	Agent Kind = "agent"
	Skill Kind = "skill"
)

// A Package is a skill or an agent configuration, with its history.
type Package struct {
	Kind       Kind
	Name       string
	Slug       string      // unique among the site's packages of its kind
	Collection string      // the plugin that it belongs to, if any
	Revisions  []*Revision // newest first, and never empty
	Records    []*Record   // its whole ledger, parents first
	Heads      []seal.Digest
	Path       string       // the owner's only
	Findings   finding.List // the owner's only

	index struct {
		sync.Once
		value any // its type is defined in a package that imports this one
	}
}

// Index returns what read makes of a package. It reads once for all emitters, so a program has only one T.
func Index[T any](p *Package, read func() T) T {
	p.index.Do(func() { p.index.value = read() })
	return p.index.value.(T)
}

// Current returns the newest release that is neither deprecated nor withdrawn, or nil.
func (p *Package) Current() *Revision {
	if i := slices.IndexFunc(p.Revisions, func(r *Revision) bool { return r.State == Released }); i >= 0 {
		return p.Revisions[i]
	}
	return nil
}

// Latest returns the newest revision that the audience has.
func (p *Package) Latest() *Revision { return p.Revisions[0] }

// State is where a revision stands in its life.
type State string

const (
	Draft      State = "draft"
	Unreleased State = "unreleased" // the working tree of a workspace that publishes it
	Released   State = "released"
	Deprecated State = "deprecated"
	Withdrawn  State = "withdrawn"
)

// A Revision is one sealed state of a package.
type Revision struct {
	*Document
	Package       *Package
	Version       string // empty until it is released
	State         State
	ReleasedAt    time.Time
	Disabled      bool           // an incident took it out of service; only auditors and above have the records that say so
	Class         audience.Class // the confidentiality in force
	Documentation *Document      // the newest edition of its prose, or nil
}

// A Record is an entry of a package's ledger.
type Record struct {
	*Document
	Signatures json.RawMessage // only where the actor is disclosed
}

// A Document is a sealed document with the parts that the audience may not see replaced by their hashes.
type Document struct {
	Schema     *schema.Schema
	Tree       *seal.Node
	Blobs      blob.Set    // the disclosed ones only
	Redactions []Redaction // by pointer
}

// Digest returns the digest of the whole document.
func (d *Document) Digest() seal.Digest { return d.Tree.Digest() }

// A Redaction describes one withheld node.
type Redaction struct {
	Pointer   string          `json:"pointer"`
	Hash      seal.Hash       `json:"hash"`
	Reason    audience.Reason `json:"reason"`
	Summary   string          `json:"summary"`
	VisibleTo audience.Rung   `json:"visible_to"` // no audience below this one sees any of it
}

// Documents returns every document of the package: revisions, their documentation, then records.
func (p *Package) Documents() (all []*Document) {
	for _, r := range p.Revisions {
		all = append(all, r.Document)
		if r.Documentation != nil {
			all = append(all, r.Documentation)
		}
	}
	for _, r := range p.Records {
		all = append(all, r.Document)
	}
	return all
}
