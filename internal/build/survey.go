// Package build runs the stages in order: load, check, disclose, emit, publish.
package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/cache"
	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/pdf"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/regime"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/secret"
	"github.com/proofleaf/proofleaf/internal/view"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// Options adjust how a workspace is read and judged.
type Options struct {
	Out             string // the output folder, which is not read
	BaseURL         string
	Confidentiality audience.Class    // for packages that name none
	Strict          bool              // warnings are errors
	PDF             func(pdf.Escapes) // asks for PDFs, and is told of each that lacks glyphs
	Progress        func(stage string, done, total int)
	Pages           bool         // they will be written, so the theme is made ready meanwhile
	Cache           *cache.Cache // may be nil

	live *Live // that keeps skills and texts between its builds
}

func (o Options) progress(stage string) func(done, total int) {
	return func(done, total int) {
		if o.Progress != nil {
			o.Progress(stage, done, total)
		}
	}
}

// A Survey is a workspace that has been read and checked. Nothing has been written.
type Survey struct {
	Workspace *workspace.Workspace
	Tree      *load.Tree
	Texts     *prose.Cache
	Findings  finding.List // all of them, after waivers, with paths relative to the workspace

	options     Options
	general     finding.List // those of no package
	overrides   []load.File  // of the theme
	history     *history
	catalogue   *disclose.Catalogue
	partial     bool // its Views hold one package
	asOf        time.Time
	regimes     []*regime.Regime // the workspace's own
	regimeTexts []*data.Value
	theme       func() (*render.Theme, error)
}

// Check reads a workspace and finds all its faults.
func Check(w *workspace.Workspace, options Options) (*Survey, error) {
	go secret.Warm()
	s := &Survey{Workspace: w, Texts: &prose.Cache{Stored: options.Cache}, options: options}
	w.Policy.Confidentiality = cmp.Or(options.Confidentiality, w.Policy.Confidentiality)
	now, fixed, err := workspace.Now()
	if err != nil {
		return nil, err
	}
	if s.asOf = now; !fixed {
		s.asOf = now.Truncate(24 * time.Hour)
	}
	s.prepareTheme()
	replayed := s.replay()
	defer func() { replayed().unlock() }()
	if s.Tree, err = s.load(); err != nil {
		return nil, err
	}
	if s.regimes, err = s.checkRegimes(); err != nil {
		return nil, err
	}
	if s.history, err = s.readHistory(replayed()); err != nil {
		return nil, err
	}
	s.catalogue = disclose.New(s.history.policy, s.history.packages)
	if err := s.checkPatterns(); err != nil {
		return nil, err
	}
	s.checkWorkspace()
	if err := cmp.Or(s.checkTheme(), s.checkEchoes(), s.checkDiscovery()); err != nil {
		return nil, err
	}
	s.judge()
	return s, nil
}

func (s *Survey) load() (*load.Tree, error) {
	options := load.Options{Out: s.options.Out, Progress: s.options.progress("reading"), Inspect: func(p *load.Package) { check.Package(p, s.Texts) }}
	if live := s.options.live; live != nil { // its last good build must outlast a change to the files
		options.Memo, s.Texts = &live.skills, &live.texts
	} else {
		options.Hold = func(packages int) int64 {
			s.Texts.Limit(room(packages) / 2)
			return room(packages) / 2
		}
	}
	return load.Load(s.Workspace, options)
}

func (s *Survey) checkWorkspace() {
	w := s.Workspace
	s.general.Join(s.Tree.Findings)
	if primary := w.Source.Get("primary"); primary != nil && !slices.ContainsFunc(s.history.packages, func(p *disclose.Package) bool {
		return len(p.Revisions) == 0 || p.Revisions[0].Document.Name() == primary.Text
	}) {
		s.general.Add(finding.Schema, primary.At, fmt.Sprintf("no agent has the name %q", primary.Text), "name the agent whose card the site serves")
	}
	s.general = check.Content(nil, w.Source, s.general)
}

// judge applies waivers and --strict, and gathers the findings.
func (s *Survey) judge() {
	all := slices.Clone(s.general)
	for _, p := range s.history.packages {
		if p.Findings.Has(finding.Secret) {
			source := s.Tree.Find(p.Path)
			p.Findings = check.Content(source.Files, source.Value, p.Findings) // the later checks may have quoted it too
		}
		all.Join(p.Findings)
	}
	s.general.Join(s.Workspace.UnusedWaivers(all))
	s.general = s.weigh(s.general)
	s.Findings = slices.Clone(s.general)
	for _, p := range s.history.packages {
		p.Findings = s.weigh(p.Findings)
		s.Findings.Join(p.Findings)
	}
	s.Findings = s.Findings.Sorted()
}

func (s *Survey) weigh(findings finding.List) finding.List {
	left := s.Workspace.Waive(findings).Sorted()
	for i := range left {
		if s.options.Strict {
			left[i].Severity = finding.Error
		}
	}
	return left
}

// FindingsOf returns the findings of the package at a path, after waivers.
func (s *Survey) FindingsOf(path string) finding.List {
	if i := slices.IndexFunc(s.history.packages, func(p *disclose.Package) bool { return p.Path == path }); i >= 0 {
		return s.history.packages[i].Findings
	}
	return nil
}

// SkipInvalid leaves out each package that has an error, and returns their paths.
// It fails if the workspace itself has one, since its policy may then be wrong for any package.
func (s *Survey) SkipInvalid() (skipped []string, ok bool) {
	if s.general.Failed() {
		return nil, false
	}
	for _, p := range s.history.packages {
		if p.Findings.Failed() {
			skipped = append(skipped, p.Path)
			s.general.Join(p.Findings)
			s.history.omit(p)
		}
	}
	return skipped, true
}

// View returns what an audience may see.
func (s *Survey) View(a audience.Audience) (*view.Site, disclose.Tally, error) {
	settings := s.Workspace.Settings
	site := view.Site{
		Title: cmp.Or(settings.Title, view.Untitled), Description: settings.Description, Language: cmp.Or(settings.Language, "en"),
		AsOf: s.asOf, Policy: s.history.policyDigest, Preview: s.Workspace.Preview, Findings: s.general, PDFs: s.options.PDF != nil,
	}
	if base := cmp.Or(s.options.BaseURL, settings.BaseURL); base != "" {
		site.BaseURL = strings.TrimRight(base, "/") + "/"
	}
	shown, tally, err := s.catalogue.View(site, a, settings.Primary)
	if err != nil {
		return nil, tally, err
	}
	return shown, tally, s.addRegimes(shown, s.regimes)
}
