package draw

import (
	"image"
	"strconv"

	"github.com/gridproof/gridproof/puzzle"
)

// answerStyle is how one kind of answer looks.
type answerStyle struct {
	// draw shows the value of one cell, and text does so in a terminal. Both
	// are nil if a cell shows nothing of its own.
	draw func(d *Drawing, b board, cell, value int)
	text func(c *textCell, b board, value int)
	// lines is the pen that parts unequal values, if any does.
	lines pen
	// binary is set when the values are 0 and 1.
	binary bool
	// loop is set when the lines are a loop on a lattice of dots, with 0 beyond the rim.
	loop bool
}

var answerStyles = map[puzzle.AnswerKind]answerStyle{
	puzzle.RegionAnswer:  {lines: borderPen},
	puzzle.NumberAnswer:  {draw: drawFilledNumber, text: filledText, lines: borderPen},
	puzzle.ShadingAnswer: {draw: drawShading, text: shadingText, binary: true},
	puzzle.BulbAnswer:    {draw: drawBulb, text: bulbText, binary: true},
	puzzle.LoopAnswer:    {draw: drawInside, text: insideText, lines: loopPen, binary: true, loop: true},
}

// A given stands bold on a tint, and a filled number is lighter and smaller.
func drawFilledNumber(d *Drawing, b board, cell, value int) {
	if _, given := b.Clues[cell].Number(); given {
		d.fills = append(d.fills, fill{cellBox(b.Cell(cell)), tintGrey})
		return
	}
	d.write(centre(b.Cell(cell)), strconv.Itoa(value), face{30, false, pencilGrey}, cellRoom)
}

func filledText(c *textCell, _ board, value int) {
	if c.text == "" || c.text == "?" {
		c.text = strconv.Itoa(value) + c.text
	} else {
		c.text = "[" + c.text + "]"
	}
}

func drawShading(d *Drawing, b board, cell, value int) {
	shade := wallGrey
	if b.clue.undecided {
		shade = shadeGrey
	}
	if value == 1 {
		d.fills = append(d.fills, fill{cellBox(b.Cell(cell)), shade})
	}
}

func shadingText(c *textCell, _ board, value int) {
	if value == 1 {
		c.pad = '█'
	}
}

func drawBulb(d *Drawing, b board, cell, value int) {
	if value == 1 {
		d.discs = append(d.discs, disc{centre(b.Cell(cell)), 15, tintGrey, symbolPen})
	}
}

func bulbText(c *textCell, _ board, value int) {
	if value == 1 {
		c.text += "○"
	}
}

// Until a loop is finished, two tints tell its inside from its outside. Dots
// would be lost among those of the lattice.
func drawInside(d *Drawing, b board, cell, value int) {
	tint := faintGrey
	if value == 1 {
		tint = insideGrey
	}
	if b.partial {
		d.fills = append(d.fills, fill{cellBox(b.Cell(cell)), tint})
	}
}

func insideText(c *textCell, b board, value int) {
	if value == 1 && b.partial {
		c.pad = '░'
	}
}

// drawValue shows what an answer puts in one cell.
func (d *Drawing) drawValue(b board, cell int) {
	if b.style.draw != nil {
		b.style.draw(d, b, cell, b.answer[cell])
	}
	if b.dotted(cell) && !b.style.loop {
		at := centre(b.Cell(cell))
		if b.Clues[cell] != puzzle.Blank {
			at = at.Add(image.Pt(14, 15))
		}
		d.discs = append(d.discs, disc{centre: at, radius: 4, ink: pencilGrey})
	}
}
