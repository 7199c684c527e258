package load

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// An entry is anything in the workspace but a folder that could be listed.
type entry struct {
	path  string // in form NFC
	disk  string
	mode  fs.FileMode
	fault *finding.Finding // reported against its package
	owner *Package
	used  bool
}

func (l *loader) walk() error {
	listing, err := os.ReadDir(l.real)
	if err != nil {
		return err
	}
	out, _ := disk.RealPath(l.options.Out) // one that does not exist yet holds nothing to skip
	if l.options.Out == "" {
		out = ""
	}
	l.walkDir(".", l.real, listing, out)
	slices.Sort(l.Paths)
	return nil
}

func (l *loader) walkDir(dir, disk string, listing []fs.DirEntry, out string) {
	for _, d := range listing {
		e := &entry{path: path.Join(dir, text.String(d.Name())), disk: disk + string(filepath.Separator) + d.Name(), mode: d.Type()}
		why := l.ignored(e)
		if e.disk == out {
			why = "the output folder"
		}
		switch {
		case why != "":
			l.Skipped = append(l.Skipped, Skipped{e.path, why})
		case d.IsDir():
			l.enter(e, out)
		default:
			l.add(e)
		}
	}
}

func (l *loader) enter(e *entry, out string) {
	listing, err := os.ReadDir(e.disk)
	if strings.Count(e.path, "/") >= MaxFolders {
		e.fail(finding.Limit, fmt.Sprintf("this folder lies more than %d folders deep", MaxFolders), "move it up, or add it to ignore in proofleaf.yaml")
		l.add(e)
	} else if err != nil {
		e.fail(finding.Unreadable, "this folder cannot be listed: "+cause(err), "make it readable, or add it to ignore in proofleaf.yaml")
		l.add(e)
	} else if why := l.foreign(e.path, listing); why != "" {
		l.Skipped = append(l.Skipped, Skipped{e.path, why})
	} else {
		l.walkDir(e.path, e.disk, listing, out)
	}
}

func (l *loader) add(e *entry) {
	if other := l.entries[e.path]; other != nil {
		other.fail(finding.PathClash, "two files have this path, with their accents encoded differently", "rename or remove one of them")
		return
	}
	if !utf8.ValidString(e.path) {
		e.fail(finding.PathClash, "this path is not UTF-8", "rename the file")
	}
	l.entries[e.path], l.Paths = e, append(l.Paths, e.path)
}

func (e *entry) fail(rule *finding.Rule, message, fix string) {
	var found finding.List
	found.Add(rule, finding.Top(e.path), message, fix)
	e.fault = &found[0]
}

// cause leaves out the absolute path, which differs between machines.
func cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}

// foreign says why a folder is not read, going by what it holds.
func (l *loader) foreign(dir string, listing []fs.DirEntry) string {
	has := func(match func(string) bool) bool {
		return slices.ContainsFunc(listing, func(d fs.DirEntry) bool { return match(d.Name()) })
	}
	switch {
	case has(workspace.IsSettings):
		l.Findings.Add(finding.Unclaimed, finding.Top(dir), "this folder is a workspace with a policy of its own, so it is not read", "build it by itself, or add it to ignore in proofleaf.yaml")
		return "another workspace"
	case has(func(name string) bool { return name == "redactions.json" }) && has(func(name string) bool { return name == "manifest.json" }):
		return "a built site"
	case has(func(name string) bool { return isMain(name) && l.ignoredBySettings(path.Join(dir, name)) }):
		return "ignored in proofleaf.yaml" // or its files would fall to the package around it
	}
	return ""
}

var clutter = []string{".git", ".hg", ".svn", "node_modules", "__pycache__", ".venv", ".ds_store", "__macosx", "thumbs.db", "desktop.ini"}

func (l *loader) ignored(e *entry) string {
	name := strings.ToLower(path.Base(e.path)) // as Windows and macOS open them
	switch {
	case slices.Contains(clutter, name), strings.HasPrefix(name, "._"), strings.HasPrefix(name, ".#"), strings.HasSuffix(name, "~"),
		strings.HasPrefix(name, "~$"), strings.HasSuffix(name, ":zone.identifier"),
		strings.HasPrefix(name, ".") && strings.HasSuffix(name, ".swp"):
		return "made by a tool"
	case name == ".env", strings.HasPrefix(name, ".env.") && !slices.Contains([]string{".example", ".sample", ".template"}, path.Ext(name)):
		return "may hold secrets"
	case name == workspace.SaltFile, workspace.IsSettings(name), strings.HasPrefix(name, ".proofleaf"),
		!l.workspace.Preview && (e.path == workspace.LedgerDir || e.path == workspace.ThemeDir || e.path == workspace.RegimeDir):
		return "the workspace's own"
	case l.ignoredBySettings(e.path):
		return "ignored in proofleaf.yaml"
	}
	return ""
}

func (l *loader) ignoredBySettings(name string) bool {
	return slices.ContainsFunc(l.workspace.Settings.Ignore, func(pattern string) bool { return audience.Covers(pattern, name) })
}
