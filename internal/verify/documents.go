package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A place is a node of a document.
type place struct {
	in      *Document
	pointer string
	node    *seal.Node
}

// parts are the nodes that other files must agree with.
type parts struct{ blobs, withheld []place }

func (c *checker) checkDocuments(witnesses []*Document) (found parts) {
	intact := map[seal.Digest][]*seal.Node{}
	for _, d := range witnesses {
		if d.Intact() && len(intact[d.Digest]) < 16 {
			intact[d.Digest] = append(intact[d.Digest], d.Tree)
		}
	}
	for _, d := range c.documents() {
		if c.Integrity.isFull() {
			intact = nil // the place of an edit would not be told
		}
		if !d.Intact() {
			c.Integrity.Fail(d.File, firstEdit(d.Tree, intact[d.Digest]), "was edited after sealing: the document does not have its digest %s", d.Digest)
		}
		for _, key := range []string{"format", "name"} {
			if d.Tree.Get(key).Text() == "" {
				c.Integrity.Fail(d.File, "/"+key, "is not disclosed, as it must be in every document")
			}
		}
		d.Tree.Walk(func(pointer string, n *seal.Node) { c.checkNode(place{d, pointer, n}, &found) })
	}
	return found
}

func (c *checker) checkNode(p place, found *parts) {
	switch p.node.Kind {
	case seal.Blob:
		found.blobs = append(found.blobs, p)
	case seal.Withheld:
		found.withheld = append(found.withheld, p)
	case seal.Fields:
		seen := map[string]bool{}
		for _, f := range p.node.Fields {
			if seen[fold(f.Key)] {
				c.Integrity.Fail(p.in.File, p.pointer, "has two keys that differ only by case from %.80q", fold(f.Key))
			}
			seen[fold(f.Key)] = true
		}
	}
}

// firstEdit returns the deepest pointer at which a tree is seen to differ from an intact copy. A tree states no hash but
// its root's, so without a copy the place cannot be known.
func firstEdit(edited *seal.Node, copies []*seal.Node) (deepest string) {
	for _, intact := range copies {
		if pointer := difference(edited, intact); len(pointer) > len(deepest) {
			deepest = pointer
		}
	}
	return deepest
}

// difference returns the path from two nodes of different hash down to where they first differ.
func difference(a, b *seal.Node) string {
	if a.Is(seal.Items) && b.Is(seal.Items) && len(a.Items) == len(b.Items) {
		for i := range a.Items {
			if a.Items[i].Hash() != b.Items[i].Hash() {
				return "/" + strconv.Itoa(i) + difference(a.Items[i], b.Items[i])
			}
		}
	}
	if !a.Is(seal.Fields) || !b.Is(seal.Fields) {
		return ""
	}
	left, right := byKey(a), byKey(b)
	for _, f := range slices.Concat(a.Fields, b.Fields) {
		if x, y := left[f.Key], right[f.Key]; x == nil || y == nil || x.Hash() != y.Hash() {
			return "/" + strings.NewReplacer("~", "~0", "/", "~1").Replace(f.Key) + difference(x, y)
		}
	}
	return ""
}

func byKey(n *seal.Node) map[string]*seal.Node {
	children := make(map[string]*seal.Node, len(n.Fields))
	for _, f := range n.Fields {
		children[f.Key] = f.Node
	}
	return children
}

func isBlob(path string) bool { return strings.HasPrefix(path, "blobs/") }

func (c *checker) checkBlobs(disclosed []place) {
	wanted, served := map[string]bool{}, map[string]bool{}
	for _, p := range disclosed {
		wanted["blobs/"+p.node.Blob.String()] = true
	}
	for _, f := range c.files {
		if !isBlob(f.path) {
			continue
		}
		stem, ending, _ := strings.Cut(f.path, ".")
		served[stem] = served[stem] || f.read && stem == "blobs/"+f.digest.Hex()
		switch {
		case !f.read || f.digest != f.want: // already reported
		case stem != "blobs/"+f.digest.Hex():
			c.Integrity.Fail(f.path, "", "is not named after the hash of its content")
		case f.isText && ending != "txt":
			c.Integrity.Fail(f.path, "", "is text, so its name must end in .txt")
		case !f.isText && ending != "bin":
			c.Integrity.Fail(f.path, "", "is not UTF-8 text, so its name must end in .bin")
		case !wanted[stem] && !c.partial:
			c.Integrity.Fail(f.path, "", "is served, but no document discloses it")
		}
	}
	for _, p := range disclosed {
		if stem := "blobs/" + p.node.Blob.String(); !served[stem] {
			c.Integrity.Fail(p.in.File, p.pointer, "its content, %s, is missing or changed", stem)
		}
	}
}

func (c *checker) checkRedactions(withheld []place) {
	if c.redactions == nil {
		return // already reported
	}
	type at struct {
		document seal.Digest
		pointer  string
	}
	listed, used := make(map[at]seal.Hash, len(c.redactions)), make(map[at]bool, len(withheld))
	for _, r := range c.redactions {
		listed[at{r.Document, r.Pointer}] = r.Hash
	}
	for _, p := range withheld {
		key := at{p.in.Digest, p.pointer}
		used[key] = true
		if hash, ok := listed[key]; !ok {
			c.Integrity.Fail(p.in.File, p.pointer, "is withheld, but not listed in %s", disclosure.RedactionsPath)
		} else if hash != p.node.Hash() {
			c.Integrity.Fail(p.in.File, p.pointer, "is withheld under another hash than %s gives", disclosure.RedactionsPath)
		}
	}
	for i, r := range c.redactions {
		switch {
		case !slices.Contains(audience.Reasons, string(r.Reason)):
			c.Integrity.Fail(disclosure.RedactionsPath, r.Pointer, "has the unknown reason %.80q in %s", r.Reason, r.Document)
		case !used[at{r.Document, r.Pointer}] && !c.partial:
			c.Integrity.Fail(disclosure.RedactionsPath, r.Pointer, "is listed, but not withheld in %s", r.Document)
		case i > 0 && c.redactions[i-1].Compare(r) >= 0:
			c.Integrity.Fail(disclosure.RedactionsPath, r.Pointer, "is listed twice or out of order for %s", r.Document)
		}
	}
}
