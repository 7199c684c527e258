package build

import (
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/view"
)

// emit runs every emitter. They are given the View, and nothing of the workspace.
func (s *Survey) emit(site *view.Site, theme *render.Theme, out view.Output) (*disclosure.Manifest, error) {
	if err := render.Site(site, theme, s.Texts, out); err != nil {
		return nil, err
	}
	return disclosure.Write(site, out)
}
