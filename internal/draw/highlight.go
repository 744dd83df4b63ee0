package draw

import (
	"image"
	"slices"
)

// highlightInset keeps an outline clear of the borders round its cell.
const highlightInset = 5

// haloPen lies under a highlight, so that it shows on a shaded cell.
var haloPen = pen{5, white}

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
}

// Bracket marks the corners of a cell, which is a lesser highlight than a square.
func (d *Drawing) Bracket(cell Place) { d.drawCorners(cell.point(), 6) }

// drawCorners draws the corners of a square in a cell, with arms of a length.
func (d *Drawing) drawCorners(centre image.Point, arm int) {
	// A copy of the drawing may share the memory of its lines.
	d.lines = slices.Clip(d.lines)
	for _, with := range []pen{haloPen, symbolPen} {
		for _, side := range []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			tip := centre.Add(side.Mul(Cell/2 - highlightInset))
			for _, inwards := range []image.Point{{side.X, 0}, {0, side.Y}} {
				ends := image.Rectangle{tip, tip.Sub(inwards.Mul(arm))}.Canon()
				d.lines = append(d.lines, line{ends.Min, ends.Max, with})
			}
		}
	}
}
