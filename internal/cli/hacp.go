package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/hacp"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "hacp", group: operating, order: 9, args: "STOP|PACKAGE|--check FILE [OPTIONS]", maxArgs: 1,
	summary: "Export a recorded stop in HACP's candidate form, or check such an export",
	help: `Print a stop of the ledger as a stop response of HACP v0.3-candidate. STOP is the
digest of its record, or the first 12 digits; a PACKAGE stands for its newest stop.

That form needs a real decision, and says that no work began. The export of any
other stop is refused.`,
	setup: func(flags *pflag.FlagSet) action {
		file, f := flags.String("check", "", "compare the response in this `FILE` with the stop that it names"), new(ledgerFlags)
		f.addWorkspace(flags)
		return func(t *terminal, args []string) error {
			if (*file == "") == (len(args) == 0) {
				return usagef("name a stop or a package, or give --check FILE")
			}
			w, err := f.open(args)
			if err != nil {
				return err
			}
			reader, err := lifecycle.Read(w)
			if err != nil {
				return err
			}
			if *file != "" {
				return checkResponse(t, reader, *file)
			}
			return exportStop(t, reader, args[0])
		}
	},
})

func exportStop(t *terminal, r *lifecycle.Reader, name string) error {
	stopped, err := findStop(r, name)
	if err != nil {
		return err
	}
	response, err := hacp.Export(stopped.Digest(), &stopped.Stop)
	if err != nil {
		return fmt.Errorf("the stop %s is not exported: %w", record.Short(stopped.Digest()), err)
	}
	return text.WriteJSON(t.out, response)
}

func findStop(r *lifecycle.Reader, name string) (*record.Stop, error) {
	chains := append(r.Ledger.Packages(), r.Governance().Chain, r.Packs().Chain)
	start, err := digestStart(name)
	if err != nil {
		targets, err := r.Select(lifecycle.Selection{Names: []string{name}})
		if err != nil {
			return nil, err
		}
		chains = []*ledger.Chain{targets[0].Chain}
	}
	for _, c := range chains {
		for _, entry := range slices.Backward(c.Records) {
			if stopped, ok := entry.(*record.Stop); ok && strings.HasPrefix(stopped.Digest().String(), start) {
				return stopped, nil
			}
		}
	}
	return nil, fmt.Errorf("the ledger has no stop for %s; proofleaf log lists its records", name)
}

func checkResponse(t *terminal, r *lifecycle.Reader, file string) error {
	raw, err := disk.ReadArgument(file, disk.MaxSmall)
	if err != nil {
		return err
	}
	content, found := text.Decode(file, raw)
	if found.Failed() {
		return found.Err()
	}
	response, err := hacp.Parse(content)
	if err == nil {
		err = compareResponse(r, response)
	}
	if err != nil {
		return fmt.Errorf("%s is rejected: %w", file, err)
	}
	fmt.Fprintf(t.out, "The response is that of the stop %s.\n", response.StopID)
	return nil
}

func compareResponse(r *lifecycle.Reader, response hacp.Response) error {
	if _, err := digestStart(response.StopID); err != nil {
		return fmt.Errorf("the ledger has no stop %q", response.StopID)
	}
	stopped, err := findStop(r, response.StopID)
	if err != nil {
		return err
	}
	recorded, err := hacp.Export(stopped.Digest(), &stopped.Stop)
	if err != nil {
		return err
	}
	return response.Check(recorded)
}
