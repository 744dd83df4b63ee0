package fillomino

import (
	"math/bits"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// rule looks for a deduction at one cell.
type rule struct {
	tier    puzzle.Difficulty
	subject role
	apply   func(b *Board, cell int)
}

var (
	// rules are in order of preference: by tier, and within a tier those that
	// decide cells before those that only ban numbers.
	rules []rule
	// upTo holds the rules of each tier and below, and forRole those of each subject.
	upTo    [puzzle.Expert + 1]ruleSet
	forRole [retired + 1]ruleSet
)

// The table is filled here because an assumption runs the rules in it.
func init() {
	rules = []rule{
		{puzzle.Easy, leader, (*Board).oneWayOut},
		{puzzle.Easy, empty, (*Board).onlyNumber},
		{puzzle.Easy, leader, (*Board).justEnoughRoom},
		{puzzle.Medium, leader, (*Board).alwaysCovered},
		{puzzle.Medium, empty, (*Board).onlyFit},
		{puzzle.Medium, leader, (*Board).alwaysBordered},
		{puzzle.Hard, empty, (*Board).supposeOther},
		{puzzle.Hard, empty, (*Board).supposeJoined},
		{puzzle.Hard, empty, (*Board).supposeInPocket},
		{puzzle.Hard, empty, (*Board).supposeDigit},
	}
	for i, r := range rules {
		for tier := r.tier; tier <= puzzle.Expert; tier++ {
			upTo[tier] |= 1 << i
		}
		forRole[r.subject] |= 1 << i
	}
}

// Deduce applies the board's easy and medium rules until they have no more to
// say, and reports whether it is free of contradiction.
func (b *Board) Deduce() bool {
	for b.flaw.kind == sound {
		if !b.step(upTo[puzzle.Medium] & b.agenda.inPlay) {
			return true
		}
	}
	return false
}

// step runs the first pending task of some rules, if there is one.
func (b *Board) step(among ruleSet) bool {
	t, found := b.agenda.next(among)
	if r := &rules[t.rule]; found && b.squares[t.cell].role == r.subject {
		r.apply(b, int(t.cell))
	}
	return found
}

// schedule makes pending those of some rules that apply to a cell.
func (b *Board) schedule(cell int, among ruleSet) {
	for among &= forRole[b.squares[cell].role]; among != 0; among &= among - 1 {
		b.agenda.add(task{uint16(cell), uint8(bits.TrailingZeros16(uint16(among)))})
	}
}

// watchShape has the running task woken when the trial shape may have become impossible.
func (b *Board) watchShape() {
	e := about(b.shape.number)
	for _, cell := range b.shape.cells {
		if b.squares[cell].role == empty {
			b.agenda.watch(cell, e)
		}
	}
}

// fill puts a number in some cells as a step of the solution or, under an
// assumption, leaves it for the next round of the chain.
func (b *Board) fill(t grade.Technique, why func() string, number int, cells ...int) {
	if b.chain.open {
		b.chain.due = appendMarks(b.chain.due, number, cells)
		return
	}
	if b.use(t) {
		b.log.Explain(t, why(), appendMarks(nil, number, cells)...)
	}
	for _, cell := range cells {
		b.write(cell, number)
	}
	for _, cell := range cells {
		b.settle(cell)
	}
}

func appendMarks(marks []grade.Mark, number int, cells []int) []grade.Mark {
	for _, cell := range cells {
		marks = append(marks, grade.Mark{Cell: cell, Value: number})
	}
	return marks
}

// ruleOut bans a number from some cells as a premise of later steps.
func (b *Board) ruleOut(t grade.Technique, why func() string, number int, cells ...int) {
	if b.use(t) {
		b.log.Explain(t, why())
	}
	for _, cell := range cells {
		b.Ban(cell, number)
	}
}

// use logs a technique, and reports whether it needs explaining.
func (b *Board) use(t grade.Technique) bool {
	if b.log == nil {
		return false
	}
	b.log.Use(t)
	return b.log.Explaining
}

// flaw is the first contradiction found on a board.
type flaw struct {
	kind   flawKind
	cell   int
	number int // only of a clash
}

type flawKind uint8

const (
	sound     flawKind = iota
	overgrown          // the cell's group has too many cells
	cramped            // the cell's group cannot be finished
	unfilled           // no number is left for the cell
	clashing           // a round of a chain needs a number in a cell that it has closed to it
)

func (b *Board) fail(kind flawKind, cell int) {
	if b.flaw.kind == sound {
		b.flaw = flaw{kind: kind, cell: cell}
	}
}

// Flaw is the cell at which [Board.Deduce] met a contradiction.
func (b *Board) Flaw() int { return b.flaw.cell }
