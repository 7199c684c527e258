package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

const outlookHelp = `With --format markdown, write a comment for a pull request instead: what each
audience would newly see if the workspace in DIR and its policy were released,
and what changed since the last release, or since the checkout at --base.`

// writeOutlook is diff --format markdown.
func writeOutlook(t *terminal, args []string, baseDir string) error {
	if len(args) > 1 {
		return usagef("--format markdown takes one folder; name the earlier one with --base")
	}
	survey, err := checkFolder(folderOf(args))
	if err != nil {
		return err
	}
	if survey.Findings.Failed() {
		return survey.Workspace.Locate(slices.DeleteFunc(survey.Findings, func(f finding.Finding) bool { return f.Severity != finding.Error })).Err()
	}
	base, since, err := baseline(survey, baseDir)
	if err != nil {
		return err
	}
	outlook, err := survey.Outlook(base)
	if err == nil {
		_, err = io.WriteString(t.out, commentOn(outlook, since))
	}
	return err
}

func checkFolder(dir string) (*build.Survey, error) {
	w, err := workspace.Open(dir)
	if err != nil {
		return nil, err
	}
	return build.Check(w, build.Options{Out: "site"})
}

func baseline(s *build.Survey, dir string) (base *build.Survey, name string, err error) {
	if dir == "" && s.HasLastRelease() {
		return s, "the last release", nil
	} else if dir == "" {
		return nil, "", usagef("%s has no ledger of releases to compare with; name the same folder in an earlier checkout with --base", s.Workspace.Dir)
	}
	if base, err = checkFolder(dir); err != nil {
		return nil, "", fmt.Errorf("--base: %w", err)
	}
	// No build published a package with errors, so all of it counts as new.
	if _, ok := base.SkipInvalid(); !ok {
		return nil, "", base.Workspace.Locate(base.Findings).Err()
	}
	return base, "the base", nil
}
