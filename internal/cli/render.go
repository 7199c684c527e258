package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/template"
	"github.com/proofleaf/proofleaf/internal/text"
)

var _ = register(command{
	name: "render", group: inspecting, order: 4, args: "[PACKAGE] [--arg NAME=VALUE]… [OPTIONS]", maxArgs: 1,
	summary: "Fill in a template, and print the messages that the model gets",
	help: `Fill the {{name}} placeholders of a configuration's instructions, and print the
messages with a trace. Each value is checked against its argument's schema, and
stands between tags that it cannot close. Nothing is redacted.

--format json gives the exact text, for a program to send.`,
	setup: func(flags *pflag.FlagSet) action {
		c := new(renderCommand)
		flags.StringArrayVar(&c.pairs, "arg", nil, "an argument, as `NAME=VALUE`; a number, a list or an object as JSON; repeatable")
		flags.StringVar(&c.file, "args", "", "a JSON or YAML `FILE` of arguments; --arg wins over it")
		c.selector, c.format = selectorFlags(flags), choiceFlag(flags, "format", "text", "how the messages are written", "text", "json")
		return c.run
	},
})

type renderCommand struct {
	pairs    []string
	file     string
	selector *resolve.Selector
	format   *string
}

func (c *renderCommand) run(t *terminal, args []string) error {
	given, err := c.arguments()
	if err != nil {
		return err
	}
	s, p, err := openConfiguration(args)
	if err != nil {
		return err
	}
	effective, err := s.effective(t, p, *c.selector)
	if err != nil {
		return err
	}
	effective.Value.Walk(func(v *data.Value) { v.At = s.locate(v.At) }) // the arguments' places are not the workspace's
	r, found := template.Render(model.Read(effective.Value), given)
	switch {
	case r == nil:
		return found.Err()
	case len(r.Messages) == 0:
		return fmt.Errorf("%s has no instructions to render", s.Path(p.Path))
	case *c.format == "json":
		return text.WriteJSON(t.out, r)
	}
	writeRendering(t.out, r)
	return nil
}

func (c *renderCommand) arguments() (*data.Value, error) {
	given, err := c.fromFile()
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	for _, pair := range c.pairs {
		name, value, ok := strings.Cut(pair, "=")
		switch {
		case !ok || name == "" || !utf8.ValidString(pair):
			return nil, usagef("--arg takes NAME=VALUE, in UTF-8")
		case seen[name]:
			return nil, usagef("--arg gives %q twice", name)
		}
		seen[name] = true
		given.Set(name, data.NewString(value, finding.Top("--arg")))
	}
	return given, nil
}

func (c *renderCommand) fromFile() (*data.Value, error) {
	if c.file == "" {
		return data.NewMap(finding.Top("--arg")), nil
	}
	raw, err := disk.ReadArgument(c.file, disk.MaxSmall)
	if err != nil {
		return nil, err
	}
	given, found := data.Parse(c.file, raw)
	if given != nil && !given.Is(data.Map) {
		found.Add(finding.Argument, given.At, "this is not a map of arguments", "give each argument's name as a key")
	}
	return given, found.Err()
}

func writeRendering(w io.Writer, r *template.Rendering) {
	for i, m := range r.Messages {
		fmt.Fprintf(w, "Message %d, %s:\n", i+1, m.Role)
		writeIndented(w, m.Content)
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "Rendered by %s, with %s.\n", r.Engine, finding.Plural(len(r.Trace), "substitution"))
	for _, step := range r.Trace {
		fmt.Fprintf(w, "  message %d: %s (%s) at %s:%d\n", step.Message+1, finding.Line(step.Argument), step.Origin, finding.Line(step.File), step.Line)
	}
}
