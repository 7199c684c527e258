package discovery

import (
	"encoding/xml"
	"slices"
	"time"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

type sitemap struct {
	XMLName xml.Name   `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	URLs    []location `xml:"url"`
}

type location struct {
	URL string `xml:"loc"`
}

func (w writer) sitemap() error {
	address := Address(w.Site)
	if address == "" {
		return nil
	}
	m := sitemap{URLs: []location{{address}}}
	for _, p := range w.Packages {
		if Current(w.Site, p) == nil {
			continue
		}
		m.URLs = append(m.URLs, location{address + p.Page()})
		if a := AgentOf(w.Site, p); a != nil {
			m.URLs = append(m.URLs, location{address + a.Page()})
		}
		for _, r := range p.Revisions {
			if r.Version != "" && inService(r) {
				m.URLs = append(m.URLs, location{address + r.Page()})
			}
		}
	}
	return w.xml(SitemapPath, m)
}

type feed struct {
	XMLName  xml.Name  `xml:"http://www.w3.org/2005/Atom feed"`
	ID       string    `xml:"id"`
	Title    string    `xml:"title"`
	Subtitle string    `xml:"subtitle,omitempty"`
	Author   string    `xml:"author>name"`
	Updated  time.Time `xml:"updated"`
	Links    []link    `xml:"link"`
	Entries  []entry   `xml:"entry"`
}

type link struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

type entry struct {
	ID        string    `xml:"id"`
	Title     string    `xml:"title"`
	Link      link      `xml:"link"`
	Published time.Time `xml:"published"`
	Updated   time.Time `xml:"updated"`
	Summary   string    `xml:"summary"`
}

// feed lists every release, the last to change first. A withdrawn one stays, since that is news to those who saw it come.
func (w writer) feed() error {
	address := Address(w.Site)
	if address == "" {
		return nil
	}
	f := feed{ID: address + FeedPath, Title: w.Title, Subtitle: w.Description, Author: w.Title, Updated: w.AsOf.UTC(),
		Links: []link{{"self", address + FeedPath}, {"alternate", address}}}
	for _, p := range w.Packages {
		for _, r := range p.Revisions {
			if r.Version != "" {
				f.Entries = append(f.Entries, w.release(r, address+r.Page()))
			}
		}
	}
	slices.SortStableFunc(f.Entries, func(a, b entry) int { return b.Updated.Compare(a.Updated) })
	if len(f.Entries) > 0 {
		f.Updated = f.Entries[0].Updated
	}
	return w.xml(FeedPath, f)
}

func (w writer) release(r *view.Revision, page string) entry {
	e := entry{page, title(r) + " " + r.Version, link{"alternate", page}, r.ReleasedAt.UTC(), r.ReleasedAt.UTC(), "Revision " + r.Digest().String() + "."}
	if r.State != view.Released {
		e.Title += " (" + string(r.State) + ")"
	}
	if s := summary(r); s != "" {
		e.Summary = s + "\n\n" + e.Summary
	}
	h := history.Of(w.Site, r.Package)
	for _, transition := range h.Transitions(h.Release(r.Version)) {
		if at := history.Time(transition.Get("at")); at.After(e.Updated) {
			e.Updated = at
		}
	}
	return e
}

func (w writer) xml(at string, value any) error {
	encoded, err := xml.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return w.out.Write(at, slices.Concat([]byte(xml.Header), encoded, []byte{'\n'}))
}
