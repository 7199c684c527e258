package render

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/view"
)

// A skillPage shows what a skill is for, its instructions, its files, and then whatever else it has.
type skillPage struct {
	*page
	main *passage
}

func (p *page) writeSkill() error {
	s := skillPage{page: p}
	if main := p.bundle.main; main != nil {
		s.main = p.parse(main.Get("content"), main.Path)
		p.outline(s.main)
	}
	if s.listsFiles() {
		p.contents = append(p.contents, heading{id: ownID("files"), text: p.words.get("skill.files")})
	}
	p.contents = append(p.contents, heading{id: ownID("details"), text: p.words.get("skill.details")})
	return p.writeShared("skill.html", s.fill)
}

// listsFiles reports whether there is more to say of the files than the main text does.
func (s skillPage) listsFiles() bool {
	files := s.bundle.files
	return len(files) > 1 || s.main == nil || len(files[0].Children()) > 2
}

func (s skillPage) fill(slot string) bool {
	r := s.Revision
	switch slot {
	case "name":
		s.tagged("<span", r.Get("name"), "</span>")
	case "description":
		s.tagged(`<p class="lede"`, r.Get("description"), "</p>")
	case "install":
		s.install()
	case "facts":
		facts := stated(r.Get("license"), r.Get("compatibility"), r.Get("allowed_tools"))
		s.rows(slices.DeleteFunc(facts, func(n view.Node) bool { return n.Status() == view.Empty })) // left to the details
	case "text":
		if s.main != nil {
			s.fileBar(s.bundle.main)
			s.prose(s.main)
		}
	case "files":
		s.filesSection()
	case "details":
		s.rest(r.Root())
	default:
		return false
	}
	return true
}

func (s skillPage) filesSection() {
	files := s.Revision.Get("files")
	switch {
	case !s.listsFiles():
		s.mark(files, drawn)
		for _, n := range []view.Node{files, s.bundle.main.Node} {
			s.raw("<span")
			s.id(n)
			s.raw("></span>")
		}
		return
	case s.main == nil:
		s.heading(ownID("files"), s.Label(files))
	default:
		s.heading(ownID("files"), s.words.get("skill.files"))
	}
	s.fileList()
}
