package lifecycle

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// A Target is a package that a command is about: its chain, which may be empty, and its files, which may be gone.
type Target struct {
	*ledger.Chain
	Source  *load.Package
	Version string // where the user named one
	Named   bool   // and not swept up by --all or --changed, which pass over what a verb does not apply to
}

// A Selection is the packages that a user asked for.
type Selection struct {
	Names        []string // paths or names, each with @VERSION if need be
	Version      string
	All, Changed bool
}

// Governance returns the target for records about the policy.
func (r *Reader) Governance() Target { return Target{Chain: r.Ledger.Chain(record.Governance)} }

// Tree returns the working tree, sealed but not checked.
func (r *Reader) Tree() (tree *load.Tree, err error) {
	if r.tree == nil {
		r.tree, err = load.Load(r.Workspace, load.Options{})
	}
	return r.tree, err
}

// Survey checks the working tree as each audience would see it once released. Call it before Select.
func (r *Reader) Survey() (survey *build.Survey, err error) {
	if r.survey == nil {
		rehearsal := *r.Workspace
		rehearsal.Settings.Rehearsal = true
		if r.survey, err = build.Check(&rehearsal, build.Options{}); err != nil {
			return nil, err
		}
		r.tree = r.survey.Tree
	}
	return r.survey, nil
}

// Targets returns every package of the working tree and of the ledger, by path.
func (r *Reader) Targets() ([]Target, error) {
	tree, err := r.Tree()
	if err != nil {
		return nil, err
	}
	var targets []Target
	known := map[string]int{}
	for _, c := range r.Ledger.Packages() {
		if len(c.Proposals()) > 0 {
			known[c.Path], targets = len(targets), append(targets, Target{Chain: c})
		}
	}
	for _, p := range tree.Packages {
		if i, ok := known[p.Path]; ok {
			targets[i].Source = p
		} else {
			targets = append(targets, Target{Chain: r.newChain(p.Path), Source: p})
		}
	}
	targets = append(targets, r.heldParts(targets)...)
	r.gone = slices.DeleteFunc(slices.Clone(targets), func(t Target) bool { return t.Source != nil || len(t.Releases) == 0 })
	slices.SortStableFunc(targets, func(a, b Target) int { return strings.Compare(a.Path, b.Path) })
	return targets, nil
}

// newChain returns the chain for a package that was never proposed. Its id tells nothing, and two branches agree on it.
func (r *Reader) newChain(dir string) *ledger.Chain {
	for n := 0; ; n++ {
		mac := hmac.New(sha256.New, r.Workspace.Salt[:])
		fmt.Fprintf(mac, "package %d %s", n, dir)
		if c := r.Ledger.Chain(fmt.Sprintf("%x", mac.Sum(nil)[:8])); len(c.Proposals()) == 0 {
			c.Path = dir
			return c
		}
	}
}

// Select returns the packages of a selection.
func (r *Reader) Select(selection Selection) (chosen []Target, err error) {
	all, err := r.Targets()
	if err != nil {
		return nil, err
	}
	if len(selection.Names) == 0 {
		return slices.DeleteFunc(all, func(t Target) bool { return selection.Changed && !t.Differs() }), nil
	}
	for _, name := range selection.Names {
		t, err := r.resolve(all, name)
		if err != nil {
			return nil, err
		}
		if t.Named = true; t.Version == "" {
			t.Version = selection.Version
		}
		if !slices.Contains(chosen, t) {
			chosen = append(chosen, t)
		}
	}
	return chosen, nil
}

func (r *Reader) resolve(all []Target, name string) (Target, error) {
	matches := r.matches(all, name)
	if at := strings.LastIndexByte(name, '@'); len(matches) == 0 && at > 0 {
		if matches = r.matches(all, name[:at]); len(matches) == 1 {
			matches[0].Version = name[at+1:]
		}
	}
	switch len(matches) {
	case 1:
		return matches[0], nil
	case 0:
		var known []string
		for _, t := range all {
			known = append(known, t.Path, t.Name())
		}
		if near := finding.Nearest(name, known); near != "" {
			return Target{}, fmt.Errorf("no package has the path or the name %q; did you mean %q?", name, near)
		}
		return Target{}, fmt.Errorf("no package has the path or the name %q; proofleaf status lists them", name)
	}
	return Target{}, fmt.Errorf("both %s and %s have the name %q; give the path of the one you mean", matches[0].Path, matches[1].Path, name)
}

