package finding

import (
	"slices"
	"strings"
)

// RuleSet is the version of the rules. It rises when a rule is added or judges differently.
const RuleSet = "proofleaf/rules/v1"

// A Rule is one kind of finding. Its ID never changes, since waivers and pipelines name it.
type Rule struct {
	ID       string
	Severity Severity
	Title    string
	Why      string // the rule's entry in the manual, as Markdown
	Waivable bool   // an error that can be a false alarm; every warning can be waived
	Gap      bool   // a governance gap: a warning on a draft that blocks a release
}

var rules []*Rule

func define(r Rule) *Rule {
	r.Waivable = r.Waivable || r.Severity == Warning
	rules = append(rules, &r)
	return &r
}

// Rules returns every rule, ordered by ID.
func Rules() []*Rule {
	return slices.SortedFunc(slices.Values(rules), func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
}

// Lookup returns the rule with an ID, or nil.
func Lookup(id string) *Rule {
	if i := slices.IndexFunc(rules, func(r *Rule) bool { return r.ID == id }); i >= 0 {
		return rules[i]
	}
	return nil
}
