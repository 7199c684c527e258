package build

import (
	"bytes"
	"io/fs"
	"sync"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Sites are the roots that Publish would write without a key, kept in memory. A root's pages are made when one is first
// asked for, and its other files when one of those is. Sites are safe for concurrent use.
type Sites struct {
	names []string
	roots map[string]lazyRoot
}

type lazyRoot struct{ pages, whole func() (*memory, error) }

func (s *Survey) sites() (*Sites, error) {
	theme, err := s.theme()
	if err != nil {
		return nil, err
	}
	sites := &Sites{s.history.policy.Names(), map[string]lazyRoot{}}
	for _, a := range s.history.policy.All() {
		sites.roots[a.Name] = s.lazyRoot(a, theme)
	}
	return sites, nil
}

func (s *Survey) lazyRoot(a audience.Audience, theme *render.Theme) lazyRoot {
	once := func(fill func(*view.Site, *memory) error) func() (*memory, error) {
		return sync.OnceValues(func() (*memory, error) {
			site, _, err := s.site(a)
			if err != nil {
				return nil, err
			}
			m := &memory{files: map[string][]byte{}}
			return m, fill(site, m)
		})
	}
	return lazyRoot{
		pages: once(func(site *view.Site, m *memory) error { return render.Site(site, theme, s.Texts, m) }),
		whole: once(func(site *view.Site, m *memory) error {
			manifest, err := s.emit(site, theme, nil, m)
			if err != nil {
				return err
			}
			return m.Write(disclosure.ManifestPath, manifest.JSON(m.Files()))
		}),
	}
}

// Audiences returns the name of every audience.
func (s *Sites) Audiences() []string { return s.names }

// File returns a file of an audience's root, or fs.ErrNotExist.
func (s *Sites) File(audience, name string) ([]byte, error) {
	root, ok := s.roots[audience]
	if !ok {
		return nil, fs.ErrNotExist
	}
	for _, part := range []func() (*memory, error){root.pages, root.whole} {
		m, err := part()
		if err != nil {
			return nil, err
		}
		if content, ok := m.files[name]; ok {
			return content, nil
		}
	}
	return nil, fs.ErrNotExist
}

// A memory is a view.Output that keeps what it is given.
type memory struct {
	mu    sync.Mutex
	files map[string][]byte
}

func (m *memory) Write(name string, content []byte) error {
	content = bytes.Clone(content)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.files[name] = content
	return nil
}

func (m *memory) Files() map[string]seal.Digest {
	digests := make(map[string]seal.Digest, len(m.files))
	for name, content := range m.files {
		digests[name] = seal.Digest(seal.Sum(content))
	}
	return digests
}
