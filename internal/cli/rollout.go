package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "bind", group: operating, order: 1, args: "PACKAGE...|--changed|--all --env NAME [OPTIONS]", maxArgs: -1,
	summary: "Record that a release runs in an environment",
	help: `Record that a release, the latest unless one is named, runs in an environment from
now on. Its approvals must cover that environment, and its evidence must stand.
Production also needs both kinds of evidence and a rollback target.

With --traffic below 100 the release that is there keeps the rest. --all and
--changed bind each agent whose latest release is not there yet.`,
	setup: func(flags *pflag.FlagSet) action {
		b := newBindingFlags(flags)
		strategy := choiceFlag(flags, "strategy", "", "how it is exposed (default full, or canary with a share of traffic)", "full", "canary", "staged")
		flags.IntVar(&b.Traffic, "traffic", 100, "its share of traffic, in `PERCENT`")
		flags.StringVar(&b.RollbackTo, "rollback-to", "", "the `VERSION` that a rollback restores (default the one that runs there, or the one before)")
		v := newPackageVerb(flags, whichVersion)
		return func(t *terminal, args []string) error {
			if err := cmp.Or(b.read("env"), b.expose(*strategy)); err != nil {
				return err
			}
			return v.packages(t, args, func(s *lifecycle.Session) error { return s.Bind(v.Selection, b.Binding) })
		}
	},
})

var _ = register(command{
	name: "rollback", group: operating, order: 2, args: "PACKAGE...|--changed|--all --env NAME --incident REFERENCE [OPTIONS]", maxArgs: -1,
	summary: "Restore the rollback target in an environment",
	help: `End what runs in an environment, and restore the rollback target that was named
when it was bound. This needs no new approval or evidence.`,
	setup: func(flags *pflag.FlagSet) action { return incidentVerb(flags, (*lifecycle.Session).Rollback) },
})

var _ = register(command{
	name: "disable", group: operating, order: 3, args: "PACKAGE...|--changed|--all --env NAME --incident REFERENCE [OPTIONS]", maxArgs: -1,
	summary: "Take a package out of an environment",
	help: `End every binding of a package in an environment, or only one tenant's. Its
releases stay, and may be bound again.`,
	setup: func(flags *pflag.FlagSet) action { return incidentVerb(flags, (*lifecycle.Session).Disable) },
})

func incidentVerb(flags *pflag.FlagSet, act func(*lifecycle.Session, lifecycle.Selection, record.Binding) error) action {
	b := newBindingFlags(flags)
	incidentFlag(flags, &b.Incident)
	v := newPackageVerb(flags, "")
	return func(t *terminal, args []string) error {
		if err := b.read("env", "incident"); err != nil {
			return err
		}
		return v.packages(t, args, func(s *lifecycle.Session) error { return act(s, v.Selection, b.Binding) })
	}
}

type bindingFlags struct {
	record.Binding
	flags *pflag.FlagSet
	why   *string
}

func newBindingFlags(flags *pflag.FlagSet) *bindingFlags {
	b := &bindingFlags{flags: flags}
	flags.StringVar(&b.Environment, "env", "", "the environment's `NAME`, such as staging or production")
	flags.StringVar(&b.Tenant, "tenant", "", "the `ID` of the one tenant meant, which regulators see")
	b.why = rationaleFlag(flags, "why")
	return b
}

func (b *bindingFlags) read(needed ...string) (err error) {
	if b.flags.Changed("tenant") {
		needed = append(needed, "tenant") // an unset shell variable must not mean every tenant
	}
	if err := need(b.flags, needed...); err != nil {
		return err
	}
	b.Rationale, b.Tenant, b.RollbackTo = *b.why, text.String(strings.TrimSpace(b.Tenant)), strings.TrimPrefix(b.RollbackTo, "v")
	b.Environment, err = environmentName(b.Environment)
	return err
}

func (b *bindingFlags) expose(strategy string) error {
	b.Strategy = cmp.Or(strategy, "canary")
	switch {
	case b.Traffic < 1 || b.Traffic > 100:
		return usagef("--traffic is a percentage from 1 to 100")
	case strategy == "" && b.Traffic == 100:
		b.Strategy = "full"
	case strategy == "full" && b.Traffic < 100:
		return usagef("a full rollout takes all the traffic")
	case strategy != "full" && !b.flags.Changed("traffic"):
		return usagef("a %s rollout needs --traffic", strategy)
	}
	return nil
}
