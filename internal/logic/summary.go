package logic

// Summary is something that follows from the position, such as the ends of its
// paths, and is cheaper to keep up with than to work out again. It is told of
// the board's changes, which are numbered from 0, only when it is needed.
type Summary interface {
	// Add takes in a change to a variable, whose domain may have narrowed further since.
	Add(change int, v Var)
	// Forget undoes the changes from a number on.
	Forget(change int)
}

// CatchUp brings a summary up to date with the position. A board serves one summary.
func (b *Board) CatchUp(summary Summary) {
	summary.Forget(b.summarised)
	for ; b.summarised < len(b.trail); b.summarised++ {
		summary.Add(b.summarised, b.trail[b.summarised].Var)
	}
}
