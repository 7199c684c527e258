package disclose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A redactor redacts the documents of one package for one audience.
type redactor struct {
	*Catalogue
	audience audience.Audience
	path     string
	limits   carried
	access   access
	err      error

	source     *document.Document
	inherited  map[string]access // by pointer
	main       place             // the restrictions on SKILL.md that follow from its frontmatter
	redactions []view.Redaction
}

// A place is where a node stands under the policy.
type place struct {
	field   *schema.Field
	pointer string
	rung    audience.Rung // the lowest that sees it
	floor   audience.Rung // set on purpose: nothing within goes below it
	readers audience.Rung // of instruction text within
	cut     bool          // withheld from this custom audience
	reason  audience.Reason
	summary string
}

func (r *redactor) document(d *document.Document) *view.Document {
	if d == nil {
		return nil
	}
	if r.audience.IsOwner() {
		return &view.Document{Schema: d.Schema, Tree: d.Root, Blobs: d.Blobs}
	}
	r.source, r.redactions = d, r.redactions[:0]
	r.inherited, r.main = r.inheritance(d.Root), r.frontmatterLimits()
	tree, _ := r.node(d.Root, place{field: d.Schema.Root, readers: r.access.readers})
	slices.SortFunc(r.redactions, func(a, b view.Redaction) int { return strings.Compare(a.Pointer, b.Pointer) })
	shown := &view.Document{Schema: d.Schema, Tree: tree, Redactions: append([]view.Redaction(nil), r.redactions...)}
	if len(d.Blobs) == 0 {
		return shown
	}
	for hash := range tree.Blobs {
		if shown.Blobs == nil {
			shown.Blobs = blob.Set{}
		}
		shown.Blobs[hash] = d.Blobs[hash]
	}
	return shown
}

// node returns n as the audience sees it. If that is nothing, it also returns the place that says why.
func (r *redactor) node(n *seal.Node, at place) (*seal.Node, place) {
	if r.revealed != nil && slices.Contains(r.revealed, view.Reveal{Document: r.source.Digest(), Pointer: at.pointer}) {
		return r.reveal(n, at)
	}
	return r.redact(n, at)
}

func (r *redactor) redact(n *seal.Node, at place) (*seal.Node, place) {
	closed := at.cut || at.rung > r.audience.Rung
	if !n.Is(seal.Fields) && !n.Is(seal.Items) {
		if closed {
			return r.withhold(n, at), at
		}
		return n, at
	}
	mark, shown, why := len(r.redactions), false, place{rung: audience.Owner + 1}
	redacted := n.MapChildren(func(step string, child *seal.Node) *seal.Node {
		seen, childWhy := r.node(child, r.enter(at, n, step, child))
		if shown = shown || !seen.Is(seal.Withheld); childWhy.rung < why.rung {
			why = childWhy
		}
		return seen
	})
	if shown {
		return redacted, at
	}
	// Where the node's own place is closed, that is all the audience learns: the reasons of its parts would tell what they are.
	if closed {
		at.rung = min(at.rung, why.rung)
	} else if at.rung, at.reason = why.rung, why.reason; len(n.Items) == 1 && at.field.Item == nil {
		at.summary = why.summary
	}
	r.redactions = r.redactions[:mark]
	return r.withhold(n, at), at
}

func (r *redactor) withhold(n *seal.Node, at place) *seal.Node {
	if at.rung <= r.audience.Rung {
		at.reason = audience.OutsideScope
	}
	r.redactions = append(r.redactions, view.Redaction{Pointer: at.pointer, Hash: n.Hash(), Reason: at.reason, Summary: at.summary, VisibleTo: at.rung})
	return n.Withhold()
}

// enter returns the place of a child of parent.
func (r *redactor) enter(at place, parent *seal.Node, step string, child *seal.Node) place {
	next := at
	next.pointer += "/" + step
	switch {
	case parent.Is(seal.Fields):
		r.enterField(&next, at.field.Get(step))
	case at.field.Itemised():
		r.enterItem(&next, child)
	default:
		r.enterPassage(&next, child)
	}
	if base, ok := r.inherited[next.pointer]; ok {
		next.narrow(base, r.audience)
	}
	next.rung = max(next.rung, next.floor)
	if next.field.Audience == schema.ByClass {
		next.rung = max(next.rung, next.readers)
	}
	return next
}

