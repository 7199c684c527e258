package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/pack"
	"github.com/proofleaf/proofleaf/internal/pdf"
	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/verify"
	"github.com/proofleaf/proofleaf/internal/view"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

var _ = register(command{
	name: "pack", group: publishing, order: 4, args: "[DIR] --audience NAME --purpose TEXT --out FILE.zip [OPTIONS]", maxArgs: 1,
	summary: "Put one audience's site in a zip, to hand to someone",
	help: `Write one audience's site as a zip that works offline, with a start page, PDFs
and tables. The same source, options and day give the same bytes.

The pack is recorded in the ledger, where there is one, and in the access log.
With a key it is signed, and recorded in the name of that key's principal.

--reveal opens a withheld field under the digest that the reader already holds.
It needs a ledger, and the key of a principal with the right to administer.`,
	setup: func(flags *pflag.FlagSet) action {
		c := &packCommand{flags: flags}
		flags.StringSliceVar(&c.audiences, "audience", nil, "`NAME`: public, deployer, auditor, regulator, owner or one of your own")
		flags.StringVar(&c.order.Purpose, "purpose", "", "the `TEXT` that says why; the recipient reads it too")
		flags.StringVar(&c.order.File, "out", "", "the `FILE` to write: NAME.zip, or NAME.zip.age if it is encrypted")
		flags.StringVar(&c.order.Recipient, "recipient", "", "the `NAME` of whom it is for")
		flags.StringArrayVar(&c.packages, "package", nil, "pack only the package with this `NAME` or path")
		flags.StringArrayVar(&c.encryptTo, "encrypt-to", nil, "an age public `KEY`, or a file of them; may be repeated")
		flags.StringArrayVar(&c.order.Reveal, "reveal", nil, "the `POINTER` of a withheld field: /tools/3 in the newest revision, or DIGEST/tools/3 in another document; may be repeated")
		c.declare(flags)
		c.stops.format = choiceFlag(flags, "format", "text", "how a stop is written", "text", "json")
		return func(t *terminal, args []string) error { return c.stops.fail(t, c.run(t, args)) }
	},
})

type packCommand struct {
	buildCommand
	flags               *pflag.FlagSet
	order               build.Order
	packages, encryptTo []string
	stops               ledgerFlags
}

func (c *packCommand) run(t *terminal, args []string) error {
	if err := c.readOptions(); err != nil {
		return err
	}
	w, audiences, err := c.open(t, args)
	if err != nil {
		return err
	}
	c.order.Audience, c.order.Key, c.PDF = audiences[0], c.by.Key, t.reportEscapes()
	survey, err := c.survey(w, t.progress())
	if err != nil {
		return err
	}
	return c.pack(t, survey)
}

func (c *packCommand) readOptions() error {
	o := &c.order
	o.Purpose, o.Recipient = strings.TrimSpace(text.String(o.Purpose)), strings.TrimSpace(text.String(o.Recipient))
	switch err := need(c.flags, "purpose", "out"); {
	case len(c.audiences) != 1 || c.audiences[0] == "all":
		return usagef("a pack is for one audience: name it with --audience")
	case err != nil:
		return err
	case len(c.packages) > 1 || slices.Contains(c.packages, ""):
		return usagef("--package takes one package; without it, the pack holds all that the audience sees")
	case c.encryptTo != nil && !strings.HasSuffix(strings.ToLower(o.File), ".age"):
		return usagef("an encrypted pack is no zip until it is opened: end --out in .zip.age")
	case c.encryptTo == nil && !strings.HasSuffix(strings.ToLower(o.File), ".zip"):
		return usagef("end --out in .zip, or give --encrypt-to and end it in .zip.age")
	}
	for _, given := range c.encryptTo {
		recipients, err := pack.ReadRecipients(given)
		if err != nil {
			return usagef("--encrypt-to: %v", err)
		}
		o.EncryptTo = append(o.EncryptTo, recipients...)
	}
	return readEach(o.Reveal, revealedPointer)
}

func revealedPointer(given string) (string, error) {
	digest, pointer, _ := strings.Cut(strings.TrimSpace(given), "/")
	start, err := digestStart(digest)
	if pointer = strings.TrimSuffix(pointer, "/"); pointer == "" || digest != "" && err != nil {
		return "", usagef("--reveal %q: write a pointer such as /tools/2/server, or a digest and then a pointer", given)
	}
	return start + "/" + pointer, nil
}

