package resolve

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A layer is one source of fields: a base, the package itself, an overlay or a variant.
type layer struct {
	name  string
	value *data.Value
	rank  int      // a higher rank wins
	when  Selector // of a variant
}

// A merger lays layers over each other, lowest rank first, and remembers where each value came from.
type merger struct {
	result *data.Value
	layer  *layer
	origin map[*data.Value]*layer
	rivals map[*data.Value][]*data.Value // the values of the same rank that one replaced
	copyOf map[*data.Value]*data.Value
	found  finding.List
}

func root() *schema.Field { return schema.Get("configuration").Root }

// accumulating are the lists of text to which a layer adds, since to replace one would drop a safeguard unseen.
var accumulating = []string{"/denied_tools", "/prohibited_uses", "/limitations", "/safety_notices", "/trust/untrusted_channels", "/leakage/inspection"}

// supersedes names, for a field, the sibling that describes its old value and so goes with it.
var supersedes = map[string]string{
	"/instructions/*/text": "file", "/model/id": "build",
	"/tools/*/input_schema": "input_digest", "/tools/*/input_digest": "input_schema",
	"/tools/*/output_schema": "output_digest", "/tools/*/output_digest": "output_schema",
}

// merge leaves the layers as they are.
func merge(layers []*layer) *merger {
	m := &merger{origin: map[*data.Value]*layer{}, rivals: map[*data.Value][]*data.Value{}, copyOf: map[*data.Value]*data.Value{}}
	for _, m.layer = range layers {
		over := m.layer.value.Clone()
		m.adopt(m.layer.value, over)
		m.dropDenied(over)
		m.result = m.value(root(), m.result, over)
	}
	m.reportTies()
	return m
}

func (m *merger) adopt(original, clone *data.Value) {
	m.origin[clone], m.copyOf[clone] = m.layer, original
	for i, item := range clone.Items {
		m.adopt(original.Items[i], item)
	}
	for i, member := range clone.Members {
		m.adopt(original.Members[i].Value, member.Value)
	}
}

func (m *merger) value(f *schema.Field, under, over *data.Value) *data.Value {
	switch {
	case under == nil:
		return over
	case f.Name == "visibility" && f.Path != "/visibility":
		return stricter(under, over)
	case f.Fields != nil:
		return m.object(f, under, over)
	case len(under.Items) == 0 || len(over.Items) == 0:
	case f.Itemised():
		return m.list(f.Item, under, over)
	case slices.Contains(accumulating, f.Path):
		known := map[string]bool{}
		for _, v := range under.Items {
			known[v.Text] = true
		}
		fresh := slices.DeleteFunc(over.Items, func(v *data.Value) bool { return v.Scalar() && known[v.Text] })
		under.Items = append(under.Items, fresh...)
		return under
	}
	m.contest(under, over)
	return over
}

func (m *merger) object(f *schema.Field, under, over *data.Value) *data.Value {
	for _, member := range over.Members {
		if stale, ok := supersedes[f.Get(member.Key).Path]; ok && !equal(under.Get(member.Key), member.Value) {
			under.Take(stale)
		}
	}
	for _, member := range over.Members {
		under.Set(member.Key, m.value(f.Get(member.Key), under.Get(member.Key), member.Value))
	}
	under.At = over.At // where a missing field is best added
	return under
}

// contest notes what over replaces without outranking it.
func (m *merger) contest(under, over *data.Value) {
	peer := false
	under.Walk(func(v *data.Value) { peer = peer || m.origin[v] != m.layer && m.origin[v].rank == m.layer.rank })
	if peer {
		m.rivals[over] = append(m.rivals[under], under)
	}
}

// reportTies runs last, since a higher layer settles a tie by setting the field itself.
func (m *merger) reportTies() {
	if len(m.rivals) == 0 {
		return
	}
	m.result.Walk(func(v *data.Value) {
		for _, rival := range m.rivals[v] {
			if a, b := m.origin[v], m.origin[rival]; !equal(v, rival) && !a.when.refines(b.when) {
				m.found.Add(finding.Tie, v.At, fmt.Sprintf("%s and %s (%s:%d) set this differently, and neither takes precedence", a.name, b.name, rival.At.File, rival.At.Line),
					"make them agree, or set the field in something that outranks both: the package for bases, a variant with both selectors for variants")
			}
		}
	})
}

func equal(a, b *data.Value) bool {
	if a == nil || b == nil {
		return a == b
	}
	x, _ := seal.Canonical(a) // a parsed value has a canonical form
	y, _ := seal.Canonical(b)
	return bytes.Equal(x, y)
}
