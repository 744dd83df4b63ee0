package draw

import (
	"bytes"
	"image"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/gridproof/gridproof/puzzle"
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

// fileCell is the side of a cell in a PDF file of its own, in points. At a third
// of an inch a solver can write in it, and a layout can scale it either way.
const fileCell = 24.0

// PDF writes a puzzle as a PDF file, with its answer unless that is nil.
func PDF(w io.Writer, p puzzle.Puzzle, answer puzzle.Solution) error {
	d, err := Of(p, answer)
	if err != nil {
		return err
	}
	return d.WritePDF(w)
}

// WritePDF writes the drawing as a vector PDF file of one page, cropped to
// [Drawing.Bounds]. The same drawing always gives the same bytes.
func (d Drawing) WritePDF(w io.Writer) error {
	const scale = fileCell / Cell
	bounds := d.Bounds()
	page := fpdf.SizeType{Wd: scale * float64(bounds.Dx()), Ht: scale * float64(bounds.Dy())}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: page})
	pdf.SetTitle(d.title, true)
	pdf.SetCreator("gridproof", true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	pdf.AddPage()
	d.PDF(pdf, -scale*float64(bounds.Min.X), -scale*float64(bounds.Min.Y), fileCell)
	return pdf.Output(w)
}

// PDF paints the drawing on the current page, with the board's top left corner
// at (x, y) and cells of the given side, in a document measured in points. It leaves the
// document's pen, colours and font changed.
func (d Drawing) PDF(pdf *fpdf.Fpdf, x, y, cell float64) {
	scale := cell / Cell
	placeVertex := func(v vertex) (float64, float64) { return x + scale*v.x, y + scale*v.y }
	place := func(at image.Point) (float64, float64) { return placeVertex(vertexAt(at)) }
	use := func(with pen) {
		pdf.SetDrawColor(with.ink.rgb())
		pdf.SetLineWidth(with.printedWidth(scale))
	}
	stroke := func(all []line) {
		pdf.SetLineCapStyle("square")
		for with, lines := range runs(all, func(l line) pen { return l.pen }) {
			use(with)
			for _, l := range lines {
				x1, y1 := place(l.from)
				x2, y2 := place(l.to)
				pdf.Line(x1, y1, x2, y2)
			}
		}
	}
	for colour, fills := range runs(d.fills, func(f fill) ink { return f.ink }) {
		pdf.SetFillColor(colour.rgb())
		for _, f := range fills {
			left, top := place(f.box.Min)
			pdf.Rect(left, top, scale*float64(f.box.Dx()), scale*float64(f.box.Dy()), "F")
		}
	}
	stroke(d.lines)
	pdf.SetFillColor(black.rgb())
	for _, shape := range d.polygons {
		corners := make([]fpdf.PointType, len(shape))
		for i, v := range shape {
			corners[i].X, corners[i].Y = placeVertex(v)
		}
		pdf.Polygon(corners, "F")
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
	stroke(d.paths)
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