func (c *packCommand) pack(t *terminal, survey *build.Survey) error {
	clerk, err := lifecycle.NewClerk(survey, c.order)
	if err != nil {
		return err
	}
	if err := c.admit(t, survey); err != nil {
		return err
	}
	if c.packages != nil {
		if c.order.Package, err = clerk.Find(c.packages[0]); err != nil {
			return err
		}
	}
	packed, err := survey.Pack(c.order, clerk.Record)
	if unseen, ok := errors.AsType[*build.Unseen](err); ok {
		return fmt.Errorf("%w%s", err, whyNotShown(unseen.Result))
	}
	if err == nil {
		c.summarise(t.out, survey.Workspace, packed, clerk.Recorded)
	}
	return err
}

func (c *packCommand) summarise(w io.Writer, in *workspace.Workspace, p build.Packed, recorded *lifecycle.Event) {
	fmt.Fprintf(w, "%s: %d of %s shown%s\n", p.Audience.Name, p.Shown, finding.Plural(p.Total, "package"), whyNotShown(p.Result))
	fmt.Fprintf(w, "  %d with instruction text, %s: %s\n", p.Readable, finding.Plural(p.Files, "file"), finding.Line(c.order.File))
	for _, revealed := range p.Revealed {
		fmt.Fprintf(w, "  revealed %s\n", finding.Line(revealed))
	}
	if c.order.Key != nil {
		fmt.Fprintf(w, "Signed with the key %s.\n", c.order.Key.Public().ID())
	}
	if c.order.EncryptTo != nil {
		fmt.Fprintf(w, "Encrypted to %s.\n", finding.Plural(len(c.order.EncryptTo), "key"))
		if !c.order.EncryptTo[0].PostQuantum() { // age does not mix the two kinds
			fmt.Fprintln(w, "This encryption is not post-quantum. For a pack that must stay secret for years, ask for a key from age-keygen -pq.")
		}
	}
	switch {
	case in.Preview:
		fmt.Fprintln(w, "This is a preview, and is not recorded, since the folder has no proofleaf.yaml.")
	case recorded == nil:
		fmt.Fprintln(w, "Recorded in the access log. The workspace has no ledger.")
	case recorded.Fields.Head().Actor == "":
		fmt.Fprintln(w, "Recorded in the ledger under this machine's account. A principal's --key would record who you are.")
	default:
		fmt.Fprintf(w, "Recorded in the ledger as made by %s.\n", finding.Line(recorded.Fields.Head().Actor))
	}
	fmt.Fprintf(w, "The recipient starts at %s, and can check every byte with:\n  proofleaf verify PACK --digest %s\n", view.StartPage, p.Manifest)
}

// reportEscapes tells of the characters that a PDF shows by their code points.
func (t *terminal) reportEscapes() func(pdf.Escapes) {
	const most = 8
	return func(e pdf.Escapes) {
		var shown []string
		for _, r := range e.Runes[:min(len(e.Runes), most)] {
			shown = append(shown, fmt.Sprintf("[U+%04X]", r))
		}
		if len(e.Runes) > most {
			shown = append(shown, fmt.Sprintf("and %d more", len(e.Runes)-most))
		}
		fmt.Fprintf(t.err, "%s/%s: the font lacks %s, shown as %s. The page beside it has the text as written.\n",
			e.Audience, e.Path, finding.Plural(len(e.Runes), "character"), strings.Join(shown, " "))
	}
}

// openPack leaves the file open, for as long as the command runs.
func openPack(name string) (fs.FS, error) {
	p, err := verify.OpenPack(name)
	switch {
	case errors.Is(err, verify.ErrEncrypted):
		return nil, fmt.Errorf("%s is encrypted; open it with age (https://age-encryption.org), then verify the zip: age --decrypt --identity YOUR-KEY --output pack.zip %s", name, ledger.Quote(name))
	case errors.Is(err, verify.ErrNoZip) && !strings.HasSuffix(strings.ToLower(name), ".zip"):
		return nil, usagef("%s is not a folder or a pack; name one audience's root, such as site/public", name)
	case err != nil:
		return nil, fmt.Errorf("%s %w", name, err)
	}
	return p.FS, nil
}
