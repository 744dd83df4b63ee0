// Package galaxies reasons about Spiral Galaxies puzzles and builds them.
//
// A dot takes cells in pairs, each cell with its mirror image. It reaches a pair
// if a path of pairs that it may take leads there from the cells under it.
package galaxies

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// dot is a dot's place on the board.
type dot struct {
	// first and last are the first and last cells under it, in reading order.
	first, last logic.Cell
	// second is the last in the first one's row.
	second logic.Cell
}

// dotAt returns the dot in a row and column of the lattice.
func dotAt(g *logic.Grid, row, col int) dot {
	first := logic.Cell(row/2*g.Width + col/2)
	second := first + logic.Cell(col%2)
	return dot{first: first, second: second, last: second + logic.Cell(row%2*g.Width)}
}

// mirror returns the image of a cell, provided that it is on the board.
func (d dot) mirror(cell logic.Cell) logic.Cell { return d.first + d.last - cell }

// under returns the cells under the dot, with repeats if there are fewer than four.
func (d dot) under() [4]logic.Cell {
	return [4]logic.Cell{d.first, d.second, d.mirror(d.second), d.last}
}

// galaxy is a dot with what it reaches on the empty board.
type galaxy struct {
	dot
	// pairs holds one cell of each pair that is not under the dot.
	pairs []logic.Cell
}

type model struct {
	technique.Owners
	galaxies []galaxy
	pairs    []logic.Cell // the memory of theirs
	under    []bool       // for each cell, whether a dot touches it

	// free holds the cells that a search may still enter, and from the cell from
	// which it entered each, or that cell's image.
	free        logic.CellSet
	from, queue []logic.Cell
	onPath      logic.CellSet
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{}
	m.Owners = technique.Owners{Solver: s, Noun: "dot", Name: m.name}
	return m
}

func (m *model) name(clue int) string { return fmt.Sprintf("the dot at %v", m.At[m.Clues[clue].Home]) }

func (m *model) Load() error {
	m.Begin()
	m.galaxies, m.pairs = m.galaxies[:0], m.pairs[:0]
	m.under, m.from = logic.Filled(m.under, m.Cells, false), slices.Grow(m.from[:0], int(m.Cells))[:m.Cells]
	lattice := m.Puzzle.Lattice()
	for row := range lattice.Height {
		for col, clue := range m.Puzzle.Clues[row*lattice.Width:][:lattice.Width] {
			if clue != puzzle.Blank {
				m.galaxies = append(m.galaxies, galaxy{dot: dotAt(m.Grid, row, col)})
			}
		}
	}
	for _, g := range m.galaxies {
		for _, cell := range g.under() {
			m.under[cell] = true
		}
	}
	for i := range m.galaxies {
		if err := m.addGalaxy(&m.galaxies[i]); err != nil {
			return err
		}
	}
	m.DeclareCells()
	return nil
}

// addGalaxy finds the pairs that a dot reaches past the other dots.
func (m *model) addGalaxy(g *galaxy) error {
	seen, start := &m.free, len(m.pairs)
	seen.Reset(m.Cells)
	under := g.under()
	reach := m.queue[:0] // each pair side by side
	reach = append(reach, under[:]...)
	for i := 0; i < len(reach); i += 2 {
		cell := reach[i]
		images := &m.Beside[g.mirror(cell)]
		for side, next := range &m.Beside[cell] {
			image := images[logic.Side(side).Opposite()]
			if next != logic.Outside && image != logic.Outside && !m.under[next] && !m.under[image] && !seen.Has(next) {
				seen.Add(next)
				seen.Add(image)
				reach, m.pairs = append(reach, next, image), append(m.pairs, next)
			}
		}
	}
	m.queue, g.pairs = reach, m.pairs[start:]
	return m.AddClue(g.first, reach)
}

func (m *model) Reveal(position int) {
	width := 2*m.Width - 1
	for _, cell := range dotAt(m.Grid, position/width, position%width).under() {
		m.GiveCell(cell)
	}
}
