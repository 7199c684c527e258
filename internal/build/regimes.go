package build

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// checkRegimes reads the workspace's own regimes, and checks the headings of each package's prose against all.
// It runs after loading, and before the history takes the packages' findings.
func (s *Survey) checkRegimes() (own []*regime.Regime, err error) {
	var found finding.List
	if !s.Workspace.Preview {
		if own, found, err = s.readRegimes(); err != nil {
			return nil, err
		}
	}
	s.general.Join(found)
	for _, p := range s.Tree.Packages {
		for _, kind := range []string{"instructions", "dossier"} {
			if kind == "dossier" && found.Failed() {
				continue // its headings may name the items of the faulty regime
			}
			for _, file := range p.Prose.Get(kind).Elements() {
				p.Findings.Join(dossier.Check(file.Get("text").At, []byte(file.Get("text").Text), items(kind, own)))
			}
		}
	}
	return own, nil
}

// items returns the ids that a field of the documentation may answer.
func items(kind string, own []*regime.Regime) []string {
	if kind == "instructions" {
		return regime.IDs(regime.Instructions())
	}
	return regime.IDs(slices.Concat(regime.Dossiers(), own)...)
}

func (s *Survey) readRegimes() (own []*regime.Regime, found finding.List, err error) {
	root, err := os.OpenRoot(s.Workspace.Dir) // so that no link leads out of the workspace
	if err != nil {
		return nil, nil, err
	}
	defer root.Close()
	entries, err := fs.ReadDir(root.FS(), workspace.RegimeDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		found.Add(finding.Regime, finding.Top(workspace.RegimeDir), "this cannot be read as a folder of regimes", "make it a readable folder within the workspace, or rename it")
	}
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~") {
			r, faults := s.readRegime(root.FS(), path.Join(workspace.RegimeDir, name), own)
			if found.Join(faults); r != nil {
				own = append(own, r)
			}
		}
	}
	return own, found, nil
}

func (s *Survey) readRegime(folder fs.FS, name string, own []*regime.Regime) (r *regime.Regime, found finding.List) {
	info, err := fs.Stat(folder, name)
	if err != nil || !info.Mode().IsRegular() || !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name))) {
		found.Add(finding.Regime, finding.Top(name), "only the workspace's own YAML and JSON files are read from "+workspace.RegimeDir+"/", "move this elsewhere, or end its name in .yaml")
		return nil, found
	}
	raw, err := disk.Read(s.Workspace.Path(name), disk.MaxSmall)
	if err != nil {
		found.Add(finding.Unreadable, finding.Top(name), fmt.Sprint("this file cannot be read: ", errors.Unwrap(err)), "put a readable regime here")
		return nil, found
	}
	v, found := data.Parse(name, raw)
	if v != nil {
		var faults finding.List
		r, faults = regime.Read(v, slices.Concat([]*regime.Regime{regime.Instructions()}, regime.Dossiers(), own))
		found.Join(faults)
		s.regimeTexts = append(s.regimeTexts, shownTexts(v)...)
	}
	return r, check.Content([]load.File{{Path: name, Content: raw}}, v, found)
}

// shownTexts returns the author's own words in a regime, for the echo check.
func shownTexts(v *data.Value) (texts []*data.Value) {
	for _, m := range v.Entries() {
		if !slices.Contains([]string{"format", "facts", "needs"}, m.Key) {
			texts = append(texts, shownTexts(m.Value)...)
		}
	}
	for _, item := range v.Elements() {
		texts = append(texts, shownTexts(item)...)
	}
	return append(texts, v)
}

// addRegimes gives a site the workspace's regimes, and says which items its withheld passages answer.
func (s *Survey) addRegimes(site *view.Site, own []*regime.Regime) error {
	if site.Rung >= audience.Auditor {
		site.Regimes = own
	}
	site.Answers = map[seal.Hash]*view.Answers{}
	sealed := map[seal.Digest]*document.Document{}
	for _, p := range s.history.packages {
		for _, r := range p.Revisions {
			if r.Documentation != nil {
				sealed[r.Documentation.Digest()] = r.Documentation
			}
		}
	}
	for _, p := range site.Packages {
		for _, r := range p.Revisions {
			if r.Documentation != nil {
				if err := addAnswers(site, r.Documentation, sealed[r.Documentation.Digest()]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// addAnswers tells only of the prose for documents that the audience has.
func addAnswers(site *view.Site, shown *view.Document, whole *document.Document) (err error) {
	whole.Root.Walk(func(pointer string, n *seal.Node) {
		if !n.Is(seal.Blob) {
			return
		}
		kind := strings.Split(pointer, "/")[1]
		i := slices.IndexFunc(shown.Redactions, func(r view.Redaction) bool { return r.Pointer == pointer })
		if i < 0 || site.Rung < audience.Deployer || kind == "dossier" && site.Rung < audience.Auditor {
			return
		}
		piece, fault := whole.Blobs[n.Blob].Bytes()
		if err = errors.Join(err, fault); passage.RestrictionOf(piece) != nil {
			if answers := dossier.Answered(piece, items(kind, site.Regimes)); answers != nil {
				site.Answers[shown.Redactions[i].Hash] = answers
			}
		}
	})
	return err
}
