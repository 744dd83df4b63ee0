package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	// A command that is done within a moment shows no progress.
	progressDelay = 500 * time.Millisecond
	barInterval   = 200 * time.Millisecond
	lineInterval  = 5 * time.Second
	barSteps      = 1000
	barWidth      = 16
	barMargin     = 12 // the percentage and the frame
)

// Snapshot is how far a command has come.
type Snapshot struct {
	// Counts is a few words, such as "120 stored".
	Counts string
	Done   int
	// Remaining is the work left, in the unit of Done, or negative if unknown.
	Remaining float64
}

// Progress shows snapshots on standard error: as a bar on a terminal, and
// otherwise as a plain line every few seconds.
type Progress struct {
	// Deadline, if set, is when the command stops even if work remains.
	Deadline time.Time

	start, next time.Time
	terminal    bool
	bar         *progressbar.ProgressBar
}

// NewProgress starts the clock.
func NewProgress() *Progress {
	p := &Progress{start: time.Now(), terminal: IsTerminal(os.Stderr) && os.Getenv("TERM") != "dumb"}
	p.next = p.start.Add(2 * progressDelay)
	if p.terminal {
		p.next = p.start.Add(progressDelay)
	}
	return p
}

// IsTerminal reports whether a person is at the other end of a file.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Elapsed is the time since the start.
func (p *Progress) Elapsed() time.Duration { return time.Since(p.start) }

// Rate is the work done in a second.
func (p *Progress) Rate(s Snapshot) float64 { return float64(s.Done) / p.Elapsed().Seconds() }

// TimeLeft is an estimate, if there can be one.
func (p *Progress) TimeLeft(s Snapshot) (left time.Duration, known bool) {
	const horizon = 100 * 365 * 24 * time.Hour
	if seconds := s.Remaining / p.Rate(s); s.Done > 0 && seconds >= 0 && seconds < horizon.Seconds() {
		left, known = time.Duration(seconds*float64(time.Second)), true
	}
	if allowed := max(time.Until(p.Deadline), 0); !p.Deadline.IsZero() && (!known || allowed < left) {
		return allowed, true
	}
	return left, known
}

// Due reports whether it is time to show another snapshot.
func (p *Progress) Due() bool {
	now := time.Now()
	if now.Before(p.next) {
		return false
	}
	p.next = now.Add(lineInterval)
	if p.terminal {
		p.next = now.Add(barInterval)
	}
	return true
}

// Show shows a snapshot.
func (p *Progress) Show(s Snapshot) {
	text := fmt.Sprintf("%s, %.1f/s", s.Counts, p.Rate(s))
	left, known := p.TimeLeft(s)
	if known {
		text += fmt.Sprintf(", %v left", left.Round(time.Second))
	}
	if !p.terminal {
		Notice("%v: %s", p.Elapsed().Round(time.Second), text)
		return
	}
	steps, step := -1, s.Done // a spinner
	if known {
		steps, step = barSteps, int((barSteps-1)*p.Elapsed().Seconds()/(p.Elapsed()+left).Seconds())
	}
	if p.bar == nil || known != (p.bar.GetMax() == barSteps) {
		p.Clear()
		p.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetWidth(barWidth),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionUseANSICodes(true))
	}
	// A line that wraps cannot be drawn over.
	if columns, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && columns > 0 {
		text = text[:min(len(text), max(columns-barWidth-barMargin, 0))]
	}
	p.bar.Describe(text)
	_ = p.bar.Set(step)
}

// Clear takes the bar off the screen, to make room for other output.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
