package render

import (
	"html/template"
	"iter"
	"strconv"
)

// perPage bounds a list of packages or findings, so that no page grows with the site.
const perPage = 1000

// A series is a list that takes as many pages as it needs.
type series struct {
	first, stem string // the path of the first page, and the start of the others'
	length      int
}

func (s series) pages() int { return max(1, (s.length+perPage-1)/perPage) }

func (s series) path(i int) string {
	if i == 0 {
		return s.first
	}
	return s.stem + "-" + strconv.Itoa(i+1) + ".html"
}

// each calls write for every page, with the bounds of its part of the list.
func (s series) each(write func(i, from, to int) error) error {
	for i := range s.pages() {
		if err := write(i, i*perPage, min(s.length, (i+1)*perPage)); err != nil {
			return err
		}
	}
	return nil
}

func (p *page) pager(s series) template.HTML {
	if s.pages() == 1 {
		return ""
	}
	return p.capture(func() {
		p.raw(`<nav class="pager"`)
		p.attribute("aria-label", p.words.get("site.pages"))
		p.element("><span>", p.words.get("site.pages"), "</span>")
		for i := range s.pages() {
			p.navLink(s.path(i), strconv.Itoa(i+1), s.path(i) == p.Path)
		}
		p.raw("</nav>")
	})
}

// runs cuts a sorted list into its stretches of equal items.
func runs[T any](list []T, order func(a, b T) int) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for from, to := 0, 1; from < len(list); to++ {
			if to < len(list) && order(list[from], list[to]) == 0 {
				continue
			}
			if !yield(list[from:to]) {
				return
			}
			from = to
		}
	}
}

// first orders the items that pass a test before those that do not.
func first[T any](test func(T) bool) func(a, b T) int {
	return func(a, b T) int {
		switch x, y := test(a), test(b); {
		case x == y:
			return 0
		case x:
			return -1
		}
		return 1
	}
}
