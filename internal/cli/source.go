package cli

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// sourceFlags are the options of every command that reads and judges a whole workspace.
type sourceFlags struct {
	build.Options
	class *string
}

func newSourceFlags(flags *pflag.FlagSet) *sourceFlags {
	f := new(sourceFlags)
	f.class = choiceFlag(flags, "confidentiality", "", "who reads the text of packages that set no `CLASS`: public, internal (auditors and up) or confidential (the owner)", audience.Classes...)
	flags.BoolVar(&f.Strict, "strict", false, "treat warnings as errors")
	return f
}

// openWorkspace opens the folder that args name, or the default one.
func openWorkspace(args []string) (*workspace.Workspace, error) {
	if len(args) > 0 {
		return workspace.Open(args[0])
	}
	return workspace.Open(workspace.Default())
}

// survey reads and checks a workspace, with a progress line while that lasts.
func (f *sourceFlags) survey(w *workspace.Workspace, progress *progress) (*build.Survey, error) {
	if u, err := url.Parse(f.BaseURL); f.BaseURL != "" && (err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || u.User != nil || strings.ContainsAny(f.BaseURL, "?#")) {
		return nil, usagef("--base-url must be a full URL, such as https://agents.example.com/")
	}
	f.Confidentiality, f.Progress = audience.Class(*f.class), progress.update
	defer progress.clear()
	return build.Check(w, f.Options)
}

// warningsShown is how many warnings of each rule a long list shows.
const warningsShown = 3

func countFindings(findings finding.List) string {
	return finding.Plural(findings.Count(finding.Error), "error") + ", " + finding.Plural(findings.Count(finding.Warning), "warning")
}

// describeSkipped accounts for what no package holds.
func describeSkipped(s *build.Survey) string {
	counts := map[string]int{}
	for _, skipped := range s.Tree.Skipped {
		counts[skipped.Why]++
	}
	var parts []string
	for _, why := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s (%d)", why, counts[why]))
	}
	if parts == nil {
		return ""
	}
	return "Not published: " + finding.Line(strings.Join(parts, ", ")) + ". proofleaf check --all lists them.\n"
}
