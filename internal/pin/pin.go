// Package pin makes the tuple that a run records, by which its exact configuration can be found again.
package pin

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Pin names a configuration by its content, never by a pointer that moves.
// Its hashes are those of sealed nodes, which are salted: no text can be guessed from them.
type Pin struct {
	Format          string           `json:"format"`
	Name            string           `json:"name"`
	ID              string           `json:"id,omitempty"`
	Version         string           `json:"version"` // empty unless this digest is released
	Digest          seal.Digest      `json:"digest"`
	EffectiveDigest seal.Digest      `json:"effective_digest"`
	Selector        resolve.Selector `json:"selector,omitzero"`
	Tools           seal.Digest      `json:"tools_digest,omitzero"`
	Skills          []string         `json:"skill_digests,omitempty"`
	Capture         string           `json:"capture"`
	Hashed          seal.Digest      `json:"instructions_digest,omitzero"` // only with capture: hashed or full
	Instructions    []Block          `json:"instructions,omitempty"`       // only with capture: full

	attribute string
}

// A Block is captured instruction text.
type Block struct {
	Role string `json:"role"`
	Text string `json:"text"`
}

// New pins a revision as it is in effect for a selector. The caller fills in the version, if the digest has one.
func New(revision *document.Document, selector resolve.Selector, salt seal.Salt) (*Pin, error) {
	effective, err := resolve.Sealed(revision, selector, salt)
	if err != nil {
		return nil, err
	}
	root := effective.Root
	p := &Pin{
		Format: "proofleaf/pin/v1", Name: revision.Name(), ID: cmp.Or(root.Get("id").Text(), root.Get("namespaced_name").Text()),
		Digest: revision.Digest(), EffectiveDigest: effective.Digest(), Selector: selector, Tools: digest(root.Get("tools")),
		Capture:   cmp.Or(root.Get("logging", "capture").Text(), "off"),
		attribute: cmp.Or(root.Get("logging", "attribute").Text(), "proofleaf.revision.digest"),
	}
	for _, skill := range root.Get("skills").Elements() {
		p.Skills = append(p.Skills, skill.Get("digest").Text())
	}
	return p, p.capture(effective)
}

func digest(n *seal.Node) seal.Digest {
	if n == nil {
		return seal.Digest{}
	}
	return n.Digest()
}

// capture leaves out the blocks and passages that the author restricted, since whoever reads telemetry is no known audience.
func (p *Pin) capture(effective *document.Document) error {
	instructions := effective.Root.Get("instructions")
	if p.Capture != "off" {
		p.Hashed = digest(instructions)
	}
	if p.Capture != "full" {
		return nil
	}
	for _, block := range instructions.Elements() {
		text, err := openText(effective, block)
		if err != nil {
			return err
		}
		p.Instructions = append(p.Instructions, Block{cmp.Or(block.Get("role").Text(), "system"), text})
	}
	return nil
}

const withheld = "[withheld]\n"

func openText(d *document.Document, block *seal.Node) (string, error) {
	if visibility := block.Get("visibility").Text(); visibility != "" && visibility != "public" {
		return withheld, nil
	}
	content, err := d.Blobs.Joined(block.Get("text"))
	pieces, _ := passage.Split(finding.Position{}, content) // its markers were checked when it was sealed
	var text strings.Builder
	for _, piece := range pieces {
		if piece.Restriction != nil {
			piece.Text = []byte(withheld)
		}
		text.Write(piece.Text)
	}
	return text.String(), err
}

// Attributes returns the pin as a value for OTEL_RESOURCE_ATTRIBUTES. It never holds instruction text.
func (p *Pin) Attributes() string {
	var pairs []string
	for _, pair := range [][2]string{
		{"gen_ai.agent.name", p.Name}, {"gen_ai.agent.id", p.ID}, {"gen_ai.agent.version", p.Version},
		{p.attribute, written(p.Digest)}, {"proofleaf.effective.digest", written(p.EffectiveDigest)},
		{"proofleaf.scope", p.Selector.Scope}, {"proofleaf.locale", p.Selector.Locale}, {"proofleaf.tenant", p.Selector.Tenant}, {"proofleaf.channel", p.Selector.Channel},
		{"proofleaf.tools.digest", written(p.Tools)}, {"proofleaf.instructions.digest", written(p.Hashed)},
	} {
		if pair[1] != "" {
			pairs = append(pairs, pair[0]+"="+escape(pair[1]))
		}
	}
	return strings.Join(pairs, ",")
}

func written(d seal.Digest) string {
	if d == (seal.Digest{}) {
		return ""
	}
	return d.String()
}

// escape percent-encodes all that the variable's syntax or a shell could act on. SDKs do not read + as a space.
func escape(value string) string {
	return strings.NewReplacer("+", "%20", "%3A", ":", "%2F", "/").Replace(url.QueryEscape(value))
}
