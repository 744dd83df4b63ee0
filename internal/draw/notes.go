package draw

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/gridproof/gridproof/puzzle"
)

// Note is something that is known of a cell, short of its value. A cell may have several.
type Note struct {
	Cell puzzle.Cell
	Kind NoteKind
	// Value is the number or the region that is [RuledOut].
	Value int
	// Way is the step in rows and columns in which an [Arm] points.
	Way puzzle.Cell
}

// NoteKind says what a [Note] means.
type NoteKind string

// The kinds of note.
const (
	// RuledOut says that the cell does not hold a value.
	RuledOut NoteKind = "not"
	// Arm says that the cell's region runs on one way, as far as its [Bend].
	Arm  NoteKind = "arm"
	Bend NoteKind = "bend"
)

var noteArrow = arrowShape{tail: -8, neck: 2, tip: 10, barb: 4, shaft: pen{2, pencilGrey}}

func (d *Drawing) drawNotes(b board, notes []Note) {
	ruledOut := make([][]int, b.Area())
	for _, note := range notes {
		switch cell := b.Index(note.Cell); note.Kind {
		case Arm:
			noteArrow.draw(d, centre(note.Cell), note.Way)
		case Bend:
			d.discs = append(d.discs, disc{centre(note.Cell), 9, white, pen{2, pencilGrey}})
		case RuledOut:
			ruledOut[cell] = append(ruledOut[cell], note.Value)
		}
	}
	for cell, values := range ruledOut {
		// Without colour there is no way to show which region is ruled out.
		if len(values) > 0 && b.style.numbers && b.answer[cell] == Unknown {
			d.strikeOut(centre(b.Cell(cell)), slices.Sorted(slices.Values(values)))
		}
	}
}

// strikeOut sets small numbers in the rows of a square, each with a line through it.
func (d *Drawing) strikeOut(middle image.Point, numbers []int) {
	const room = 40
	columns := max(2, int(math.Ceil(math.Sqrt(float64(len(numbers))))))
	rows, pitch := (len(numbers)+columns-1)/columns, room/columns
	first := middle.Sub(image.Pt(min(columns, len(numbers))-1, rows-1).Mul(pitch).Div(2))
	for i, number := range numbers {
		at, reach := first.Add(image.Pt(i%columns, i/columns).Mul(pitch)), image.Pt(pitch*2/5, 0)
		d.write(at, strconv.Itoa(number), face{pitch, false, pencilGrey}, float64(pitch))
		d.lines = append(d.lines, line{at.Sub(reach), at.Add(reach), pen{1, black}})
	}
}
