package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/workspace"
)

var _ = register(command{
	name: "init", group: publishing, order: 1, args: "[DIR] [--catalogue]", maxArgs: 1,
	summary: "Make a folder a workspace",
	help: `Make a folder a workspace: write proofleaf.yaml, a salt, git settings, and
the schemas by which editors complete and check your files.
No file is overwritten. An empty folder also gets a first package.

Without --catalogue, only the owner's site shows a package until it is released;
proofleaf status names the steps.`,
	setup: func(flags *pflag.FlagSet) action {
		catalogue := flags.Bool("catalogue", false, "an open catalogue: everything public, published as it stands, with no ledger")
		return func(t *terminal, args []string) error { return initialise(t, append(args, ".")[0], *catalogue) }
	},
})

func initialise(t *terminal, dir string, catalogue bool) error {
	written, err := workspace.Init(dir, catalogue)
	for _, name := range written {
		fmt.Fprintln(t.out, "wrote", name)
	}
	switch {
	case err != nil:
		return err
	case written == nil:
		fmt.Fprintln(t.out, dir, "is a workspace already; nothing was changed.")
	case !slices.Contains(written, filepath.Join(dir, workspace.SettingsFile)):
		fmt.Fprintln(t.out, dir, "is a workspace already; its settings were not changed.")
	case catalogue:
		fmt.Fprintf(t.out, "Everything in %s is now public. Next: proofleaf build %s\n", dir, dir)
	default:
		fmt.Fprintf(t.out, "Commit the salt with the source, and keep it as confidential. Next: proofleaf build %s --audience all\n", dir)
	}
	return nil
}
