package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/verify"
)

var _ = register(command{
	name: "verify", group: inspecting, order: 0, args: "SITE|PACK|--source DIR [OPTIONS]", maxArgs: 1,
	summary: "Check a built site, with no source and no network",
	help: `Check one audience's site, such as site/auditor, every site in a folder, or a pack.

It prints the digest, name, version and state of each revision from the sealed
documents, then four verdicts: integrity, publisher, history and approvals.
The exit code is 1 if one of them failed. Without --trust, a site can be found
consistent, but nothing shows who made it.

--source DIR --trust FILE is the check before a runtime loads a package. It
recomputes the digest from the files, and fails unless a trusted key released it
and it is not withdrawn. It asks the ledger beside the files, or SITE if given.`,
	setup: func(flags *pflag.FlagSet) action {
		digest := flags.String("digest", "", "fail unless a revision, a record or the manifest has this `DIGEST`")
		trust := flags.String("trust", "", "fail unless the publisher's key is in this `FILE` of public keys, PEM or OpenSSH")
		source := flags.String("source", "", "check the packages in this `DIR`, as a runtime would load them")
		large := flags.Bool("large", false, "raise the limits on a site's size 16 times; it may then take many GiB of memory")
		return func(t *terminal, args []string) (err error) {
			c := verifyCommand{site: append(args, "")[0], source: *source, scale: verify.Ordinary}
			if *large {
				c.scale = verify.Large
			}
			switch {
			case flags.Changed("source") && (c.source == "" || !flags.Changed("trust")):
				return usagef("--source needs a DIR, and --trust FILE to say whose releases count")
			case c.site == "" && c.source == "":
				return usagef("name the site to verify, such as site/public")
			}
			if flags.Changed("digest") { // an empty one is a pipeline's unset variable, and must not pass
				want, err := seal.ParseDigest(strings.ToLower(strings.TrimSpace(*digest)))
				if err != nil {
					return usagef("--digest: %v", err)
				}
				c.digest = &want
			}
			if flags.Changed("trust") {
				if c.trusted, err = readTrust(*trust); err != nil {
					return err
				}
			}
			return c.run(t)
		}
	},
})

type verifyCommand struct {
	site    string
	source  string
	scale   verify.Scale
	digest  *seal.Digest
	trusted []signature.PublicKey
}

func readTrust(file string) ([]signature.PublicKey, error) {
	if file == "" {
		return nil, usagef("--trust needs a FILE of public keys")
	}
	raw, err := disk.Read(file, disk.MaxSmall)
	if err != nil {
		return nil, err
	}
	keys, err := signature.ParsePublicKeys(raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return keys, nil
}

func (c *verifyCommand) run(t *terminal) error {
	if c.source != "" {
		return c.verifySource(t.out)
	}
	site, err := openSite(c.site)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(t.out)
	if roots, others := verify.FindRoots(site); len(roots) > 0 {
		err = c.verifyEach(w, site, roots, others)
	} else {
		err = c.conclude(w, c.site, c.scale.Site(site))
	}
	return errors.Join(err, w.Flush())
}

func openSite(path string) (fs.FS, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s does not exist; name one audience's root, such as site/public", path)
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		return openPack(path)
	case !info.IsDir():
		return nil, usagef("%s is neither a folder nor a file; name one audience's root, such as site/public, or its pack", path)
	}
	return verify.Dir(path), nil
}

func (c *verifyCommand) verifyEach(w io.Writer, site fs.FS, roots, others []string) error {
	if c.digest != nil && len(roots) > 1 {
		return usagef("%s holds several roots; with --digest name one, such as %s", c.site, filepath.Join(c.site, roots[0]))
	}
	if len(roots) > verify.MaxRoots {
		return fmt.Errorf("%s holds more than %d roots; name one of them", c.site, verify.MaxRoots)
	}
	var err error
	for i, name := range roots {
		if i > 0 {
			fmt.Fprintln(w)
		}
		err = errors.Join(err, c.conclude(w, filepath.Join(c.site, name), c.scale.Within(site, name)))
	}
	if len(others) > 0 {
		fmt.Fprintf(w, "\nIn no root, and not checked: %s\n", finding.Line(strings.Join(others, ", ")))
	}
	return err
}

func (c *verifyCommand) conclude(w io.Writer, root string, r *verify.Report) error {
	if c.trusted != nil {
		r.Trust(c.trusted)
	}
	if c.digest != nil {
		r.Expect(*c.digest)
	}
	if r.Manifest == nil {
		fmt.Fprintln(w, finding.Line(root))
	} else {
		fmt.Fprintln(w, finding.Line(fmt.Sprintf("%s: for %.80s, as of %s", root, r.Manifest.Audience, r.Manifest.AsOf.UTC().Format("2006-01-02"))))
		fmt.Fprintf(w, "  %s  %s\n", seal.Digest(seal.Sum(r.ManifestJSON)), disclosure.ManifestPath)
	}
	for _, revision := range r.Revisions {
		fmt.Fprintf(w, "  %s  %s\n", revision.Tree.Digest(), finding.Line(describeRevision(revision)))
	}
	writeVerdicts(w, r)
	if !r.OK() {
		return errReported
	}
	return nil
}

// describeRevision quotes a name, so that none can pass for a version or a state.
func describeRevision(r *verify.Revision) string {
	kind := strings.TrimSuffix(strings.TrimPrefix(r.Format(), "proofleaf/"), "/v1")
	if strings.ContainsFunc(kind, func(r rune) bool { return r < 'a' || r > 'z' }) {
		kind = fmt.Sprintf("%q", kind)
	}
	title := fmt.Sprintf("%s %q", kind, r.Name())
	var states []string
	const shown = 20
	for _, release := range r.Releases[:min(len(r.Releases), shown)] {
		state := fmt.Sprintf("%.200s, %.40s", release.Version, release.State)
		if release.InDoubt {
			state += " unless a withheld record says otherwise"
		}
		states = append(states, state)
	}
	if len(r.Releases) > shown {
		states = append(states, fmt.Sprintf("and %d more", len(r.Releases)-shown))
	}
	switch {
	case !r.Intact():
		return title + ", EDITED after sealing"
	case len(states) > 0:
		return title + " " + strings.Join(states, "; ")
	case kind == "documentation":
		return title
	}
	return title + ", not released"
}

func writeVerdicts(w io.Writer, r *verify.Report) {
	writeVerdict(w, "integrity", r.Integrity)
	writeVerdict(w, "publisher", r.Publisher)
	writeVerdict(w, "history", r.History)
	writeVerdict(w, "approvals", r.Approvals)
}

func writeVerdict(w io.Writer, name string, v verify.Verdict) {
	const shown = 50
	fmt.Fprintf(w, "%s: %s", name, v.Status)
	if v.Detail != "" {
		fmt.Fprintf(w, " (%s)", finding.Line(v.Detail))
	}
	fmt.Fprintln(w)
	for _, problem := range v.Problems[:min(len(v.Problems), shown)] {
		fmt.Fprintf(w, "  %s\n", finding.Line(problem.String()))
	}
	if len(v.Problems) > shown {
		fmt.Fprintf(w, "  and %d more\n", len(v.Problems)+v.Omitted-shown)
	}
}
