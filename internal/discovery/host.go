package discovery

import (
	"errors"
	"net/url"
)

// Netlify and Cloudflare Pages read _headers. They join the values of rules that overlap, so no path gets a header twice.
const (
	contentTypes = `/.well-known/*.json
  Content-Type: application/json
/blobs/*.txt
  Content-Type: text/plain; charset=utf-8
/blobs/*.bin
  Content-Type: application/octet-stream
/skills/*.zip
  Content-Type: application/zip
/llms.txt
  Content-Type: text/plain; charset=utf-8
`
	publicHeaders = `/*
  X-Content-Type-Options: nosniff
/.well-known/*
  Access-Control-Allow-Origin: *
  Cache-Control: public, max-age=300
/agents/:agent/.well-known/agent-card.json
  Content-Type: application/json
  Cache-Control: public, max-age=300
/agents/*.json
  Access-Control-Allow-Origin: *
/skills/*
  Access-Control-Allow-Origin: *
/blobs/*
  Access-Control-Allow-Origin: *
  Cache-Control: public, max-age=31536000, immutable
/releases.xml
  Content-Type: application/atom+xml; charset=utf-8
`
	privateHeaders = `/*
  X-Content-Type-Options: nosniff
  X-Robots-Tag: noindex, nofollow
  Cache-Control: private, no-cache
`
)

func (w writer) hostFiles() error {
	headers := privateHeaders
	if w.IsPublic() {
		headers = publicHeaders
	}
	// Without .nojekyll, GitHub Pages leaves out .well-known.
	return errors.Join(w.out.Write(".nojekyll", nil), w.out.Write("_headers", []byte(headers+contentTypes)), w.robots())
}

// robots writes robots.txt where it can have an effect: crawlers look only at the top of a host.
func (w writer) robots() error {
	if !w.IsPublic() {
		return w.out.Write("robots.txt", []byte("User-agent: *\nDisallow: /\n"))
	}
	if base, err := url.Parse(w.BaseURL); err == nil && base.Path == "/" {
		return w.out.Write("robots.txt", []byte("User-agent: *\nAllow: /\n\nSitemap: "+w.BaseURL+SitemapPath+"\n"))
	}
	return nil
}
