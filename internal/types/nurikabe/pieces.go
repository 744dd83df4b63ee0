package nurikabe

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// piece is land that is joined up on the board.
type piece struct {
	size int
	// clue and otherClue are the cells of its clues, or [logic.Outside].
	clue, otherClue logic.Cell
	// exits holds the open cells beside it.
	exits []logic.Cell
}

// pieces holds the pieces that have been looked at in one position.
type pieces struct {
	epoch logic.Epoch
	known logic.CellSet
	at    []int32 // by known cell
	all   []piece
	exits []logic.Cell
}

// pieceAt returns the piece that a land cell is in.
func (m *model) pieceAt(start logic.Cell) piece {
	ps := &m.pieces
	if ps.epoch != m.Epoch() {
		ps.epoch, ps.all, ps.exits = m.Epoch(), ps.all[:0], ps.exits[:0]
		ps.at = slices.Grow(ps.at[:0], int(m.Cells))[:m.Cells]
		ps.known.Reset(m.Cells)
	}
	if ps.known.Has(start) {
		return ps.all[ps.at[start]]
	}
	p, first, queue := piece{clue: logic.Outside, otherClue: logic.Outside}, len(ps.exits), m.queue[:0]
	queue = append(queue, start)
	m.seen.Reset(m.Cells)
	for m.seen.Add(start); p.size < len(queue); p.size++ {
		cell := queue[p.size]
		ps.known.Add(cell)
		ps.at[cell] = int32(len(ps.all))
		if m.Puzzle.Clues[cell] != puzzle.Blank {
			p.clue, p.otherClue = cell, p.clue
		}
		for _, next := range m.Adjacent[cell] {
			if m.May(next, land) && !m.seen.Has(next) {
				m.seen.Add(next)
				if m.Open(next) {
					ps.exits = append(ps.exits, next)
				} else {
					queue = append(queue, next)
				}
			}
		}
	}
	p.exits = ps.exits[first:]
	ps.all, m.queue = append(ps.all, p), queue
	return p
}

// onPieces makes an easy technique that looks at the piece of each new land cell.
func (m *model) onPieces(name, tip string, look func(cell logic.Cell, p piece)) logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: name, Tier: puzzle.Easy, Tip: tip},
		Wake: func(v logic.Var, due *logic.Subjects) {
			if v < m.Cells && m.Is(v, land) {
				due.Add(int(v))
			}
		},
		Apply: func(subject int) {
			if cell := logic.Cell(subject); m.Is(cell, land) {
				look(cell, m.pieceAt(cell))
			}
		},
	}
}

func (m *model) finishedIsland() logic.Technique {
	return m.onPieces("finished island", "An island that has all its cells is walled in.", func(_ logic.Cell, p piece) {
		if p.clue == logic.Outside {
			return
		}
		switch clue := m.Puzzle.Clues[p.clue]; {
		case p.otherClue != logic.Outside:
			m.Fail(func() string {
				return fmt.Sprintf("One island holds both %s and %s.", m.name(p.otherClue), m.name(p.clue))
			})
		case clue == puzzle.Wild:
		case p.size > int(clue):
			m.Fail(func() string { return fmt.Sprintf("The island of %s has too many cells.", m.name(p.clue)) })
		case p.size == int(clue):
			for _, exit := range p.exits {
				m.Set(exit, wall)
			}
			m.Conclude(func() string {
				return fmt.Sprintf("The island of %s is complete, which %s.", m.name(p.clue), m.Outcome())
			})
		}
	})
}

func (m *model) betweenIslands() logic.Technique {
	return m.onPieces("between islands", "A cell that touches two islands is shaded.", func(_ logic.Cell, p piece) {
		if p.clue == logic.Outside {
			return
		}
		for _, exit := range p.exits {
			for _, next := range m.Adjacent[exit] {
				if !m.Is(next, land) {
					continue
				}
				if other := m.pieceAt(next).clue; other != logic.Outside && other != p.clue {
					m.Set(exit, wall)
					m.Conclude(func() string {
						return fmt.Sprintf("Leaving %v unshaded would join the islands of %s and %s, so it is shaded.", m.At[exit], m.name(p.clue), m.name(other))
					})
				}
			}
		}
	})
}

func (m *model) islandExit() logic.Technique {
	t := m.onPieces("island exit", "An island that needs more cells, or a number, takes its only way out.", m.leave)
	t.Wake = func(v logic.Var, due *logic.Subjects) {
		if v >= m.Cells {
			return
		}
		if m.Is(v, land) {
			due.Add(int(v))
			return
		}
		for _, next := range m.Adjacent[v] {
			if m.Is(next, land) {
				due.Add(int(next))
			}
		}
	}
	return t
}

func (m *model) leave(cell logic.Cell, p piece) {
	if len(p.exits) > 1 || p.clue != logic.Outside && p.size >= int(m.Puzzle.Clues[p.clue]) {
		return
	}
	need := func() string {
		if p.clue == logic.Outside {
			return fmt.Sprintf("The island at %v needs a number", m.At[cell])
		}
		return fmt.Sprintf("The island of %s must grow", m.name(p.clue))
	}
	if len(p.exits) == 0 {
		m.Fail(func() string { return need() + ", but it is shut in." })
		return
	}
	m.Set(p.exits[0], land)
	m.Conclude(func() string { return fmt.Sprintf("%s, and its only way out is %v.", need(), m.At[p.exits[0]]) })
}
