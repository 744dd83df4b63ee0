package textgrid

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// This file reads the lines of a solver's loop: from the pieces that are written
// in cells, or from a frame such as this Slitherlink's.
//
//	+---+ x +
//	| 3   . x
//	+---+   +

// Line is a line of a loop or, if it is not Drawn, a gap: a place known to have none.
// In Slitherlink it runs between its two cells, and otherwise it joins them.
type Line struct {
	// A is above or left of its neighbour B. One of them may be off the board.
	A, B  puzzle.Cell
	Drawn bool
}

func isGap(mark string) bool { return mark == "x" || mark == "X" || mark == "×" }

func leftOf(c puzzle.Cell) Line { return Line{A: puzzle.Cell{Row: c.Row, Col: c.Col - 1}, B: c} }
func above(c puzzle.Cell) Line  { return Line{A: puzzle.Cell{Row: c.Row - 1, Col: c.Col}, B: c} }

// canHold reports whether the loop could run at a place.
func (r *partialReader) canHold(place Line) bool {
	if r.form.Lines == descriptor.LoopThroughCells {
		return r.Contains(place.A) && r.Contains(place.B)
	}
	return r.Contains(place.A) || r.Contains(place.B)
}

// addLine keeps a line that leaves the board, since it is a mistake to report.
func (r *partialReader) addLine(place Line, drawn bool) {
	if drawn || r.canHold(place) {
		r.lines = append(r.lines, Line{place.A, place.B, drawn})
	}
}

// readPath turns the pieces in the cells into lines, and returns the shading.
func (r *partialReader) readPath() (shading map[int]int) {
	shading = map[int]int{}
	isShadedKind := r.form.Work.One != nil
	// A room's number 7 is a corner only among the other corners in ASCII.
	isASCII := !isShadedKind && slices.ContainsFunc(r.tokens, func(token string) bool { return len(token) == 1 && strings.ContainsAny(token, "FLJflj") })
	for cell, token := range r.tokens {
		exits, isPiece := ParsePathCell(token)
		shade, isShading := r.value(token)
		if r.isClue(cell, token) && (!isPiece || !isASCII) {
			continue
		}
		if isShading || isPiece && isShadedKind {
			shading[cell] = max(shade, 0) * puzzle.PathShaded
		}
		if isPiece || isGap(token) || shade > 0 {
			r.addExits(r.Cell(cell), exits)
		}
	}
	return shading
}

// addExits settles all four sides of a cell.
func (r *partialReader) addExits(at puzzle.Cell, exits puzzle.Exits) {
	r.addLine(above(at), exits&puzzle.ExitUp != 0)
	r.addLine(leftOf(at), exits&puzzle.ExitLeft != 0)
	r.addLine(leftOf(puzzle.Cell{Row: at.Row, Col: at.Col + 1}), exits&puzzle.ExitRight != 0)
	r.addLine(above(puzzle.Cell{Row: at.Row + 1, Col: at.Col}), exits&puzzle.ExitDown != 0)
}

// ends returns the two points that a line joins: cells, or corners by the cell below and right of them.
func (r *partialReader) ends(l Line) [2]puzzle.Cell {
	switch {
	case r.form.Lines == descriptor.LoopThroughCells:
		return [2]puzzle.Cell{l.A, l.B}
	case l.A.Row == l.B.Row:
		return [2]puzzle.Cell{l.B, {Row: l.B.Row + 1, Col: l.B.Col}}
	}
	return [2]puzzle.Cell{l.B, {Row: l.B.Row, Col: l.B.Col + 1}}
}

// closeLoop makes a gap of every other place once no line has a loose end, as
// nobody crosses out what a finished loop has left. It also drops repeats.
func (r *partialReader) closeLoop() {
	listed, linesAt := map[Line]bool{}, map[puzzle.Cell]int{}
	var distinct []Line
	for _, l := range r.lines {
		if listed[l] {
			continue
		}
		listed[l] = true
		distinct = append(distinct, l)
		if l.Drawn {
			for _, end := range r.ends(l) {
				linesAt[end]++
			}
		}
	}
	r.lines = distinct
	isClosed := len(linesAt) > 0
	for _, count := range linesAt {
		isClosed = isClosed && count == 2
	}
	if !isClosed {
		return
	}
	corners := puzzle.Size{Width: r.Width + 1, Height: r.Height + 1}
	for corner := range corners.Area() {
		for _, gap := range []Line{above(corners.Cell(corner)), leftOf(corners.Cell(corner))} {
			if !listed[gap] && !listed[Line{gap.A, gap.B, true}] {
				r.addLine(gap, false)
			}
		}
	}
}

