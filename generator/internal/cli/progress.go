package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// progress keeps one line up to date on a terminal, and prints nothing anywhere else.
type progress struct {
	terminal io.Writer
	mutex    sync.Mutex
	shown    time.Time
}

func newProgress(w io.Writer) *progress {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		return &progress{terminal: w}
	}
	return &progress{}
}

func (p *progress) show(done, total int) {
	const interval = 100 * time.Millisecond
	if p.terminal == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if time.Since(p.shown) >= interval {
		p.shown = time.Now()
		fmt.Fprintf(p.terminal, "\r\x1b[Krendering %d of %d resource types", done, total)
	}
}

func (p *progress) clear() {
	if !p.shown.IsZero() {
		fmt.Fprint(p.terminal, "\r\x1b[K")
	}
}
