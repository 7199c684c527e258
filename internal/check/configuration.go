package check

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/governance"
	"github.com/proofleaf/proofleaf/internal/load"
)

// configuration applies the rules of the configuration model.
func configuration(p *load.Package) finding.List {
	switch {
	case p.IsSkill() || p.Value == nil || p.Document == nil && p.Schema.Validate(p.Value).Failed():
		return nil
	case p.Path == p.Main:
		return governance.Summarise(p.Main, governance.Check(p.Value))
	case p.Document == nil: // a base or a source that did not load might have closed its gaps
		return slices.DeleteFunc(governance.Check(p.Value), func(f finding.Finding) bool { return finding.Lookup(f.Rule).Gap })
	}
	return governance.Check(p.Value)
}
