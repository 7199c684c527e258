package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// A progress is one line that is redrawn while a long command runs. It is silent unless it is on a terminal.
type progress struct {
	w     io.Writer
	mu    sync.Mutex
	next  time.Time
	drawn int
}

func (t *terminal) progress() *progress {
	if f, ok := t.err.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return &progress{w: f, next: time.Now().Add(250 * time.Millisecond)}
	}
	return &progress{}
}

func (p *progress) update(stage string, done, total int) {
	if p.w == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if now := time.Now(); now.After(p.next) {
		line := fmt.Sprintf("%s (%d of %d)", stage, done, total)
		fmt.Fprintf(p.w, "\r%-*s", p.drawn, line)
		p.next, p.drawn = now.Add(80*time.Millisecond), len(line)
	}
}

func (p *progress) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.drawn, "")
		p.drawn = 0
	}
}
