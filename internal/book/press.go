package book

import (
	"io"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// Levels of grey. A book has no colour, so it prints at the monochrome rate.
const (
	black = 0x00
	grey  = 0x58
	pale  = 0xa8
)

// lineSpacing is the distance between baselines, for each point of size.
const lineSpacing = 1.3

// alignment is the share of a text's width that lies left of its anchor.
type alignment float64

const (
	flushLeft  alignment = 0
	centred    alignment = 0.5
	flushRight alignment = 1
)

// press prints on the current page. Like the document, it keeps its first
// error for the end.
type press struct {
	pdf  *fpdf.Fpdf
	body box
	em   float64
}

func newPress(s sheet) *press {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: s.width, Ht: s.height}})
	return &press{pdf, s.body(1), s.em}
}

func (v *volume) print(w io.Writer) error {
	p := v.press
	v.setProperties(p.pdf)
	for i, page := range v.pages {
		p.pdf.AddPage()
		p.body = v.body(i + 1)
		if page.heading != "" {
			v.printRunningHead(p, page.heading)
			p.folio()
		}
		page.print(p)
	}
	v.addBookmarks(p)
	return p.pdf.Output(w)
}

func (v *volume) setProperties(pdf *fpdf.Fpdf) {
	pdf.SetTitle(v.Title, true)
	if v.Subtitle != "" {
		pdf.SetSubject(v.Subtitle, true)
	}
	if v.Author != "" {
		pdf.SetAuthor(v.Author, true)
	}
	pdf.SetCreator("gridproof", true)
	pdf.SetLang("en-GB")
	pdf.SetDisplayMode("fullpage", "TwoPageRight")
	// Neither the clock nor the order of a map may reach the file.
	epoch := time.Unix(0, 0).UTC()
	pdf.SetCreationDate(epoch)
	pdf.SetModificationDate(epoch)
	pdf.SetCatalogSort(true)
}

// printRunningHead sets the part's name at the outer edge, and the book's title towards the spine.
func (v *volume) printRunningHead(p *press, heading string) {
	y := p.body.top - 2*p.em
	outer, side := p.outerEdge()
	p.font(italic, 0.85*p.em, black)
	p.text(outer, y, side, heading)
	room := p.body.width - p.pdf.GetStringWidth(heading) - 3*p.em
	p.font(serif, 0.85*p.em, grey)
	if room > 4*p.em {
		lines := p.wrap(v.Title, room)
		if len(lines) > 1 {
			lines[0] += "…"
		}
		p.text(2*p.body.middle()-outer, y, flushRight-side, lines[0])
	}
	p.rule(p.body.left, p.body.right(), y+0.45*p.em, pale)
}

func (p *press) folio() {
	outer, side := p.outerEdge()
	p.font(serif, 0.85*p.em, black)
	p.text(outer, p.footLine(), side, strconv.Itoa(p.pdf.PageNo()))
}

func (p *press) footLine() float64 { return p.body.bottom() + 2*p.em }

func (p *press) outerEdge() (x float64, side alignment) {
	if isRightHand(p.pdf.PageNo()) {
		return p.body.right(), flushRight
	}
	return p.body.left, flushLeft
}

func (p *press) font(font draw.Font, size float64, ink int) {
	draw.UseFont(p.pdf, font, size)
	p.pdf.SetTextColor(ink, ink, ink)
}

// text sets one line on the baseline y, and returns its width.
func (p *press) text(x, y float64, align alignment, text string) float64 {
	width := p.pdf.GetStringWidth(text)
	p.pdf.Text(x-float64(align)*width, y, text)
	return width
}

// paragraph sets text from the baseline y down, and returns the next baseline.
func (p *press) paragraph(x, y, width float64, align alignment, text string) float64 {
	_, size := p.pdf.GetFontSize()
	for _, line := range p.wrap(text, width) {
		p.text(x, y, align, line)
		y += lineSpacing * size
	}
	return y
}

// wrap breaks text at spaces, and within a word that is wider than a line.
func (p *press) wrap(text string, width float64) []string {
	var lines []string
	line := ""
	for _, r := range text {
		if r != ' ' && p.pdf.GetStringWidth(line+string(r)) > width {
			full, rest := line, ""
			if space := strings.LastIndexByte(line, ' '); space > 0 {
				full, rest = line[:space], line[space+1:]
			}
			lines, line = append(lines, full), rest
		}
		line += string(r)
	}
	// A short last word does not stand alone: the one before it comes down too.
	if last := len(lines) - 1; last >= 0 && !strings.Contains(line, " ") && p.pdf.GetStringWidth(line) < width/8 {
		if space := strings.LastIndexByte(lines[last], ' '); space > len(lines[last])/2 && strings.HasSuffix(text, " "+line) {
			lines[last], line = lines[last][:space], lines[last][space+1:]+" "+line
		}
	}
	return append(lines, line)
}

func (p *press) rule(left, right, y float64, ink int) {
	p.pdf.SetDrawColor(ink, ink, ink)
	p.pdf.SetLineWidth(draw.Hairline)
	p.pdf.Line(left, y, right, y)
}

// partTitle opens a part of the book, and returns the baseline for what follows.
func (p *press) partTitle(name string, y float64) float64 {
	p.font(serif, 2.8*p.em, black)
	p.text(p.body.middle(), y, centred, name)
	p.rule(p.body.middle()-2.5*p.em, p.body.middle()+2.5*p.em, y+1.4*p.em, black)
	return y + 3.4*p.em
}

// board leaves any caption to the heading above it.
func (p *press) board(at box, board puzzle.Puzzle, answer puzzle.Solution) {
	drawing, err := draw.Of(board, answer)
	if err != nil {
		p.pdf.SetError(err)
		return
	}
	drawing.WithoutCaption().PDF(p.pdf, at.left, at.top, at.width/float64(board.Width))
}

// column is the middle of the body, as wide as a line that is easy to read.
func (p *press) column() box { return p.centredColumn(30 * p.em) }

func (p *press) centredColumn(most float64) box {
	width := min(most, p.body.width)
	return box{p.body.middle() - width/2, p.body.top, width, p.body.height}
}

func (p *press) widestWord(text string) float64 {
	widest := 0.0
	for word := range strings.FieldsSeq(text) {
		widest = max(widest, p.pdf.GetStringWidth(word))
	}
	return widest
}
