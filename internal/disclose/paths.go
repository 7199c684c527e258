package disclose

import (
	"path"
	"slices"

	"github.com/proofleaf/proofleaf/internal/agentfile"
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A location is where a package lies, or once lay.
type location struct {
	dir   string
	mains []string // the names that its main file may have
}

var skillMains, manifests = []string{"SKILL.md"}, []string{"configuration.yaml", "configuration.yml", "configuration.json"}

func locate(dir string, s *schema.Schema) location {
	switch {
	case s.Name == "skill":
		return location{dir, skillMains}
	case agentfile.RuntimeOf(dir) != "":
		return location{dir: dir} // it is one file
	}
	return location{dir, manifests}
}

// CoversPackage reports whether a pattern names a whole package: by its path, a folder above that, or its main file.
func CoversPackage(pattern, dir string, s *schema.Schema) bool {
	return locate(dir, s).coveredBy(pattern)
}

func (l location) coveredBy(pattern string) bool {
	return audience.Covers(pattern, l.dir) ||
		slices.ContainsFunc(l.mains, func(main string) bool { return audience.CoversAnyCase(pattern, path.Join(l.dir, main)) })
}

// ruled gathers what the patterns that a test accepts say.
func ruled(policy *audience.Policy, covers func(pattern string) bool) (explicit settings) {
	for _, rule := range policy.Rules {
		if covers(rule.Path) {
			explicit.add(rule)
		}
	}
	for _, a := range policy.Audiences {
		if slices.ContainsFunc(a.Withhold.Packages, covers) {
			explicit.barred = append(explicit.barred, a.Name)
		}
	}
	return explicit
}

// file returns what a policy's patterns say of one file of a package, and not of the package. They can only narrow.
func (l location) file(policy *audience.Policy, name string) access {
	if name == "" {
		return access{}
	}
	return ruled(policy, func(pattern string) bool {
		return audience.Covers(pattern, path.Join(l.dir, name)) && !l.coveredBy(pattern)
	}).over(access{})
}

// item returns what a policy's patterns say of the file that an item holds.
func (l location) item(policy *audience.Policy, f *schema.Field, item *seal.Node) access {
	if !isProse(f) {
		return l.file(policy, fileOf(f, item))
	}
	name := path.Join(l.dir, fileOf(f, item))
	return ruled(policy, func(pattern string) bool { return audience.CoversAnyCase(pattern, name) && !l.coveredBy(pattern) }).over(access{}).whole()
}

// servers returns what a policy's patterns say of a configuration's MCP files. A sealed tree does not say which server
// came from which file, so that holds for them all, unless the loader has given the file's own servers its visibility.
func (l location) servers(policy *audience.Policy, root *seal.Node) (x access) {
	for _, name := range root.Get("mcp").Strings() {
		file := l.file(policy, name)
		if slices.ContainsFunc(root.Get("servers").Elements(), func(n *seal.Node) bool { return own(n).over(access{}).visibility >= file.visibility }) {
			file.visibility = audience.Public
		}
		x = x.stricter(file.whole())
	}
	return x
}

func isProse(f *schema.Field) bool { return f.Get("text") != nil && f.Get("file") == nil }

// fileOf returns the path of the file that an item holds, if it holds one. For prose, the letter case is not known.
func fileOf(f *schema.Field, item *seal.Node) string {
	switch {
	case f.Get("content") != nil:
		return item.Get("path").Text()
	case !isProse(f):
		return item.Get("file").Text()
	}
	name := "instructions-for-use"
	if f.Path == "/dossier/*" {
		name = "dossier"
	}
	if language := item.Get("language").Text(); language != "" {
		name += "." + language
	}
	return name + ".md"
}
