package seal

import "encoding/hex"

// Same reports whether two whole trees hold the same content, whatever their salts.
func Same(a, b *Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return string(a.append(nil, plain)) == string(b.append(nil, plain))
}

// Plain returns the tree without its salts, as Same compares it.
func (n *Node) Plain() []byte { return n.append(nil, plain) }

// MarshalJSON returns the tree in RFC 8785 form.
func (n *Node) MarshalJSON() ([]byte, error) { return n.AppendJSON(nil), nil }

// AppendJSON appends the tree in RFC 8785 form.
func (n *Node) AppendJSON(b []byte) []byte { return n.append(b, whole) }

type form uint8

const (
	whole  form = iota // the tree with its salts
	plain              // the tree without its salts
	hashed             // one node, with hashes for its children
)

func (n *Node) append(b []byte, f form) []byte {
	switch n.Kind {
	case Value:
		b = append(b, '{')
		if f != plain {
			b = append(appendHex(append(b, `"salt":`...), n.salt[:]), ',')
		}
		b = append(append(b, `"value":`...), n.Value...)
	case Blob:
		b = appendHex(append(b, `{"blob":`...), n.Blob[:])
		if f != plain {
			b = appendHex(append(b, `,"salt":`...), n.salt[:])
		}
	case Fields:
		b = append(b, `{"fields":{`...)
		for i, field := range n.Fields {
			b = field.Node.appendChild(append(appendKey(comma(b, i), field.Key), ':'), f)
		}
		b = append(b, '}')
	case Items:
		b = append(b, `{"items":[`...)
		for i, item := range n.Items {
			b = item.appendChild(comma(b, i), f)
		}
		b = append(b, ']')
	case Withheld:
		b = appendHex(append(b, `{"withheld":`...), n.hash[:])
	}
	return append(b, '}')
}

func (n *Node) appendChild(b []byte, f form) []byte {
	if f == hashed {
		return appendHex(b, n.hash[:])
	}
	return n.append(b, f)
}

func appendKey(b []byte, key string) []byte {
	if isName(key) {
		return append(append(append(b, '"'), key...), '"')
	}
	quoted, _ := Canonical(key) // a string always has a canonical form
	return append(b, quoted...)
}

func appendHex(b, sum []byte) []byte { return append(hex.AppendEncode(append(b, '"'), sum), '"') }

func comma(b []byte, i int) []byte {
	if i > 0 {
		return append(b, ',')
	}
	return b
}
