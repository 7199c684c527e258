package build

import (
	"golang.org/x/sync/errgroup"

	"github.com/proofleaf/proofleaf/internal/attestation"
	"github.com/proofleaf/proofleaf/internal/bom"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/discovery"
	"github.com/proofleaf/proofleaf/internal/pdf"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/search"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/view"
)

// emit runs every emitter. They are given the View, and nothing of the workspace.
func (s *Survey) emit(site *view.Site, theme *render.Theme, key *signature.PrivateKey, out view.Output) (manifest *disclosure.Manifest, err error) {
	var g errgroup.Group
	if room(len(site.Packages)) == 0 { // then the index, which needs the most memory, is done before the others start
		g.SetLimit(1)
	}
	g.Go(func() error { return search.Write(site, s.Texts, out) })
	g.Go(func() error { return render.Site(site, theme, s.Texts, out) })
	g.Go(func() error { return discovery.Write(site, key, out) })
	g.Go(func() error { return bom.Write(site, out) })
	g.Go(func() error { return attestation.Write(site, out) })
	if site.PDFs {
		g.Go(func() error { return pdf.Write(site, theme, out, s.options.PDF) })
	}
	g.Go(func() (err error) {
		manifest, err = disclosure.Write(site, out)
		return err
	})
	err = g.Wait()
	return manifest, err
}
