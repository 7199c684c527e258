package cli

import (
	"cmp"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// A group is a heading of the help.
type group int

const (
	publishing group = iota
	inspecting
	releasing
	operating
)

var groupTitles = []string{"Publish", "Inspect", "Release", "Operate"}

// Version is set by the linker in a release archive.
var Version string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && Version == "" && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return cmp.Or(Version, "(development build)")
}

func writeOverview(w io.Writer) {
	fmt.Fprint(w, `Proofleaf turns AI agent configurations and skill folders into one static site
per audience, with redaction that a reader can verify.

Usage: proofleaf COMMAND [OPTIONS]

To preview a folder of skills:
  proofleaf build my-skills --audience all    then open site/owner/index.html
  proofleaf verify site/public

A package is a skill folder, an agent file, or a folder with configuration.yaml.
The audiences are public, deployer, auditor, regulator and owner.
`)
	sorted := slices.SortedFunc(slices.Values(commands), func(a, b *command) int {
		return cmp.Or(cmp.Compare(a.group, b.group), a.order-b.order, strings.Compare(a.name, b.name))
	})
	for i, c := range sorted {
		if i == 0 || c.group != sorted[i-1].group {
			fmt.Fprintf(w, "\n%s:\n", groupTitles[c.group])
		}
		fmt.Fprintf(w, "  %-11s %s\n", c.name, c.summary)
	}
	fmt.Fprint(w, `
proofleaf COMMAND --help explains a command; proofleaf --version prints the version.
Exit codes: 0 done, 1 errors found, 2 wrong usage, 3 stopped for want of
authority or evidence, 4 the machine failed.
`)
}

func (c *command) writeHelp(w io.Writer, flags *pflag.FlagSet) {
	fmt.Fprintf(w, "Usage: %s\n\n%s\n", strings.TrimSpace("proofleaf "+c.name+" "+c.args), strings.TrimSpace(cmp.Or(c.help, c.summary+".")))
	if flags.HasFlags() {
		const noise = "[=true|false]" // pflag puts it after every switch
		fmt.Fprintf(w, "\nOptions:\n%s", strings.ReplaceAll(flags.FlagUsagesWrapped(100), noise, strings.Repeat(" ", len(noise))))
	}
}
