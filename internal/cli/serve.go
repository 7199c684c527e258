package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/serve"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

var _ = register(command{
	name: "serve", group: publishing, order: 2, args: "[DIR] [OPTIONS]", maxArgs: 1,
	summary: "Show every audience's site in a browser, and reload it as you edit",
	help: `Show every audience's site on 127.0.0.1, and reload it as you edit. Open the link
that is printed: its token keeps this machine's other accounts out. A bar on
each page switches the audience and lists the findings.

Nothing is written. If an edit has an error, the last good build stays, and says so.`,
	setup: func(flags *pflag.FlagSet) action {
		c := &serveCommand{port: flags.Uint16("port", 7373, "the `PORT` on loopback; 0 picks a free one")}
		flags.StringVar(&c.audience, "audience", "owner", "the `NAME` of the audience that is shown first")
		c.sourceFlags = newSourceFlags(flags)
		return c.run
	},
})

type serveCommand struct {
	*sourceFlags
	port     *uint16
	audience string
}

func (c *serveCommand) run(t *terminal, args []string) error {
	dir := folderOf(args)
	if err := c.admit(dir); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(int(*c.port)))
	if err != nil {
		return fmt.Errorf("%w; choose another with --port, or --port 0 for any", err)
	}
	defer listener.Close()
	c.Out, c.Confidentiality = "site", audience.Class(*c.class)
	p, err := newPreview(t, dir, c.Options, c.audience)
	if err != nil {
		return err
	}
	defer p.watcher.Close()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	p.update(serve.Change{Folders: true})
	login := serve.NewLogin(listener.Addr().(*net.TCPAddr).Port)
	fmt.Fprintf(t.out, "Serving %s at http://%s%s until you press Ctrl+C.\n", finding.Line(dir), listener.Addr(), login.Path())
	return p.serve(ctx, listener, login)
}

// admit refuses what no edit is likely to mend. Faults in proofleaf.yaml are shown in the page instead.
func (c *serveCommand) admit(dir string) error {
	w, err := workspace.Open(dir)
	if _, mendable := errors.AsType[*finding.Failure](err); mendable {
		return nil
	} else if err != nil {
		return err
	}
	if known := w.Policy.Names(); !slices.Contains(known, c.audience) {
		return usagef("%q is not an audience; %s", c.audience, finding.Suggest(c.audience, known))
	}
	return nil
}

// A preview joins a folder's changes to its builds, and those to the server.
type preview struct {
	*terminal
	dir, real string
	live      build.Live
	watcher   *serve.Watcher
	server    *serve.Server
	uncovered bool
}

func newPreview(t *terminal, dir string, options build.Options, audience string) (p *preview, err error) {
	p = &preview{terminal: t, dir: dir, live: build.Live{Options: options}, server: serve.New(audience)}
	if p.real, err = disk.RealPath(dir); err == nil {
		p.watcher, err = serve.Watch(p.real)
	}
	return p, err
}

func (p *preview) serve(ctx context.Context, listener net.Listener, login serve.Login) error {
	server := &http.Server{Handler: login.Guard(p.server), ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	go func() { fail(server.Serve(listener)) }()
	for {
		change, err := p.watcher.Next(ctx)
		if err != nil {
			if failure, ok := errors.AsType[*net.OpError](context.Cause(ctx)); ok {
				return failure
			}
			return nil
		}
		p.update(change)
	}
}

func (p *preview) update(change serve.Change) {
	start := time.Now()
	found, replaced, err := p.rebuild(change)
	if failure, ok := errors.AsType[*finding.Failure](err); ok {
		found, err = append(found, failure.Findings...), nil
	}
	state := serve.State{Findings: found.Sorted(), Fault: err}
	if p.live.Sites != nil {
		state.Sites, state.Stale, state.LeftOut = p.live.Sites, !replaced, len(p.live.LeftOut)
	}
	p.server.Show(state)
	p.report(state, replaced, time.Since(start))
}

func (p *preview) rebuild(change serve.Change) (found finding.List, replaced bool, err error) {
	for _, name := range change.Paths {
		p.live.Forget(name)
	}
	p.uncovered = p.uncovered || change.Folders || slices.ContainsFunc(change.Paths, workspace.IsSettings)
	w, err := workspace.Open(p.dir)
	if err := errors.Join(p.cover(w), err); err != nil {
		return nil, false, err
	}
	return p.live.Update(w, p.server.Looking())
}

// cover watches the folders that a workspace reads or, if it could not be opened, those that any would.
func (p *preview) cover(w *workspace.Workspace) error {
	if !p.uncovered {
		return nil
	}
	if w == nil {
		w = new(workspace.Workspace)
	}
	here, _ := disk.RealPath(".") // without it, a build beside the preview costs a reload
	out := filepath.Join(here, p.live.Options.Out)
	err := p.watcher.Cover(func(name string) bool { return load.Matters(w, name) && filepath.Join(p.real, name) != out })
	p.uncovered = err != nil
	return err
}

func (p *preview) report(state serve.State, replaced bool, took time.Duration) {
	finding.WriteText(p.err, state.Findings.ErrorsFirst()[:state.Findings.Count(finding.Error)], warningsShown)
	if state.Fault != nil {
		fmt.Fprintln(p.err, "proofleaf:", finding.Line(state.Fault.Error()))
	}
	outcome := "Nothing is built yet"
	if replaced {
		outcome = fmt.Sprintf("Built in %d ms", took.Milliseconds())
	} else if state.Stale {
		outcome = "Kept the last good build"
	}
	fmt.Fprintf(p.err, "%s: %s.\n", outcome, countFindings(state.Findings))
}
