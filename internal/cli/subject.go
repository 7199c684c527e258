package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// A subject is what a command was pointed at: one package, or all those under a folder.
type subject struct {
	*workspace.Workspace
	tree     *load.Tree
	path     string // within the workspace
	packages []*load.Package
}

// openSubject reads the packages at a path, or the one with that name in the default workspace. It fails if one has an error.
func openSubject(name string) (*subject, error) {
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) && filepath.Base(name) == name {
		return subjectNamed(name)
	} else if err != nil {
		return nil, err
	}
	dir := name
	if !info.IsDir() {
		dir = filepath.Dir(name)
	}
	if root := workspace.Find(dir); root != "" {
		return subjectWithin(root, name)
	}
	// With no workspace to bound it, what a package names may lie in any folder from its own up to the current one.
	s, err := subjectWithin(dir, name)
	for dir = filepath.Clean(dir); err != nil && filepath.IsLocal(dir) && dir != "."; {
		dir = filepath.Dir(dir)
		s, err = subjectWithin(dir, name)
	}
	return s, err
}

func loadSubject(root string) (s *subject, err error) {
	s = new(subject)
	if s.Workspace, err = workspace.Open(root); err == nil {
		s.tree, err = load.Load(s.Workspace, load.Options{})
	}
	return s, err
}

func subjectWithin(root, name string) (*subject, error) {
	s, err := loadSubject(root)
	if err != nil {
		return nil, err
	}
	if s.path, err = s.PathOf(name); err != nil {
		return nil, err
	}
	if p := s.tree.Find(s.path); p != nil {
		s.path, s.packages = p.Path, []*load.Package{p}
		return s, s.check(s.packages)
	}
	s.packages = slices.DeleteFunc(slices.Clone(s.tree.Packages), func(p *load.Package) bool { return s.path != "." && !strings.HasPrefix(p.Path, s.path+"/") })
	if len(s.packages) == 0 {
		return nil, fmt.Errorf("%s is not a package, and holds none", name)
	}
	return s, s.check(s.packages)
}

func subjectNamed(name string) (*subject, error) {
	s, err := loadSubject(cmp.Or(workspace.Find(workspace.Default()), "."))
	if err != nil {
		return nil, err
	}
	s.packages = slices.DeleteFunc(slices.Clone(s.tree.Packages), func(p *load.Package) bool { return p.Value.Get("name").String() != name })
	if len(s.packages) != 1 {
		return nil, fmt.Errorf("%q is not a path, and is the name of %s in %s", name, finding.Plural(len(s.packages), "package"), s.Dir)
	}
	s.path = s.packages[0].Path
	return s, s.check(s.packages)
}

func (s *subject) check(packages []*load.Package) error {
	var found finding.List
	for _, p := range packages {
		check.Package(p, new(prose.Cache))
		found.Join(s.Waive(p.Findings))
	}
	return s.Locate(slices.DeleteFunc(found, func(f finding.Finding) bool { return f.Severity != finding.Error })).Err()
}

// openConfiguration reads the one configuration that args name.
func openConfiguration(args []string) (*subject, *load.Package, error) {
	name := append(args, workspace.Default())[0]
	s, err := openSubject(name)
	if err != nil {
		return nil, nil, err
	}
	switch found := slices.DeleteFunc(slices.Clone(s.packages), (*load.Package).IsSkill); len(found) {
	case 0:
		return nil, nil, usagef("%s holds no agent configuration", name)
	case 1:
		return s, found[0], nil
	default:
		return nil, nil, usagef("%s holds %d configurations; name one, such as %s", name, len(found), s.Path(found[0].Path))
	}
}

// locate returns a position whose file opens from the current folder.
func (s *subject) locate(at finding.Position) finding.Position {
	at.File = filepath.ToSlash(s.Path(at.File))
	return at
}

func selectorFlags(flags *pflag.FlagSet) *resolve.Selector {
	s := new(resolve.Selector)
	flags.StringVar(&s.Scope, "scope", "", "the working `SCOPE`, such as claims/motor, which picks overlays")
	flags.StringVar(&s.Locale, "locale", "", "the language `TAG`, such as de-CH, which picks variants")
	flags.StringVar(&s.Tenant, "tenant", "", "the tenant's `ID`, which picks variants")
	flags.StringVar(&s.Channel, "channel", "", "the `CHANNEL`, such as voice, which picks variants")
	return s
}

// effective resolves a configuration, and says so if a selector picks nothing, since it may be mistyped.
func (s *subject) effective(t *terminal, p *load.Package, selector resolve.Selector) (*resolve.Result, error) {
	r, found := resolve.Effective(p.Value, selector)
	if unused := resolve.Unused(p.Value, selector); unused != (resolve.Selector{}) {
		fmt.Fprintf(t.err, "No overlay or variant applies for %s.\n", finding.Line(unused.String()))
	}
	return r, s.Locate(found).Err()
}
