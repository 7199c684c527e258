package render

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"github.com/proofleaf/proofleaf/internal/discovery"
)

func init() { register(kind{site: (*site).writeNotFound}) }

// writeNotFound writes the page that a host serves in place of any other. No relative link would hold at every depth,
// so the styles are in the page, and its policy admits them by their hash.
func (s *site) writeNotFound() error {
	p := s.page("404.html", s.words.get("not-found.title"))
	p.Data = discovery.Address(s.Site)
	body, err := p.execute("404.html", p)
	if err != nil {
		return err
	}
	// The hash is of the text as a browser reads it.
	styles := strings.NewReplacer("\r\n", "\n", "\r", "\n", "</", `<\/`).Replace(string(s.theme.styles()))
	sum := sha256.Sum256([]byte(styles))
	head := strings.Replace(string(p.capture(p.head)), "style-src 'self'", "style-src 'self' 'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'", 1)
	p.raw("<!doctype html>\n<html")
	p.attribute("lang", s.Lang())
	p.raw(`><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`, head,
		`<link rel="icon" href="data:,"><style>`, styles, "</style></head><body>")
	p.stamp(body, nil)
	p.raw("</body></html>\n")
	if p.err != nil {
		return p.err
	}
	return s.output.Write(p.Path, p.markup)
}
