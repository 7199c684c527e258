// Package sheet writes a site's coverage, evidence and redactions as CSV files that are safe to open in a spreadsheet.
package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Write stores the three tables. Their headings and codes are the same in every language.
func Write(site *view.Site, theme *render.Theme, out view.Output) error {
	covered, err := coverage(site, theme)
	if err != nil {
		return err
	}
	for name, rows := range map[string][][]string{view.CoverageTable: covered, view.EvidenceTable: evidence(site), view.RedactionsTable: redactions(site)} {
		content, err := encode(rows)
		if err == nil {
			err = out.Write(name, content)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func coverage(site *view.Site, theme *render.Theme) ([][]string, error) {
	rows := [][]string{{"package", "version", "regime", "item", "subject", "status", "note", "page", "revision"}}
	for _, p := range site.Packages {
		for _, r := range p.Revisions {
			documents, err := render.Documents(site, theme, r)
			if err != nil {
				return nil, err
			}
			for _, d := range documents {
				for i := 0; i < len(d.Items) && !d.Translation; i++ {
					item := d.Items[i]
					rows = append(rows, []string{p.Name, r.Version, d.Regime.ID, item.Ref, item.Title, string(item.Status), item.Note, d.Path(".html#" + item.ID), r.Digest().String()})
				}
			}
		}
	}
	return rows, nil
}

// evidence has a row for each metric of each result, or one for a result that shows none, and one for a package with no result.
func evidence(site *view.Site) [][]string {
	about := []string{"suite", "kind", "verdict", "at", "expires_at", "asserted", "actor", "tool", "model_build"}
	counts, bounds := []string{"total", "passed", "failed", "errors", "skipped"}, []string{"value", "min", "max", "met"}
	rows := [][]string{slices.Concat([]string{"package", "version"}, about, counts, []string{"metric"}, bounds, []string{"findings", "revision", "record"})}
	for _, p := range site.Packages {
		h := history.Of(site, p)
		if !slices.ContainsFunc(h.Events, (*history.Event).IsResult) {
			row := make([]string, len(rows[0]))
			row[0], row[1], row[slices.Index(rows[0], "verdict")] = p.Name, p.Latest().Version, "(no tests recorded)"
			rows = append(rows, row)
		}
		for _, r := range h.Events {
			if !r.IsResult() {
				continue
			}
			metrics := r.Get("metrics").Items()
			if metrics == nil {
				metrics = []view.Node{r.Get("metrics")}
			}
			for _, m := range metrics {
				rows = append(rows, slices.Concat([]string{p.Name, versions(h, r.Get("revision").Text())}, cells(r.Root(), about...), cells(r.Get("counts"), counts...),
					cells(m, "name"), cells(m, bounds...), []string{findings(r.Get("findings")), cell(r.Get("revision")), r.Digest().String()}))
			}
		}
	}
	return rows
}

// versions returns those under which a digest was released.
func versions(h *history.History, digest string) string { return strings.Join(h.Versions(digest), " ") }

func findings(list view.Node) string {
	all := []string{cell(list)}
	for _, f := range list.Items() {
		all = append(all, cell(f.Get("summary")))
	}
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " | ")
}

func redactions(site *view.Site) [][]string {
	rows := [][]string{{"package", "version", "document_kind", "pointer", "summary", "reason", "visible_to", "document", "hash"}}
	for _, p := range append(slices.Clip(site.Packages), cmp.Or(site.Governance, new(view.Package))) {
		h, listed := history.Of(site, p), map[string]bool{}
		for _, d := range p.Documents() {
			digest := d.Digest().String()
			if listed[digest] {
				continue
			}
			listed[digest] = true
			version := versions(h, digest)
			if about := d.Get("revision").Text(); about != "" {
				version = versions(h, about)
			}
			for _, r := range d.Redactions {
				rows = append(rows, []string{p.Name, version, d.Schema.Name, r.Pointer, r.Summary, string(r.Reason), r.VisibleTo.String(), digest, r.Hash.String()})
			}
		}
	}
	return rows
}
