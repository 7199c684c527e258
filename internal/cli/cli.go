// Package cli is the command line: one file for each command, and the rules for help, errors and exit codes.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Exit codes.
const (
	exitFailed  = 1
	exitUsage   = 2
	exitStop    = 3
	exitMachine = 4
)

// A command is one verb.
type command struct {
	name    string
	group   group
	order   int    // within its group in the help
	args    string // as the usage line shows them
	maxArgs int    // -1 for any number
	summary string
	help    string
	// setup declares the command's flags, and returns what runs it once they are parsed.
	setup func(flags *pflag.FlagSet) action
}

type action func(t *terminal, args []string) error

// A terminal is where a command writes: results to out, everything else to err.
type terminal struct{ out, err io.Writer }

var commands []*command

// register adds a command. It returns a value so that a package-level declaration can call it.
func register(c command) bool {
	commands = append(commands, &c)
	return true
}

// A usageError is a command line that cannot be run.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("reported")

// Main runs a command line, without the program's name, and returns the exit code.
func Main(args []string, stdout, stderr io.Writer) int {
	t := &terminal{stdout, stderr}
	if len(args) == 0 {
		writeOverview(stderr)
		return exitUsage
	}
	switch args[0] {
	case "--version", "version":
		fmt.Fprintln(stdout, "proofleaf", version())
		return 0
	case "--help", "-h", "help":
		if len(args) == 1 {
			writeOverview(stdout)
			return 0
		}
		args = []string{args[1], "--help"}
	}
	i := slices.IndexFunc(commands, func(c *command) bool { return c.name == args[0] })
	if i < 0 {
		return t.exit(unknownCommand(args[0]), "proofleaf")
	}
	return t.exit(commands[i].run(t, args[1:]), "proofleaf "+args[0])
}

func unknownCommand(name string) error {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	if near := finding.Nearest(name, names); near != "" {
		return usagef("%q is not a command; did you mean %q?", name, near)
	}
	return usagef("%q is not a command", name)
}

func (c *command) flags() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	return flags, c.setup(flags)
}

func (c *command) run(t *terminal, args []string) error {
	flags, act := c.flags()
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		c.writeHelp(t.out, flags)
		return nil
	case err != nil:
		return usageError(err.Error())
	case c.maxArgs >= 0 && flags.NArg() > c.maxArgs:
		return usagef("%q is one argument too many", flags.Arg(c.maxArgs))
	}
	if c.group == releasing || c.group == operating || c.name == "pack" {
		t.announceClock()
	}
	return act(t, flags.Args())
}

// exit reports an error, and returns its exit code.
func (t *terminal) exit(err error, invoked string) int {
	if err == nil {
		return 0
	}
	if stopped, ok := errors.AsType[*stop.Stop](err); ok {
		if !errors.Is(err, errReported) {
			stopped.WriteText(t.err)
		}
		return exitStop
	}
	if failure, ok := errors.AsType[*finding.Failure](err); ok {
		finding.WriteText(t.err, failure.Findings, 0)
		return exitFailed
	}
	if errors.Is(err, errReported) {
		return exitFailed
	}
	fmt.Fprintln(t.err, "proofleaf:", finding.Line(err.Error()))
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(t.err, "Run %s --help for usage.\n", invoked)
		return exitUsage
	}
	if machineFailed(err) {
		return exitMachine
	}
	return exitFailed
}

// machineFailed tells a full disk or a refused write from a path that the user mistyped.
func machineFailed(err error) bool {
	_, system := errors.AsType[syscall.Errno](err)
	_, call := errors.AsType[*os.SyscallError](err)
	return (system || call) && !errors.Is(err, fs.ErrNotExist)
}
