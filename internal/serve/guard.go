package serve

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
)

// policy is that of the pages, and what a meta element cannot say: no framing.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// admit refuses a request that another site could have made to read the owner's pages.
func admit(w http.ResponseWriter, r *http.Request) bool {
	h := w.Header()
	h.Set("Content-Security-Policy", policy)
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Cross-Origin-Opener-Policy", "same-origin")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
	switch host := strings.ToLower((&url.URL{Host: r.Host}).Hostname()); {
	case !slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, host): // another name may have been pointed here
		http.Error(w, "This preview answers only at localhost and 127.0.0.1.", http.StatusForbidden)
	case fromElsewhere(r):
		http.Error(w, "This preview cannot be used by another site.", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		h.Set("Allow", "GET, HEAD")
		http.Error(w, "This preview can only be read.", http.StatusMethodNotAllowed)
	default:
		return true
	}
	return false
}

// fromElsewhere lets another site link to a page, and nothing more. Another port is another site.
func fromElsewhere(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	return slices.Contains([]string{"cross-site", "same-site"}, r.Header.Get("Sec-Fetch-Site")) && r.Header.Get("Sec-Fetch-Dest") != "document"
}

func send(w http.ResponseWriter, status int, name string, content []byte) {
	w.Header().Set("Content-Type", mediaType(name))
	w.WriteHeader(status)
	_, _ = w.Write(content) // the reader has left
}

// mediaType goes by the name alone. An author's bytes are only ever in .txt, .bin, .md and .zip files, which cannot run.
func mediaType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	case ".json":
		return "application/json"
	case ".pdf":
		return "application/pdf"
	case ".zip":
		return "application/zip"
	case ".txt", ".md", ".csv", ".xml":
		return "text/plain; charset=utf-8"
	}
	return "application/octet-stream"
}
