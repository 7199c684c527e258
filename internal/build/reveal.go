package build

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/echo"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// findWithheld returns the nodes that requests name, in order. Each must lie in what one document of the site withholds.
func findWithheld(site *view.Site, requests []string) (nodes []view.Reveal, err error) {
	for _, request := range requests {
		digest, pointer, _ := strings.Cut(request, "/")
		documents := addressed(site, digest)
		switch {
		case len(documents) == 0:
			return nil, fmt.Errorf("--reveal %s: the %s site holds no such document", request, site.Audience)
		case len(documents) > 1 && digest == "":
			return nil, fmt.Errorf("--reveal %s: say whose field this is, with --package or with its document's digest before the pointer", request)
		case len(documents) > 1:
			return nil, fmt.Errorf("--reveal %s: several documents' digests start so; give the whole of it", request)
		}
		node := view.Reveal{Document: documents[0].Digest(), Pointer: "/" + pointer}
		if !withholds(documents[0], node.Pointer) {
			return nil, fmt.Errorf("--reveal %s: this is not withheld from the %s site; %s", request, site.Audience, nearby(documents[0], node.Pointer))
		}
		nodes = append(nodes, node)
	}
	slices.SortFunc(nodes, func(a, b view.Reveal) int { return strings.Compare(a.String(), b.String()) })
	return slices.Compact(nodes), nil
}

// addressed returns the documents whose digests start in some way or, given none, the newest revision of each package.
func addressed(site *view.Site, digest string) (found []*view.Document) {
	for _, p := range site.Packages {
		if digest == "" {
			found = append(found, p.Latest().Document)
			continue
		}
		for _, d := range p.Documents() {
			if strings.HasPrefix(d.Digest().String(), digest) && !slices.ContainsFunc(found, func(other *view.Document) bool { return other.Digest() == d.Digest() }) {
				found = append(found, d)
			}
		}
	}
	return found
}

func withholds(d *view.Document, pointer string) bool {
	return slices.ContainsFunc(d.Redactions, func(r view.Redaction) bool { return seal.Within(pointer, r.Pointer) })
}

func nearby(d *view.Document, pointer string) string {
	var all, inner []string
	for _, r := range d.Redactions {
		if all = append(all, r.Pointer); seal.Within(r.Pointer, pointer) {
			inner = append(inner, r.Pointer)
		}
	}
	if inner != nil {
		return "these parts of it are: " + strings.Join(inner, " ")
	}
	if near := finding.Nearest(pointer, all); near != "" {
		return "did you mean " + near + "?"
	}
	return "its redactions.json lists what is"
}

// checkOpen fails if a pointer led nowhere, which only the whole document can tell.
func checkOpen(site *view.Site, nodes []view.Reveal) error {
	for _, node := range nodes {
		d := addressed(site, node.Document.String())[0]
		if n := d.Tree.At(node.Pointer); n == nil || withholds(d, node.Pointer) {
			return fmt.Errorf("--reveal %s: the document has nothing there to open; check the pointer, or name a part within it", node.Pointer)
		}
	}
	return nil
}

// checkPackEchoes runs the echo check on what a pack adds to its site. What it opens in one place, it may repeat in others.
func (s *Survey) checkPackEchoes(site *view.Site, a audience.Audience) error {
	restricted, err := s.catalogue.Restricted()
	c := &echoCheck{blobs: map[seal.Hash][]echo.Match{}, reported: map[report]bool{}, audience: a}
	if err := cmp.Or(err, c.collect(s)); err != nil {
		return err
	}
	open := openTexts(site, restricted)
	for i, r := range restricted { // collect lists these first
		if open[r.Text] {
			c.restrictions[i].hidden = func(audience.Audience) bool { return false }
		}
	}
	for _, m := range c.index.Find(site.Pack.Purpose + "\n" + site.Pack.Recipient) {
		if r := c.restrictions[m.ID]; r.hidden(a) && !a.IsOwner() {
			return fmt.Errorf("the start page shows --purpose and --recipient, and would give away %s; reword them", r.what)
		}
	}
	if site.Pack.Revealed == nil {
		return nil
	}
	return s.newEchoes(c, site)
}

// openTexts returns the restricted passages and names that a site reveals.
func openTexts(site *view.Site, restricted []disclose.Restricted) map[string]bool {
	open := map[string]bool{}
	for _, node := range site.Pack.Revealed {
		d := addressed(site, node.Document.String())[0]
		for _, r := range restricted {
			if r.Document == node.Document && !withholds(d, r.Pointer) && (r.Passage || isNamed(d.Tree.At(r.Pointer), r.Text)) {
				open[r.Text] = true
			}
		}
	}
	return open
}

// isNamed reports whether an item shows its name, which revealing another of its fields does not do.
func isNamed(item *seal.Node, name string) bool {
	return slices.ContainsFunc(item.Fields, func(f seal.Field) bool { return f.Node.Text() == name || path.Base(f.Node.Text()) == name })
}

func (s *Survey) newEchoes(c *echoCheck, site *view.Site) error {
	before := map[*disclose.Package]int{}
	for _, p := range s.history.packages {
		before[p] = len(p.Findings)
	}
	c.site(s, site)
	var found finding.List
	for _, p := range s.history.packages {
		found.Join(p.Findings[before[p]:])
	}
	for i := range found {
		found[i].Fix = "reveal that too, or less; or waive this in proofleaf.yaml, with a reason"
	}
	return cmp.Or(c.err, s.Workspace.Locate(s.weigh(found)).Err())
}
