// Package governance holds the rules of the configuration model: what a configuration must say, and must not.
package governance

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// A judge applies the rules to one effective configuration.
type judge struct {
	*model.Configuration
	*finding.List
	everyTool []model.Tool // of the package, its overlays and its variants
}

// Check applies every rule to a valid configuration, as it is and as each overlay and variant leaves it.
func Check(v *data.Value) finding.List {
	j := judge{List: new(finding.List)}
	for _, layer := range model.Layers(v) {
		j.everyTool = append(j.everyTool, model.Read(layer).Tools...)
	}
	for _, selector := range resolve.Selectors(v) {
		effective, ties := resolve.Effective(v, selector)
		j.Join(ties)
		j.Configuration = model.Read(effective.Value)
		j.tools()
		j.gates()
		j.skills()
		j.authority()
		j.placeholders()
		j.constraints()
		j.channels()
	}
	j.Configuration = model.Read(v)
	j.identifiers()
	j.ownership()
	j.claims()
	j.servers()
	j.schemas()
	j.selectors()
	j.repeats(schema.Get("configuration").Root, v)
	return j.Sorted()
}

// Summarise turns the findings about an agent file with no manifest into what its author can act on: one finding
// for all gaps, and warnings for the rest, since its runtime loads the file as it is. A credential stays an error.
func Summarise(file string, found finding.List) (left finding.List) {
	var gaps []string
	for _, f := range found {
		if finding.Lookup(f.Rule).Gap {
			gaps = append(gaps, f.Rule)
			continue
		}
		if f.Rule != finding.CredentialHandle.ID {
			f.Severity = finding.Warning
		}
		left = append(left, f)
	}
	if slices.Sort(gaps); gaps != nil {
		left.Add(finding.NoManifest, finding.Top(file), "an agent file alone leaves these open: "+strings.Join(slices.Compact(gaps), ", "),
			"before a release, write a configuration.yaml that names this file as its source; check then lists what to add")
	}
	return left
}

func blank(s string) bool { return strings.TrimSpace(s) == "" }

func (j judge) ownership() {
	for key, party := range map[string]model.Party{"owner": j.Ownership.Owner, "deployer": j.Ownership.Deployer} {
		if blank(party.Role + party.Name) {
			j.Add(finding.Ownership, j.Ownership.At(key), "no accountable "+key+" is named", "under ownership, add "+key+": {role: the team that answers for it}")
		}
	}
}

func (j judge) claims() {
	for _, claim := range slices.Concat(j.Alignments, j.Regulation) {
		if claim.ClaimsConformance && blank(claim.Evidence) {
			j.Add(finding.Conformance, claim.At("claims_conformance"), "conformance is claimed, with no evidence", "add evidence: where the proof is kept, or remove the claim")
		}
	}
}

func (j judge) constraints() {
	for _, c := range j.Constraints {
		if (c.EnforcedBy == "" || c.EnforcedBy == "prompt") && blank(c.ResidualRisk) {
			j.Add(finding.PromptOnly, c.At(), "only the prompt enforces this constraint, and its residual risk is not stated",
				"add residual_risk: what can still go wrong, or enforced_by: application, policy-engine or output-inspection")
		}
	}
}

func (j judge) channels() {
	const fix = "under trust, add untrusted_channels: what the model reads and must not obey, such as [tool results, attachments]"
	exposed := j.ToolAccess == "all" || len(j.Tools)+len(j.Servers)+len(j.Template.Arguments)+len(j.Value.Get("context", "resources").Elements()) > 0
	switch {
	case !j.Trust.Has("untrusted_channels"):
		j.Add(finding.UntrustedChannels, j.Trust.At(), "no untrusted channels are declared", fix)
	case exposed && blank(strings.Join(j.Trust.UntrustedChannels, "")):
		j.Add(finding.UntrustedChannels, j.Trust.At("untrusted_channels"), "the list of untrusted channels is empty, but the agent has tools, resources or arguments", fix)
	}
}

var date = sync.OnceValue(func() *regexp.Regexp {
	const year, month, day = `(19|20)\d\d`, `(0[1-9]|1[0-2])`, `(0[1-9]|[12]\d|3[01])`
	return regexp.MustCompile(`(?i)^\s*v?(` + year + `[-/._]?` + month + `[-/._]?` + day + `|\d\d?[-/.]\d\d?[-/.]` + year + `)([T ][\d:.+Z-]+)?\s*$`)
})

func (j judge) identifiers() {
	check := func(id string, at finding.Position) {
		if date().MatchString(id) {
			j.Add(finding.DateIdentifier, at, fmt.Sprintf("%q is a date, which identifies nothing", id), "use a name that stays the same from one revision to the next")
		}
	}
	_, local, _ := strings.Cut(j.NamespacedName, "/")
	check(j.Name, j.At("name"))
	check(j.ID, j.At("id"))
	check(local, j.At("namespaced_name"))
	for _, alias := range j.Aliases {
		if alias.Stable {
			check(alias.Label, alias.At("label"))
		}
	}
}

func (j judge) selectors() {
	for _, variant := range j.Value.Get("variants").Elements() {
		if blank(variant.Get("locale").String() + variant.Get("tenant").String() + variant.Get("channel").String()) {
			j.Add(finding.Selector, variant.At, "this variant does not say when it applies", "add a locale, a tenant or a channel, or move its fields to the top level")
		}
	}
}

// repeatable are the lists whose items may share their keys: layers, which tie only if they disagree, and what loading fills in.
var repeatable = []string{"/overlays", "/variants", "/extends", "/files", "/regulation", "/handoffs"}

func (j judge) repeats(f *schema.Field, v *data.Value) {
	for _, m := range v.Members {
		if child := f.Get(m.Key); child != nil {
			j.repeats(child, m.Value)
		}
	}
	if !f.Itemised() {
		return
	}
	seen := map[string]bool{}
	for _, item := range v.Items {
		j.repeats(f.Item, item)
		var keys []string
		for _, key := range f.Item.Keys() {
			keys = append(keys, item.Get(key).String())
		}
		id := strings.Join(keys, "\n")
		if seen[id] && !blank(id) && !slices.Contains(repeatable, f.Path) {
			j.Add(finding.Repeated, item.At, fmt.Sprintf("%s already has %q", f.Name, keys[0]), "keep one of the two")
		}
		seen[id] = true
	}
}
