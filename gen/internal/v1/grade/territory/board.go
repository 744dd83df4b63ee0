// Package territory reasons about puzzles in which every cell belongs to one clue.
//
// All that is known is a set of links, each saying that a clue may still own a
// cell, and every deduction cuts links. A puzzle type supplies its geometry as
// [Rules] and its own techniques as [Tactic]s. The rest is the same for any such
// type and lives here: a cell with one link left is decided, a cell with none is
// a contradiction, and an assumption is a link tried and taken back.
package territory

import (
	"iter"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// None stands for no clue, cell or link.
const None = -1

// Rules is the geometry of one puzzle type. Clues are numbered in reading order.
type Rules interface {
	// Under returns the cells under a lattice position, repeated to make four.
	Under(position int) [4]int
	// Survey is Reach for a clue that is seen for the first time. A new puzzle
	// begins with clue 0.
	Survey(clue int)
	// Reach calls [Board.Take] on each open cell that the clue's region could
	// cover, given that it stays within the open cells.
	Reach(clue int)
	// Claim calls [Board.Give] on a cell and on those that must come with it.
	Claim(clue, cell int)
	// Name is what a sentence calls the clue.
	Name(clue int) string
}

// link says that a clue may own a cell.
type link struct {
	clue, cell int
	next       int // the cell's next link
	live       int // 1 or 0, so that the trail can restore it
}

// change is an entry of the trail: a variable and the value that it had.
type change struct {
	variable *int
	old      int
}

// Board is a puzzle part of the way to its solution. It keeps its memory from
// one puzzle to the next.
type Board struct {
	Grid
	Puzzle puzzle.Puzzle
	// Positions holds each clue's lattice position.
	Positions []int
	// Owner holds each cell's clue, or None.
	Owner []int

	rules   Rules
	wording Wording
	tactics []Tactic
	upTo    [puzzle.Hard + 1]tacticSet // the tactics of each tier and those below it
	agenda  agenda

	homes     []int // a cell under each clue
	links     []link
	clueLinks []int // clue i has the links from clueLinks[i] up to clueLinks[i+1]
	cellLinks []int // each cell's first link
	rivals    []int // each cell's number of live links
	broken    int   // a cell that no clue can own, or None

	open  []bool // during Reach, the cells not yet taken
	taken []int

	trail []change
	depth int // how many suppositions are in force

	solution puzzle.Solution
	log      *grade.Log
	given    []int // the cells decided by the step in progress
	trial    trial
	ascent   Ascent
}

// Load sets out a puzzle with only the cells under its clues decided.
func (b *Board) Load(p puzzle.Puzzle) {
	b.Puzzle = p
	b.Resize(p.Size)
	area := p.Area()
	b.Owner = Filled(b.Owner, area, None)
	b.cellLinks = Filled(b.cellLinks, area, None)
	b.rivals = Filled(b.rivals, area, 0)
	b.open = append(Filled(b.open, area, true), false)
	b.Positions, b.homes, b.links, b.trail = b.Positions[:0], b.homes[:0], b.links[:0], b.trail[:0]
	b.clueLinks = append(b.clueLinks[:0], 0)
	b.broken, b.depth, b.log = None, 0, nil

	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			b.seat(position)
		}
	}
	for clue := range b.Positions {
		b.linkUp(clue)
	}
	clear(b.open)
	for cell, rivals := range b.rivals {
		if rivals == 0 {
			b.broken = cell
		}
	}
	b.agenda.reset(b.upTo[puzzle.Medium], len(b.Positions))
}

// seat adds a clue, and gives it the cells under it.
func (b *Board) seat(position int) {
	clue, under := len(b.Positions), b.rules.Under(position)
	for _, cell := range under {
		if b.Owner[cell] != None && b.Owner[cell] != clue {
			b.broken = cell
		}
		b.Owner[cell], b.open[cell] = clue, false
	}
	b.Positions, b.homes = append(b.Positions, position), append(b.homes, under[0])
}

// linkUp links a clue to all that it can reach past the other clues.
func (b *Board) linkUp(clue int) {
	b.taken = b.taken[:0]
	b.rules.Survey(clue)
	for _, cell := range b.taken {
		b.links = append(b.links, link{clue, cell, b.cellLinks[cell], 1})
		b.cellLinks[cell] = len(b.links) - 1
		b.rivals[cell]++
		b.open[cell] = b.Owner[cell] == None
	}
	b.clueLinks = append(b.clueLinks, len(b.links))
}

// narrow cuts a clue's links to the cells that it can no longer reach.
func (b *Board) narrow(clue int) {
	links := b.linksOf(clue)
	for _, l := range links {
		b.open[l.cell] = l.live != 0
	}
	b.taken = b.taken[:0]
	b.rules.Reach(clue)
	for i := range links {
		if l := &links[i]; b.open[l.cell] {
			b.open[l.cell] = false
			b.cut(l, ^narrowing)
		}
	}
}

// Open reports whether the clue in [Rules.Reach] may take a cell. The answer
// for a cell under the clue itself is unspecified: it need not ask.
func (b *Board) Open(cell int) bool { return b.open[cell] }

// Take records that the clue in [Rules.Reach] reaches a cell, and closes the cell.
func (b *Board) Take(cell int) {
	b.open[cell] = false
	b.taken = append(b.taken, cell)
}

// Give decides a cell, and cuts the other clues' links to it.
func (b *Board) Give(clue, cell int) {
	if b.Owner[cell] == clue {
		return
	}
	for i := b.cellLinks[cell]; i != None; i = b.links[i].next {
		if l := &b.links[i]; l.live != 0 && l.clue != clue {
			b.cut(l, everyTactic)
		}
	}
	b.Set(&b.Owner[cell], clue)
	b.given = append(b.given, cell)
	b.agenda.add(clue, ^(narrowing | soleReaching))
}

// cut removes a link, and puts its clue on the agenda of some tactics.
func (b *Board) cut(l *link, tactics tacticSet) {
	b.Set(&l.live, 0)
	b.Set(&b.rivals[l.cell], b.rivals[l.cell]-1)
	b.agenda.add(l.clue, tactics&^soleReaching)
	switch b.rivals[l.cell] {
	case 0:
		b.broken = l.cell
	case 1:
		for last := range b.Claimants(l.cell) {
			b.agenda.add(last, soleReaching)
		}
	}
}

// Revisit has every tactic look at a clue again, after a change that only the
// rules know of.
func (b *Board) Revisit(clue int) { b.agenda.add(clue, everyTactic) }

// Set changes a variable in a way that [Board.Retract] can undo.
func (b *Board) Set(variable *int, value int) {
	if b.depth > 0 {
		b.trail = append(b.trail, change{variable, *variable})
	}
	*variable = value
}

// Rivals is the number of clues that may own a cell.
func (b *Board) Rivals(cell int) int { return b.rivals[cell] }

// Claimants yields the clues that may own a cell.
func (b *Board) Claimants(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := b.cellLinks[cell]; i != None; i = b.links[i].next {
			if b.links[i].live != 0 && !yield(b.links[i].clue) {
				return
			}
		}
	}
}

// Cells yields the cells that a clue owns or may own.
func (b *Board) Cells(clue int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, l := range b.linksOf(clue) {
			if l.live != 0 && !yield(l.cell) {
				return
			}
		}
	}
}

func (b *Board) linksOf(clue int) []link { return b.links[b.clueLinks[clue]:b.clueLinks[clue+1]] }
