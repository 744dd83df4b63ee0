package draw

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/gridproof/gridproof/puzzle"
)

// PNG writes a puzzle as a greyscale PNG file, with its answer unless that is nil.
func PNG(w io.Writer, p puzzle.Puzzle, answer puzzle.Solution) error {
	d, err := Of(p, answer)
	if err != nil {
		return err
	}
	return d.WritePNG(w)
}

// WritePNG writes the drawing as a greyscale PNG file.
func (d Drawing) WritePNG(w io.Writer) error {
	img := image.NewGray(d.Bounds())
	paintBox(img, img.Rect, white)
	for _, f := range d.fills {
		paintBox(img, f.box, f.ink)
	}
	paintLines(img, d.lines)
	for _, shape := range d.polygons {
		paintPolygon(img, shape)
	}
	for _, c := range d.discs {
		half := float64(c.rim.width) / 2
		if half > 0 {
			paintDisc(img, c.centre, float64(c.radius)+half, c.rim.ink)
		}
		paintDisc(img, c.centre, float64(c.radius)-half, c.ink)
	}
	paintLines(img, d.paths)
	for f, labels := range runs(d.labels, func(l label) face { return l.face }) {
		if err := paintLabels(img, f, labels); err != nil {
			return err
		}
	}
	return png.Encode(w, img)
}

// paintBox does what [draw.Draw] would. That has no fast path for a grey image,
// and makes a whole PNG take 1.6 times as long; BenchmarkPaintBox compares the two.
func paintBox(img *image.Gray, box image.Rectangle, colour ink) {
	box = box.Intersect(img.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := img.Pix[img.PixOffset(box.Min.X, y):][:box.Dx()]
		for x := range row {
			row[x] = uint8(colour)
		}
	}
}

func paintLines(img *image.Gray, lines []line) {
	for _, l := range lines {
		nib := image.Pt(l.width, l.width)
		paintBox(img, image.Rectangle{l.from, l.to.Add(nib)}.Sub(nib.Div(2)), l.ink)
	}
}

func paintPolygon(img *image.Gray, shape polygon) {
	var box image.Rectangle
	for _, v := range shape {
		pixel := image.Pt(int(math.Floor(v.x)), int(math.Floor(v.y)))
		box = box.Union(image.Rectangle{pixel, pixel.Add(image.Pt(1, 1))})
	}
	path := vector.NewRasterizer(box.Dx(), box.Dy())
	for i, v := range shape {
		step := path.LineTo
		if i == 0 {
			step = path.MoveTo
		}
		step(float32(v.x)-float32(box.Min.X), float32(v.y)-float32(box.Min.Y))
	}
	path.ClosePath()
	path.Draw(img, box, black.source(), image.Point{})
}

func paintDisc(img *image.Gray, centre image.Point, radius float64, colour ink) {
	reach := int(math.Ceil(radius))
	mask := image.NewAlpha(image.Rectangle{}.Inset(-reach))
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			cover := radius + 0.5 - math.Hypot(float64(x)+0.5, float64(y)+0.5)
			mask.SetAlpha(x, y, color.Alpha{uint8(0xff * min(max(cover, 0), 1))})
		}
	}
	draw.DrawMask(img, mask.Rect.Add(centre), colour.source(), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func paintLabels(img *image.Gray, f face, labels []label) error {
	parsed, err := opentype.Parse(f.font().TTF)
	if err != nil {
		return err
	}
	sized, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(f.size), DPI: 72})
	if err != nil {
		return err
	}
	writer := font.Drawer{Dst: img, Src: f.ink.source(), Face: sized}
	for _, l := range labels {
		writer.Dot = fixed.P(l.foot.X, l.foot.Y)
		writer.Dot.X -= writer.MeasureString(l.text) / 2
		writer.DrawString(l.text)
	}
	return nil
}

func (i ink) source() image.Image { return image.NewUniform(color.Gray{uint8(i)}) }
