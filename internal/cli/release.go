package cli

import (
	"cmp"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
)

var _ = register(command{
	name: "policy", group: releasing, order: 2, args: "[OPTIONS]",
	summary: "Put the principals and the audience policy in force",
	help: `Record the principals, approvals, retention and audience policy of proofleaf.yaml.

The first policy, and one that only narrows, is in force at once. One that gives
more is proposed, and waits for others to run proofleaf approve --policy.`,
	setup: func(flags *pflag.FlagSet) action {
		why := rationaleFlag(flags, "why the policy changes")
		v := newVerb(flags)
		return func(t *terminal, _ []string) error {
			return v.run(t, nil, func(s *lifecycle.Session) (err error) {
				if s.Ledger.Policy() != nil {
					if v.shown.Policy, err = s.ReviewPolicy(); err != nil {
						return err
					}
				}
				return s.Policy(*why)
			})
		}
	},
})

func rationaleFlag(flags *pflag.FlagSet, usage string) *string {
	return flags.StringP("rationale", "m", "", usage+"; auditors read this `TEXT`")
}

var _ = register(command{
	name: "propose", group: releasing, order: 3, args: packagesArgs, maxArgs: -1,
	summary: "Put a package forward for approval, as it stands",
	help: `Check each package, copy it and the skills that it binds into the ledger, and
put it forward for approval. PACKAGE is a path or a name.

If only the prose beside a manifest has changed, this proposes a new edition,
which keeps the revision, its version and its evidence.`,
	setup: func(flags *pflag.FlagSet) action {
		why := rationaleFlag(flags, "what changes, and why")
		var origin lifecycle.Origin
		flags.StringVar(&origin.MovedFrom, "moved-from", "", "the package's earlier `PATH`, whose history it continues")
		flags.BoolVar(&origin.New, "new", false, "start a history, although a released package of this name is gone")
		v := newPackageVerb(flags, "")
		return func(t *terminal, args []string) error {
			if origin != (lifecycle.Origin{}) && len(args) != 1 || origin.New && origin.MovedFrom != "" {
				return usagef("--moved-from, or else --new, needs one package")
			}
			return v.packages(t, args, func(s *lifecycle.Session) error {
				err := s.Propose(v.Selection, *why, origin)
				for _, r := range s.Records {
					if p, ok := r.(*record.Proposal); ok && len(s.Gaps(p.Path)) > 0 {
						s.Notes = append(s.Notes, p.Path+" has "+finding.Plural(len(s.Gaps(p.Path)), "gap")+" that would block a release; proofleaf check lists them")
					}
				}
				return err
			})
		}
	},
})

var _ = register(command{
	name: "release", group: releasing, order: 6, args: packagesArgs, maxArgs: -1,
	summary: "Give an approved revision its version, and publish it",
	help: `Release each package's proposal. It must be what the files hold, pass the check,
have its approvals, and have unexpired passing evidence for each declared suite.

The version follows from the highest change since the last release. If any
package stops, none is released.`,
	setup: func(flags *pflag.FlagSet) action {
		v := newPackageVerb(flags, "a higher `VERSION` than the changes need; the first release is otherwise 1.0.0")
		return func(t *terminal, args []string) error {
			v.Version = strings.TrimPrefix(v.Version, "v")
			if n, err := semver.StrictNewVersion(cmp.Or(v.Version, "1.0.0")); err != nil || n.Prerelease()+n.Metadata() != "" {
				return usagef("--version takes three numbers, such as 2.0.0")
			}
			return v.packages(t, args, func(s *lifecycle.Session) error {
				if err := s.Release(v.Selection); err != nil {
					return err
				}
				return warnOfGaps(s)
			})
		}
	},
})

var _ = register(command{
	name: "deprecate", group: releasing, order: 7, args: packagesArgs, maxArgs: -1,
	summary: "Mark a release as on its way out",
	help:    "Mark a release as deprecated. It stays in service, and its notice period starts.",
	setup:   func(flags *pflag.FlagSet) action { return transition(flags, record.Deprecated) },
})

var _ = register(command{
	name: "withdraw", group: releasing, order: 8, args: packagesArgs, maxArgs: -1,
	summary: "Take a release out of service, for good",
	help: `Withdraw a release: its bindings end, and its digest can never be bound or
released again. Its pages and its history stay.

A revision that promises a notice period must be deprecated for that long first,
unless --incident is given.`,
	setup: func(flags *pflag.FlagSet) action { return transition(flags, record.Withdrawn) },
})

func transition(flags *pflag.FlagSet, state string) action {
	request := record.Transition{State: state}
	why := rationaleFlag(flags, "why")
	flags.StringVar(&request.Notice, "notice", "", "what deployers should do; they read this `TEXT`")
	incidentFlag(flags, &request.Incident)
	v := newPackageVerb(flags, whichVersion)
	return func(t *terminal, args []string) error {
		if request.Rationale = *why; request.Incident == "" {
			if err := need(flags, "rationale"); err != nil {
				return err
			}
		}
		return v.packages(t, args, func(s *lifecycle.Session) error { return s.Transition(v.Selection, request) })
	}
}

func incidentFlag(flags *pflag.FlagSet, into *string) {
	flags.StringVar(into, "incident", "", "the incident's `REFERENCE`, which regulators see")
}
