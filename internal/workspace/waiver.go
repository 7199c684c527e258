package workspace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// A Waiver sets aside findings that are false alarms.
type Waiver struct {
	Rule   string `json:"rule"`
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Text   string `json:"text"`
	Reason string `json:"reason"`
}

func (w Waiver) covers(f finding.Finding) bool {
	return w.Rule == f.Rule && (w.Line == 0 || w.Line == f.Line) && audience.Covers(w.Path, f.File) &&
		(w.Text == "" || strings.Contains(strings.ToLower(f.Message), strings.ToLower(strconv.Quote(w.Text))))
}

// Waive returns the findings that no waiver covers.
func (w *Workspace) Waive(findings finding.List) finding.List {
	left := slices.Clone(findings)
	for _, waiver := range w.Settings.Waivers {
		left = slices.DeleteFunc(left, waiver.covers)
	}
	return left
}

// UnusedWaivers reports each waiver that covers none of the findings.
func (w *Workspace) UnusedWaivers(findings finding.List) (unused finding.List) {
	for i, waiver := range w.Settings.Waivers {
		if !slices.ContainsFunc(findings, waiver.covers) {
			unused.Add(finding.UnusedWaiver, w.Source.Get("waivers").Items[i].At, "this waiver matches no finding", "remove it, or correct its path and line")
		}
	}
	return unused
}

func (w *Workspace) checkWaivers() (found finding.List) {
	var ids []string
	for _, rule := range finding.Rules() {
		ids = append(ids, rule.ID)
	}
	for _, waiver := range w.Source.Get("waivers").Elements() {
		switch id := waiver.Get("rule"); {
		case finding.Lookup(id.Text) == nil:
			found.Add(finding.Policy, id.At, fmt.Sprintf("%q is not a rule", id.Text), finding.Suggest(id.Text, ids))
		case !finding.Lookup(id.Text).Waivable:
			found.Add(finding.Policy, id.At, fmt.Sprintf("findings of the rule %q cannot be waived", id.Text), "mend them, and remove the waiver")
		}
	}
	return found
}