// matches tries a word as a path from the current folder, as one from the workspace, and as a name.
func (r *Reader) matches(all []Target, word string) []Target {
	word = text.String(word)
	at := func(place string) func(Target) bool {
		return func(t Target) bool { return t.Path == place || t.Source != nil && t.Source.Main == place }
	}
	for _, match := range []func(Target) bool{
		at(r.within(word)), at(path.Clean(strings.ReplaceAll(word, `\`, "/"))),
		func(t Target) bool { return t.Name() == word && t.Source != nil }, func(t Target) bool { return t.Name() == word },
	} {
		if found := slices.DeleteFunc(slices.Clone(all), func(t Target) bool { return !match(t) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// within returns the workspace's own path for one on disk, or "".
func (r *Reader) within(name string) string {
	path, _ := r.Workspace.PathOf(name)
	return path
}

// Name returns the package's name in its files or, without those, in its last proposal.
func (t Target) Name() string {
	if t.Source != nil && t.Source.Document != nil {
		return t.Source.Document.Name()
	}
	if proposals := t.Proposals(); len(proposals) > 0 {
		return proposals[len(proposals)-1].PackageName
	}
	return path.Base(t.Path)
}

// Is reports whether the package's files are just what a proposal put forward.
func (t Target) Is(p *record.Proposal) bool {
	return t.Source != nil && t.Source.Document != nil && t.Source.Document.Digest() == p.Revision &&
		document.DigestOf(t.Source.Documentation) == p.Documentation && t.Source.Path == p.Path && t.Source.Collection == p.Collection
}

// Differs reports whether the package has files that are not its latest release, with the newest edition.
func (t Target) Differs() bool {
	latest := t.Now().Latest()
	return t.Source != nil && (latest == nil || !t.Is(t.ProposalOf(latest.Edition())))
}

// newest returns the digest that a request about the package is most likely about, or none.
func (t Target) newest() seal.Digest {
	if release := t.Release(t.Version); release != nil {
		return release.Revision
	}
	if proposals := t.Proposals(); len(proposals) > 0 {
		return proposals[len(proposals)-1].Revision
	}
	if t.Source != nil {
		return document.DigestOf(t.Source.Document)
	}
	return seal.Digest{}
}

// release returns the release that the user named, or else the latest.
func (t Target) release() (*ledger.Release, error) {
	if t.Version == "" && t.Now().Latest() != nil {
		return t.Now().Latest(), nil
	}
	if r := t.Release(strings.TrimPrefix(t.Version, "v")); r != nil {
		return r, nil
	}
	if t.Version == "" {
		return nil, fmt.Errorf("%s has no release; proofleaf status names the next step", t.Path)
	}
	return nil, fmt.Errorf("%s has no version %s; %s lists them", t.Path, t.Version, t.Command("log"))
}

// Each checks the key's right to make records like request, and then calls do for each package of a selection.
func (s *Session) Each(selection Selection, request record.Record, do func(Target) error) error {
	targets, err := s.Select(selection)
	if err != nil {
		return err
	}
	first := s.Governance()
	if len(targets) > 0 {
		first = targets[0]
	}
	if len(targets) > 0 || s.Ledger.Policy() == nil {
		if err := s.Authorise(first, request); err != nil {
			return err
		}
	}
	for _, t := range targets {
		if err := do(t); err != nil {
			return err
		}
	}
	return nil
}

// pass notes why a verb has nothing to do for a package that the user named.
func (s *Session) pass(t Target, format string, args ...any) error {
	if t.Named {
		s.Notes = append(s.Notes, t.Path+" "+fmt.Sprintf(format, args...))
	}
	return nil
}
