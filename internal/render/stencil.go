package render

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"html/template"
	"strings"
	"sync"
)

// slotStart cannot be guessed, so no text forges a slot. As a tag, it survives only where HTML content may stand.
var slotStart = sync.OnceValue(func() string { return "<slot-" + rand.Text() + " " })

func slot(name string) template.HTML {
	return template.HTML(slotStart() + template.HTMLEscapeString(name) + ">") //nolint:gosec // escaped here
}

// A stencil is the output of a template, cut at its slots.
type stencil struct {
	name  string
	texts []string // one more than slots
	slots []string
}

// A filler appends the content of a slot to a page, and reports whether it knows the slot.
type filler func(slot string) bool

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *site) execute(name string, p *page) (*stencil, error) {
	b := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(b)
	b.Reset()
	if err := s.templates.ExecuteTemplate(b, name, p); err != nil {
		return nil, s.theme.blame(err)
	}
	cut := &stencil{name: name, texts: strings.Split(b.String(), slotStart())}
	cut.slots = make([]string, len(cut.texts)-1)
	for i := range cut.slots {
		cut.slots[i], cut.texts[i+1], _ = strings.Cut(cut.texts[i+1], ">")
	}
	return cut, nil
}

// shared returns a template's output for all pages at p's depth and in its part of the site.
func (s *site) shared(name string, p *page) (*stencil, error) {
	return s.stencil(stencilKey{name, p.Root, p.Section})
}

type stencilKey struct{ name, root, section string }

func (s *site) stencil(k stencilKey) (*stencil, error) {
	if cached, ok := s.stencils.Load(k); ok {
		return cached.(*stencil), nil
	}
	cut, err := s.execute(k.name, &page{site: s, Root: k.root, Section: k.section, marks: map[string]mark{}})
	if err == nil {
		s.stencils.Store(k, cut)
	}
	return cut, err
}

func (p *page) stamp(s *stencil, fill filler) {
	for i, name := range s.slots {
		p.raw(s.texts[i])
		if (fill == nil || !fill(name)) && !p.fill(name) {
			p.fail(p.theme.blame(fmt.Errorf("template: %s:1: there is no slot %q on this page", s.name, name)))
		}
	}
	p.raw(s.texts[len(s.slots)])
}
