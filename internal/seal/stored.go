package seal

import (
	"bytes"
	"strconv"
)

// ParseStored reads a tree as UnmarshalJSON does. It is many times faster on a whole tree that is still as it was
// written, in RFC 8785 form with white space between nodes, which matters to a ledger of thousands.
func ParseStored(b []byte) (*Node, error) {
	s := scanner{rest: b}
	if n := s.node(0, 0); n != nil && len(bytes.TrimSpace(s.rest)) == 0 {
		return n, nil
	}
	n := new(Node)
	return n, n.UnmarshalJSON(b)
}

// A scanner gives up, with nil or false, on anything that it does not expect.
type scanner struct{ rest, scratch []byte }

// node is given the length of its pointer.
func (s *scanner) node(depth, pointer int) *Node {
	n, ok := new(Node), false
	switch {
	case depth > maxDepth || pointer > maxPointer:
	case s.take(`{"salt":`):
		n.Kind, ok = Value, s.hex(n.salt[:]) && s.take(`,"value":`) && s.value(n)
	case s.take(`{"blob":`):
		n.Kind, ok = Blob, s.hex(n.Blob[:]) && s.take(`,"salt":`) && s.hex(n.salt[:])
	case s.take(`{"fields":{`):
		n.Kind, ok = Fields, s.fields(n, depth, pointer) && s.take("}")
	case s.take(`{"items":[`):
		n.Kind, ok = Items, s.items(n, depth, pointer) && s.take("]")
	}
	if !ok || !s.take("}") {
		return nil
	}
	s.scratch = n.rehash(s.scratch)
	return n
}

func (s *scanner) fields(n *Node, depth, pointer int) bool {
	for more, last := true, ""; more; more = s.take(",") {
		key := string(s.quoted())
		if key <= last || !isName(key) || len(n.Fields) == maxFields || !s.take(":") {
			return false
		}
		child := s.node(depth+1, pointer+1+len(key))
		if child == nil {
			return false
		}
		n.Fields, last = append(n.Fields, Field{key, child}), key
	}
	return true
}

func (s *scanner) items(n *Node, depth, pointer int) bool {
	for more := true; more; more = s.take(",") {
		child := s.node(depth+1, pointer+1+len(strconv.Itoa(len(n.Items))))
		if child == nil {
			return false
		}
		n.Items = append(n.Items, child)
	}
	return true
}

func (s *scanner) take(literal string) bool {
	for len(s.rest) > 0 && (s.rest[0] == ' ' || s.rest[0] == '\n' || s.rest[0] == '\r') {
		s.rest = s.rest[1:]
	}
	if len(s.rest) < len(literal) || string(s.rest[:len(literal)]) != literal {
		return false
	}
	s.rest = s.rest[len(literal):]
	return true
}

func (s *scanner) quoted() (text []byte) {
	if s.take(`"`) {
		text, s.rest, _ = bytes.Cut(s.rest, []byte{'"'})
	}
	return text
}

func (s *scanner) hex(into []byte) bool { return decodeHex(into, string(s.quoted())) == nil }

// value reads up to the brace that closes the leaf, and accepts only the canonical form.
func (s *scanner) value(n *Node) bool {
	end, depth := 0, 0
	for quoted := false; end < len(s.rest) && (quoted || depth > 0 || s.rest[end] != '}'); end++ {
		switch c := s.rest[end]; {
		case c == '\\':
			end++
		case c == '"':
			quoted = !quoted
		case c == '{' && !quoted:
			depth++
		case c == '}' && !quoted:
			depth--
		}
	}
	if end >= len(s.rest) {
		return false
	}
	n.Value, s.rest = s.rest[:end:end], s.rest[end:]
	return isCanonical(n.Value)
}

func isCanonical(v []byte) bool {
	if string(v) == "null" || string(v) == "[]" || isPlain(v) || len(v) > 2 && v[0] == '[' && v[len(v)-1] == ']' && isPlain(v[1:len(v)-1]) {
		return true
	}
	canonical, err := canonicalize(v)
	return err == nil && bytes.Equal(canonical, v)
}

// isPlain reports whether v is one string of printable ASCII with no escape.
func isPlain(v []byte) bool {
	if len(v) < 2 || v[0] != '"' || v[len(v)-1] != '"' {
		return false
	}
	for _, c := range v[1 : len(v)-1] {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			return false
		}
	}
	return true
}
