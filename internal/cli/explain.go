package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/manual"
)

var _ = register(command{
	name: "explain", group: inspecting, order: 7, args: "[RULE]", maxArgs: 1,
	summary: "Say what a rule finds and why; with no rule, list them all",
	setup:   func(*pflag.FlagSet) action { return explain },
})

func explain(t *terminal, args []string) error {
	if len(args) == 0 {
		return listRules(t.out)
	}
	if rule := finding.Lookup(args[0]); rule != nil {
		_, err := fmt.Fprintf(t.out, "%s: %s", rule.ID, manual.Entry(rule))
		return err
	}
	var ids []string
	for _, rule := range finding.Rules() {
		ids = append(ids, rule.ID)
	}
	return usagef("%q is not a rule; %s", args[0], finding.Suggest(args[0], ids))
}

func listRules(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, rule := range finding.Rules() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", rule.ID, manual.Severity(rule), rule.Title)
	}
	return table.Flush()
}
