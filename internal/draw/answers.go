package draw

import (
	"image"
	"math"
	"strconv"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// valuePicture is one way to show the values of cells.
type valuePicture struct {
	// draw shows the value of one cell, and text does so in a terminal. Both
	// are nil if a cell shows nothing of its own.
	draw func(d *Drawing, b board, cell, value int)
	text func(c *textCell, b board, value int)
	// mark, unless nil, stands in for draw to show the value of a [Mark].
	mark func(d *Drawing, b board, cell, value int)
}

var valuePictures = map[descriptor.AnswerPicture]valuePicture{
	descriptor.DarkRegions:       {draw: drawDarkRegion, text: darkRegionText, mark: markRegion},
	descriptor.NumbersAmongTints: {draw: drawTintedNumber, text: filledText},
	descriptor.PencilNumbers:     {draw: drawFilledNumber, text: filledText},
	descriptor.Shading:           {draw: drawShading, text: shadingText},
	descriptor.Bulbs:             {draw: drawBulb, text: symbolText("○")},
	descriptor.Stars:             {draw: drawStar, text: symbolText("★")},
	descriptor.InsideTinted:      {draw: drawInside, text: insideText},
	descriptor.Visits:            {mark: markVisit},
	descriptor.VisitsAndShading:  {draw: drawPathShading, text: pathShadingText, mark: markVisitOrShading},
}

// answerStyle is how one kind of answer looks.
type answerStyle struct {
	valuePicture
	// lines is the pen that parts unequal values, if any does.
	lines pen
	// binary is set when the values are 0 and 1, and numbers when they are written in the cells.
	binary, numbers bool
	// loop is set when the lines are a loop on a lattice of dots, and path when it runs through the centres of cells.
	loop, path bool
}

var linePens = map[descriptor.Lines]pen{descriptor.Borders: borderPen, descriptor.LoopBetweenCells: loopPen}

func styleOf(a *descriptor.Answer) answerStyle {
	return answerStyle{
		valuePicture: valuePictures[a.Picture],
		lines:        linePens[a.Lines],
		binary:       a.Cells == descriptor.ZeroOrOne,
		numbers:      a.Cells == descriptor.Numbers,
		loop:         a.Lines == descriptor.LoopBetweenCells,
		path:         a.Lines == descriptor.LoopThroughCells,
	}
}

func (d *Drawing) fillCell(c puzzle.Cell, with ink) {
	d.fills = append(d.fills, fill{cellBox(c), with})
}

func drawDarkRegion(d *Drawing, b board, cell, value int) {
	if b.dark[value] {
		d.fillCell(b.Cell(cell), darkGrey)
	}
}

func darkRegionText(c *textCell, b board, value int) {
	if b.dark[value] {
		c.pad = '▒'
	}
}

func markRegion(d *Drawing, b board, cell, _ int) { d.fillCell(b.Cell(cell), tintGrey) }

// A filled number is lighter and smaller than a given one.
func drawFilledNumber(d *Drawing, b board, cell, value int) {
	if b.open(cell) {
		d.write(centre(b.Cell(cell)), strconv.Itoa(value), face{30, false, pencilGrey}, cellRoom)
	}
}

// Among heavy borders, a given number needs a tint to stand out.
func drawTintedNumber(d *Drawing, b board, cell, value int) {
	if !b.open(cell) {
		d.fillCell(b.Cell(cell), tintGrey)
	}
	drawFilledNumber(d, b, cell, value)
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
	if b.clue.Undecided {
		shade = shadeGrey
	}
	if value == 1 {
		d.fillCell(b.Cell(cell), shade)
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

func drawStar(d *Drawing, b board, cell, value int) {
	if value == 1 {
		d.polygons = append(d.polygons, star(centre(b.Cell(cell)), 18))
	}
}

// star has five points, and the middle of its height on the centre.
func star(centre image.Point, radius float64) polygon {
	const (
		points = 5
		waist  = 0.4   // the radius between two points, as a share of theirs
		drop   = 0.095 // the top point reaches further than the bottom two
	)
	shape := make(polygon, 2*points)
	for i := range shape {
		reach := radius
		if i%2 == 1 {
			reach *= waist
		}
		sin, cos := math.Sincos(float64(i) * math.Pi / points)
		shape[i] = vertex{float64(centre.X) + reach*sin, float64(centre.Y) + drop*radius - reach*cos}
	}
	return shape
}

func symbolText(symbol string) func(*textCell, board, int) {
	return func(c *textCell, _ board, value int) {
		if value == 1 {
			c.text += symbol
		}
	}
}

func drawPathShading(d *Drawing, b board, cell, value int) {
	if value&puzzle.PathShaded != 0 {
		d.fillCell(b.Cell(cell), wallGrey)
	}
}

func pathShadingText(c *textCell, _ board, value int) {
	if value&puzzle.PathShaded != 0 {
		c.pad = '█'
	}
}

func markVisit(d *Drawing, b board, cell, value int) {
	if value == OnPath {
		d.drawPencilDot(centre(b.Cell(cell)))
	} else {
		d.drawCross(centre(b.Cell(cell)), 8)
	}
}

func markVisitOrShading(d *Drawing, b board, cell, value int) {
	if value == OnPath {
		d.drawPencilDot(centre(b.Cell(cell)))
	} else {
		d.fillCell(b.Cell(cell), wallGrey)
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
		d.fillCell(b.Cell(cell), tint)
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
		d.drawPencilDot(at)
	}
}

func (d *Drawing) drawPencilDot(at image.Point) {
	d.discs = append(d.discs, disc{centre: at, radius: 4, ink: pencilGrey})
}

// drawLine shows the answer's line at an edge: along it, or across it for a path.
func (d *Drawing) drawLine(b board, edge Place) {
	at, along, across := edge.point(), edge.along().Mul(Cell/2), edge.across().Mul(Cell/2)
	if b.style.path {
		d.paths = extended(d.paths, line{at.Sub(across), at.Add(across), pathPen})
	} else {
		d.lines = extended(d.lines, line{at.Sub(along), at.Add(along), b.style.lines})
	}
}

// drawGap shows that an edge has no line: by a cross in a loop, and else by a
// tie between the two cells of one region.
func (d *Drawing) drawGap(b board, edge Place) {
	if b.style.loop || b.style.path {
		d.drawCross(edge.point(), 5)
		return
	}
	reach := edge.across().Mul(7)
	d.lines = append(d.lines, line{edge.point().Sub(reach), edge.point().Add(reach), pen{3, pencilGrey}})
}

// drawCross is made of polygons, since a line cannot slant.
func (d *Drawing) drawCross(at image.Point, reach float64) {
	const thickness = 0.9
	middle := vertexAt(at)
	for _, slant := range []float64{1, -1} {
		end := func(along, aside float64) vertex {
			return vertex{middle.x + along + aside, middle.y + slant*(along-aside)}
		}
		d.polygons = append(d.polygons, polygon{
			end(reach, thickness), end(reach, -thickness), end(-reach, -thickness), end(-reach, thickness),
		})
	}
}
