package discovery

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/parallel"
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
	content *seal.Node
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
		for _, item := range r.Tree.Get("files").Elements() {
			s.files = append(s.files, file{item.Get("path").Text(), item.Get("content")})
		}
		all = append(all, s)
	}
	err := parallel.Try(len(all), func(i int) error { return all[i].judge() })
	markClashes(all)
	return all, err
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
	if len(s.files) == 1 && s.files[0].content.Is(seal.Blob) {
		return ""
	}
	return s.Revision.Part("skill.zip")
}

func (s *Skill) judge() error {
	var main []byte
	total := 0
	for _, f := range s.files {
		size, err := s.Revision.Blobs.Size(f.content)
		if total += size; err == nil && f.path == mainFile {
			main, err = s.Revision.Blobs.Joined(f.content)
		}
		if err != nil {
			return err
		}
	}
	s.Obstacle = s.obstacle(main, total)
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

func (s *Skill) obstacle(main []byte, size int) Obstacle {
	switch {
	case !validName(s.Name):
		return InvalidName
	case !s.Revision.Get("description").Shown():
		return NoDescription
	case !strictFrontmatter(main):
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
