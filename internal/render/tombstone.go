package render

import (
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{site: (*site).writeTombstones}) }

// writeTombstones keeps the addresses of a version and of its digest alive once its content is disposed of.
func (s *site) writeTombstones() error {
	written := map[string]bool{}
	for _, p := range s.Packages {
		h := s.recorded(p)
		if h == nil {
			continue
		}
		for _, release := range h.OfKind("release") {
			for _, at := range s.vacated(h, release) {
				if written[at] {
					continue
				}
				written[at] = true
				if err := s.writeTombstone(h, release, at); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *site) vacated(h *history.History, release *history.Event) (paths []string) {
	version := release.Text("version")
	if version == "" || h.Disposition(release) == nil || h.Revision(version) != nil {
		return nil
	}
	if digest, err := seal.ParseDigest(release.Text("revision")); err == nil && s.byDigest[digest] == nil {
		paths = []string{view.DigestPage(digest)}
	}
	return append(paths, versionPage(h.Package, version))
}

func (s *site) writeTombstone(h *history.History, release *history.Event, at string) error {
	heading := s.words.get("revision.version", release.Text("version"))
	c := s.packageChronicle(h, at, heading)
	return c.publish("history.html", heading, func() {
		c.element(`<p class="notice">`, c.words.get("history.tombstone", c.day(h.Disposition(release).Get("at"))), " ")
		c.link(c.Href(h.Package.HistoryPage()), c.words.get("history.title"))
		c.raw("</p>")
		c.rows([]view.Node{release.Get("revision")})
	})
}
