package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "log", group: operating, order: 8, args: "[PACKAGE...] [OPTIONS]", maxArgs: -1,
	summary: "Print the history, or what was in force at a time",
	help: `Print the records of some packages, or of all with those of the policy and of
packs, oldest first. Nothing is redacted.

With --at, print the policy in force at that time, and what ran where.`,
	setup: func(flags *pflag.FlagSet) action {
		var at time.Time
		flags.Var(instant{&at}, "at", "a time, such as 2026-03-04T09:30:00Z")
		r := newReport(flags)
		return func(t *terminal, args []string) error { return r.fail(t, r.log(t, args, at)) }
	},
})

func (r *report) log(t *terminal, args []string, at time.Time) error {
	reader, err := r.read(args)
	if err != nil {
		return err
	}
	targets, err := reader.Select(r.Selection)
	if err != nil {
		return err
	}
	if !at.IsZero() {
		return r.inForce(t.out, reader, targets, at)
	}
	if len(r.Names) == 0 && !r.Changed {
		targets = append(slices.Insert(targets, 0, reader.Governance()), reader.Packs())
	}
	histories := []history{}
	for _, target := range targets {
		if h := historyOf(reader, target); len(h.Records) > 0 {
			histories = append(histories, h)
		}
	}
	if r.json() {
		return text.WriteJSON(t.out, struct {
			Histories []history `json:"histories"`
		}{histories})
	}
	writeHistories(t.out, histories)
	return nil
}

type history struct {
	Package string `json:"package,omitempty"` // none for the policy and the packs
	title   string
	Records []lifecycle.Event `json:"records"`
}

func historyOf(reader *lifecycle.Reader, t lifecycle.Target) history {
	h, release := history{Package: t.Path, title: cmp.Or(t.Path, "The "+t.ID)}, t.Release(t.Version)
	for _, r := range t.Records {
		if t.Version == "" || release != nil && release.Revision == r.Head().Revision {
			h.Records = append(h.Records, reader.Event(r))
		}
	}
	return h
}

func writeHistories(w io.Writer, histories []history) {
	if len(histories) == 0 {
		fmt.Fprintln(w, "There are no records.")
	}
	for i, h := range histories {
		fmt.Fprintln(w, strings.Repeat("\n", min(i, 1))+finding.Line(h.title))
		for _, e := range h.Records {
			head := e.Fields.Head()
			fmt.Fprintf(w, "  %s  %s  %s  %s", head.At.Format(time.RFC3339), e.Record.Hex()[:12], finding.Line(cmp.Or(head.Actor, "(unknown key)")), finding.Line(e.Summary))
			for _, answered := range head.Answers {
				fmt.Fprintf(w, " (answers %s)", answered.Hex()[:12])
			}
			fmt.Fprintln(w)
		}
	}
}

func (r *report) inForce(w io.Writer, reader *lifecycle.Reader, targets []lifecycle.Target, at time.Time) error {
	all := []lifecycle.Standing{}
	for _, t := range targets {
		if s := lifecycle.StandingAt(t, at); s.Version != "" || t.Named {
			all = append(all, s)
		}
	}
	var policy *lifecycle.Event
	if p := reader.Ledger.PolicyAt(at); p != nil {
		policy = new(reader.Event(p))
	}
	if r.json() {
		return text.WriteJSON(w, struct {
			At       time.Time            `json:"at"`
			Policy   *lifecycle.Event     `json:"policy"`
			Packages []lifecycle.Standing `json:"packages"`
		}{at, policy, all})
	}
	if policy == nil {
		fmt.Fprintf(w, "At %s no policy was in force.\n", at.Format(time.RFC3339))
	} else {
		fmt.Fprintf(w, "At %s the policy was %s, of %s.\n", at.Format(time.RFC3339), record.Short(policy.Record), policy.Fields.Head().At.Format(time.RFC3339))
	}
	for _, s := range all {
		writeStanding(w, s, "")
	}
	return nil
}
