package load

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// readSkill reads a skill as leniently as runtimes do, and warns where it strays from the Agent Skills specification.
func (l *loader) readSkill(p *Package) {
	source, ok := l.input(p, l.entries[p.Main])
	files := l.bundle(p)
	if !ok {
		return
	}
	front, body, found := data.ParseFrontmatter(finding.Top(p.Main), source)
	if p.Findings.Join(found); front == nil {
		return
	}
	files.Items = append(files.Items, p.attach(skillFile, File{p.Main, source}))
	sortFiles(files)

	p.Value = data.NewMap(finding.Top(p.Main))
	p.Value.Set("format", data.NewString(p.Schema.Format(), p.Value.At))
	p.Value.Set("files", files)
	p.Findings.Join(readPolicy(front, p.Value))
	if body == 0 {
		p.Findings.Join(unreadPolicy(p.Main, source))
	}
	if path.Base(p.Main) != skillFile {
		p.Findings.Add(finding.SkillName, p.Value.At, "most runtimes find a skill only by the name SKILL.md, in that letter case", "rename the file")
	}
	s := skillReader{p, front.AsWritten()}
	s.name(l.folderName(p))
	s.fields()
}

func (l *loader) folderName(p *Package) string {
	if p.Path == "." {
		return text.String(filepath.Base(l.real))
	}
	return path.Base(p.Path)
}

type skillReader struct {
	*Package
	front *data.Value // what is left of the frontmatter
}

func (s skillReader) name(folder string) {
	name := s.text("name", 64)
	switch {
	case name == nil:
		s.Findings.Add(finding.SkillName, s.Value.At, "the skill has no name, so it takes its folder's", "add name: to the frontmatter")
		s.Value.Set("name", data.NewString(folder, s.Value.At))
	case !validName(name.Text):
		s.Findings.Add(finding.SkillName, name.At, fmt.Sprintf("the name %q is not lowercase letters and digits with single hyphens", name.Text), "name it like pdf-tools")
	case name.Text != folder && s.Path != ".": // a checkout may have any name
		s.Findings.Add(finding.SkillName, name.At, fmt.Sprintf("the name %q is not that of its folder, %q", name.Text, folder), "rename the skill or the folder")
	}
}

func validName(name string) bool {
	for part := range strings.SplitSeq(name, "-") {
		if part == "" || strings.ContainsFunc(part, func(r rune) bool { return unicode.IsUpper(r) || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			return false
		}
	}
	return true
}

func (s skillReader) fields() {
	if s.text("description", 1024) == nil {
		s.Findings.Add(finding.SkillField, s.Value.At, "the skill has no description, so an agent cannot tell when to use it", "add description: to the frontmatter, between two --- lines at the top")
	}
	s.text("license", 0)
	s.text("compatibility", 500)
	if tools := s.front.Get("allowed-tools"); tools.Is(data.Map) {
		s.Findings.Add(finding.Schema, tools.At, "allowed-tools is a map, so what it grants is unclear", "write the tools as a list, or in one line with spaces between")
	} else if tools != nil {
		s.Value.Set("allowed_tools", data.NewStrings(tools.At, data.SplitTools(s.front.Take("allowed-tools"))))
	}
	if s.front.Get("metadata").Is(data.Map) {
		s.metadata(s.front.Take("metadata"))
	}
	s.rest()
}

// text moves a field that should be text into the skill, and returns it.
func (s skillReader) text(key string, limit int) *data.Value {
	v := s.front.Get(key)
	if strings.TrimSpace(v.String()) == "" {
		return nil
	}
	v.Text = strings.TrimSpace(s.front.Take(key).Text)
	if n := utf8.RuneCountInString(v.Text); limit > 0 && n > limit {
		s.Findings.Add(finding.SkillField, v.At, fmt.Sprintf("the %s has %d characters; the specification allows %d", key, n, limit), "shorten it")
	}
	s.Value.Set(key, v)
	return v
}

func (s skillReader) metadata(v *data.Value) {
	for _, m := range v.Members {
		if !m.Value.Scalar() {
			s.Findings.Add(finding.SkillField, m.At, fmt.Sprintf("metadata.%s is not text; it is kept as written", m.Key), "write it as one quoted string")
		}
	}
	s.Value.Set("metadata", v)
}

func (s skillReader) rest() {
	known := []string{"name", "description", "license", "compatibility", "metadata", "allowed-tools"}
	for _, m := range s.front.Members {
		switch near := finding.Nearest(m.Key, known); near {
		case m.Key:
			s.Findings.Add(finding.SkillField, m.At, fmt.Sprintf("%s is empty, or not of the type that the specification gives it; it is kept as written", m.Key), "write metadata as keys and values, and other fields as text")
		case "":
			s.Findings.Add(finding.VendorKey, m.At, fmt.Sprintf("%q is not in the Agent Skills specification; it is kept as written", m.Key), "move it under metadata, unless your runtime needs it here")
		default:
			s.Findings.Add(finding.VendorKey, m.At, fmt.Sprintf("%q is not in the Agent Skills specification; it is kept as written", m.Key), fmt.Sprintf("did you mean %q?", near))
		}
	}
	s.Value.Set("extra", s.front)
}
