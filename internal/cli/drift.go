package cli

import (
	"os"
	"strings"

	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/drift"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/resolve"
)

// drift compares every configuration, under each of its overlays and variants, with each --tools file.
func (c *checkCommand) drift(s *build.Survey) (found finding.List, err error) {
	if c.tools == nil {
		return nil, nil
	}
	configurations := effectiveConfigurations(s)
	for _, argument := range c.tools {
		listing, server, err := readListing(argument)
		if err != nil {
			return nil, err
		}
		if err := listing.Identify(server, configurations); err != nil && !s.Findings.Failed() { // else its package may be one that did not load
			return nil, err
		} else if err != nil {
			continue
		}
		for _, configuration := range configurations {
			found.Join(listing.Compare(configuration))
		}
	}
	found = s.Workspace.Waive(found)
	for i := range found {
		if c.Strict {
			found[i].Severity = finding.Error
		}
	}
	return found, nil
}

func effectiveConfigurations(s *build.Survey) (all []*model.Configuration) {
	for _, p := range s.Tree.Packages {
		if p.IsSkill() || p.Document == nil {
			continue
		}
		for _, selector := range resolve.Selectors(p.Value) {
			effective, _ := resolve.Effective(p.Value, selector) // the survey has reported ties
			all = append(all, model.Read(effective.Value))
		}
	}
	return all
}

// readListing reads FILE or SERVER=FILE. A file whose name holds = is taken as it is.
func readListing(argument string) (listing *drift.Listing, server string, err error) {
	file := argument
	if _, err := os.Stat(file); err != nil && strings.Contains(argument, "=") {
		server, file, _ = strings.Cut(argument, "=")
	}
	raw, err := disk.ReadArgument(file, disk.MaxSmall)
	if err != nil {
		return nil, "", err
	}
	listing, err = drift.Parse(file, raw)
	return listing, server, err
}
