package nurikabe

import (
	"hash/maphash"
	"slices"
)

// look is one working-out of the cells round an edit.
type look int

// What seems to help at a near look gets a wide one.
const (
	nearLook look = iota
	wideLook
)

// outlook is what a look shows.
type outlook struct {
	shortfall int
	broken    bool
}

// trial is what the looks at one edit have shown. Where few cells are open, the same
// edits come up again and again, and one that is refused again needs no forecast.
type trial struct {
	edit     editHash
	outlooks [wideLook + 1]outlook
	// unseen is the first look whose outlook is not known.
	unseen look
}

// trials judges edits. It must forget them when the forecast, the aim or the margin changes.
type trials struct {
	refused []trial
	// The forecast has had the looks at the edit in hand that come before next.
	current *trial
	next    look
	before  checkpoint
}

func (t *trials) forget() { t.refused = t.refused[:0] }

// editHash tells edits of one layout apart, but for a chance of about one in 2^64.
type editHash uint64

var editSeed = maphash.MakeSeed()

func (e *editor) hash() (sum editHash) {
	for _, cell := range e.flipped {
		sum += editHash(maphash.Comparable(editSeed, cell))
	}
	for _, old := range e.overwritten {
		sum += editHash(maphash.Comparable(editSeed, writtenClue{old.cell, e.Puzzle.Clues[old.cell]}))
	}
	return sum
}

// beginTrial takes up the latest edit.
func (b *builder) beginTrial() {
	t, edit := &b.trials, b.hash()
	i := slices.IndexFunc(t.refused, func(earlier trial) bool { return earlier.edit == edit })
	if i < 0 {
		i, t.refused = len(t.refused), append(t.refused, trial{edit: edit})
	}
	t.current, t.next = &t.refused[i], nearLook
}

// outlook returns what a look at the edit in hand shows.
func (b *builder) outlook(l look, margin int) outlook {
	if l >= b.trials.current.unseen {
		b.lookUpTo(l, margin)
	}
	return b.trials.current.outlooks[l]
}

// lookUpTo has the forecast take the looks that it has not yet.
func (b *builder) lookUpTo(last look, margin int) {
	f, t := &b.forecast, &b.trials
	for ; t.next <= last; t.next++ {
		var cells cellSet
		if t.next == nearLook {
			f.replaced, f.usual = f.replaced[:0], f.longest-1
			f.save(&t.before)
			cells = b.edited(nearMargin)
		} else {
			cells = b.edited(margin)
			cells.add(&b.square)
			f.longest = 0
		}
		f.forget(&cells)
		f.solve(b.tier)
		t.current.outlooks[t.next] = outlook{b.shortfall(), f.broken}
	}
	t.current.unseen = max(t.current.unseen, t.next)
}

// refuse takes back the edit in hand.
func (b *builder) refuse() {
	b.undo(stage{})
	if b.trials.next > nearLook {
		b.forecast.restore(&b.trials.before)
	}
}

// edited returns the islands that the latest edit has changed, with a margin.
func (b *builder) edited(margin int) (cells cellSet) {
	for _, cell := range b.flipped {
		cells.putCell(b.spotOf[cell])
	}
	for _, written := range b.overwritten {
		cells.putCell(b.spotOf[written.cell])
	}
	b.spread(&cells, &b.unshaded)
	for range margin {
		b.grow(&cells, &b.board)
	}
	return cells
}
