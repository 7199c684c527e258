package load

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/agentfile"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/text"
)

const skillFile = "SKILL.md"

func isManifest(name string) bool {
	return slices.Contains([]string{"configuration.yaml", "configuration.yml", "configuration.json"}, strings.ToLower(name))
}

// isMain reports whether a file's name can make its folder a package.
func isMain(name string) bool { return strings.EqualFold(name, skillFile) || isManifest(name) }

// discover finds the packages, and gives each file to the nearest one above it.
func (l *loader) discover() {
	for _, name := range l.Paths {
		switch base := path.Base(name); {
		case strings.EqualFold(base, skillFile) && l.isSkill(l.entries[name]):
			l.claim(&Package{Path: path.Dir(name), Main: name, Schema: schema.Get("skill"), read: (*loader).readSkill})
		case isManifest(base) && l.isConfiguration(l.entries[name]):
			l.claim(&Package{Path: path.Dir(name), Main: name, Schema: schema.Get("configuration"), read: (*loader).readConfiguration})
		}
	}
	l.discoverAgents()
	for _, name := range l.Paths {
		e := l.entries[name]
		if e.owner = l.ownerOf(name); e.owner != nil && !e.owner.IsSkill() && agentfile.IsPartial(name) {
			e.owner = nil // it goes with the prompts that include it, and under their restrictions
		} else if e.owner != nil {
			e.owner.entries = append(e.owner.entries, e)
		} else {
			l.reportStray(e)
		}
	}
	l.Packages = slices.DeleteFunc(l.Packages, l.isAlias)
	l.nest()
	l.group()
}

func (l *loader) nest() {
	for _, p := range l.Packages {
		if outer := l.ownerOf(path.Dir(p.Path)); outer != nil && outer != p {
			if outer.Nested == nil {
				outer.Nested = map[string]bool{}
			}
			outer.Nested[outer.within(p.Path)] = true
		}
	}
}

func (l *loader) claim(p *Package) {
	if other := l.packages[p.Path]; other != nil {
		other.Findings.Add(finding.PathClash, finding.Top(p.Main), "this folder is already a package, by "+path.Base(other.Main), "keep one of the two, or give each a folder")
		return
	}
	l.packages[p.Path], l.Packages = p, append(l.Packages, p)
}

func (l *loader) ownerOf(name string) *Package {
	for {
		if p := l.packages[name]; p != nil || name == "." {
			return p
		}
		name = path.Dir(name)
	}
}

// isSkill takes a file such as skill.md for SKILL.md only if it has frontmatter, since it may be a page about skills.
func (l *loader) isSkill(e *entry) bool {
	if path.Base(e.path) == skillFile {
		return true
	}
	_, _, body, err := text.SplitFrontmatter(l.peek(e))
	return l.entries[path.Join(path.Dir(e.path), skillFile)] == nil && (body > 0 || err != nil)
}

// isConfiguration tells our manifests from other programs' files of the same name. In doubt it is ours, and fails to load.
func (l *loader) isConfiguration(e *entry) bool {
	content := bytes.ToLower(l.peek(e))
	return bytes.Contains(content, []byte("proofleaf")) || len(bytes.TrimSpace(content)) == 0 && l.ownerOf(e.path) == nil
}

// peek returns a file's text, or nothing if it has none.
func (l *loader) peek(e *entry) []byte {
	content, _ := l.readText(e) // whoever reads the file in earnest reports its faults
	return content
}

// isAlias drops a package whose main file is a link that is not followed, most often one to another package.
func (l *loader) isAlias(p *Package) bool {
	e := l.entries[p.Main]
	if e.mode.IsRegular() {
		return false
	}
	targets, found := l.follow(e)
	if len(targets) == 0 {
		l.Findings.Join(found)
		l.Skipped = append(l.Skipped, Skipped{p.Path, "its " + path.Base(p.Main) + " is not followed"})
	}
	return len(targets) == 0
}

func (l *loader) reportStray(e *entry) {
	switch base := strings.ToLower(path.Base(e.path)); {
	case e.fault != nil:
		l.Findings = append(l.Findings, *e.fault)
	case !e.mode.IsRegular() && l.target(e) == "":
		_, found := l.follow(e)
		l.Findings.Join(found)
	case isManifest(base):
		l.Findings.Add(finding.Unclaimed, finding.Top(e.path), "this file does not say that it is a Proofleaf manifest, so it is not read",
			"start it with format: proofleaf/configuration/v1, or add it to ignore in proofleaf.yaml")
	case base == "skill.md" || base == "skill.md.txt" || base == "skill.markdown":
		l.Findings.Add(finding.Unclaimed, finding.Top(e.path), "this file is not read as a skill", "name it SKILL.md")
	}
}
