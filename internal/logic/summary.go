package logic

import "slices"

// Summary is something that follows from the position, such as the ends of its
// paths, and is cheaper to keep up with than to work out again. It is told of
// the board's changes, which are numbered from 0, only when it is needed.
type Summary interface {
	// Add takes in a change to a variable, whose domain may have narrowed further since.
	Add(change int, v Var)
	// Forget undoes the changes from a number on.
	Forget(change int)
}

// summarised is how many changes at the start of the trail a summary has taken in.
type summarised struct {
	Summary
	changes int
}

// CatchUp brings a summary up to date with the position.
func (b *Board) CatchUp(summary Summary) {
	i := slices.IndexFunc(b.summaries, func(s summarised) bool { return s.Summary == summary })
	if i < 0 {
		i, b.summaries = len(b.summaries), append(b.summaries, summarised{Summary: summary})
	}
	summary.Forget(b.summaries[i].changes)
	for change := b.summaries[i].changes; change < len(b.trail); change++ {
		summary.Add(change, b.trail[change].Var)
	}
	b.summaries[i].changes = len(b.trail)
}

// rewindSummaries has every summary forget all but the first changes, when it next catches up.
func (b *Board) rewindSummaries(changes int) {
	for i := range b.summaries {
		b.summaries[i].changes = min(b.summaries[i].changes, changes)
	}
}
