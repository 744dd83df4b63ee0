package draw

import (
	"bytes"
	"image"

	"codeberg.org/go-pdf/fpdf"
)

// Hairline is the thinnest line, in points, that print-on-demand services take.
const Hairline = 0.75

// printedWidth is a pen's width in points, at a scale of points for each unit.
// Heavier pens stop shrinking sooner, so borders still stand out on a small board.
func (p pen) printedWidth(scale float64) float64 {
	return max(float64(p.width)*scale, Hairline+0.3*float64(min(p.width, framePen.width)-1))
}

// CellFor is the smallest side of a cell at which no text is below a size.
func (d Drawing) CellFor(textSize float64) float64 {
	cell := 0.0
	for _, l := range d.labels {
		cell = max(cell, textSize*Cell/float64(l.size))
	}
	return cell
}

// PDF paints the drawing on the current page, with the board's top left corner
// at (x, y) and cells of the given side, in a document measured in points. It leaves the
// document's pen, colours and font changed.
func (d Drawing) PDF(pdf *fpdf.Fpdf, x, y, cell float64) {
	scale := cell / Cell
	place := func(at image.Point) (float64, float64) { return x + scale*float64(at.X), y + scale*float64(at.Y) }
	use := func(with pen) {
		pdf.SetDrawColor(with.ink.rgb())
		pdf.SetLineWidth(with.printedWidth(scale))
	}
	for colour, fills := range runs(d.fills, func(f fill) ink { return f.ink }) {
		pdf.SetFillColor(colour.rgb())
		for _, f := range fills {
			left, top := place(f.box.Min)
			pdf.Rect(left, top, scale*float64(f.box.Dx()), scale*float64(f.box.Dy()), "F")
		}
	}
	pdf.SetLineCapStyle("square")
	for with, lines := range runs(d.lines, func(l line) pen { return l.pen }) {
		use(with)
		for _, l := range lines {
			x1, y1 := place(l.from)
			x2, y2 := place(l.to)
			pdf.Line(x1, y1, x2, y2)
		}
	}
	for _, t := range d.triangles {
		var corners [3]fpdf.PointType
		for i, at := range t {
			corners[i].X, corners[i].Y = place(at)
		}
		pdf.SetFillColor(black.rgb())
		pdf.Polygon(corners[:], "F")
	}
	pdf.SetLineCapStyle("round")
	for look, discs := range runs(d.discs, disc.atOrigin) {
		// A plain dot is a line of no length, which takes a tenth of a circle's bytes.
		with, paint := pen{2 * look.radius, look.ink}, func(x, y float64) { pdf.Line(x, y, x, y) }
		if look.rim != (pen{}) {
			with, paint = look.rim, func(x, y float64) { pdf.Circle(x, y, scale*float64(look.radius), "FD") }
		}
		pdf.SetFillColor(look.ink.rgb())
		use(with)
		for _, c := range discs {
			paint(place(c.centre))
		}
	}
	pdf.SetLineCapStyle("square")
	for f, labels := range runs(d.labels, func(l label) face { return l.face }) {
		UseFont(pdf, f.font(), scale*float64(f.size))
		pdf.SetTextColor(f.ink.rgb())
		for _, l := range labels {
			middle, foot := place(l.foot)
			pdf.Text(middle-pdf.GetStringWidth(l.text)/2, foot, l.text)
		}
	}
}

// UseFont selects a font at a size in the document's units, and embeds it on
// its first use.
func UseFont(pdf *fpdf.Fpdf, font Font, size float64) {
	if pdf.GetFontDesc(font.Name, "") == (fpdf.FontDescType{}) {
		// The library pads the tables that it embeds in place, so it gets a copy.
		pdf.AddUTF8FontFromBytes(font.Name, "", bytes.Clone(font.TTF))
	}
	pdf.SetFont(font.Name, "", size*pdf.GetConversionRatio())
}

func (i ink) rgb() (r, g, b int) { return int(i), int(i), int(i) }
