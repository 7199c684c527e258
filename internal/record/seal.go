package record

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// Seal validates, seals and signs a record in place, and leaves it exactly as Decode would read it.
func Seal(r Record, salt seal.Salt, key signature.PrivateKey) error {
	h, s := r.Head(), schema.Get(KindOf(r))
	h.Format, h.Parents = s.Format(), append([]seal.Digest{}, h.Parents...)
	value, err := data.From(r, finding.Top("the new "+s.Name+" record"))
	if err != nil {
		return err
	}
	value.Members = slices.DeleteFunc(value.Members, func(m data.Member) bool { return m.Value.Is(data.Null) })
	if err := s.Validate(value).Err(); err != nil {
		return err
	}
	sealed, found := document.Seal(s, value, nil, salt)
	if found.Failed() {
		return found.Err()
	}
	if d, ok := r.(*Documentation); ok {
		if sealed.Root, err = withProse(sealed.Root, d.Prose, salt); err != nil {
			return err
		}
	}
	h.Tree, h.Signer = sealed.Root, key.Public()
	h.Signatures = []signature.Signature{key.Sign(PayloadType, []byte(h.Digest().String()))}
	return fill(r)
}

// withProse seals a header's fields and a copy of the prose's as one tree.
func withProse(header, prose *seal.Node, salt seal.Salt) (*seal.Node, error) {
	copied, err := seal.ParseStored(Prose(prose).AppendJSON(nil))
	if err != nil {
		return nil, err
	}
	own := slices.DeleteFunc(header.Fields, func(f seal.Field) bool { return copied.Get(f.Key) != nil })
	root := seal.NewFields(append(own, copied.Fields...)...)
	seal.Seal(root, salt)
	return root, nil
}

// Prose returns a documentation tree without the fields that every record has, for comparing one text with another.
func Prose(tree *seal.Node) *seal.Node {
	if tree == nil {
		return nil
	}
	header := schema.Get("record").Root
	return seal.NewFields(slices.DeleteFunc(slices.Clone(tree.Fields), func(f seal.Field) bool { return header.Get(f.Key) != nil || f.Key == "proposed" })...)
}
