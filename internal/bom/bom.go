// Package bom writes a CycloneDX bill of materials for each released agent, from what one audience may see of it.
package bom

import (
	"bytes"
	"fmt"
	"time"

	cdx "github.com/CycloneDX/cyclonedx-go"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Write stores the bill of every released revision of every agent.
func Write(site *view.Site, out view.Output) error {
	for _, p := range site.Packages {
		for _, r := range p.Revisions {
			if r.BOM() == "" {
				continue
			}
			content, err := encode(bill(site.Audience, r))
			if err == nil {
				err = out.Write(r.BOM(), content)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

const agentRef = "agent"

func bill(audience string, r *view.Revision) *cdx.BOM {
	found := take(r.Root())
	b := cdx.NewBOM()
	b.Metadata = &cdx.Metadata{
		Timestamp:  r.ReleasedAt.UTC().Format(time.RFC3339),
		Tools:      &cdx.ToolsChoice{Components: &[]cdx.Component{{Type: cdx.ComponentTypeApplication, Name: "proofleaf"}}},
		Component:  agent(r),
		Properties: properties(append([]string{"audience", audience}, found.gaps...)...),
	}
	b.Components, b.Services = optional(found.components), optional(found.services)
	if found.refs != nil { // with no refs, an entry would say that the agent depends on nothing
		b.Dependencies = &[]cdx.Dependency{{Ref: agentRef, Dependencies: &found.refs}}
	}
	b.Compositions = &[]cdx.Composition{{Aggregate: cdx.CompositionAggregateComplete, Dependencies: &[]cdx.BOMReference{agentRef}}}
	if found.gaps != nil {
		(*b.Compositions)[0].Aggregate = cdx.CompositionAggregateIncomplete
	}
	return b
}

func agent(r *view.Revision) *cdx.Component {
	return &cdx.Component{
		BOMRef: agentRef, Type: cdx.ComponentTypeApplication, Name: r.Get("name").Text(), Version: r.Version,
		Description: r.Get("purpose").Text(), Supplier: organisation(r.Get("provider", "name")), Hashes: hashes(r.Digest().String()),
		Properties: properties("kind", "agent", "state", string(r.State)),
	}
}

// encode writes version 1.6, which more tools read than 1.7. The serial number is a UUID made from the rest, so builds repeat.
func encode(b *cdx.BOM) ([]byte, error) {
	var out bytes.Buffer
	encoder := cdx.NewBOMEncoder(&out, cdx.BOMFileFormatJSON).SetPretty(true).SetEscapeHTML(false)
	b.SpecVersion, b.JSONSchema = cdx.SpecVersion1_6, "http://cyclonedx.org/schema/bom-1.6.schema.json"
	if err := encoder.Encode(b); err != nil {
		return nil, err
	}
	id := seal.Sum(out.Bytes())
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80 // version 8 and the variant of RFC 9562
	b.SerialNumber = fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
	out.Reset()
	err := encoder.Encode(b)
	return out.Bytes(), err
}

func optional[T any](list []T) *[]T {
	if len(list) == 0 {
		return nil
	}
	return &list
}

// properties takes names and values in turn, and leaves out a name with no value.
func properties(pairs ...string) *[]cdx.Property {
	var list []cdx.Property
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			list = append(list, cdx.Property{Name: "proofleaf:" + pairs[i], Value: pairs[i+1]})
		}
	}
	return optional(list)
}

func organisation(name view.Node) *cdx.OrganizationalEntity {
	if name.Text() == "" {
		return nil
	}
	return &cdx.OrganizationalEntity{Name: name.Text()}
}

func hashes(digest string) *[]cdx.Hash {
	d, err := seal.ParseDigest(digest)
	if err != nil {
		return nil
	}
	return &[]cdx.Hash{{Algorithm: cdx.HashAlgoSHA256, Value: d.Hex()}}
}
