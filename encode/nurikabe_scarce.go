package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

// Where huge islands leave little wall, a puzzle turns on how short a wall can
// part them. A solver that only counts cells tries every shape. These clauses
// let it reason by whole rows and columns: a large island spans many of them,
// each needs runs of wall, and a connected wall can afford only so many runs.
var (
	nurikabeWallSize = &cnf.Group{Says: "the wall has the cells that the numbers leave", Redundant: true}
	nurikabeRuns     = &cnf.Group{Says: "a wall of n cells has at most n+1 runs in all the rows and columns", Redundant: true}
	nurikabeBox      = &cnf.Group{Says: "an island spans enough rows and columns to hold it", Redundant: true}
	nurikabeFlanks   = &cnf.Group{Says: "there is wall on each side of an island that is not the rim", Redundant: true}
)

var (
	hasStretches = &cnf.Meaning{Says: "the line from {cell} to {cell} has at least {number} stretches, wall and not by turns, from its first wall"}
	spansLine    = &cnf.Meaning{Says: "the island of {cell} has a cell in the line from {cell} to {cell}"}
)

// mostRuns is as far as the runs of one line are counted.
const mostRuns = 3

// scarcePercent is the most of the board that a scarce wall covers. Tests raise
// it, to reach these clauses on small boards.
var scarcePercent = 33

// scarceWall returns how many cells the numbers leave for the wall, if that is known and
// is few. A wall of more cells than the board's perimeter is never scarce.
func (n *nurikabe) scarceWall() (cells int, scarce bool) {
	cells = n.Area()
	for _, home := range n.homes {
		if n.Clues[home] == puzzle.Wild {
			return 0, false
		}
		cells -= int(n.Clues[home])
	}
	return cells, cells <= 2*(n.Width+n.Height) && cells <= scarcePercent*n.Area()/100
}

// line is a row or a column, with the number of its runs of wall.
type line struct {
	cells []int
	runs  cnf.Tally
}

// limitScarceWall takes the number of wall cells.
func (n *nurikabe) limitScarceWall(cells int) {
	n.Exactly(nurikabeWallSize, cells, n.wall)
	if cells <= 0 {
		return
	}
	var lines []line
	n.eachLine(func(cells []int) { lines = append(lines, line{slices.Clone(cells), n.countRuns(cells)}) })
	rows, columns := lines[:n.Height], lines[n.Height:]
	total := func(lines []line) cnf.Tally {
		runs := make([]cnf.Tally, len(lines))
		for i, l := range lines {
			runs[i] = l.runs
		}
		return n.Total(nurikabeRuns, runs, cells+1)
	}
	n.Total(nurikabeRuns, []cnf.Tally{total(rows), total(columns)}, cells+1)
	for name, home := range n.homes {
		at := n.Cell(home)
		down, across := n.spanned(label(name), rows, at.Row), n.spanned(label(name), columns, at.Col)
		n.flank(rows, down, across)
		n.flank(columns, across, down)
		height, width := n.length(down, at.Row), n.length(across, at.Col)
		for size, h := int(n.Clues[home]), 1; h <= len(height); h++ {
			n.Add(nurikabeBox, height.AtLeast(h+1), width.AtLeast((size+h-1)/h))
		}
	}
}

// countRuns goes along a line and counts its stretches, of which the odd ones are wall.
func (n *nurikabe) countRuns(cells []int) (runs cnf.Tally) {
	var before cnf.Tally
	for _, cell := range cells {
		stretches := make(cnf.Tally, min(len(before)+1, 2*mostRuns-1))
		wall := n.wall[cell]
		for i := range stretches {
			stretches[i] = n.NewVar(hasStretches, cells[0], cell, i+1)
			n.Add(nurikabeRuns, -before.AtLeast(i+1), stretches[i])
			n.Add(nurikabeRuns, -before.AtLeast(i), -wall, stretches[i])
			n.Add(nurikabeRuns, -stretches[i], before.AtLeast(i))
			n.Add(nurikabeRuns, -stretches[i], before.AtLeast(i+1), wall)
			wall = -wall
		}
		before = stretches
	}
	for i := 0; i < len(before); i += 2 {
		runs = append(runs, before[i])
	}
	return runs
}

// spanned returns a literal for each line, true if an island has a cell in it.
// Those lines lie next to each other, around the line of its clue.
func (n *nurikabe) spanned(name label, lines []line, home int) []Lit {
	spans := make([]Lit, len(lines))
	for i, l := range lines {
		var members []Lit
		for _, cell := range l.cells {
			if member := n.has(cell, name); member != cnf.False {
				members = append(members, member)
			}
		}
		spans[i] = cnf.False
		if len(members) > 0 {
			spans[i] = n.NewVar(spansLine, n.homes[name], l.cells[0], l.cells[len(l.cells)-1])
		}
		n.Add(nurikabeBox, append(members, -spans[i])...)
		for _, member := range members {
			n.Add(nurikabeBox, -member, spans[i])
		}
	}
	for i := range len(lines) - 1 {
		if i < home {
			n.Add(nurikabeBox, -spans[i], spans[i+1])
		} else {
			n.Add(nurikabeBox, -spans[i+1], spans[i])
		}
	}
	return spans
}

// length counts the lines that an island spans, from its clue's outwards.
func (n *nurikabe) length(spans []Lit, home int) cnf.Tally {
	before := slices.Clone(spans[:home])
	slices.Reverse(before)
	return n.Total(nurikabeBox, []cnf.Tally{before, spans[home:]}, len(spans))
}

// flank finds wall in the lines next to those that an island spans, and in each
// of those on any side where it does not span the last crossing line.
func (n *nurikabe) flank(lines []line, spans, crossing []Lit) {
	atStart, atEnd := crossing[0], crossing[len(crossing)-1]
	for i, l := range lines {
		n.Add(nurikabeFlanks, -spans[i], atStart, l.runs.AtLeast(1))
		n.Add(nurikabeFlanks, -spans[i], atEnd, l.runs.AtLeast(1))
		n.Add(nurikabeFlanks, -spans[i], atStart, atEnd, l.runs.AtLeast(2))
		if i > 0 {
			n.Add(nurikabeFlanks, -spans[i-1], spans[i], l.runs.AtLeast(1))
			n.Add(nurikabeFlanks, -spans[i], spans[i-1], lines[i-1].runs.AtLeast(1))
		}
	}
}
