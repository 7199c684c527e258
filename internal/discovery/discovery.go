// Package discovery writes the files by which programs find a site's agents and skills, and those that its host reads.
package discovery

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/view"
)

// The files that have the same place in every root that holds them.
const (
	CardPath       = ".well-known/agent-card.json"
	CardIndexPath  = ".well-known/agent-cards.json"
	KeySetPath     = ".well-known/jwks.json"
	SkillIndexPath = ".well-known/agent-skills/index.json"
	FeedPath       = "releases.xml"
	SitemapPath    = "sitemap.xml"
)

// Write stores a site's discovery files. With a nil key, cards are not signed.
func Write(site *view.Site, key *signature.PrivateKey, out view.Output) error {
	w := writer{site, key, out}
	for _, write := range []func() error{w.cards, w.skills, w.outline, w.sitemap, w.feed, w.hostFiles} {
		if err := write(); err != nil {
			return err
		}
	}
	return nil
}

// Current returns the revision of a package that discovery describes: the newest that is published and in service. It may be nil.
func Current(site *view.Site, p *view.Package) *view.Revision {
	for _, r := range p.Revisions {
		// A working tree may still hold what was withdrawn.
		recalled := r.Version == "" && slices.ContainsFunc(p.Revisions, func(other *view.Revision) bool {
			return other.Version != "" && !inService(other) && other.Digest() == r.Digest()
		})
		if !recalled && (inService(r) || site.Preview) {
			return r
		}
	}
	return nil
}

func inService(r *view.Revision) bool {
	return !r.Disabled && (r.State == view.Released || r.State == view.Deprecated || r.State == view.Unreleased)
}

// Address returns the URL of a site's root, or "". A base URL speaks of the public root alone.
func Address(site *view.Site) string {
	if !site.IsPublic() {
		return ""
	}
	return site.BaseURL
}

type writer struct {
	*view.Site
	key *signature.PrivateKey
	out view.Output
}

// link returns a full URL where the site's address is known, and else one relative to the file that holds it.
func (w writer) link(from, to string) string {
	if address := Address(w.Site); address != "" {
		return address + to
	}
	return relative(from, to)
}

func relative(from, to string) string {
	up := ""
	for folder := path.Dir(from); folder != "."; folder, up = path.Dir(folder), up+"../" {
		if rest, ok := strings.CutPrefix(to, folder+"/"); ok {
			return up + rest
		}
	}
	return up + to
}

func (w writer) json(at string, value any) error {
	var b bytes.Buffer
	if err := text.WriteJSON(&b, value); err != nil {
		return err
	}
	return w.out.Write(at, b.Bytes())
}
