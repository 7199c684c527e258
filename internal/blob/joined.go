package blob

import "github.com/proofleaf/proofleaf/internal/seal"

// Joined returns the bytes of a whole sealed text or file: one blob, or its passages in order.
func (s Set) Joined(n *seal.Node) (content []byte, err error) {
	if n.Is(seal.Blob) {
		return s.Bytes(n.Blob)
	}
	for _, passage := range n.Elements() {
		piece, err := s.Bytes(passage.Blob)
		if err != nil {
			return nil, err
		}
		content = append(content, piece...)
	}
	return content, nil
}

// Size returns the length of what Joined would.
func (s Set) Size(n *seal.Node) (size int, err error) {
	for _, piece := range append([]*seal.Node{n}, n.Elements()...) {
		if b := s[piece.Blob]; b != nil && err == nil {
			var facts Facts
			facts, err = b.Facts()
			size += facts.Size
		}
	}
	return size, err
}
