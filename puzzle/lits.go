package puzzle

import "slices"

// The rules of LITS, besides [RuleZeroOrOne].
const (
	RuleTetromino       Rule = "a room's shaded cells are one tetromino"
	RuleShapesDiffer    Rule = "tetrominoes of one shape share no edge"
	RuleNoShadedBlock   Rule = "no 2x2 block is all shaded"
	RuleShadedConnected Rule = "the shaded cells are connected"
)

var lits = definition{
	name:   LITS,
	title:  "LITS",
	clues:  RoomClues,
	answer: ShadingAnswer,
	aim:    "Shade four cells in every room that the borders enclose.",
	rules: []string{
		"A room's four shaded cells are joined side to side, never across a border, into an L, I, T or S.",
		"Two pieces of the same shape never touch along a side, even if one is turned or mirrored.",
		"All the shaded cells are in one piece, joined side to side.",
		"No 2×2 block of cells is all shaded.",
	},
	example: example{
		rooms:  "0 0 1 1 1 2 / 0 0 1 2 2 2 / 0 0 1 1 2 2",
		answer: "1 0 1 0 0 1 / 1 1 1 0 1 1 / 1 0 1 1 1 0",
	},
	checklist: []func(*checker){
		checkZeroOrOne, noShadedBlock(RuleNoShadedBlock), checkTetrominoes, connected(shaded, RuleShadedConnected),
	},
}

// tetromino is a room's shaded cells, with the letter that they look like.
type tetromino struct {
	cells  [4]int
	letter byte
}

func checkTetrominoes(c *checker) {
	rooms := c.Rooms()
	pieces := make([]tetromino, len(rooms))
	pieceAt := make([]*tetromino, c.Area())
	for i, room := range rooms {
		var ok bool
		pieces[i], ok = c.tetrominoIn(room)
		if !ok {
			c.fail(RuleTetromino, room...)
			continue
		}
		var twins []*tetromino // in earlier rooms
		for _, cell := range pieces[i].cells {
			for next := range c.Neighbours(cell) {
				if other := pieceAt[next]; other != nil && other.letter == pieces[i].letter && !slices.Contains(twins, other) {
					twins = append(twins, other)
					c.fail(RuleShapesDiffer, slices.Concat(other.cells[:], pieces[i].cells[:])...)
				}
			}
		}
		for _, cell := range pieces[i].cells {
			pieceAt[cell] = &pieces[i]
		}
	}
}

// tetrominoIn tells the shapes apart by how their cells are joined. Four cells
// with three joints are in one piece, since a ring needs four.
func (c *checker) tetrominoIn(room []int) (piece tetromino, ok bool) {
	if c.ones(room) != len(piece.cells) {
		return piece, false
	}
	cells := piece.cells[:0]
	jointEnds, turns, forks := 0, 0, 0
	for _, cell := range room {
		if c.values[cell] != shaded {
			continue
		}
		cells = append(cells, cell)
		joints, across := 0, 0
		for next := range c.Neighbours(cell) {
			if c.values[next] == shaded && !c.Bordered(cell, next) {
				joints++
				if c.Cell(next).Row == c.Cell(cell).Row {
					across++
				}
			}
		}
		jointEnds += joints
		if joints == 3 {
			forks++
		} else if joints == 2 && across == 1 {
			turns++
		}
	}
	if jointEnds != 2*3 {
		return piece, false
	}
	piece.letter = "ILS"[turns]
	if forks > 0 {
		piece.letter = 'T'
	}
	return piece, true
}