func (r *partialReader) isFramed() bool { return r.cornerLines > 0 }

// takeCorners reads the frame's line above a row of cells, or below the last.
func (r *partialReader) takeCorners(text string) error {
	row := r.cornerLines
	switch {
	case row > r.Height:
		return r.errTooManyRows()
	case len(r.tokens) > row*r.Width:
		return errors.New(`a frame starts with a line of corners "+"`)
	}
	r.cornerLines++
	for len(r.tokens) < row*r.Width { // a row without clues or marks is a blank line
		r.tokens = append(r.tokens, "")
	}
	r.corners = nil
	for column, character := range []rune(text) {
		if character == '+' {
			r.corners = append(r.corners, column)
		}
	}
	if len(r.corners) != r.Width+1 {
		return fmt.Errorf(`this line has %d corners "+", not %d`, len(r.corners), r.Width+1)
	}
	for col, marks := range strings.Split(text, "+")[1 : r.Width+1] {
		if err := r.takeMarks(above(puzzle.Cell{Row: row, Col: col}), marks, "-─", "|│"); err != nil {
			return err
		}
	}
	return nil
}

// takeMarks reads what stands on a side of a cell, given the strokes that run
// along that side and across it. In a loop through cells, those along it are borders.
func (r *partialReader) takeMarks(place Line, marks, along, across string) error {
	line, ignored := along, ".,;\" \t"
	if r.form.Lines == descriptor.LoopThroughCells {
		line, ignored = across, ignored+along
	}
	switch mark := strings.Trim(marks, ignored); {
	case mark == "":
	case isGap(mark):
		r.addLine(place, false)
	case strings.Trim(mark, line+ignored) == "":
		r.addLine(place, true)
	default:
		return fmt.Errorf(`%.20q on a side of a cell: write %.1q for a line there, "x" for a gap, or nothing if open`, mark, line)
	}
	return nil
}

func (r *partialReader) takeFramedRow(text string) error {
	row := len(r.tokens) / r.Width
	if row >= r.cornerLines {
		return fmt.Errorf(`expected a line of %d corners "+"`, r.Width+1)
	}
	cells, sides := splitInOrder(text)
	if len(cells) != r.Width {
		var aligned bool
		count := len(cells)
		cells, sides, aligned = r.splitUnderCorners(text)
		if !aligned {
			return fmt.Errorf(`this row of the grid has %d cells, not %d; write "." in the empty ones, or keep each side under its corner`, count, r.Width)
		}
	}
	if err := r.takeCells(cells); err != nil {
		return err
	}
	for col, marks := range sides {
		if err := r.takeMarks(leftOf(puzzle.Cell{Row: row, Col: col}), marks, "|│", "-─"); err != nil {
			return err
		}
	}
	return nil
}

// sideMarks holds all that can stand between two cells of a row.
const sideMarks = "|│-─xX×"

// splitInOrder cuts a framed row into its cells and the marks left of each, and right of the last.
func splitInOrder(text string) (cells, sides []string) {
	for _, mark := range sideMarks {
		text = strings.ReplaceAll(text, string(mark), " "+string(mark)+" ")
	}
	sides = []string{""}
	for _, token := range strings.FieldsFunc(text, lines.IsSeparator) {
		if strings.Contains(sideMarks, token) {
			sides[len(cells)] += token
		} else {
			cells, sides = append(cells, token), append(sides, "")
		}
	}
	return cells, sides
}

// splitUnderCorners does the same by columns, so that cells may be left blank.
func (r *partialReader) splitUnderCorners(text string) (cells, sides []string, aligned bool) {
	first, last := r.corners[0], r.corners[r.Width]
	characters := []rune(strings.TrimRightFunc(text, lines.IsSeparator))
	if len(characters) > last+1 {
		return nil, nil, false
	}
	characters = append(characters, slices.Repeat([]rune{' '}, last+1-len(characters))...)
	aligned = strings.TrimSpace(string(characters[:first])) == ""
	for i, column := range r.corners {
		sides = append(sides, string(characters[column]))
		aligned = aligned && strings.ContainsRune(sideMarks+" ", characters[column])
		if i > 0 {
			cell := strings.Trim(string(characters[r.corners[i-1]+1:column]), " -─")
			aligned = aligned && !strings.ContainsAny(cell, " |│")
			cells = append(cells, cell)
		}
	}
	return cells, sides, aligned
}
