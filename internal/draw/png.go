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

	"github.com/gridproof/gridproof/puzzle"
)

// PNG writes a puzzle as a greyscale PNG file, with its answer unless that is nil.
func PNG(w io.Writer, p puzzle.Puzzle, answer puzzle.Solution) error {
	d, err := Of(p, answer)
	if err != nil {
		return err
	}
	img := image.NewGray(d.Bounds())
	paintBox(img, img.Rect, white)
	for _, f := range d.fills {
		paintBox(img, f.box, f.ink)
	}
	for _, l := range d.lines {
		nib := image.Pt(l.width, l.width)
		paintBox(img, image.Rectangle{l.from, l.to.Add(nib)}.Sub(nib.Div(2)), l.ink)
	}
	for _, c := range d.discs {
		paintDisc(img, c)
	}
	for f, labels := range runs(d.labels, func(l label) face { return l.face }) {
		if err := paintLabels(img, f, labels); err != nil {
			return err
		}
	}
	return png.Encode(w, img)
}

func paintBox(img *image.Gray, box image.Rectangle, colour ink) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := img.Pix[img.PixOffset(box.Min.X, y):][:box.Dx()]
		for x := range row {
			row[x] = uint8(colour)
		}
	}
}

func paintDisc(img *image.Gray, c disc) {
	mask := image.NewAlpha(image.Rectangle{}.Inset(-c.radius))
	for y := -c.radius; y < c.radius; y++ {
		for x := -c.radius; x < c.radius; x++ {
			cover := float64(c.radius) + 0.5 - math.Hypot(float64(x)+0.5, float64(y)+0.5)
			mask.SetAlpha(x, y, color.Alpha{uint8(0xff * min(max(cover, 0), 1))})
		}
	}
	draw.DrawMask(img, mask.Rect.Add(c.centre), c.ink.source(), image.Point{}, mask, mask.Rect.Min, draw.Over)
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
