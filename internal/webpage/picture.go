package webpage

import (
	"errors"
	"fmt"
	"html/template"
	"image"
	"strings"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// axisRoom is the space above and left of a board for its row and column numbers.
const axisRoom = draw.Cell * 2 / 3

// picture is a drawing, ready for an inline svg element.
type picture struct {
	size   puzzle.Size
	bounds image.Rectangle
	Shapes template.HTML
}

// pictures draws a puzzle without its answer and with it, and trims both.
func pictures(p puzzle.Puzzle, answer puzzle.Solution, trim func(draw.Drawing) draw.Drawing) (bare, solved picture, err error) {
	bareDrawing, errBare := draw.Of(p, nil)
	solvedDrawing, errSolved := draw.Of(p, answer)
	return pictureOf(trim(bareDrawing)), pictureOf(trim(solvedDrawing)), errors.Join(errBare, errSolved)
}

func pictureOf(d draw.Drawing) picture {
	// A drawing holds no text of the user's, so its markup is safe.
	return picture{d.Size(), d.Bounds(), template.HTML(d.SVGElements())}
}

// ViewBox frames the board alone.
func (p picture) ViewBox() string { return viewBox(p.bounds) }

// ViewBoxWithAxes frames the board and its [picture.Axes].
func (p picture) ViewBoxWithAxes() string { return viewBox(p.withAxes()) }

func (p picture) withAxes() image.Rectangle {
	const outlineRoom = 4 // for the outline of an edge on the rim
	return image.Rectangle{image.Pt(-axisRoom, -axisRoom), p.bounds.Inset(-outlineRoom).Max}
}

func viewBox(r image.Rectangle) string {
	return fmt.Sprintf("%d %d %d %d", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

// Axes numbers the rows and columns, so that a hint's "r3c4" can be found. Each
// of the two has its own background, since the script keeps them in view over the board.
func (p picture) Axes() template.HTML {
	const (
		offset    = -axisRoom * 2 / 3
		thickness = axisRoom * 2 / 3
	)
	var out strings.Builder
	begin := func(class string, width, height int) {
		fmt.Fprintf(&out, `<g class="%s"><rect x="%d" y="%[2]d" width="%d" height="%d"/>`, class, -axisRoom, width, height)
	}
	number := func(x, y, index int) { fmt.Fprintf(&out, `<text x="%d" y="%d">%d</text>`, x, y, index+1) }
	begin("columns", p.withAxes().Dx(), thickness)
	for col := range p.size.Width {
		number(col*draw.Cell+draw.Cell/2, offset, col)
	}
	out.WriteString("</g>")
	begin("rows", thickness, p.withAxes().Dy())
	for row := range p.size.Height {
		number(offset, row*draw.Cell+draw.Cell/2, row)
	}
	out.WriteString("</g>")
	return template.HTML(out.String())
}
