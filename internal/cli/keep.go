package cli

import (
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "annotate", group: operating, order: 4, args: "PACKAGE...|--changed|--all --note TEXT [OPTIONS]", maxArgs: -1,
	summary: "Add a dated note to a package's history",
	help: `Add a dated note about a package or one of its releases. A note corrects or
explains; it changes no revision and no earlier record.`,
	setup: func(flags *pflag.FlagSet) action {
		var request record.Annotation
		flags.StringVarP(&request.Text, "note", "m", "", "the note; auditors read this `TEXT`")
		flags.Var(instant{&request.At}, "at", "when what it notes happened, if not now")
		answers := flags.String("answers", "", "the `DIGEST` of an open stop that the note settles, or its start")
		v := newPackageVerb(flags, whichVersion)
		return func(t *terminal, args []string) error {
			err := need(flags, "note")
			if err == nil && flags.Changed("answers") {
				*answers, err = digestStart(*answers)
			}
			if err != nil {
				return err
			}
			return v.packages(t, args, func(s *lifecycle.Session) error { return s.Annotate(v.Selection, request, *answers) })
		}
	},
})

var _ = register(command{
	name: "hold", group: operating, order: 5, args: "PACKAGE...|--changed|--all --reference ID [OPTIONS]", maxArgs: -1,
	summary: "Place or lift a legal hold",
	help: `Place a legal hold on a package or on one release, or lift it. Nothing that a hold
covers can be disposed of. Auditors see that there is one; regulators see why.`,
	setup: func(flags *pflag.FlagSet) action {
		request := record.Hold{Action: record.Place}
		flags.StringVar(&request.Reference, "reference", "", "the hold's `ID`, such as a case number")
		flags.StringVar(&request.Authority, "authority", "", "`WHO` imposes it")
		flags.StringVarP(&request.Rationale, "rationale", "m", "", "why, and what ends it; regulators read this `TEXT`")
		lift := flags.Bool("lift", false, "lift the hold")
		v := newPackageVerb(flags, whichVersion)
		return func(t *terminal, args []string) error {
			if err := need(flags, "reference"); err != nil {
				return err
			}
			if request.Reference = text.String(strings.TrimSpace(request.Reference)); *lift {
				request.Action = record.Lift
			}
			return v.packages(t, args, func(s *lifecycle.Session) error { return s.Hold(v.Selection, request) })
		}
	},
})

var _ = register(command{
	name: "dispose", group: operating, order: 6, args: "PACKAGE@VERSION...|--changed|--all --rationale TEXT [OPTIONS]", maxArgs: -1,
	summary: "Remove a revision's content, and leave a tombstone",
	help: `Remove a revision's content from ledger/objects. Its records stay, with a
tombstone. A legal hold, the retention period or anything that still uses the
revision stops this. --all takes every revision that nothing keeps.

Git history, and sites that were built before, still hold the content.`,
	setup: func(flags *pflag.FlagSet) action {
		why := rationaleFlag(flags, "the decision to dispose of it")
		digest := flags.String("digest", "", "the `DIGEST` of a revision that was never released, or its start")
		v := newPackageVerb(flags, whichVersion)
		return func(t *terminal, args []string) error {
			err := need(flags, "rationale")
			if err == nil && flags.Changed("digest") {
				*digest, err = digestStart(*digest)
			}
			if err != nil {
				return err
			}
			return v.packages(t, args, func(s *lifecycle.Session) error { return s.Dispose(v.Selection, *digest, *why) })
		}
	},
})

var _ = register(command{
	name: "hand-over", group: operating, order: 7, args: "PACKAGE...|--changed|--all --to PRINCIPAL [OPTIONS]", maxArgs: -1,
	summary: "Pass accountability for a package to a principal",
	help:    "Record that a principal is accountable for a package from now on. It gives no right.",
	setup: func(flags *pflag.FlagSet) action {
		to := flags.String("to", "", "the id of the `PRINCIPAL` who takes over")
		duty := choiceFlag(flags, "duty", "owner", "which accountability passes", "owner", "deployer")
		why := rationaleFlag(flags, "why")
		v := newPackageVerb(flags, "")
		return func(t *terminal, args []string) error {
			if err := need(flags, "to"); err != nil {
				return err
			}
			return v.packages(t, args, func(s *lifecycle.Session) error {
				return s.HandOver(v.Selection, record.HandOver{Duty: *duty, To: *to, Rationale: *why})
			})
		}
	},
})
