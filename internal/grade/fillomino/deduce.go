package fillomino

import (
	"github.com/gridproof/gridproof/internal/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// rule looks for a deduction at one cell.
type rule struct {
	tier    puzzle.Difficulty
	subject role
	apply   func(b *Board, cell int)
}

// rules are in order of preference: by tier, and within a tier those that
// decide cells before those that only ban numbers.
var rules [8]rule

// rulesUpTo counts the rules of each tier and below.
var rulesUpTo [puzzle.Expert + 1]int

// The table is filled here because an assumption runs the rules in it.
func init() {
	rules = [...]rule{
		{puzzle.Easy, leader, (*Board).oneWayOut},
		{puzzle.Easy, empty, (*Board).smallPocket},
		{puzzle.Easy, leader, (*Board).justEnoughRoom},
		{puzzle.Medium, leader, (*Board).alwaysCovered},
		{puzzle.Medium, empty, (*Board).onlyFit},
		{puzzle.Medium, leader, (*Board).alwaysBordered},
		{puzzle.Hard, empty, (*Board).supposeAbsent},
		{puzzle.Hard, empty, (*Board).supposePresent},
	}
	for i, r := range rules {
		for tier := r.tier; tier <= puzzle.Expert; tier++ {
			rulesUpTo[tier] = i + 1
		}
	}
}

// Deduce applies the rules up to a tier until they have no more to say, and
// reports whether the board is free of contradiction. It tests an assumption
// again only after a change close by, so it may miss one: see [Board.Exhaust].
func (b *Board) Deduce(tier puzzle.Difficulty) bool {
	for b.flaw.kind == sound {
		i, cell, found := b.agenda.next(rulesUpTo[tier])
		if !found {
			break
		}
		if b.squares[cell].role == rules[i].subject {
			rules[i].apply(b, cell)
		}
	}
	return b.flaw.kind == sound
}

// Exhaust is [Board.Deduce] that misses nothing.
func (b *Board) Exhaust(tier puzzle.Difficulty) bool {
	for changes := -1; b.Deduce(tier) && tier >= puzzle.Hard && changes < len(b.trail); {
		changes = len(b.trail)
		b.reconsider(puzzle.Hard)
	}
	return b.flaw.kind == sound
}

// reconsider wakes every task of a tier and above.
func (b *Board) reconsider(tier puzzle.Difficulty) {
	for i := rulesUpTo[tier-1]; i < len(rules); i++ {
		for cell := range b.size.Area() {
			if b.squares[cell].role == rules[i].subject {
				b.agenda.add(b.agenda.task(i, cell))
			}
		}
	}
}

// watchShape has the running task woken when the trial shape stops being possible.
func (b *Board) watchShape() {
	e := about(b.shape.number)
	for _, cell := range b.shape.cells {
		if b.squares[cell].role == empty {
			b.agenda.watch(cell, e)
		}
	}
}

// fill records a step that puts a number in some cells, and takes it.
func (b *Board) fill(t grade.Technique, why func() string, number int, cells ...int) {
	if b.counts(t) {
		marks := make([]grade.Mark, len(cells))
		for i, cell := range cells {
			marks[i] = grade.Mark{Cell: cell, Value: number}
		}
		b.log.Explain(t, why(), marks...)
	}
	for _, cell := range cells {
		b.write(cell, number)
	}
	for _, cell := range cells {
		b.settle(cell)
	}
}

// ruleOut records a step that bans a number from some cells, and takes it.
func (b *Board) ruleOut(t grade.Technique, why func() string, number int, cells ...int) {
	if b.counts(t) {
		b.log.Explain(t, why())
	}
	for _, cell := range cells {
		b.Ban(cell, number)
	}
}

// counts logs the use of a technique, and reports whether it needs explaining.
func (b *Board) counts(t grade.Technique) bool {
	if b.log == nil || b.supposed != nowhere {
		return false
	}
	b.log.Use(t)
	return b.log.Explaining
}

// flaw is the first contradiction found on a board.
type flaw struct {
	kind flawKind
	cell int
}

type flawKind uint8

const (
	sound     flawKind = iota
	overgrown          // the cell's group has too many cells
	cramped            // the cell's group cannot be finished
	unfilled           // no number is left for the cell
)

func (b *Board) fail(kind flawKind, cell int) {
	if b.flaw.kind == sound {
		b.flaw = flaw{kind, cell}
	}
}

// Flaw is the cell at which [Board.Deduce] met a contradiction.
func (b *Board) Flaw() int { return b.flaw.cell }
