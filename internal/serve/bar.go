package serve

import (
	"bytes"
	"cmp"
	"errors"
	"html/template"
	"io/fs"
	"net/http"
	"slices"
	"sync"

	"github.com/proofleaf/proofleaf/internal/finding"
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"plural": finding.Plural, "line": finding.Line}).ParseFS(assets, "assets/bar.html"))
})

// findingsShown bounds the bar, which every page carries.
const findingsShown = 50

// A bar is what the server adds to a page: the audience switch, the state of the build and its findings.
type bar struct {
	State
	ID, Audience, Page     string
	Audiences              []string
	Outdated               bool
	Errors, Warnings, More int
}

func (m *moment) bar(audience, name string) bar {
	b := bar{State: m.State, ID: m.id, Audience: audience, Page: name, Audiences: m.audiences(), Outdated: m.outdated(audience),
		Errors: m.Findings.Count(finding.Error), Warnings: m.Findings.Count(finding.Warning), More: max(0, len(m.Findings)-findingsShown)}
	b.Findings = m.Findings.ErrorsFirst()[:len(m.Findings)-b.More]
	return b
}

// page sends a page with the bar. One that is not there gets the bar too, and so reloads when it comes to be.
func (m *moment) page(w http.ResponseWriter, audience, name string, content []byte, err error) {
	b, status := m.bar(audience, name), http.StatusOK
	switch {
	case m.Sites == nil:
		status = http.StatusServiceUnavailable
	case errors.Is(err, fs.ErrNotExist):
		status = http.StatusNotFound
	case err != nil:
		status, b.Fault = http.StatusInternalServerError, err
	}
	var blank, added bytes.Buffer
	if status != http.StatusOK {
		err = templates().ExecuteTemplate(&blank, "blank", b)
		content = blank.Bytes()
	}
	if err = cmp.Or(err, templates().ExecuteTemplate(&added, "bar", b)); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	end := bytes.LastIndex(content, []byte("</body>"))
	if end < 0 { // a theme may leave the tag out
		end = len(content)
	}
	send(w, status, name, slices.Concat(content[:end], added.Bytes(), content[end:]))
}

// Known reports whether the page's audience is one of the workspace's.
func (b bar) Known() bool { return slices.Contains(b.Audiences, b.Audience) }
