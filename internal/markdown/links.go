package markdown

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"
)

// ownTitle leaves a reference's title to its definition, which is shown.
func ownTitle(title []byte, reference *ast.ReferenceLink) []byte {
	if reference != nil {
		return nil
	}
	return title
}

// link writes a link or an image. Its destination ends up in an href or in sight.
func (r *renderer) link(n ast.Node, kind LinkKind, raw, title []byte) {
	r.meter.spend(8 * len(raw)) // a reference repeats its destination
	destination := appendDecoded(nil, raw)
	disguised := len(Invisibles(destination)) > 0
	link, relative := parseRelative(string(destination))
	switch {
	case relative:
		link.Kind, link.Offset = kind, n.Pos()
		h := hole{destination: string(destination), nested: r.inLink}
		h.lossy = disguised || isLossy(h.destination)
		index := r.openHole(link, h)
		r.label(n, destination)
		r.holes[index].end = len(r.out)
	case isExternal(destination) && !r.inLink && !disguised:
		r.externalStart(destination, kind)
		r.label(n, destination)
		r.write("</a>")
	default:
		r.write(`<span class="unlinked">`)
		r.label(n, nil)
		r.write("</span>")
		r.out = appendDestination(r.out, string(destination))
	}
	if len(title) > 0 {
		r.write(` <span class="link-title">`)
		r.decode(title)
		r.write("</span>")
	}
}

// label writes the text of a link, or the fallback if that would show nothing.
func (r *renderer) label(n ast.Node, fallback []byte) {
	nested := r.inLink
	r.inLink = true
	r.inlines(n)
	r.inLink = nested
	if r.isBlank(n) {
		r.escape(fallback)
	}
}

func (r *renderer) isBlank(parent ast.Node) bool {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Kind() == ast.KindLink || n.Kind() == ast.KindImage {
			return false // it has a fallback of its own
		}
	}
	r.scratch = r.appendWords(r.scratch[:0], parent, true)
	return len(bytes.TrimSpace(r.scratch)) == 0
}

// openHole starts the hole of a link, and returns its index for setting its end.
func (r *renderer) openHole(link Link, h hole) int {
	h.start, h.index = len(r.out), len(r.links)
	r.links = append(r.links, link)
	r.holes = append(r.holes, h)
	return len(r.holes) - 1
}

func (r *renderer) autolink(n *ast.AutoLink) {
	label := n.Label(r.source)
	url := label
	if n.AutoLinkType == ast.AutoLinkEmail {
		url = fmt.Appendf(nil, "mailto:%s", label)
	}
	if r.inLink || !isExternal(url) { // such as <xsl:template>
		r.tag(fmt.Appendf(nil, "<%s>", label))
		return
	}
	r.externalStart(url, Anchor)
	r.escape(label)
	r.write("</a>")
}

func (r *renderer) externalStart(url []byte, kind LinkKind) {
	r.write("<a ")
	if kind == Image {
		r.write(`class="image-link" `)
	}
	r.write(`href="`)
	for _, c := range url {
		switch {
		case c == '&':
			r.write(entities[c])
		case c <= ' ' || c > '~' || strings.IndexByte("\"<>\\`", c) >= 0:
			r.out = fmt.Appendf(r.out, "%%%02X", c)
		default:
			r.out = append(r.out, c)
		}
	}
	r.write(`" rel="noopener noreferrer nofollow">`)
}

// isExternal reports whether a URL is one of the kinds that may be followed.
func isExternal(url []byte) bool {
	for _, prefix := range [...]string{"https://", "http://", "mailto:"} {
		if len(url) > len(prefix) && bytes.EqualFold(url[:len(prefix)], []byte(prefix)) {
			return true
		}
	}
	return false
}

// parseRelative splits a reference that has neither scheme nor host. It is more
// lenient than net/url, as browsers are: 100%.md is a file.
func parseRelative(destination string) (link Link, ok bool) {
	rest, fragment, _ := strings.Cut(destination, "#")
	rest, _, _ = strings.Cut(rest, "?")
	first, _, _ := strings.Cut(rest, "/")
	if destination == "" || strings.Contains(first, ":") {
		return Link{}, false
	}
	link = Link{Path: percentDecode(rest), Fragment: percentDecode(fragment)}
	hasHost := len(link.Path) >= 2 && strings.Trim(link.Path[:2], `/\`) == ""
	return link, !hasHost
}

func percentDecode(s string) string {
	if !strings.Contains(s, "%") {
		return s
	}
	decoded := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '%' && i+2 < len(s) && util.IsHexDecimal(s[i+1]) && util.IsHexDecimal(s[i+2]) {
			c, i = unhex(s[i+1])<<4|unhex(s[i+2]), i+2
		}
		decoded = append(decoded, c)
	}
	return norm.NFC.String(string(decoded)) // as paths are sealed
}

func unhex(c byte) byte { return byte(strings.IndexByte("0123456789abcdef", c|0x20)) }

// isLossy reports whether resolving a destination drops words: those of a
// query, or of a folder that it enters only to leave.
func isLossy(destination string) bool {
	return strings.Contains(destination, "?") || strings.Contains(strings.TrimLeft(destination, "./"), "/..")
}
