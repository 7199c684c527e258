package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/pin"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "pin", group: inspecting, order: 5, args: "[PACKAGE] [OPTIONS]", maxArgs: 1,
	summary: "Print what a run should record, to name its exact configuration",
	help: `Print the name, version and digests that a run should record. The version is
empty until the digest is released. Instruction text is included only where the
configuration says logging.capture: full.

--format otel prints one line for a shell or an env file:
  export "$(proofleaf pin agents/triage --format otel)"`,
	setup: func(flags *pflag.FlagSet) action {
		selector, format := selectorFlags(flags), choiceFlag(flags, "format", "json", "JSON, or OTEL_RESOURCE_ATTRIBUTES", "json", "otel")
		return func(t *terminal, args []string) error {
			p, err := newPin(t, args, *selector)
			if err != nil {
				return err
			}
			if *format == "json" {
				return text.WriteJSON(t.out, p)
			}
			_, err = fmt.Fprintf(t.out, "OTEL_RESOURCE_ATTRIBUTES=%s\n", p.Attributes())
			return err
		}
	},
})

func newPin(t *terminal, args []string, selector resolve.Selector) (*pin.Pin, error) {
	s, p, err := openConfiguration(args)
	if err != nil {
		return nil, err
	}
	if _, err := s.effective(t, p, selector); err != nil {
		return nil, err
	}
	pinned, err := pin.New(p.Document, selector, s.Salt)
	if err != nil || s.Preview {
		return pinned, err
	}
	reader, err := lifecycle.Read(s.Workspace)
	if err != nil {
		return nil, err
	}
	// A digest that came back has several versions, of which this is the newest.
	if releases := reader.Clearances(s.tree, nil)[pinned.Digest]; len(releases) > 0 {
		release := releases[len(releases)-1]
		if pinned.Version = release.Version; release.State != record.Released {
			fmt.Fprintf(t.err, "%s is %s.\n", release.Version, release.State)
		}
	}
	return pinned, nil
}
