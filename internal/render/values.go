package render

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// value shows any node by its schema, so that a new field needs no code.
func (p *page) value(n view.Node) {
	switch n.Status() {
	case view.Missing:
		p.element(`<span class="missing">`, p.words.get("field.missing"), "</span>")
		return
	case view.Withheld:
		what := ""
		if n.Field == nil || n.Field.Name == "*" {
			what = p.what(n.Field, n.Redaction())
		}
		p.withheld(n.Redaction(), what)
	case view.Empty:
		p.element(`<span class="none">`, p.words.get(emptiness(n.Field)), "</span>")
	case view.Shown:
		p.shown(n)
	}
	p.mark(n, drawn)
}

// emptiness claims less for a field that is sealed as empty even when its author said nothing.
func emptiness(f *schema.Field) string {
	if f != nil && f.Sealing == schema.Always {
		return "field.unlisted"
	}
	return "field.none"
}

func (p *page) shown(n view.Node) {
	switch {
	case n.JSON() != nil:
		p.leaf(n)
	case n.Field != nil && n.Field.Itemised():
		p.items(n)
	case n.Field != nil && n.Field.Fields != nil:
		p.rows(n.Children())
	case n.Field != nil && n.Field.Sealing == schema.AsFile && n.Blob() != nil:
		p.blobLink(n)
	default:
		p.nestedProse(n, "")
	}
}

func (p *page) blobLink(n view.Node) {
	at, err := view.BlobPath(n.Blob())
	p.fail(err)
	p.link(p.Href(at), p.words.get("file.source"))
}

func (p *page) leaf(n view.Node) {
	f, value := n.Field, n.JSON()
	if f == nil {
		f = &schema.Field{}
	}
	switch value[0] {
	case '"':
		p.scalar(f, n.Text())
	case 't', 'f':
		p.say("field." + string(value))
	case '[':
		p.list(f, value)
	case '{':
		p.object(value)
	default:
		p.text(string(value))
	}
}

// isLiteral reports whether a field holds names that a machine reads, and not sentences.
func isLiteral(f *schema.Field) bool {
	switch f.Name {
	case "format", "id", "namespaced_name", "path", "file", "source", "mcp", "url", "uri", "server", "prefix", "attribute", "metric",
		"allowed_tools", "denied_tools", "grants", "tools", "command", "modes", "input_modes", "output_modes", "excluded", "inherited":
		return true
	}
	return false
}

func (p *page) scalar(f *schema.Field, s string) {
	switch {
	case slices.Contains(f.Enum, s):
		p.text(p.words.enum(s))
	case strings.HasPrefix(s, "sha256:") && p.digestLink(s):
	case f.Format == "uri" && (strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://")):
		p.raw(`<a rel="noopener noreferrer nofollow"`)
		p.attribute("href", s)
		p.element(">", s, "</a>")
	case f.Format == "duration":
		p.text(p.duration(s))
	case isLiteral(f):
		p.element("<code>", s, "</code>")
	case strings.Contains(strings.TrimSpace(s), "\n"):
		p.element(`<span class="lines">`, strings.TrimSpace(s), "</span>")
	default:
		p.text(s)
	}
}

// digestLink shows a digest, linked if the site has that revision. It reports whether s is a digest.
func (p *page) digestLink(s string) bool {
	digest, err := seal.ParseDigest(s)
	if err != nil {
		return false
	}
	if r := p.byDigest[digest]; r != nil {
		p.anchor(p.Href(r.Page()))
		defer p.raw("</a>")
	}
	p.raw(`<code class="digest">`, s, "</code>")
	return true
}

// duration spells out an ISO 8601 duration of one unit, such as P90D.
func (s *site) duration(iso string) string {
	if len(iso) > 2 && iso[0] == 'P' && strings.Contains("YMWD", iso[len(iso)-1:]) {
		if n, err := strconv.Atoi(iso[1 : len(iso)-1]); err == nil {
			return s.words.count("duration."+iso[len(iso)-1:], n)
		}
	}
	return iso
}

func (p *page) list(f *schema.Field, value json.RawMessage) {
	var items []*string
	if json.Unmarshal(value, &items) != nil || slices.Contains(items, nil) {
		p.code(value)
		return
	}
	item := f
	if f.Item != nil && f.Item.Enum != nil {
		item = f.Item
	}
	if isLiteral(f) {
		p.raw(`<ul class="names">`)
	} else {
		p.raw("<ul>")
	}
	for _, s := range items {
		p.raw("<li>")
		p.scalar(item, *s)
		p.raw("</li>")
	}
	p.raw("</ul>")
}

// object shows an author's own keys as pairs if all their values are text, and as JSON if not.
func (p *page) object(value json.RawMessage) {
	var pairs map[string]*string
	if json.Unmarshal(value, &pairs) != nil || slices.Contains(slices.Collect(maps.Values(pairs)), nil) {
		p.code(value)
		return
	}
	p.raw(`<dl class="pairs">`)
	for _, key := range slices.Sorted(maps.Keys(pairs)) {
		p.element("<dt>", key, "</dt>")
		p.element("<dd>", *pairs[key], "</dd>")
	}
	p.raw("</dl>")
}

func (p *page) code(value json.RawMessage) {
	var b bytes.Buffer
	p.fail(json.Indent(&b, value, "", "  "))
	p.element(`<pre tabindex="0"><code class="language-json">`, b.String(), "</code></pre>")
}
