package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

var _ = register(command{
	name: "schema", group: inspecting, order: 8, args: "[NAME]", maxArgs: 1,
	summary: "Print a JSON Schema, such as configuration; with no name, list them all",
	setup:   func(*pflag.FlagSet) action { return printSchema },
})

func printSchema(t *terminal, args []string) error {
	if len(args) == 0 {
		_, err := fmt.Fprintln(t.out, strings.Join(schema.Names(), "\n"))
		return err
	}
	s := schema.Get(args[0])
	if s == nil {
		return usagef("%q is not a schema; %s", args[0], finding.Suggest(args[0], schema.Names()))
	}
	_, err := t.out.Write(s.JSON())
	return err
}
