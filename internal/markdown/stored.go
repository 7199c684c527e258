package markdown

import "encoding/binary"

// AppendStored appends a form of the document that only this binary reads back.
func (d *Document) AppendStored(b []byte) []byte {
	c := codec{out: b}
	c.document(d)
	return c.out
}

// Restore returns the document that AppendStored wrote. Its strings are parts of stored.
func Restore(stored string) *Document {
	d := new(Document)
	(&codec{in: stored, reading: true}).document(d)
	return d
}

// A codec reads or writes, so that one list of fields serves both.
type codec struct {
	reading bool
	in      string
	out     []byte
}

func (c *codec) document(d *Document) {
	c.bools(&d.Plain)
	c.strings(&d.html)
	list(c, &d.Headings, func(h *Heading) {
		c.ints(&h.Level)
		c.strings(&h.ID, &h.Text)
	})
	list(c, &d.Links, func(l *Link) {
		c.ints((*int)(&l.Kind), &l.Offset)
		c.strings(&l.Path, &l.Fragment)
	})
	list(c, &d.holes, func(h *hole) {
		c.ints(&h.start, &h.end, &h.index)
		c.strings(&h.destination)
		c.bools(&h.gap, &h.nested, &h.lossy)
	})
	list(c, &d.sections, func(s *span) { c.ints(&s.start, &s.end) })
}

func list[T any](c *codec, items *[]T, each func(*T)) {
	n := len(*items)
	if c.ints(&n); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}

func (c *codec) ints(all ...*int) {
	for _, n := range all {
		if c.reading {
			*n, c.in = int(int32(binary.LittleEndian.Uint32([]byte(c.in[:4])))), c.in[4:]
		} else {
			c.out = binary.LittleEndian.AppendUint32(c.out, uint32(*n))
		}
	}
}

func (c *codec) strings(all ...*string) {
	for _, s := range all {
		n := len(*s)
		if c.ints(&n); c.reading {
			*s, c.in = c.in[:n], c.in[n:]
		} else {
			c.out = append(c.out, *s...)
		}
	}
}

func (c *codec) bools(all ...*bool) {
	for _, b := range all {
		switch {
		case c.reading:
			*b, c.in = c.in[0] != 0, c.in[1:]
		case *b:
			c.out = append(c.out, 1)
		default:
			c.out = append(c.out, 0)
		}
	}
}