func (at *place) narrow(x access, a audience.Audience) {
	at.floor, at.readers = max(at.floor, x.visibility), max(at.readers, x.readers)
	at.cut = at.cut || slices.Contains(x.barred, a.Name)
}

// strange stands for a field that this version does not know, in a tree that a newer one sealed.
var strange = &schema.Field{Title: "A field", Audience: audience.Owner.String(), Reason: audience.OutsideScope}

func (r *redactor) enterField(at *place, f *schema.Field) {
	f = cmp.Or(f, strange)
	switch rung, _ := audience.ParseRung(f.Audience); {
	case f.Audience == schema.ByClass:
		at.rung = at.readers
	case f.Audience != at.field.Audience: // else it goes where its parent went
		at.rung = max(rung, at.rung)
	}
	at.field, at.reason, at.summary = f, f.Reason, f.Title
	if f.Restates {
		at.rung = min(at.rung, max(at.readers, r.main.floor))
	}
	r.applyPolicy(at)
	r.follow(at)
	if isLayer(f) {
		at.floor = max(at.floor, at.rung)
	} else if f.Path == "/servers" || f.Path == "/tools/*/server" || f.Path == "/tools/*/prefix" {
		at.narrow(r.location().servers(r.policy, r.source.Root), r.audience)
	}
}

func (r *redactor) location() location { return locate(r.path, r.source.Schema) }

// applyPolicy applies the workspace's moved and withheld fields.
func (r *redactor) applyPolicy(at *place) {
	for _, key := range r.keys(at.field) {
		if rung, moved := r.policy.Fields[key]; moved {
			at.rung, at.floor = rung, max(at.floor, rung)
		}
		at.cut = at.cut || slices.Contains(r.audience.Withhold.Fields, key)
	}
}

// keys returns the names by which a policy can speak of a field.
func (r *redactor) keys(f *schema.Field) []string {
	if len(r.policy.Fields) == 0 && len(r.audience.Withhold.Fields) == 0 {
		return nil
	}
	name := r.source.Schema.Name
	keys := []string{name + ":" + f.Path}
	if name == "skill" || name == "configuration" {
		keys = append(keys, f.Path)
	}
	if f.Path == "/skills/*/grants" { // a copy of the skill's own field
		keys = append(keys, "/allowed_tools", "skill:/allowed_tools")
	}
	return keys
}

func (r *redactor) enterItem(at *place, item *seal.Node) {
	binds := at.field.Binds
	at.field = at.field.Item
	at.summary = at.field.Title
	r.applyPolicy(at)
	if explicit := own(item).visibility; explicit != nil {
		at.rung, at.floor = explicit[0], max(at.floor, explicit[0])
	}
	if binds {
		at.narrow(r.bound(item), r.audience)
	}
	at.narrow(r.location().item(r.policy, at.field, item).stricter(r.limits[item.Hash()]), r.audience)
	if fileOf(at.field, item) == "SKILL.md" {
		at.floor, at.cut = max(at.floor, r.main.floor), at.cut || r.main.cut
	}
}

func (r *redactor) enterPassage(at *place, piece *seal.Node) {
	at.summary = "A passage"
	if at.cut || at.rung > r.audience.Rung {
		return // a passage only narrows, so its marker need not be read
	}
	content, err := r.source.Blobs.Bytes(piece.Blob)
	if err != nil {
		r.err, at.rung = err, audience.Owner
	} else if only := passage.RestrictionOf(content); only != nil {
		at.rung, at.reason, at.summary = max(at.rung, only.Rung), only.Reason, cmp.Or(only.Summary, at.summary)
	}
}

// frontmatterLimits returns what the policy withholds of the fields that SKILL.md also holds, and so of that file.
func (r *redactor) frontmatterLimits() (limits place) {
	for _, f := range r.source.Schema.Root.Fields {
		if n := r.source.Root.Get(f.Name); f.Restates && n != nil {
			limits.field = f
			r.applyPolicy(&limits)
		}
	}
	return limits
}

// inheritance returns the access of the base that supplied each inherited field.
func (r *redactor) inheritance(root *seal.Node) map[string]access {
	if root.Get("extends") == nil {
		return nil
	}
	inherited := map[string]access{}
	for _, base := range root.Get("extends").Elements() {
		for _, pointer := range base.Get("inherited").Strings() {
			inherited[pointer] = inherited[pointer].stricter(r.bound(base))
		}
	}
	return inherited
}
