package seal

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gowebpki/jcs"
	"pgregory.net/rapid"
)

// plainTree is a tree before sealing, as the vectors write it.
type plainTree struct {
	Value  json.RawMessage       `json:"value,omitzero"`
	Blob   *Hash                 `json:"blob,omitzero"`
	Fields map[string]*plainTree `json:"fields,omitzero"`
	Items  []*plainTree          `json:"items,omitzero"`
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (p *plainTree) node() *Node {
	var fields []Field
	var items []*Node
	switch {
	case p.Value != nil:
		return must(NewValue(p.Value))
	case p.Blob != nil:
		return NewBlob(*p.Blob)
	case p.Fields != nil:
		for key, child := range p.Fields {
			fields = append(fields, Field{key, child.node()})
		}
		return NewFields(fields...)
	}
	for _, child := range p.Items {
		items = append(items, child.node())
	}
	return NewItems(items...)
}

func withhold(n *Node, pointer string, hide func(pointer string) bool) *Node {
	if hide(pointer) {
		return n.Withhold()
	}
	return n.MapChildren(func(step string, child *Node) *Node { return withhold(child, pointer+"/"+escapeStep(step), hide) })
}

type vectors struct {
	Salt  string `json:"workspace_salt"`
	Valid []struct {
		Name              string
		Plain             *plainTree
		Sealed, Disclosed json.RawMessage
		Digest            Digest
		Withhold          []string
	}
	Invalid []struct{ Name, JSON string }
}

func readVectors(t testing.TB) (v vectors) {
	err := json.Unmarshal(must(os.ReadFile("../../testdata/vectors/trees.json")), &v)
	if err != nil || len(v.Valid) == 0 || len(v.Invalid) == 0 {
		t.Fatalf("no vectors: %v", err)
	}
	return v
}

func TestValidVectors(t *testing.T) {
	all := readVectors(t)
	for _, v := range all.Valid {
		tree := v.Plain.node()
		if got := Seal(tree, must(ParseSalt(all.Salt))); got != v.Digest {
			t.Errorf("%s: the digest is %s, want %s", v.Name, got, v.Digest)
		}
		disclosed := withhold(tree, "", func(pointer string) bool { return slices.Contains(v.Withhold, pointer) })
		for want, got := range map[string]*Node{string(v.Sealed): tree, string(v.Disclosed): disclosed} {
			if !bytes.Equal(got.AppendJSON(nil), must(jcs.Transform([]byte(want)))) {
				t.Errorf("%s: got %s, want %s", v.Name, got.AppendJSON(nil), want)
			}
			var read Node
			if err := read.UnmarshalJSON([]byte(want)); err != nil || read.Digest() != v.Digest {
				t.Errorf("%s: read back as %s, %v", v.Name, read.Digest(), err)
			}
		}
	}
}

func TestInvalidVectors(t *testing.T) {
	for _, v := range readVectors(t).Invalid {
		if new(Node).UnmarshalJSON([]byte(v.JSON)) == nil {
			t.Errorf("%s: %s was accepted", v.Name, v.JSON)
		}
	}
}

func TestDeepTreeIsRefused(t *testing.T) {
	deep := strings.Repeat(`{"items":[`, maxDepth+2) + strings.Repeat(`]}`, maxDepth+2)
	if err := new(Node).UnmarshalJSON([]byte(deep)); err == nil || !strings.Contains(err.Error(), "deeper") {
		t.Errorf("got %v", err)
	}
}

func TestLongKeyIsRefused(t *testing.T) {
	long := `{"fields":{"` + strings.Repeat("k", maxPointer) + `":{"items":[]}}}`
	if err := new(Node).UnmarshalJSON([]byte(long)); err == nil || !strings.Contains(err.Error(), "longer") {
		t.Errorf("got %v", err)
	}
}

func trees(depth int) *rapid.Generator[*plainTree] {
	keys := rapid.OneOf(rapid.StringN(0, 4, -1), rapid.StringMatching(`[ -~]{0,3}`), rapid.SampledFrom([]string{"\ufb33", "🌊", "\u2028"}))
	values := rapid.OneOf(rapid.String().AsAny(), rapid.Float64Range(-1e15, 1e15).AsAny(), rapid.Bool().AsAny(), rapid.Just[any](nil),
		rapid.MapOfN(keys, rapid.SliceOfN(rapid.Int32(), 0, 2), 0, 3).AsAny())
	return rapid.Custom(func(t *rapid.T) *plainTree {
		switch rapid.IntRange(0, min(3, 1+2*depth)).Draw(t, "kind") {
		case 0:
			return &plainTree{Value: must(json.Marshal(values.Draw(t, "value")))}
		case 1:
			return &plainTree{Blob: new(Sum([]byte{rapid.Byte().Draw(t, "content")}))}
		case 2:
			return &plainTree{Fields: rapid.MapOfN(keys, trees(depth-1), 1, 4).Draw(t, "fields")}
		}
		return &plainTree{Items: rapid.SliceOfN(trees(depth-1), 1, 4).Draw(t, "items")}
	})
}

func TestEncodingIsRFC8785(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := trees(3).Draw(t, "tree")
		tree := source.node()
		if got, want := tree.append(nil, plain), must(Canonical(source)); !bytes.Equal(got, want) {
			t.Fatalf("got %s, want %s", got, want)
		}
		Seal(tree, Salt{1})
		tree.Walk(func(_ string, n *Node) {
			for _, got := range [][]byte{n.append(nil, whole), n.append(nil, hashed)} {
				if want := must(jcs.Transform(got)); !bytes.Equal(got, want) {
					t.Fatalf("got %s, want %s", got, want)
				}
			}
		})
	})
}

func TestWithholdingKeepsTheDigest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := trees(3).Draw(t, "tree").node()
		want := Seal(tree, Salt{1})
		disclosed := withhold(tree, "", func(pointer string) bool { return pointer != "" && rapid.Bool().Draw(t, "hide") })
		var read Node
		if err := read.UnmarshalJSON(disclosed.AppendJSON(nil)); err != nil || read.Digest() != want {
			t.Fatalf("%s has the digest %s, %v; want %s", disclosed.AppendJSON(nil), read.Digest(), err, want)
		}
	})
}

// Whatever the decoder accepts, it must have understood in full: written again, it is the same JSON.
func FuzzDecode(f *testing.F) {
	all := readVectors(f)
	for _, v := range all.Valid {
		f.Add([]byte(v.Disclosed))
	}
	for _, v := range all.Invalid {
		f.Add([]byte(v.JSON))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		var n Node
		if n.UnmarshalJSON(input) != nil {
			return
		}
		if want, err := jcs.Transform(input); err != nil || !bytes.Equal(n.AppendJSON(nil), want) {
			t.Fatalf("%s was read as %s (%v)", input, n.AppendJSON(nil), err)
		}
		n.Walk(func(pointer string, child *Node) {
			if n.At(pointer) != child {
				t.Errorf("%q does not lead back to its node", pointer)
			}
		})
		var cut Node
		if err := cut.UnmarshalJSON(n.MapChildren(func(_ string, c *Node) *Node { return c.Withhold() }).AppendJSON(nil)); err != nil || cut.Hash() != n.Hash() {
			t.Errorf("withholding its children changes the digest of %s (%v)", input, err)
		}
	})
}
