package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	tapaRuns     = &cnf.Group{Says: "the ring round a clue has its runs of wall"}
	tapaNoBlock  = &cnf.Group{Says: "no 2x2 block is all wall"}
	tapaWallGap  = &cnf.Group{Says: "cut: the wall is connected"}
	tapaLoneWall = &cnf.Group{Says: "a wall cell has a wall neighbour, as a clue needs wall elsewhere", Redundant: true}
)

type tapa struct {
	*board
	shading
	wall anchored
}

// ringSteps go once round a cell.
var ringSteps = [ringLength]puzzle.Cell{
	{Row: -1, Col: -1}, {Row: -1}, {Row: -1, Col: 1}, {Col: 1}, {Row: 1, Col: 1}, {Row: 1}, {Row: 1, Col: -1}, {Col: -1},
}

func encodeTapa(b *board) rules {
	t := &tapa{board: b, shading: b.newShading(isShaded, b.isBlank)}
	t.wall.connection = connection{board: b, group: tapaWallGap, members: t.shading}
	for cell, clue := range b.Clues {
		if clue != puzzle.Blank {
			t.matchRuns(b.Cell(cell), clue)
		}
	}
	b.forbidBlocks(tapaNoBlock, t.shading)
	t.wall.forbidLone(tapaLoneWall)
	return t
}

// matchRuns forbids each least part of a clue's ring that cannot be completed to its runs.
func (t *tapa) matchRuns(centre puzzle.Cell, clue puzzle.Clue) {
	var wall [ringLength]Lit
	var open ringCells
	cells := make([]int, 0, ringLength)
	for i, step := range ringSteps {
		if at := (puzzle.Cell{Row: centre.Row + step.Row, Col: centre.Col + step.Col}); t.Contains(at) && t.isBlank(t.Index(at)) {
			wall[i] = t.shading[t.Index(at)]
			open, cells = open|1<<i, append(cells, t.Index(at))
		}
	}
	if !allowsNoWall(clue) {
		t.wall.anchors = append(t.wall.anchors, cells)
	}
	for _, part := range impossibleParts(clue, open) {
		clause := make([]Lit, 0, ringLength)
		for i, l := range wall {
			if part.wall>>i&1 == 1 {
				clause = append(clause, -l)
			} else if part.known>>i&1 == 1 {
				clause = append(clause, l)
			}
		}
		t.Add(tapaRuns, clause...)
	}
}

func (t *tapa) cut(m Model) { t.wall.cut(m, t.wall.piecesIn(m)) }
