package build

import (
	"path"
	"slices"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// An origin leads from a sealed document back to the files that it came from.
type origin struct {
	*disclose.Package
	document *document.Document
	value    *data.Value                // nil unless the working tree holds the document
	cursors  map[string]*finding.Cursor // over blobs, by pointer
}

// origins has several entries for a digest where packages are exact copies.
type origins map[seal.Digest][]origin

func (s *Survey) origins() origins {
	values := map[string]*data.Value{}
	for _, p := range s.Tree.Packages {
		if p.Document != nil {
			values[p.Path+p.Document.Digest().Hex()] = p.Value
		}
		if p.Documentation != nil {
			values[p.Path+p.Documentation.Digest().Hex()] = p.Prose
		}
	}
	all := origins{}
	for _, p := range s.history.packages {
		add := func(d *document.Document) {
			if d != nil {
				all[d.Digest()] = append(all[d.Digest()], origin{p, d, values[p.Path+d.Digest().Hex()], map[string]*finding.Cursor{}})
			}
		}
		for _, r := range p.Revisions {
			add(r.Document)
			add(r.Documentation)
		}
		for _, r := range p.Records {
			add(r.Document)
		}
	}
	return all
}

// position returns the place of a byte within the node at a pointer. For what only the ledger holds, that is the package.
func (o origin) position(pointer string, offset int) finding.Position {
	if o.value == nil {
		return finding.Top(o.Path)
	}
	if cursor := o.cursors[pointer]; cursor != nil {
		return cursor.At(offset)
	}
	at, n := o.value.Position(pointer), o.document.Root.At(pointer)
	if !n.Is(seal.Blob) {
		return at
	}
	if _, err := strconv.Atoi(path.Base(pointer)); err != nil {
		o.cursors[pointer] = finding.NewCursor(at, o.bytes(n))
	} else { // one piece of a text with passages
		for i, piece := range o.document.Root.At(path.Dir(pointer)).Items {
			o.cursors[path.Dir(pointer)+"/"+strconv.Itoa(i)] = finding.NewCursor(at, o.bytes(piece))
			at = at.After(o.bytes(piece))
		}
	}
	return o.cursors[pointer].At(offset)
}

// nameRelease says of echoes in text that only the ledger holds which release has them, since no file can be reworded.
func (o origin) nameRelease(echoes finding.List) {
	if len(echoes) == 0 || o.value != nil {
		return
	}
	i := slices.IndexFunc(o.Revisions, func(r *disclose.Revision) bool {
		return r.Version != "" && (r.Document == o.document || r.Documentation == o.document)
	})
	for j := 0; j < len(echoes) && i >= 0; j++ {
		echoes[j].Message = "in release " + o.Revisions[i].Version + ", " + echoes[j].Message
		echoes[j].Fix = "a release cannot be reworded: drop the restriction, narrow who sees this package, or waive it in proofleaf.yaml, with a reason"
	}
}

func (o origin) bytes(n *seal.Node) []byte {
	content, _ := o.document.Blobs.Bytes(n.Blob) // without it, the position is only less exact
	return content
}
