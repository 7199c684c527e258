package workspace

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/schema"
)

//go:embed starter
var starters embed.FS

// Init makes dir a workspace, and returns the files that it wrote. It keeps every file that is there.
// A folder with nothing in it also gets a first package.
func Init(dir string, catalogue bool) (written []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// A second policy would take the folder's packages out from under the first.
	if above := Find(dir); above != "" && !hasSettings(entries) {
		return nil, fmt.Errorf("%s is inside the workspace %s, whose policy applies to it; add a rule for it there, or move it out", dir, above)
	}
	for _, f := range initial(entries, catalogue) {
		name := filepath.Join(dir, filepath.FromSlash(f.path))
		changed, err := f.write(name)
		if err != nil {
			return written, err
		}
		if changed {
			written = append(written, name)
		}
	}
	return written, nil
}

func hasSettings(entries []fs.DirEntry) bool {
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return IsSettings(e.Name()) })
}

var gitWildcards = regexp.MustCompile(`[\\*?[ ]`)

// GitIgnore adds a file to the .gitignore beside it, and returns the name of that.
func GitIgnore(name string) (string, error) {
	list := filepath.Join(filepath.Dir(name), ".gitignore")
	entry := "# A private key.\n/" + gitWildcards.ReplaceAllString(filepath.Base(name), `\$0`) + "\n"
	_, err := starter{content: []byte(entry), appends: true}.write(list)
	return list, err
}

type starter struct {
	path    string
	content []byte
	appends bool // to a file that exists without it
}

func initial(entries []fs.DirEntry, catalogue bool) []starter {
	settings, first := "workspace.yaml", starter{path: "agents/first-agent/configuration.yaml"}
	if catalogue {
		settings, first = "catalogue.yaml", starter{path: "skills/first-skill/SKILL.md"}
	}
	files := []starter{
		{".gitattributes", []byte("# Digests cover exact bytes, so git must not change line ends.\n* -text\n"), true},
		{".gitignore", []byte("# Built sites hold restricted text.\n/site/\n"), true},
	}
	if !hasSettings(entries) {
		files = append(files, starter{path: SettingsFile, content: wired(SettingsFile, "workspace", embedded(settings))})
	}
	if os.Getenv(saltVariable) == "" {
		files = append(files, starter{path: SaltFile, content: newSalt()})
	}
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() != ".git" && !strings.HasPrefix(e.Name(), ".DS_") }) {
		if first.content = embedded(filepath.Base(first.path)); !catalogue {
			first.content = wired(first.path, "configuration", first.content)
		}
		files = append(files, first)
	}
	for _, name := range []string{"workspace", "configuration"} {
		files = append(files, starter{path: schemaPath(name), content: schema.Get(name).JSON()})
	}
	return files
}

func schemaPath(name string) string { return ".proofleaf/" + name + ".schema.json" }

// wired heads a YAML file with the comment by which editors find its schema.
func wired(file, name string, content []byte) []byte {
	up := cmp.Or(strings.Repeat("../", strings.Count(file, "/")), "./")
	return append([]byte("# yaml-language-server: $schema="+up+schemaPath(name)+"\n"), content...)
}

func embedded(name string) []byte {
	content, _ := starters.ReadFile("starter/" + name) // embedded, so it cannot fail
	return content
}

func (f starter) write(name string) (changed bool, err error) {
	old, err := readRegular(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return false, err
	case !f.appends || bytes.Contains(old, f.content):
		return false, nil
	default:
		old = append(old, '\n')
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return false, err
	}
	return true, os.WriteFile(name, append(old, f.content...), 0o666)
}
