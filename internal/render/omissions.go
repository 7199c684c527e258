package render

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// An omission is a kind of part, the first place where it is withheld, and the number of places.
type omission struct {
	*view.Redaction
	label  string
	times  int
	motive motive
}

// A motive is how much a withheld part should concern a reader, most first.
type motive uint8

const (
	chosen  motive = iota // an item or a passage that its author restricted, or a field that the policy did
	routine               // this audience never sees the field
	blank                 // and it is sealed even when empty, so there may be nothing behind it
)

func motiveOf(in *schema.Schema, r *view.Redaction) motive {
	f := in.Root.At(r.Pointer)
	_, err := strconv.Atoi(path.Base(r.Pointer))
	usual, fixed := audience.ParseRung(f.Audience)
	switch {
	case err == nil:
		return chosen
	case f.Sealing == schema.Always:
		return blank
	case fixed && r.VisibleTo > usual:
		return chosen
	}
	return routine
}

// omissions groups what is withheld from a subject by motive, reader and reason, in that order.
func (s *site) omissions(sub subject) (groups [][]omission) {
	for _, d := range sub.documents {
		for i := range d.Redactions {
			r := &d.Redactions[i]
			m := motiveOf(d.Schema, r)
			g := slices.IndexFunc(groups, func(g []omission) bool {
				return g[0].motive == m && g[0].Reason == r.Reason && g[0].VisibleTo == r.VisibleTo
			})
			if g < 0 {
				g, groups = len(groups), append(groups, nil)
			}
			label := s.trail(d.Schema, r)
			if at := slices.IndexFunc(groups[g], func(o omission) bool { return o.label == label }); at >= 0 {
				groups[g][at].times++
			} else {
				groups[g] = append(groups[g], omission{r, label, 1, m})
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b []omission) int {
		return cmp.Or(cmp.Compare(a[0].motive, b[0].motive), cmp.Compare(a[0].VisibleTo, b[0].VisibleTo))
	})
	return groups
}

// trail names a withheld part by the titles on the way to it, such as "Tools › Server".
func (s *site) trail(in *schema.Schema, r *view.Redaction) string {
	var titles []string
	f := in.Root
	for _, step := range strings.Split(r.Pointer, "/")[1:] {
		if f != nil && f != in.Root && f.Name != "*" && !f.IsContent() {
			titles = append(titles, s.words.title(f))
		}
		if next := f.Get(step); next != nil {
			f = next
		} else {
			f = f.Get("*")
		}
	}
	return strings.Join(append(titles, s.what(f, r)), " › ")
}
