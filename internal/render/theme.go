package render

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/view"
	"github.com/proofleaf/proofleaf/templates"
)

func init() { register(kind{site: (*site).writeAssets}) }

// A Theme is the embedded look of a site, with a workspace's changes. It is safe for concurrent use.
type Theme struct {
	files     map[string][]byte
	overrides map[string][]byte
	locales   map[string]func() (*locale, error)
	styles    func() []byte
}

// A locale is the theme in one language.
type locale struct {
	words     words
	templates *template.Template
}

// LoadTheme returns the embedded theme, with single files replaced by those of overrides, which may be nil.
// What is wrong with those is returned as a *finding.Failure.
func LoadTheme(overrides fs.FS) (*Theme, error) {
	t := &Theme{locales: map[string]func() (*locale, error){}}
	t.styles = sync.OnceValue(t.joinStyles)
	var err error
	if t.files, err = readAll(templates.Files); err != nil {
		return nil, err
	}
	for _, name := range t.named("messages/") {
		language := path.Base(path.Dir(name))
		t.locales[language] = sync.OnceValues(func() (*locale, error) { return t.translate(language) })
	}
	if overrides != nil {
		if err := t.override(overrides); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Prepare parses now what the first page in a language would need.
func (t *Theme) Prepare(language string) { _, _ = t.locale(language) }

// readAll leaves out dot-files, which editors and file managers leave behind.
func readAll(folder fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && !entry.Type().IsRegular():
			return fmt.Errorf("%s is a link, a pipe or a device; put an ordinary file there", name)
		case !hidden && !entry.IsDir():
			if info, err := entry.Info(); err == nil && info.Size() > disk.MaxSmall {
				return fmt.Errorf("%s is larger than %d MiB; put a smaller file there", name, disk.MaxSmall>>20)
			}
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

// Overrides returns the workspace's own files, by their paths in it. Every audience gets them.
func (t *Theme) Overrides() map[string][]byte {
	files := map[string][]byte{}
	for name, content := range t.overrides {
		files[themeFolder+name] = content
	}
	return files
}

// named returns the names of the embedded files under a folder, in order.
func (t *Theme) named(folder string) []string { return under(t.files, folder) }

func under(files map[string][]byte, folder string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !strings.HasPrefix(name, folder) })
}

func (t *Theme) file(name string) []byte {
	if content, ok := t.overrides[name]; ok {
		return content
	}
	return t.files[name]
}

func (t *Theme) locale(language string) (*locale, error) {
	if load, ok := t.locales[language]; ok {
		return load()
	}
	return t.locales["en"]()
}

func (t *Theme) translate(language string) (*locale, error) {
	w := words{language, map[string]string{}}
	for _, l := range slices.Compact([]string{"en", language}) {
		found := readMessages(t.files, "messages/"+l+"/", func(key string, v *data.Value) { w.messages[key] = v.Text })
		if err := found.Err(); err != nil {
			return nil, err
		}
	}
	if err := t.reword(w); err != nil {
		return nil, err
	}
	set := template.New("").Option("missingkey=error").Funcs(functions(w))
	for _, name := range t.named("html/") {
		if _, err := set.New(path.Base(name)).Parse(string(t.file(name))); err != nil {
			return nil, t.blame(err)
		}
	}
	return &locale{w, set}, nil
}

func readMessages(files map[string][]byte, folder string, visit func(key string, v *data.Value)) (found finding.List) {
	for _, name := range under(files, folder) {
		v, faults := data.ParseYAML(finding.Top(themeFolder+name), files[name])
		found.Join(faults)
		eachMessage("", v, visit)
	}
	return found
}

func functions(w words) template.FuncMap {
	return template.FuncMap{
		"slot": slot, "t": w.translate, "count": w.count, "enum": w.enum, "audience": w.audience, "id": ownID,
		"title":   func(n view.Node) string { return w.title(n.Field) },
		"missing": func(n view.Node) bool { return n.Status() == view.Missing },
		"date":    func(t time.Time) string { return t.UTC().Format(time.DateOnly) },
		"text": func(s string) template.HTML {
			var m markup
			m.text(s)
			return template.HTML(m) //nolint:gosec // escaped here
		},
	}
}

// joinStyles puts the base first, for each kind of page to build on, and the workspace's own rules last.
func (t *Theme) joinStyles() []byte {
	first, last := []string{"css/colours.css", "css/base.css"}, []string{"css/print.css", "css/custom.css"}
	others := slices.DeleteFunc(t.named("css/"), func(name string) bool { return slices.Contains(first, name) || slices.Contains(last, name) })
	var sheets [][]byte
	for _, name := range slices.Concat(first, others, last) {
		sheets = append(sheets, t.file(name))
	}
	return bytes.Join(append(sheets, t.logoStyle()), []byte{'\n'})
}

// writeAssets joins the scripts in js/site/, which every page runs, and copies the other ones.
func (s *site) writeAssets() error {
	script := []byte("\"use strict\";\nconst messages = " + s.words.forScripts("script.") + ";\n")
	assets := map[string][]byte{"site.css": s.theme.styles(), "icon.svg": s.theme.files["icon.svg"]}
	for _, name := range s.theme.named("js/") {
		if path.Dir(name) == "js/site" {
			script = append(script, s.theme.files[name]...)
		} else {
			assets[path.Base(name)] = s.theme.files[name]
		}
	}
	assets["site.js"] = script
	for name, content := range assets {
		if err := s.output.Write("assets/"+name, content); err != nil {
			return err
		}
	}
	return nil
}
