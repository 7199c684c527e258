package render

import (
	"fmt"
	"strings"

	"github.com/proofleaf/proofleaf/internal/discovery"
)

// install shows the command only where it would install the very revision on the page.
func (p *page) install() {
	r := p.Revision
	if len(r.Redactions) > 0 || p.Pack != nil { // a pack has no address to install from
		return
	}
	around, err := p.around()
	if err != nil {
		p.fail(err)
		return
	}
	archive, offered := around.archives[r.Digest()]
	if !offered {
		return
	}
	p.raw(`<div class="install">`)
	p.addressed(p.words.get("install.title"), "npx skills add ", " --skill "+r.Get("name").Text())
	if archive != "" {
		p.raw("<p>")
		p.link(p.Href(archive), p.words.get("install.archive"))
		p.raw("</p>")
	}
	p.raw("</div>")
}

// addressed appends a line to copy that holds the site's address. Where that is not known, a script fills it in.
func (p *page) addressed(label, before, after string) {
	p.element(`<div class="code-info">`, label, `</div><pre class="addressed"><code>`)
	p.text(before)
	if address := discovery.Address(p.Site); address != "" {
		p.element("", plainURL(address)+after, "</code></pre>")
		return
	}
	p.element(`<var class="address">SITE/</var>`, after, "</code></pre>")
	p.element(`<p class="address-hint">`, p.words.get("install.address"), "</p>")
}

// plainURL escapes whatever a shell would act on, so that no quotes are needed.
func plainURL(address string) string {
	var b strings.Builder
	for _, c := range []byte(address) {
		if c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || strings.IndexByte("-_.~:/%[]", c) >= 0 {
			b.WriteByte(c)
		} else {
			fmt.Fprintf(&b, "%%%02X", c)
		}
	}
	return b.String()
}
