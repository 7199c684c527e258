package discovery

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// An Obstacle is why installers could not take a skill that the audience reads whole.
type Obstacle string

const (
	InvalidName   Obstacle = "name"
	Clash         Obstacle = "clash"
	NoDescription Obstacle = "description"
	Frontmatter   Obstacle = "frontmatter"
	TooLarge      Obstacle = "size"
	UnsafePath    Obstacle = "path"
)

// The most that npm's skills client unpacks. It drops a larger archive in silence.
const (
	maxFiles = 1000
	maxBytes = 50 << 20
)

const mainFile = "SKILL.md"

// A Skill is a revision that the audience reads whole. It is offered unless it has an obstacle.
type Skill struct {
	Revision *view.Revision
	Name     string
	Obstacle Obstacle

	files []file
}

type file struct {
	path    string
	content []byte
}

// Skills returns the skills that a site's audience reads whole, in the site's order.
func Skills(site *view.Site) ([]*Skill, error) {
	var all []*Skill
	for _, p := range site.Packages {
		r := Current(site, p)
		if p.Kind != view.Skill || r == nil || len(r.Redactions) > 0 {
			continue
		}
		s := &Skill{Revision: r, Name: r.Get("name").Text()}
		if err := s.read(); err != nil {
			return nil, err
		}
		s.Obstacle = s.obstacle()
		all = append(all, s)
	}
	markClashes(all)
	return all, nil
}

// Offered returns the skills of the index. Of exact copies it has the first.
func Offered(site *view.Site) ([]*Skill, error) {
	all, err := Skills(site)
	listed := make(map[string]bool, len(all))
	return slices.DeleteFunc(all, func(s *Skill) bool {
		skip := s.Obstacle != "" || listed[s.Name]
		listed[s.Name] = true
		return skip
	}), err
}

// Archive returns the path of an offered skill's zip, or "" if the skill is one blob.
func (s *Skill) Archive() string {
	if len(s.files) == 1 && s.first().Is(seal.Blob) {
		return ""
	}
	return s.Revision.Part("skill.zip")
}

func (s *Skill) first() *seal.Node { return s.Revision.Tree.Get("files").Items[0].Get("content") }

func (s *Skill) read() error {
	for _, item := range s.Revision.Tree.Get("files").Elements() {
		content, err := s.Revision.Blobs.Joined(item.Get("content"))
		if err != nil {
			return err
		}
		s.files = append(s.files, file{item.Get("path").Text(), content})
	}
	return nil
}

// markClashes offers none of several skills with one name, since any choice would install the wrong one for someone. Exact copies agree.
func markClashes(all []*Skill) {
	first, clashes := make(map[string]*Skill, len(all)), map[string]bool{}
	for _, s := range all {
		if other := first[s.Name]; other == nil {
			first[s.Name] = s
		} else if other.Revision.Digest() != s.Revision.Digest() {
			clashes[s.Name] = true
		}
	}
	for _, s := range all {
		if s.Obstacle == "" && clashes[s.Name] {
			s.Obstacle = Clash
		}
	}
}

func (s *Skill) obstacle() Obstacle {
	size := 0
	for _, f := range s.files {
		size += len(f.content)
	}
	main := slices.IndexFunc(s.files, func(f file) bool { return f.path == mainFile })
	switch {
	case !validName(s.Name):
		return InvalidName
	case !s.Revision.Get("description").Shown():
		return NoDescription
	case main < 0 || !strictFrontmatter(s.files[main].content):
		return Frontmatter
	case len(s.files) > maxFiles || size > maxBytes:
		return TooLarge
	case slices.ContainsFunc(s.files, func(f file) bool { return strings.Contains(f.path, `\`) || strings.Index(f.path, ":") == 1 }):
		return UnsafePath
	}
	return ""
}

// validName is the index's rule, which unlike that for SKILL.md admits only ASCII.
func validName(name string) bool {
	return len(name) <= 64 && !strings.Contains("-"+name+"-", "--") && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
