package history

import (
	"encoding/json"
	"slices"

	"github.com/proofleaf/proofleaf/internal/view"
)

// Revision returns the site's revision with a version, or nil.
func (h *History) Revision(version string) *view.Revision { return h.revisions[version] }

// Versions returns those under which the site has a digest, newest first.
func (h *History) Versions(digest string) []string { return h.versions[digest] }

// published returns the version of the release or edition that is being indexed. If that is withheld, its digest may tell.
func (h *History) published(e *Event) string {
	versions := h.Versions(e.Text("revision"))
	if e.Get("version").Status() != view.Withheld || versions == nil {
		return e.Text("version")
	}
	released := max(1, len(h.all("releases of digest", e.Text("revision"))))
	return versions[max(0, len(versions)-released)]
}

// Release returns the record that released a version, or nil. Where two branches did, the first counts, as in the ledger.
func (h *History) Release(version string) *Event { return h.first("releases of version", version) }

// Edition returns the record that last gave a version new prose, or nil.
func (h *History) Edition(version string) *Event { return h.last("editions of version", version) }

// Until returns the releases up to one, oldest first. The list is shared.
func (h *History) Until(release *Event) []*Event {
	if release == nil {
		return nil
	}
	all := h.Records("release")
	i, _ := slices.BinarySearchFunc(all, release, ByIndex)
	return all[:i+1]
}

// Envelope returns the signed attestation that a revision's release names, or nil if the audience does not see one.
func (h *History) Envelope(r *view.Revision) json.RawMessage {
	return h.byDigest[h.Release(r.Version).Text("attestation")].Get("envelope").JSON()
}

// Decisions returns the approvals and rejections of what a release published. If nothing tells which those are,
// closed is the withheld field that would.
func (h *History) Decisions(release *Event) (decisions []*Event, closed view.Node) {
	if closed = release.Get("proposal"); release != nil && closed.Status() != view.Withheld {
		closed = h.first("unplaced decisions", "all").Get("proposal")
	}
	return h.all("decisions", release.Text("proposal")), closed
}

// Transitions returns the records that changed the state of a release, oldest first.
// A withdrawal holds for every version of its digest.
func (h *History) Transitions(release *Event) []*Event {
	version, digest := release.Text("version"), release.Text("revision")
	if r := h.Revision(version); r != nil {
		digest = r.Digest().String()
	}
	all := slices.Concat(h.all("transitions of digest", digest), h.all("transitions of version", version))
	slices.SortFunc(all, ByIndex)
	return slices.DeleteFunc(all, func(e *Event) bool {
		return e.Text("state") != "withdrawn" && version != "" && e.Text("version") != "" && e.Text("version") != version
	})
}

// Transition returns the record that gave a release its state, or nil. Nothing undoes a withdrawal.
func (h *History) Transition(release *Event) (last *Event) {
	for _, e := range h.Transitions(release) {
		if last.Text("state") != "withdrawn" || e.Text("state") == "withdrawn" && e.Text("version") == release.Text("version") {
			last = e
		}
	}
	return last
}

// Disposition returns the tombstone of what a release named, or nil.
func (h *History) Disposition(release *Event) *Event {
	return h.last("dispositions", release.Text("revision"))
}
