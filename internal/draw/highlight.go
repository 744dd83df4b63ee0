package draw

import (
	"image"
	"slices"
)

// highlightInset keeps an outline clear of the borders round its cell.
const highlightInset = 5

// haloPen lies under a highlight, so that it shows on a shaded cell.
var haloPen = pen{5, white}

// Outline highlights cells, given by their indices, with a square in each. The
// drawing must show the whole board.
func (d *Drawing) Outline(cells []int) {
	for _, cell := range cells {
		d.Highlight(PlaceOf(d.Size().Cell(cell)))
	}
}

// Highlight draws a square in a cell, or a grey patch under an edge.
func (d *Drawing) Highlight(place Place) {
	at := place.point()
	if place.IsCell() {
		d.drawCorners(at, Cell/2-highlightInset)
		return
	}
	reach := place.along().Mul(Cell/2 - highlightInset).Add(place.across().Mul(margin))
	patch := image.Rectangle{at.Sub(reach), at.Add(reach)}
	d.fills = append(slices.Clip(d.fills), fill{patch, shadeGrey})
	d.focus = d.focus.Union(image.Rectangle{at, at}.Inset(-1))
}

// Bracket marks the corners of a cell, which is a lesser highlight than a square.
func (d *Drawing) Bracket(cell Place) { d.drawCorners(cell.point(), 6) }

// drawCorners draws the corners of a square in a cell, with arms of a length.
func (d *Drawing) drawCorners(centre image.Point, arm int) {
	square := image.Rectangle{centre, centre}.Inset(highlightInset - Cell/2)
	// A copy of the drawing may share the memory of its lines.
	d.lines = slices.Clip(d.lines)
	for _, with := range []pen{haloPen, symbolPen} {
		for _, side := range []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			tip := centre.Add(side.Mul(square.Dx() / 2))
			for _, inwards := range []image.Point{{side.X, 0}, {0, side.Y}} {
				ends := image.Rectangle{tip, tip.Sub(inwards.Mul(arm))}.Canon()
				d.lines = append(d.lines, line{ends.Min, ends.Max, with})
			}
		}
	}
	d.focus = d.focus.Union(square)
}

// WithoutCaption gives the board alone, for a page that says elsewhere how many stars it takes.
func (d Drawing) WithoutCaption() Drawing { return d.cropped(d.window) }

// Closeup gives the part of the board that holds the highlights, with one cell
// round them. Without any, it gives the whole board.
func (d Drawing) Closeup() Drawing {
	if d.focus.Empty() {
		return d.WithoutCaption()
	}
	near := d.focus.Intersect(d.window)
	first, last := near.Min.Div(Cell), near.Max.Div(Cell)
	cells := image.Rectangle{corner(first.Y, first.X), corner(last.Y+1, last.X+1)}
	return d.cropped(cells.Inset(-Cell).Intersect(d.window))
}

// cropped keeps the shapes within a window of whole cells, its outline included.
func (d Drawing) cropped(window image.Rectangle) Drawing {
	within := func(at image.Point) bool { return at.In(window.Inset(-margin)) }
	part := Drawing{title: d.title, window: window, focus: d.focus}
	for _, f := range d.fills {
		if box := f.box.Intersect(window); !box.Empty() {
			part.fills = append(part.fills, fill{box, f.ink})
		}
	}
	part.lines, part.paths = croppedLines(d.lines, window), croppedLines(d.paths, window)
	for _, shape := range d.polygons {
		if within(image.Pt(int(shape[0].x), int(shape[0].y))) {
			part.polygons = append(part.polygons, shape)
		}
	}
	for _, c := range d.discs {
		if within(c.centre) {
			part.discs = append(part.discs, c)
		}
	}
	for _, l := range d.labels {
		if l.foot.In(window) {
			part.labels = append(part.labels, l)
		}
	}
	return part
}

func croppedLines(lines []line, window image.Rectangle) (kept []line) {
	for _, l := range lines {
		from := image.Pt(max(l.from.X, window.Min.X), max(l.from.Y, window.Min.Y))
		to := image.Pt(min(l.to.X, window.Max.X), min(l.to.Y, window.Max.Y))
		if from != to && from.X <= to.X && from.Y <= to.Y {
			kept = append(kept, line{from, to, l.pen})
		}
	}
	return kept
}
