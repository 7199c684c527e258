package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/view"
)

// verifySource is the check before load. Whatever goes wrong, its last line says what to make of tool annotations.
func (c *verifyCommand) verifySource(w io.Writer) error {
	if err := c.admit(w); err != nil {
		fmt.Fprintln(w, "load: REFUSED\ntool annotations: untrusted")
		return err
	}
	fmt.Fprintln(w, "load: allowed\ntool annotations: trusted as sealed in these revisions; what a server sends at run time is not covered")
	return nil
}

func (c *verifyCommand) admit(w io.Writer) error {
	s, err := openSubject(c.source)
	if err != nil {
		return err
	}
	if err := s.Locate(s.tree.Findings).Err(); err != nil {
		return err
	}
	named := s.packages
	s.packages = lifecycle.Reach(s.tree, named)
	if err := s.check(s.packages[len(named):]); err != nil {
		return err
	}
	clearances, err := c.clearances(w, s)
	if err != nil {
		return err
	}
	admissions := slices.DeleteFunc(clearances.Admit(s.tree.Packages), func(a lifecycle.Admission) bool { return !slices.Contains(s.packages, a.Package) })
	for _, a := range admissions {
		why := a.Why
		if !a.Admitted {
			why = "REFUSED: " + why
		}
		fmt.Fprintf(w, "  %s  %s\n", a.Document.Digest(), finding.Line(fmt.Sprintf("%s %q %s", a.Schema.Name, a.Document.Name(), why)))
	}
	writeUncovered(w, s)
	if len(admissions) < len(s.packages) || slices.ContainsFunc(admissions, func(a lifecycle.Admission) bool { return !a.Admitted }) {
		if s.Preview {
			fmt.Fprintln(w, "These files are in no workspace, so their digests are those of the release only if PROOFLEAF_SALT holds its salt.")
		}
		return errReported
	}
	if c.digest != nil && !slices.ContainsFunc(named, func(p *load.Package) bool { return p.Document.Digest() == *c.digest }) {
		return fmt.Errorf("no package of %s has the digest %s", c.source, c.digest)
	}
	return nil
}

// clearances come from the site, if one is named, and else from the ledger beside the files.
func (c *verifyCommand) clearances(w io.Writer, s *subject) (lifecycle.Clearances, error) {
	if c.site != "" {
		return c.siteClearances(w)
	}
	if s.Preview {
		return nil, fmt.Errorf("%s is in no workspace, so no ledger says what was released; name a signed site as well", c.source)
	}
	reader, err := lifecycle.Read(s.Workspace)
	if err != nil {
		return nil, err
	}
	return reader.Clearances(s.tree, c.trusted), nil
}

func (c *verifyCommand) siteClearances(w io.Writer) (lifecycle.Clearances, error) {
	site, err := openSite(c.site)
	if err != nil {
		return nil, err
	}
	report := c.scale.Site(site)
	if report.Trust(c.trusted); !report.OK() {
		writeVerdicts(w, report)
		return nil, errReported
	}
	fmt.Fprintf(w, "%s: as of %s, %s\n", finding.Line(c.site), report.Manifest.AsOf.UTC().Format("2006-01-02"), report.Publisher.Detail)
	clearances := lifecycle.Clearances{}
	for _, r := range report.Revisions {
		for _, release := range r.Releases {
			state := string(release.State)
			if release.InDoubt {
				state = "perhaps " + string(view.Withdrawn) + " by a record that the site withholds"
			}
			clearances[r.Digest] = append(clearances[r.Digest], lifecycle.Clearance{Version: release.Version, State: state, Trusted: true})
		}
	}
	return clearances, nil
}

// writeUncovered names what lies within the packages and in no digest, since a runtime may read it all the same.
func writeUncovered(w io.Writer, s *subject) {
	var paths []string
	for _, skipped := range s.tree.Skipped {
		if slices.ContainsFunc(s.packages, func(p *load.Package) bool { return p.Encloses(skipped.Path) }) {
			paths = append(paths, skipped.Path)
		}
	}
	if paths != nil {
		fmt.Fprintf(w, "In no digest, and not checked: %s\n", finding.Line(strings.Join(paths, ", ")))
	}
}

// addUnreleased adds what check --released finds.
func addUnreleased(found finding.List, s *build.Survey) (finding.List, error) {
	if s.Workspace.Preview {
		return nil, fmt.Errorf("%s is not a workspace, so no ledger says what was released; proofleaf init makes it one", s.Workspace.Dir)
	}
	reader, err := lifecycle.Read(s.Workspace)
	if err != nil {
		return nil, err
	}
	unreleased, err := reader.Unreleased(s.Tree)
	return append(found, unreleased...), err
}
