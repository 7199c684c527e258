package verify

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/authority"
)

// follows reports whether a record had seen an earlier one.
func (a *audit) follows(r, earlier *Record) bool {
	seen := map[*Record]bool{}
	for queue := []*Record{r}; len(queue) > 0 && a.affords(r, recordSteps*len(queue[0].Parents)); queue = queue[1:] {
		for _, digest := range queue[0].Parents {
			if parent := a.records[digest.String()]; parent == earlier {
				return true
			} else if !seen[parent] {
				seen[parent], queue = true, append(queue, parent)
			}
		}
	}
	return false
}

// authors returns the proposals of the same revision on the same base that a release had seen, since proposing again makes nobody a stranger to it.
func (a *audit) authors(release, proposal *Record) []*Record {
	authors := []*Record{proposal}
	for _, r := range a.about[proposal.text("revision")] {
		if a.affords(release, recordSteps) && r != proposal && r.kind() == "proposal" && a.readable(r, "base") && r.text("base") == proposal.text("base") && a.follows(release, r) {
			authors = append(authors, r)
		}
	}
	return authors
}

// madeAny reports whether the maker of a signed record also made one of some others, under any id or key.
func (a *audit) madeAny(r *Record, others []*Record) bool {
	return slices.ContainsFunc(others, func(o *Record) bool { return o.text("actor") == r.text("actor") || a.signed[o] == a.signed[r] })
}

// checkRejections fails a release, or a policy, that had seen a rejection which its maker had not taken back.
func (a *audit) checkRejections(r, proposal *Record, authors []*Record, rules *authority.Rules) {
	decisions := a.about[proposal.text("revision")]
	for _, rejection := range decisions {
		if !a.affords(r, recordSteps) || rejection.text("decision") != "rejected" {
			continue
		}
		if !a.affords(r, recordSteps*(len(authors)+len(decisions))+a.sizes[rules]) || !a.decides(rejection, proposal, rules) || a.madeAny(rejection, authors) || !a.follows(r, rejection) {
			continue
		}
		takesBack := func(d *Record) bool {
			return d.text("decision") == "approved" && d.text("actor") == rejection.text("actor") && d.text("proposal") == proposal.Digest.String() &&
				a.follows(r, d) && !a.follows(rejection, d)
		}
		if !slices.ContainsFunc(decisions, takesBack) {
			a.fail(r, "passes over the rejection %s", rejection.Digest)
		}
	}
}

// decides reports whether a decision is about what a proposal proposes, and by someone whose word still counts.
func (a *audit) decides(decision, proposal *Record, rules *authority.Rules) bool {
	decided, principal := a.records[decision.text("proposal")], rules.Find(decision.text("actor"))
	if !a.readable(decision, "package") || !principal.May(decision.rights()...) || !slices.Contains(principal.Keys, a.signed[decision]) {
		return false
	}
	return decided == proposal || proposal.kind() == "proposal" && a.readable(decided, "documentation") &&
		!proposal.withholds("documentation") && decided.text("documentation") == proposal.text("documentation")
}
