package draw

import (
	"fmt"
	"html"
	"image"
	"io"
	"iter"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// SVG writes a puzzle as an SVG file, with its answer unless that is nil.
func SVG(w io.Writer, p puzzle.Puzzle, answer puzzle.Solution) error {
	d, err := Of(p, answer)
	if err != nil {
		return err
	}
	return d.WriteSVG(w)
}

// WriteSVG writes the drawing as an SVG file.
func (d Drawing) WriteSVG(w io.Writer) error {
	b := d.Bounds()
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %d %d %d">`+
		"<title>%s</title>\n"+`<path fill="%v" d="%s"/>`+"\n%s</svg>\n",
		b.Dx(), b.Dy(), b.Min.X, b.Min.Y, b.Dx(), b.Dy(), d.title, white, boxPath(b), d.SVGElements())
	return err
}

// SVGElements gives the shapes alone, for use inside an svg element whose view
// box is [Drawing.Bounds].
func (d Drawing) SVGElements() string {
	var out strings.Builder
	for colour, fills := range runs(d.fills, func(f fill) ink { return f.ink }) {
		fmt.Fprintf(&out, `<path fill="%v" d="`, colour)
		for _, f := range fills {
			out.WriteString(boxPath(f.box))
		}
		out.WriteString("\"/>\n")
	}
	writeSVGLines(&out, d.lines)
	for _, shape := range d.polygons {
		fmt.Fprintf(&out, `<polygon fill="%v" points="`, black)
		for _, v := range shape {
			fmt.Fprintf(&out, "%.1f,%.1f ", v.x, v.y)
		}
		out.WriteString("\"/>\n")
	}
	for look, discs := range runs(d.discs, disc.atOrigin) {
		fmt.Fprintf(&out, `<g fill="%v"`, look.ink)
		if look.rim != (pen{}) {
			fmt.Fprintf(&out, ` stroke="%v" stroke-width="%d"`, look.rim.ink, look.rim.width)
		}
		out.WriteString(">")
		for _, c := range discs {
			fmt.Fprintf(&out, `<circle cx="%d" cy="%d" r="%d"/>`, c.centre.X, c.centre.Y, c.radius)
		}
		out.WriteString("</g>\n")
	}
	writeSVGLines(&out, d.paths)
	for f, labels := range runs(d.labels, func(l label) face { return l.face }) {
		weight := "normal"
		if f.bold {
			weight = "bold"
		}
		fmt.Fprintf(&out, `<g font-family="Liberation Sans,Arial,sans-serif" font-size="%d" font-weight="%s" fill="%v" text-anchor="middle">`, f.size, weight, f.ink)
		for _, l := range labels {
			fmt.Fprintf(&out, `<text x="%d" y="%d">%s</text>`, l.foot.X, l.foot.Y, html.EscapeString(l.text))
		}
		out.WriteString("</g>\n")
	}
	return out.String()
}

func writeSVGLines(out *strings.Builder, all []line) {
	for with, lines := range runs(all, func(l line) pen { return l.pen }) {
		fmt.Fprintf(out, `<path fill="none" stroke="%v" stroke-width="%d" stroke-linecap="square" d="`, with.ink, with.width)
		for _, l := range lines {
			fmt.Fprintf(out, "M%d %dL%d %d", l.from.X, l.from.Y, l.to.X, l.to.Y)
		}
		out.WriteString("\"/>\n")
	}
}

func (c disc) atOrigin() disc {
	c.centre = image.Point{}
	return c
}

func boxPath(b image.Rectangle) string {
	return fmt.Sprintf("M%d %dh%dv%dh%dz", b.Min.X, b.Min.Y, b.Dx(), b.Dy(), -b.Dx())
}

// String gives the ink as a CSS colour.
func (i ink) String() string { return fmt.Sprintf("#%02x%02[1]x%02[1]x", uint8(i)) }

// runs yields each stretch of shapes that look alike, so that a renderer can
// choose its pen or font once for them all.
func runs[Shape any, Look comparable](shapes []Shape, look func(Shape) Look) iter.Seq2[Look, []Shape] {
	return func(yield func(Look, []Shape) bool) {
		for start, end := 0, 0; start < len(shapes); start = end {
			shared := look(shapes[start])
			for end < len(shapes) && look(shapes[end]) == shared {
				end++
			}
			if !yield(shared, shapes[start:end]) {
				return
			}
		}
	}
}
