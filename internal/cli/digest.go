package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
)

var _ = register(command{
	name: "digest", group: inspecting, order: 1, args: "[DIR]", maxArgs: 1,
	summary: "Print the digest and the path of each package",
	help: `Print one line for each package: its digest, two spaces, and its path within DIR.

The digest is the one that every audience's site shows. It depends on the
package's content and on the workspace's salt, and on nothing else.`,
	setup: func(*pflag.FlagSet) action { return digest },
})

func digest(t *terminal, args []string) error {
	w, err := openWorkspace(args)
	if err != nil {
		return err
	}
	tree, err := load.Load(w, load.Options{})
	if err != nil {
		return err
	}
	var found finding.List
	for _, p := range tree.Packages {
		if p.Document == nil {
			found.Join(check.Content(p.Files, p.Value, p.Findings)) // so that no finding quotes a secret
		} else {
			fmt.Fprintf(t.out, "%s  %s\n", p.Document.Digest(), finding.Line(p.Path))
		}
	}
	return w.Locate(append(found, tree.Findings...)).Err()
}
