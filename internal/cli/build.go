package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

var _ = register(command{
	name: "build", group: publishing, order: 2, args: "[DIR] [OPTIONS]", maxArgs: 1,
	summary: "Check a folder, and write one site for each audience",
	help: `Check a folder, and write one site for each audience under --out.

Without DIR it reads ./content if that is a workspace, or else the current folder.
A folder with no proofleaf.yaml builds as a preview: names and descriptions are
public, and only the owner reads instructions.

Without --audience only the public site is built. --out is left holding exactly
the audiences asked for. With errors, nothing is changed.

With a key, each site's manifest is signed. Every build of a workspace is logged
in its .proofleaf/access.log.`,
	setup: func(flags *pflag.FlagSet) action {
		c := &buildCommand{}
		flags.StringSliceVar(&c.audiences, "audience", []string{"public"}, "`NAME`: public, deployer, auditor, regulator, owner, one of your own, or all; may be repeated")
		out := flags.String("out", "site", "the `FOLDER` that gets one site for each audience")
		c.declare(flags)
		pdfs := flags.Bool("pdf", false, "add a PDF of the instructions for use and of each dossier")
		flags.StringVar(&c.by.Purpose, "purpose", "", "the `TEXT` that says, in the access log, why the sites are built")
		return func(t *terminal, args []string) error {
			if c.Out = *out; *pdfs {
				c.PDF = t.reportEscapes()
			}
			return c.run(t, args)
		}
	},
})

type buildCommand struct {
	*sourceFlags
	audiences   []string
	skipInvalid bool
	key         *keyFlag
	by          build.Publisher
}

// declare adds the options that pack shares.
func (c *buildCommand) declare(flags *pflag.FlagSet) {
	c.sourceFlags = newSourceFlags(flags)
	flags.StringVar(&c.BaseURL, "base-url", "", "the `URL` at which the public site is served")
	flags.BoolVar(&c.skipInvalid, "skip-invalid", false, "leave out packages with errors, and build the rest")
	c.key = newKeyFlag(flags)
}

// open returns the workspace and the audiences asked for, and reads the key.
func (c *buildCommand) open(t *terminal, args []string) (w *workspace.Workspace, audiences []audience.Audience, err error) {
	if w, err = openWorkspace(args); err != nil {
		return nil, nil, err
	}
	if audiences, err = chooseAudiences(w, c.audiences); err != nil {
		return nil, nil, err
	}
	c.by.Key, err = c.key.optional(t)
	return w, audiences, err
}

func (c *buildCommand) run(t *terminal, args []string) error {
	w, audiences, err := c.open(t, args)
	if err != nil {
		return err
	}
	c.Pages, c.Cache = true, build.OpenCache(w, c.Out)
	defer c.Cache.Close()
	progress := t.progress()
	survey, err := c.survey(w, progress)
	if err != nil {
		return err
	}
	if err := c.admit(t, survey); err != nil {
		return err
	}
	results, err := survey.Publish(audiences, c.by)
	if progress.clear(); err == nil {
		c.summarise(t.out, survey, results)
	}
	return err
}

func chooseAudiences(w *workspace.Workspace, names []string) ([]audience.Audience, error) {
	known := append(w.Policy.Names(), "all")
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, usagef("%q is not an audience; %s", name, finding.Suggest(name, known))
		}
	}
	if len(names) == 0 {
		return nil, usagef("--audience needs a name")
	}
	return slices.DeleteFunc(w.Policy.All(), func(a audience.Audience) bool {
		return !slices.Contains(names, a.Name) && !slices.Contains(names, "all")
	}), nil
}

// admit reports the findings, and decides whether the build goes on.
func (c *buildCommand) admit(t *terminal, s *build.Survey) error {
	finding.WriteText(t.err, s.Workspace.Locate(s.Findings), warningsShown)
	if !s.Findings.Failed() {
		if s.Workspace.Preview && len(s.Tree.Packages) == 0 {
			return fmt.Errorf("%s holds no SKILL.md, configuration.yaml or agent file; name another folder, or start one with proofleaf init", s.Workspace.Dir)
		}
		return nil
	}
	skipped, ok := s.SkipInvalid()
	switch {
	case !ok:
		fmt.Fprintf(t.err, "Nothing was built: %s.\n", countFindings(s.Findings))
		return errReported
	case !c.skipInvalid:
		fmt.Fprintf(t.err, "Nothing was built: %s. Mend them, or build the other packages with --skip-invalid.\n", countFindings(s.Findings))
		return errReported
	}
	fmt.Fprintf(t.err, "Left out %s with errors:\n", finding.Plural(len(skipped), "package"))
	for _, path := range skipped {
		fmt.Fprintf(t.err, "  %s\n", finding.Line(filepath.ToSlash(s.Workspace.Path(path))))
	}
	return nil
}

func (c *buildCommand) summarise(w io.Writer, s *build.Survey, results []build.Result) {
	if s.Workspace.Preview {
		fmt.Fprintln(w, "This is a preview, since the folder has no proofleaf.yaml. proofleaf init makes it a workspace.")
	}
	for _, r := range results {
		fmt.Fprintf(w, "%s: %d of %s shown%s\n", r.Audience.Name, r.Shown, finding.Plural(r.Total, "package"), whyNotShown(r))
		fmt.Fprintf(w, "  %d with instruction text, %s, %s: %s\n", r.Readable, finding.Plural(r.Redactions, "redaction"), finding.Plural(r.Files, "file"),
			filepath.Join(c.Out, r.Audience.Name, "index.html"))
	}
	if c.by.Key != nil {
		fmt.Fprintf(w, "Signed with the key %s.\n", c.by.Key.Public().ID())
	}
	if slices.ContainsFunc(results, func(r build.Result) bool { return r.Shown > 0 && r.Readable == 0 }) {
		setters := "a package, a path rule or --confidentiality"
		if s.Ledger() != nil {
			setters = "a package or the recorded policy"
		}
		fmt.Fprintf(w, "Instruction text is the owner's unless %s says public or internal.\n", setters)
	}
	fmt.Fprint(w, describeSkipped(s))
	if len(s.Findings) > 0 {
		fmt.Fprintf(w, "%s.\n", countFindings(s.Findings))
	}
}

func whyNotShown(r build.Result) string {
	var reasons []string
	for _, reason := range []struct {
		count int
		text  string
	}{
		{r.Hidden, "set a higher visibility"},
		{r.Defaulted, "set no visibility (set one on the package, or under rules or defaults in proofleaf.yaml)"},
		{r.Unreleased, "had no release (proofleaf status names the next step; or set publish: working-tree)"},
	} {
		if reason.count > 0 {
			reasons = append(reasons, fmt.Sprintf("%d %s", reason.count, reason.text))
		}
	}
	if reasons == nil {
		return ""
	}
	return ", because " + strings.Join(reasons, " and ")
}
