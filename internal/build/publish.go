package build

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/proofleaf/proofleaf/internal/access"
	"github.com/proofleaf/proofleaf/internal/attestation"
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/publish"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A Result says what one audience's root holds.
type Result struct {
	Audience audience.Audience
	Files    int
	Manifest seal.Digest
	Digests  []seal.Digest // of its revisions
	disclose.Tally
}

// A Publisher is who asks for sites, and why.
type Publisher struct {
	Key     *signature.PrivateKey // signs each manifest, unless it is nil
	Purpose string
	Pack    *access.Pack // for the access log, where the site is packed
}

// Publish writes a root for each audience, and puts them in place only when all are whole and the build is logged.
func (s *Survey) Publish(audiences []audience.Audience, by Publisher) (results []Result, err error) {
	theme, err := s.theme()
	if err != nil {
		return nil, err
	}
	stage, err := s.begin(audiences)
	if err != nil {
		return nil, s.unchanged(err)
	}
	defer func() { err = errors.Join(err, stage.Close()) }()
	stage.Spares, results = s.options.Cache.Spares(), make([]Result, len(audiences))
	var roots errgroup.Group
	roots.SetLimit(rootsAtOnce(len(s.history.packages)))
	s.Tree.DropSources()
	for i, a := range slices.Backward(audiences) { // the largest first
		roots.Go(func() (err error) {
			s.options.progress("writing "+a.Name)(len(audiences)-i, len(audiences))
			results[i], err = s.write(a, theme, stage, by.Key)
			return err
		})
	}
	if err := roots.Wait(); err != nil {
		return nil, s.unchanged(err)
	}
	if err := s.logAccess(by, results); err != nil {
		return nil, err
	}
	return results, stage.Commit()
}

// unchanged adds to a failure of the machine what the user will want to know first.
func (s *Survey) unchanged(err error) error {
	if first, ok := errors.AsType[*fs.PathError](err); ok { // on a full disk, many more follow
		return fmt.Errorf("nothing in %s was changed, since the build failed: %w", s.options.Out, first)
	}
	return err
}

func (s *Survey) begin(audiences []audience.Audience) (*publish.Stage, error) {
	var names []string
	for _, a := range audiences {
		names = append(names, a.Name)
	}
	if s.Workspace.Preview {
		return publish.Begin(s.options.Out, names, s.Workspace.Dir)
	}
	return publish.Begin(s.options.Out, names, "")
}

func (s *Survey) write(a audience.Audience, theme *render.Theme, stage *publish.Stage, key *signature.PrivateKey) (Result, error) {
	site, tally, err := s.site(a)
	if err != nil {
		return Result{}, err
	}
	root, err := stage.Root(a.Name, !site.IsPublic())
	if err != nil {
		return Result{}, err
	}
	result, err := s.fill(reusing(root, s.options.Cache, site, theme), site, tally, a, theme, key)
	if err != nil {
		return result, err
	}
	return result, root.Finish()
}

// A root takes the files of a site, and knows their digests.
type root interface {
	view.Output
	Files() map[string]seal.Digest
}

// fill writes a site's files, and last its manifest.
func (s *Survey) fill(root root, site *view.Site, tally disclose.Tally, a audience.Audience, theme *render.Theme, key *signature.PrivateKey) (Result, error) {
	manifest, err := s.emit(site, theme, key, root)
	if err != nil {
		return Result{}, err
	}
	files := root.Files()
	content := manifest.JSON(files)
	result := Result{a, len(files) + 1, seal.Digest(seal.Sum(content)), revisionDigests(site), tally}
	if key != nil {
		result.Files++
		err = root.Write(disclosure.SignaturePath, attestation.Manifest(*key, a.Name, content).JSON())
	}
	return result, cmp.Or(err, root.Write(disclosure.ManifestPath, content))
}

func revisionDigests(site *view.Site) []seal.Digest {
	digests := []seal.Digest{}
	for _, p := range site.Packages {
		for _, r := range p.Revisions {
			digests = append(digests, r.Digest())
		}
	}
	return digests
}
