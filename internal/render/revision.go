package render

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/view"
)

func init() {
	register(kind{revision: (*site).writeRevision})
	register(kind{revision: (*site).writeDigest})
}

// A tab leads to one of the pages about a revision.
type tab struct {
	order      int // the overview has 0
	path, text string
}

// title returns the name that people see.
func title(r *view.Revision) string {
	if r.Package.Kind == view.Skill {
		return r.Package.Name
	}
	return cmp.Or(r.Get("title").Text(), r.Package.Name)
}

// RevisionTitle returns the name that people see for the page's revision.
func (p *page) RevisionTitle() string { return title(p.Revision) }

// revisionPage starts a page about a revision. The name is the page's own, and empty for the overview.
func (s *site) revisionPage(r *view.Revision, at, name string) *page {
	full := title(r)
	if r.Version != "" {
		full += " " + r.Version
	}
	if name != "" {
		full = name + " · " + full
	}
	p := s.page(at, full)
	p.Revision, p.Section = r, "catalogue"
	return p
}

// writeRevision writes a revision's overview, again as the package's page if it is the latest, and its files.
func (s *site) writeRevision(r *view.Revision) error {
	b, err := newBundle(r)
	if err != nil {
		return err
	}
	write, paths := (*page).writeSkill, []string{r.Page()}
	if r.Package.Kind == view.Agent {
		write = (*page).writeAgent
	}
	if r.Version != "" && r == r.Package.Latest() {
		paths = append(paths, r.Package.Page())
	}
	for _, at := range paths {
		p := s.revisionPage(r, at, "")
		p.bundle = b
		if err := write(p); err != nil {
			return err
		}
	}
	return s.writeFiles(r, b)
}

// writeDigest writes the page that leads from a digest, as found in a log, to its revision.
func (s *site) writeDigest(r *view.Revision) error {
	if r.Package.Kind == view.Skill && r.Version == "" || s.byDigest[r.Digest()] != r {
		return nil
	}
	p := s.revisionPage(r, view.DigestPage(r.Digest()), "")
	p.redirect = r.Page()
	return p.writeShared("digest.html", func(slot string) bool {
		if slot == "link" {
			p.link(p.Href(r.Page()), p.Name)
		}
		return slot == "link"
	})
}

// fillRevision knows the slots of any page about a revision.
func (p *page) fillRevision(slot string) bool {
	switch slot {
	case "crumbs":
		p.crumbs()
	case "status":
		p.status()
	case "seal":
		p.seal()
	case "tabs":
		p.tabs()
	case "notice":
		p.notice()
	case "findings":
		p.packageFindings()
	default:
		return false
	}
	return true
}

func (p *page) isOverview() bool {
	return p.Path == p.Revision.Package.Page() || p.Path == p.Revision.Page()
}

func (p *page) crumbs() {
	pkg := p.Revision.Package
	p.raw(`<p class="crumbs">`)
	p.link(p.Root+"index.html", p.words.get("catalogue.title"))
	p.element("<span>", p.words.get("kind."+string(pkg.Kind)), "</span>")
	if pkg.Collection != "" {
		p.element("<span>", pkg.Collection, "</span>")
	}
	if !p.isOverview() {
		p.link(p.Href(p.Revision.Page()), title(p.Revision))
	}
	p.raw("</p>")
}

func (p *page) badge(state view.State) {
	p.raw(`<span class="badge `, string(state), `">`)
	p.say("state." + string(state))
	p.raw("</span>")
}

func (p *page) status() {
	r := p.Revision
	p.raw(`<div class="status">`)
	p.badge(r.State)
	if len(r.Package.Revisions) > 1 {
		p.versions()
	} else if r.Version != "" {
		p.element("<span>", p.version(r), "</span>")
	}
	if !r.ReleasedAt.IsZero() {
		p.element("<span>", p.words.get("revision.released", r.ReleasedAt.UTC().Format(time.DateOnly)), "</span>")
	}
	if r.Package.Path != "" {
		p.element("<code>", r.Package.Path, "</code>")
	}
	p.raw("</div>")
}

func (s *site) version(r *view.Revision) string {
	if r.Version == "" {
		return s.words.get("revision.working")
	}
	return s.words.get("revision.version", r.Version)
}

// nearby is how many versions on each side a switcher offers. Only the package's own page offers all, or the site would
// grow with the square of the releases.
const nearby = 5

func (p *page) versions() {
	all := p.Revision.Package.Revisions
	offered := all
	if p.Path != p.Revision.Package.Page() {
		i := slices.Index(all, p.Revision)
		offered = all[max(0, i-nearby):min(len(all), i+nearby+1)]
	}
	p.element(`<details class="versions"><summary>`, p.version(p.Revision), "</summary><ul>")
	for _, r := range offered {
		p.raw("<li>")
		p.navLink(r.Page(), p.version(r), r == p.Revision)
		p.badge(r.State)
	}
	if len(offered) < len(all) {
		p.raw("<li>")
		p.link(p.Href(p.Revision.Package.Page()), p.words.get("revision.all"))
	}
	p.raw("</ul></details>")
}

func (p *page) seal() {
	r, label := p.Revision, "revision.digest"
	if !p.isOverview() { // or it could pass for the hash of the file on show
		label = "revision.package-digest"
	}
	p.element(`<p class="seal"><span>`, p.words.get(label), "</span>")
	p.raw(`<code class="digest">`, r.Digest().String(), "</code>")
	p.link(p.Href(r.Disclosure()), p.words.get("revision.disclosure"))
	if len(r.Package.Records) > 0 {
		p.link(p.Href(recordSeries(r.Package).first), p.words.get("records.title"))
	}
	p.raw("</p>")
}

func (p *page) tabs() {
	var tabs []tab
	for _, k := range kinds {
		if k.tabs != nil {
			tabs = append(tabs, k.tabs(p.site, p.Revision)...)
		}
	}
	if len(tabs) == 0 {
		return
	}
	slices.SortStableFunc(tabs, func(a, b tab) int { return a.order - b.order })
	p.raw(`<nav class="tabs"`)
	p.attribute("aria-label", title(p.Revision))
	p.raw(">")
	p.navLink(p.Revision.Page(), p.words.get("revision.overview"), p.isOverview())
	for _, t := range tabs {
		if strings.HasPrefix(p.Path, strings.TrimSuffix(t.path, "html")) { // a translation stands for its original
			t.path = p.Path
		}
		p.navLink(t.path, t.text, t.path == p.Path)
	}
	p.raw("</nav>")
}

// notice warns of a revision that is not the one to rely on, and points to the one that is.
func (p *page) notice() {
	r, current := p.Revision, p.Revision.Package.Current()
	if r == current || r.State == view.Unreleased || r.State == view.Draft && p.Preview { // a preview says so above
		return
	}
	p.raw(`<p class="notice `, string(r.State), `">`)
	p.say("notice." + string(r.State))
	if current != nil {
		p.raw(" ")
		p.link(p.Href(current.Page()), p.words.get("notice.current", current.Version))
	}
	if h := p.recorded(r.Package); h != nil {
		chronicle{p, h}.grounds(r)
	}
	p.raw("</p>")
}
