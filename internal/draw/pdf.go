package draw

import (
	"bytes"
	"image"

	"codeberg.org/go-pdf/fpdf"
)

// hairline is the thinnest line, in points, that a press prints reliably.
// On a small board every pen stops shrinking with it, so borders still stand out.
const hairline = 0.25

// PDF paints the drawing on the current page, with the board's top left corner
// at (x, y) and cells of the given side, in the document's units. It leaves the
// document's pen, colours and font changed.
func (d Drawing) PDF(pdf *fpdf.Fpdf, x, y, cell float64) {
	scale := cell / Cell
	place := func(at image.Point) (float64, float64) { return x + scale*float64(at.X), y + scale*float64(at.Y) }
	for colour, fills := range runs(d.fills, func(f fill) ink { return f.ink }) {
		pdf.SetFillColor(colour.rgb())
		for _, f := range fills {
			left, top := place(f.box.Min)
			pdf.Rect(left, top, scale*float64(f.box.Dx()), scale*float64(f.box.Dy()), "F")
		}
	}
	pdf.SetLineCapStyle("square")
	for with, lines := range runs(d.lines, func(l line) pen { return l.pen }) {
		pdf.SetDrawColor(with.ink.rgb())
		pdf.SetLineWidth(float64(with.width) * max(scale, pdf.PointConvert(hairline)))
		for _, l := range lines {
			x1, y1 := place(l.from)
			x2, y2 := place(l.to)
			pdf.Line(x1, y1, x2, y2)
		}
	}
	for _, c := range d.discs {
		pdf.SetFillColor(c.ink.rgb())
		cx, cy := place(c.centre)
		pdf.Circle(cx, cy, scale*float64(c.radius), "F")
	}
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
