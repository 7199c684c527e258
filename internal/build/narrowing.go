package build

import (
	"maps"
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/disclose"
)

// stricter joins the recorded policy and today's, so that whatever either withholds by name is withheld.
// Today's comes first, so that its terms keep their places in proofleaf.yaml. Its own audiences are no wider than
// the recorded ones, or the build has failed.
func stricter(recorded, today *audience.Policy) *audience.Policy {
	both := &audience.Policy{
		Audiences: today.Audiences, Fields: stricterFields(recorded.Fields, today.Fields), Rules: slices.Concat(today.Rules, recorded.Rules), Terms: slices.Clone(today.Terms),
		Visibility: max(recorded.Visibility, today.Visibility), Confidentiality: audience.ClassFor(max(recorded.Confidentiality.Readers(), today.Confidentiality.Readers())),
	}
	for _, term := range recorded.Terms {
		if !slices.Contains(both.Terms, term) {
			both.Terms = append(both.Terms, term)
		}
	}
	return both
}

// stricterFields keeps a move that only one policy makes unless the other would show the field to fewer.
func stricterFields(a, b map[string]audience.Rung) map[string]audience.Rung {
	both := map[string]audience.Rung{}
	for _, pointer := range slices.Concat(slices.Collect(maps.Keys(a)), slices.Collect(maps.Keys(b))) {
		both[pointer] = max(authority.FieldRung(a, pointer), authority.FieldRung(b, pointer))
	}
	return both
}

// limits holds, for each revision, the strictest access that any reading of the workspace gave it.
// A rule replaces a default, and a draft's setting reaches the packages within it, so joining policies is not enough.
type limits map[*disclose.Revision]struct{ visibility, readers audience.Rung }

func (l limits) observe(policy *audience.Policy, packages []*disclose.Package) {
	disclose.New(policy, packages)
	for _, p := range packages {
		for _, r := range p.Revisions {
			limit := l[r]
			visibility, readers := r.Access()
			limit.visibility, limit.readers = max(limit.visibility, visibility), max(limit.readers, readers)
			l[r] = limit
		}
	}
}

// enforce adds a rule for each package that the policy would show more widely than its limit.
func (l limits) enforce(policy *audience.Policy, packages []*disclose.Package) *audience.Policy {
	disclose.New(policy, packages)
	for _, p := range packages {
		rule := audience.Rule{Path: p.Path}
		var strictest struct{ visibility, readers audience.Rung }
		for _, r := range p.Revisions {
			limit := l[r]
			visibility, readers := r.Access()
			if max(visibility, strictest.visibility) < limit.visibility {
				strictest.visibility, rule.Visibility = limit.visibility, &limit.visibility
			}
			if max(readers, strictest.readers) < limit.readers {
				strictest.readers, rule.Confidentiality = limit.readers, audience.ClassFor(limit.readers)
			}
		}
		if rule.Visibility != nil || rule.Confidentiality != "" {
			policy.Rules = append(policy.Rules, rule)
		}
	}
	return policy
}
