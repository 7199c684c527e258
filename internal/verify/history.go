package verify

import (
	"encoding/json"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
)

func (c *checker) checkHistory() {
	records := 0
	for _, ledger := range c.Ledgers {
		ledger.check(&c.History)
		records += len(ledger.Records)
	}
	if records == 0 {
		c.History.Conclude(NotChecked, "the site has no ledger")
		c.Approvals.Conclude(NotChecked, "the site has no ledger")
		return
	}
	c.History.Conclude(Passed, finding.Plural(records, "record")+" in "+finding.Plural(len(c.Ledgers), "ledger"))
}

// check needs no search for a cycle: a record's digest covers its parents.
func (l *Ledger) check(v *Verdict) {
	present, isParent := map[seal.Digest]bool{}, map[seal.Digest]bool{}
	for _, r := range l.Records {
		switch {
		case !r.Intact():
			v.Fail(l.File, "", "the record %s was edited", r.Digest)
		case !r.readParents():
			v.Fail(l.File, "/parents", "is not disclosed as a list of digests in the record %s", r.Digest)
		case present[r.Digest]:
			v.Fail(l.File, "", "holds the record %s twice", r.Digest)
		}
		present[r.Digest] = true
	}
	for _, r := range l.Records {
		for _, parent := range r.Parents {
			if isParent[parent] = true; !present[parent] {
				v.Fail(l.File, "", "lacks the record %s, a parent of %s", parent, r.Digest)
			}
		}
	}
	if v.Status != Failed {
		l.checkHeads(v, present, isParent)
		l.checkVersions(v)
	}
}

func (l *Ledger) checkVersions(v *Verdict) {
	revisions := map[string]string{}
	for _, r := range l.intact("proofleaf/release/v1") {
		id := releaseOf(r)
		if id.version == "" || id.revision == "" {
			continue
		}
		if other, ok := revisions[id.version]; ok && other != id.revision {
			v.Fail(l.File, "", "gives the version %.40q to two digests", id.version)
		}
		revisions[id.version] = id.revision
	}
}

func (r *Record) readParents() bool {
	leaf := r.Tree.Get("parents")
	if !leaf.Is(seal.Value) || json.Unmarshal(leaf.Value, &r.Parents) != nil {
		r.Parents = nil
	}
	return r.Parents != nil
}

func (l *Ledger) checkHeads(v *Verdict, present, isParent map[seal.Digest]bool) {
	isHead := map[seal.Digest]bool{}
	for _, head := range l.Heads {
		if !present[head] || isParent[head] || isHead[head] {
			v.Fail(l.File, "", "names the head %s, which is missing, repeated or not a newest record", head)
		}
		isHead[head] = true
	}
	for _, r := range l.Records {
		if !isParent[r.Digest] && !isHead[r.Digest] {
			v.Fail(l.File, "", "does not name the newest record %s as a head", r.Digest)
		}
	}
}
