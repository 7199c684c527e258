package build

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/echo"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// floors gives the lowest rung for each top-level field of a record, and under "" for all of them.
type floors map[string]audience.Rung

// A recordScreen keeps a record from showing what its revision withholds. Records cannot be reworded, so where one
// repeats something restricted, that field is withheld in place of failing every build from then on.
type recordScreen struct {
	*history
	catalogue *disclose.Catalogue
	index     echo.Index
	hiddenTo  []audience.Rung // for each text in the index, the lowest rung that may be shown it
	lowest    map[*disclose.Revision]func(pointer string) audience.Rung
	schemas   map[string]*schema.Schema
}

func (h *history) addRecords() error {
	s := &recordScreen{history: h, catalogue: disclose.New(h.policy, h.packages),
		lowest: map[*disclose.Revision]func(string) audience.Rung{}, schemas: map[string]*schema.Schema{}}
	if err := s.indexRestricted(); err != nil {
		return err
	}
	for _, p := range h.packages {
		if c := h.chains[p]; c != nil {
			if err := s.add(p, c); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *recordScreen) indexRestricted() error {
	restricted, err := s.catalogue.Restricted()
	for _, r := range restricted {
		if r.Passage {
			s.index.AddPassage(len(s.hiddenTo), r.Text)
		} else {
			s.index.Add(len(s.hiddenTo), r.Text)
		}
		lowest := audience.Public
		for _, a := range s.policy.All() {
			if r.HiddenFrom(a) {
				lowest = max(lowest, min(a.Rung+1, audience.Owner))
			}
		}
		s.hiddenTo = append(s.hiddenTo, lowest)
	}
	for _, term := range s.policy.Terms {
		s.index.Add(len(s.hiddenTo), term.Text)
		s.hiddenTo = append(s.hiddenTo, term.Visibility)
	}
	return err
}

func (s *recordScreen) add(p *disclose.Package, c *ledger.Chain) error {
	released, published := map[seal.Digest]*disclose.Revision{}, map[seal.Digest]bool{}
	for _, r := range p.Revisions {
		if r.Version == "" {
			continue
		}
		released[r.Document.Digest()], published[c.Release(r.Version).Attestation] = r, true
		for _, edition := range c.Release(r.Version).Publications {
			if _, err := s.store.Documentation(s.ledger, edition); err != nil {
				return err
			}
			published[edition.Documentation] = true
		}
	}
	for _, r := range c.Records {
		h := r.Head()
		d, err := s.store.Document(h.Tree)
		if err != nil {
			return err
		}
		f := s.floors(p, c, r, released[h.Revision], published[h.Digest()])
		s.screenText(d.Schema.Root, h.Tree, f)
		d.Schema = s.raised(d.Schema, f)
		signatures, _ := json.Marshal(h.Signatures) // strings and bytes always marshal
		p.Records = append(p.Records, disclose.Record{Document: d, Signatures: signatures})
		// A revision and its ledger must show one and the same redaction of the prose.
		if revision := released[h.Revision]; revision != nil && revision.Documentation != nil && revision.Documentation.Digest() == h.Digest() {
			revision.Documentation = d
		}
	}
	return nil
}

func (s *recordScreen) floors(p *disclose.Package, c *ledger.Chain, r record.Record, revision *disclose.Revision, published bool) floors {
	f := floors{"": s.visibility(c, r.Head().Revision, revision)}
	if c.Lapsed(r) {
		return floors{"": audience.Owner} // a revoked key may have signed it
	}
	switch r := r.(type) {
	case *record.Documentation, *record.Attestation:
		if !published {
			f[""] = audience.Owner
		}
	case *record.Stop:
		if r.Key != nil {
			f[""] = audience.Owner // no principal signed it
		}
	case *record.Evidence:
		s.screenEvidence(p, r, revision, f)
	}
	return f
}

// visibility returns the lowest rung that may know of a revision, from its proposal if it has no retained release.
func (s *recordScreen) visibility(c *ledger.Chain, digest seal.Digest, revision *disclose.Revision) audience.Rung {
	if revision != nil {
		visibility, _ := revision.Access()
		return visibility
	}
	proposal, latest := c.Now().Proposed(digest), c.Now().Latest()
	switch {
	case proposal != nil && proposal.Visibility != nil:
		return *proposal.Visibility
	case proposal != nil && latest != nil && c.ProposalOf(latest.Edition()).Visibility != nil:
		return s.policy.Visibility // the package shows by a setting that this revision did not have
	}
	return audience.Public
}

func (s *recordScreen) screenEvidence(p *disclose.Package, e *record.Evidence, revision *disclose.Revision, f floors) {
	if revision == nil {
		f[""] = audience.Owner // it tells of a draft
		return
	}
	if s.lowest[revision] == nil {
		s.lowest[revision] = s.catalogue.Lowest(p, revision)
	}
	i := slices.IndexFunc(revision.Document.Root.Get("suites").Elements(), func(n *seal.Node) bool { return n.Get("name").Text() == e.Suite })
	for field, source := range record.Restates {
		f[field] = s.lowest[revision](strings.Replace(source, "*", strconv.Itoa(i), 1))
	}
	f[""] = max(f[""], f["suite"])
}

func (s *recordScreen) screenText(root *schema.Field, tree *seal.Node, f floors) {
	if len(s.hiddenTo) == 0 {
		return
	}
	for _, top := range tree.Fields {
		top.Node.Walk(func(pointer string, n *seal.Node) {
			if !n.Is(seal.Value) || root.Get(top.Key).At(pointer).Enum != nil {
				return
			}
			for _, m := range s.index.Find(cmp.Or(n.Text(), strings.Join(n.Strings(), "\n"), string(n.Value))) {
				f[top.Key] = max(f[top.Key], s.hiddenTo[m.ID])
			}
		})
	}
}

func (s *recordScreen) raised(base *schema.Schema, f floors) *schema.Schema {
	if len(f) == 1 && f[""] == audience.Public {
		return base
	}
	key := base.Name + fmt.Sprint(f) // which sorts the map
	if s.schemas[key] == nil {
		s.schemas[key] = base.Raised(func(field string) audience.Rung { return max(f[""], f[field]) }, s.policy)
	}
	return s.schemas[key]
}
