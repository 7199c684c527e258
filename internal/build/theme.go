package build

import (
	"errors"
	"io/fs"
	"os"
	"sync"

	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

func (s *Survey) prepareTheme() {
	s.theme = sync.OnceValues(s.loadTheme)
	if s.options.Pages {
		go func() {
			if theme, err := s.theme(); err == nil { // whoever needs it reports the error
				theme.Prepare(s.Workspace.Settings.Language)
			}
		}()
	}
}

func (s *Survey) loadTheme() (*render.Theme, error) {
	if s.Workspace.Preview {
		return render.LoadTheme(nil)
	}
	root, err := os.OpenRoot(s.Workspace.Dir) // so that no link leads out of the workspace
	if err != nil {
		return nil, err
	}
	overrides, err := root.OpenRoot(workspace.ThemeDir)
	if err = errors.Join(err, root.Close()); errors.Is(err, fs.ErrNotExist) {
		return render.LoadTheme(nil)
	} else if err != nil {
		return nil, err
	}
	defer overrides.Close()
	return render.LoadTheme(overrides.FS())
}

// checkTheme judges the workspace's overrides like any other text that is published.
func (s *Survey) checkTheme() error {
	if _, err := os.Lstat(s.Workspace.Path(workspace.ThemeDir)); err != nil || s.Workspace.Preview {
		return nil
	}
	theme, err := s.theme()
	if failure, ok := errors.AsType[*finding.Failure](err); ok {
		s.general.Join(failure.Findings)
		return nil
	} else if err != nil {
		return err
	}
	for name, content := range theme.Overrides() {
		s.overrides = append(s.overrides, load.File{Path: name, Content: content})
	}
	s.general = check.Content(s.overrides, nil, s.general)
	return nil
}
