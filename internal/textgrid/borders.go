package textgrid

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// drawBorders frames the cells' tokens, which are all of one width:
//
//	+---+---+
//	| 2   . |
//	+---+   +
func drawBorders(p puzzle.Puzzle, tokens []string) string {
	var text strings.Builder
	stroke := func(printed bool, mark string, length int) {
		if !printed {
			mark = " "
		}
		text.WriteString(strings.Repeat(mark, length))
	}
	for row := range p.Height + 1 {
		for cell := row * p.Width; cell < (row+1)*p.Width; cell++ {
			text.WriteString("+")
			stroke(row == 0 || row == p.Height || p.Bordered(cell-p.Width, cell), "-", len(tokens[0])+2)
		}
		text.WriteString("+\n")
		if row == p.Height {
			break
		}
		for cell := row * p.Width; cell < (row+1)*p.Width; cell++ {
			stroke(cell%p.Width == 0 || p.Bordered(cell-1, cell), "|", 1)
			text.WriteString(" " + tokens[cell] + " ")
		}
		text.WriteString("|\n")
	}
	return text.String()
}

// readBorderedLine goes by the order of the marks and not by their columns, so
// that spacing does not matter.
func (g *Grid) readBorderedLine(number int, text string) error {
	if number%2 == 0 {
		return g.readEdges(number/2, text)
	}
	at := puzzle.Cell{Row: number / 2}
	tokens := strings.FieldsFunc(strings.ReplaceAll(text, "|", " | "), lines.IsSeparator)
	if cells := len(tokens) - strings.Count(text, "|"); cells != g.Width {
		return fmt.Errorf("this row of the grid has %d cells, not %d", cells, g.Width)
	}
	for _, token := range tokens {
		if token != "|" {
			if err := g.readClue(at, token); err != nil {
				return err
			}
			at.Col++
		} else if at.Col > 0 && at.Col < g.Width {
			g.SetBorder(g.Index(at)-1, g.Index(at), true)
		}
	}
	return nil
}

// readEdges reads the line above a row of cells.
func (g *Grid) readEdges(row int, text string) error {
	marks := strings.Join(strings.FieldsFunc(text, lines.IsSeparator), "")
	edges := strings.Split(marks, "+")
	if len(edges) != g.Width+2 || edges[0] != "" || edges[g.Width+1] != "" || strings.Trim(marks, "+-") != "" {
		return fmt.Errorf(`expected a line of %d corners "+", with "---" between two where there is a border`, g.Width+1)
	}
	for col, edge := range edges[1 : g.Width+1] {
		if cell := row*g.Width + col; row > 0 && row < g.Height {
			g.SetBorder(cell-g.Width, cell, edge != "")
		}
	}
	return nil
}

// RoomReader reads rows that give each cell the label of its room.
func RoomReader(p puzzle.Puzzle) func(row int, text string) error {
	var labels []string
	return func(row int, text string) error {
		tokens, err := splitRow(text, p.Width, puzzle.RoomClues)
		labels = append(labels, tokens...)
		for col, label := range tokens {
			cell := row*p.Width + col
			if isOpen(label) || label == "|" {
				return errors.New(`a cell has no room: give each a letter, or draw the borders with "+", "---" and "|"`)
			}
			for next := range p.Neighbours(cell) {
				if next < cell {
					p.SetBorder(next, cell, labels[next] != label)
				}
			}
		}
		return err
	}
}

// GatherRoomNumbers moves each room's number to its first cell, where a puzzle keeps it.
func GatherRoomNumbers(p puzzle.Puzzle) error {
	if !p.Type.HasBorders() {
		return nil
	}
	for _, room := range p.Rooms() {
		for _, cell := range room[1:] {
			if p.Clues[cell] == puzzle.Blank {
				continue
			}
			if p.Clues[room[0]] != puzzle.Blank {
				return fmt.Errorf("the number at %v is the second in its room", p.Cell(cell))
			}
			p.Clues[room[0]], p.Clues[cell] = p.Clues[cell], puzzle.Blank
		}
	}
	return nil
}
