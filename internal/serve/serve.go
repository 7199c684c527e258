// Package serve shows a workspace's sites to its author, on loopback, and reloads them as its files change.
package serve

import (
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/proofleaf/proofleaf/internal/finding"
)

//go:embed assets
var assets embed.FS

// own is where the server's own files are. No audience can have this name.
const own = "/_serve/"

// Sites are the roots of one build.
type Sites interface {
	Audiences() []string
	// File returns a file of an audience's root, or fs.ErrNotExist.
	File(audience, name string) ([]byte, error)
}

// A State is what the server shows.
type State struct {
	Sites    Sites // nil until a build succeeds
	Stale    bool  // the files have changed since Sites were built, and have errors
	LeftOut  int   // how many packages Sites lack, since they have errors
	Findings finding.List
	Fault    error // what went wrong, if it is no finding
}

// A Server is an http.Handler with each audience's root under /NAME/.
type Server struct {
	mu      sync.Mutex
	now     *moment
	looking string
}

// A moment is a State for as long as it lasts.
type moment struct {
	State
	id   string
	over chan struct{}
}

// New returns a Server whose front page is that of an audience.
func New(audience string) *Server {
	return &Server{looking: audience, now: &moment{over: make(chan struct{})}}
}

// Show replaces the state, and has every open page reload.
func (s *Server) Show(state State) {
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.now.over)
	s.now = &moment{state, rand.Text(), make(chan struct{})}
}

// Looking returns the audience whose page was last asked for.
func (s *Server) Looking() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.looking
}

func (s *Server) look(audience string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.looking = audience
}

func (s *Server) current() *moment {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !admit(w, r) {
		return
	}
	switch audience, name, inRoot := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/"); {
	case r.URL.Path == own+"events":
		s.events(w, r)
	case r.URL.Path == own+"bar.js" || r.URL.Path == own+"bar.css":
		content, _ := assets.ReadFile("assets/" + name) // embedded, so it cannot fail
		send(w, http.StatusOK, name, content)
	case r.URL.Path == "/":
		http.Redirect(w, r, "/"+s.Looking()+"/", http.StatusFound)
	case !inRoot && slices.Contains(s.current().audiences(), audience):
		http.Redirect(w, r, "/"+audience+"/", http.StatusFound)
	case name == "" || strings.HasSuffix(name, "/"):
		s.file(w, r, audience, name+"index.html")
	default:
		s.file(w, r, audience, name)
	}
}

func (m *moment) audiences() []string {
	if m.Sites == nil {
		return nil
	}
	return m.Sites.Audiences()
}

func (m *moment) read(audience, name string) ([]byte, error) {
	if m.Sites == nil {
		return nil, fs.ErrNotExist
	}
	return m.Sites.File(audience, name)
}

// outdated reports whether an audience's root may hold what the files now withhold from it.
func (m *moment) outdated(audience string) bool { return m.Stale && audience != "owner" }

func (s *Server) file(w http.ResponseWriter, r *http.Request, audience, name string) {
	m := s.current()
	content, err := m.read(audience, name)
	// A script gets a page's exact bytes, since the verifier compares them with the manifest.
	switch ending := path.Ext(name); {
	case ending == ".html" && r.Header.Get("Sec-Fetch-Dest") != "empty":
		if slices.Contains(m.audiences(), audience) {
			s.look(audience)
		}
		m.page(w, audience, name, content, err)
	case errors.Is(err, fs.ErrNotExist):
		http.NotFound(w, r)
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	case m.outdated(audience) && !slices.Contains([]string{".css", ".js", ".svg"}, ending): // it has no bar to say so
		http.Error(w, "The workspace has errors, so it is not known whether "+audience+" may still see this file. Mend them first.", http.StatusConflict)
	default:
		send(w, http.StatusOK, name, content)
	}
}

// events sends the id of each moment. A page reloads on any but its own.
func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		m := s.current()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", m.id)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-m.over:
		case <-r.Context().Done():
			return
		}
	}
}
