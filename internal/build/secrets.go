package build

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/secret"
)

// holdsSecret reports whether a package's files or revisions have something like a credential, even if it was waived.
func (s *Survey) holdsSecret(path string) bool {
	if p := s.Tree.Find(path); p != nil && p.Findings.Has(finding.Secret) {
		return true
	}
	return slices.ContainsFunc(s.history.packages, func(p *disclose.Package) bool {
		return p.Path == path && slices.ContainsFunc(p.Revisions, func(r *disclose.Revision) bool { return sealsSecret(r.Document) })
	})
}

// sealsSecret scans a revision, which may be older than the files or inherit from others. What cannot be read counts as secret.
func sealsSecret(d *document.Document) (found bool) {
	d.Root.Walk(func(pointer string, n *seal.Node) {
		// Many rules know a credential by the key before it.
		found = found || n.Is(seal.Value) && (secret.Scan("", append([]byte(pointer+": "), n.Value...)) != nil || secret.Scan("", []byte(n.Text())) != nil)
	})
	for _, item := range d.Root.Get("files").Elements() {
		content, err := d.Blobs.Joined(item.Get("content"))
		found = found || err != nil || secret.Scan(item.Get("path").Text(), content) != nil
	}
	for _, b := range d.Blobs {
		content, err := b.Bytes()
		found = found || err != nil || secret.Scan("", content) != nil
	}
	return found
}
