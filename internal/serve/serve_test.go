package serve

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

type oneRoot map[string]string

func (oneRoot) Audiences() []string { return []string{"owner"} }

func (r oneRoot) File(audience, name string) ([]byte, error) {
	if content, ok := r[name]; ok && audience == "owner" {
		return []byte(content), nil
	}
	return nil, fs.ErrNotExist
}

const script = "<html><script>alert(1)</script>"

func ask(method, url string, headers ...string) *httptest.ResponseRecorder {
	s, w, r := New("owner"), httptest.NewRecorder(), httptest.NewRequest(method, url, nil)
	s.Show(State{Sites: oneRoot{"index.html": "<body>restricted</body>", "blobs/a.txt": script, "blobs/a.bin": script, "_headers": script}})
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	s.ServeHTTP(w, r)
	return w
}

func TestOnlyItsOwnPagesReadIt(t *testing.T) {
	for _, c := range []struct {
		method, host string
		headers      []string
		want         int
	}{
		{"GET", "127.0.0.1:7373", nil, 200},
		{"GET", "LOCALHOST:9000", nil, 200},
		{"GET", "[::1]:7373", nil, 200},
		{"GET", "localhost:7373", []string{"Origin", "http://localhost:7373", "Sec-Fetch-Site", "same-origin"}, 200},
		{"GET", "localhost:7373", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}, 200},
		{"GET", "other.example:7373", nil, 403},
		{"GET", "localhost.other.example", nil, 403},
		{"GET", "localhost:7373", []string{"Origin", "http://localhost:3000"}, 403},
		{"GET", "localhost:7373", []string{"Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "script"}, 403},
		{"GET", "localhost:7373", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe"}, 403},
		{"POST", "localhost:7373", nil, 405},
	} {
		w := ask(c.method, "http://"+c.host+"/owner/", c.headers...)
		if w.Code != c.want || strings.Contains(w.Body.String(), "restricted") != (c.want == 200) {
			t.Errorf("%v: %d %s", c, w.Code, w.Body)
		}
		if h := w.Header(); !strings.Contains(h.Get("Content-Security-Policy"), "frame-ancestors 'none'") || h.Get("Cross-Origin-Resource-Policy") != "same-origin" {
			t.Errorf("%v: the headers are %v", c, h)
		}
	}
}

func TestBlobsCannotRun(t *testing.T) {
	for name, want := range map[string]string{"blobs/a.txt": "text/plain; charset=utf-8", "blobs/a.bin": "application/octet-stream", "_headers": "application/octet-stream"} {
		w := ask(http.MethodGet, "http://localhost/owner/"+name)
		if h := w.Header(); w.Body.String() != script || h.Get("Content-Type") != want || h.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: %v %s", name, h, w.Body)
		}
	}
}

func TestAnAddressStaysText(t *testing.T) {
	w := ask(http.MethodGet, "http://localhost/owner/%22%3E%3Cimg%3E.html")
	if w.Code != http.StatusNotFound || strings.Contains(w.Body.String(), "<img>") {
		t.Errorf("%d %s", w.Code, w.Body)
	}
}
