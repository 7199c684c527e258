package evidence

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// Why a run gave no report. Nothing that fails with ErrUncertain may be retried unasked: it may have called real tools.
var (
	ErrNotStarted = errors.New("the harness did not start")
	ErrUncertain  = errors.New("the harness's outcome is uncertain")
)

// A Harness is the user's own test command. It runs as given, with no shell.
type Harness struct {
	Command []string
	Result  string    // the file that it writes its report to; if empty, it is told where to
	Output  io.Writer // takes all that it prints
}

// A Subject is the revision under test, and the suite to run on it.
type Subject struct {
	Package, Suite string
	Digest         seal.Digest
	Configuration  []byte // resolved, as JSON
}

// Run runs the harness once, and reads the report that this run wrote.
func (h Harness) Run(ctx context.Context, s Subject) (*Report, error) {
	dir, err := os.MkdirTemp("", "proofleaf-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	configuration := filepath.Join(dir, "configuration.json")
	if err := os.WriteFile(configuration, s.Configuration, 0o600); err != nil {
		return nil, err
	}
	result := filepath.Join(dir, "result.json") // promptfoo chooses its format by the ending
	if h.Result != "" {
		result = s.Expand(h.Result)
	}
	reports := []string{result, result + ".report.jsonl"} // garak takes a prefix
	before := modified(reports)
	status, err := execute(ctx, h.command(ctx, s, "configuration", configuration, "result", result))
	if err != nil {
		return nil, err
	}
	for i, after := range modified(reports) {
		if !after.Equal(before[i]) {
			return readFinished(reports[i], status)
		}
	}
	return nil, fmt.Errorf("%w: it ended with status %d, and wrote no new report to %s", ErrUncertain, status, h.resultName())
}

func (h Harness) resultName() string {
	if h.Result == "" {
		return "the path in {result} and PROOFLEAF_RESULT"
	}
	return "the file of --result"
}

func (s Subject) inputs() []string {
	return []string{"package", s.Package, "suite", s.Suite, "digest", s.Digest.String()}
}

// Expand fills in {package}, {suite} and {digest}.
func (s Subject) Expand(pattern string) string { return placeholders(s.inputs()).Replace(pattern) }

func placeholders(inputs []string) *strings.Replacer {
	pairs := slices.Clone(inputs)
	for i := 0; i < len(pairs); i += 2 {
		pairs[i] = "{" + pairs[i] + "}"
	}
	return strings.NewReplacer(pairs...)
}

// command hands each input over in the environment, and wherever an argument names it.
func (h Harness) command(ctx context.Context, s Subject, paths ...string) *exec.Cmd {
	args, inputs := slices.Clone(h.Command[1:]), append(s.inputs(), paths...)
	for i, arg := range args {
		if strings.ContainsAny(arg, " \t\n") { // likely a shell's script, in which a package's name could pass for code
			args[i] = placeholders(append(paths, "digest", s.Digest.String())).Replace(arg)
		} else {
			args[i] = placeholders(inputs).Replace(arg)
		}
	}
	cmd := exec.CommandContext(ctx, h.Command[0], args...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = h.Output, h.Output, time.Second
	// The harness has no business with the signing key or the salt.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PROOFLEAF_") })
	for pair := range slices.Chunk(inputs, 2) {
		cmd.Env = append(cmd.Env, "PROOFLEAF_"+strings.ToUpper(pair[0])+"="+pair[1])
	}
	return cmd
}

func execute(ctx context.Context, cmd *exec.Cmd) (status int, err error) {
	if err := cmd.Start(); err != nil {
		return 0, fmt.Errorf("%w: %w", ErrNotStarted, err)
	}
	_ = cmd.Wait() // the process's state says more
	switch status = cmd.ProcessState.ExitCode(); {
	case ctx.Err() != nil:
		return 0, fmt.Errorf("%w: it was stopped mid-run (%w)", ErrUncertain, context.Cause(ctx))
	case status < 0 || status > 128: // a shell reports a signal as 128 and its number
		return 0, fmt.Errorf("%w: it was killed mid-run (%s)", ErrUncertain, cmd.ProcessState)
	}
	return status, nil
}

func modified(paths []string) []time.Time {
	times := make([]time.Time, len(paths))
	for i, path := range paths {
		if info, err := os.Stat(path); err == nil {
			times[i] = info.ModTime()
		}
	}
	return times
}

// readFinished refuses a report that does not explain the exit status: pytest, when interrupted, still reports the cases that it got to.
func readFinished(path string, status int) (*Report, error) {
	r, err := ReadFile(path, "report")
	if problem, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%w: its report cannot be read: %w", ErrUncertain, problem.Err)
	}
	if err != nil {
		problem, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("%w: it ended with status %d; %s", ErrUncertain, status, problem)
	}
	// For failed cases most runners give 1, promptfoo and nextest 100, and Mocha their number.
	if bad := r.Failed + r.Errors; status != 0 && (bad == 0 || !slices.Contains([]int{1, 100, bad}, status)) {
		return nil, fmt.Errorf("%w: it ended with status %d, which its report does not explain", ErrUncertain, status)
	}
	return r, nil
}
