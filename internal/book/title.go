package book

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// titleLine is one of the texts of the title page. Its size and the room above it are in ems.
type titleLine struct {
	text       string
	font       draw.Font
	size, room float64
}

// printTitlePage shows each section's solved example under the titles, or only
// names the types if that leaves no room for legible boards.
func (v *volume) printTitlePage(p *press) {
	const fewTypes = 6
	titleLines, drop := 3, 0.13*p.body.height
	if len(v.sections) > fewTypes { // their samples need the room
		titleLines, drop = 2, 0
	}
	texts := []titleLine{{v.Title, serif, p.fitHeading(v.Title, 4*p.em, titleLines) / p.em, 0}, {v.subtitle(), italic, 1.4, 2.4}}
	if v.Author != "" {
		texts = append(texts, titleLine{v.Author, serif, 1.5, 1.2})
	}
	var types []puzzle.Type
	var names []string
	for _, section := range v.sections {
		types, names = append(types, typeOf(section)), append(names, strings.ReplaceAll(typeOf(section).Title(), " ", "\u00a0"))
	}
	taken := drop + p.titleHeight(texts, p.em) + p.em
	room := box{p.body.left, p.body.top + taken, p.body.width, p.body.height - taken}
	if cols := p.sampleColumns(types, room); cols > 0 {
		p.printTitles(texts, p.em, p.body.top+drop)
		p.printSamples(types, room, cols)
		return
	}
	texts = append(texts, titleLine{strings.Join(names, ", "), serif, 1, 4})
	em := p.em
	for em > p.em/10 && p.titleHeight(texts, em) > p.body.height {
		em *= 0.95
	}
	p.printTitles(texts, em, p.body.top+max(p.body.height-p.titleHeight(texts, em), 0)/3)
}

func (v *volume) subtitle() string {
	count := len(slices.Concat(v.sections...))
	switch {
	case v.Subtitle != "":
		return v.Subtitle
	case count == 1:
		return "One logic puzzle, with its answer"
	default:
		return fmt.Sprintf("%d logic puzzles, with answers", count)
	}
}

// fitHeading finds a size at which a heading takes few lines and, if it can,
// breaks no word.
func (p *press) fitHeading(text string, size float64, maxLines int) float64 {
	for ; size > 1.8*p.em; size *= 0.95 {
		p.font(serif, size, black)
		if len(p.wrap(text, p.body.width)) <= maxLines && p.widestWord(text) <= p.body.width {
			break
		}
	}
	return size
}

func (t titleLine) points(em float64) float64 { return max(t.size*em, leastType) }

func (p *press) titleHeight(texts []titleLine, em float64) (height float64) {
	for _, t := range texts {
		p.font(t.font, t.points(em), black)
		height += t.room*em + lineSpacing*t.points(em)*float64(len(p.wrap(t.text, p.body.width)))
	}
	return height
}

// printTitles sets the texts from the top down, with a rule under the first.
func (p *press) printTitles(texts []titleLine, em, top float64) {
	middle := p.body.middle()
	for i, t := range texts {
		size := t.points(em)
		p.font(t.font, size, black)
		top = p.paragraph(middle, top+t.room*em+size, p.body.width, centred, t.text) - size
		if i == 0 {
			p.rule(middle-4*em, middle+4*em, top+em, black)
		}
	}
}

// sampleCaption is the room for a type's name under its sample, in ems.
const sampleCaption = 2.2

// sampleShare is the part of its column's width that a sample may take.
const sampleShare = 0.88

// sampleRoom is the most that a sample's board may take in a grid.
func (p *press) sampleRoom(count int, room box, cols int) (width, height float64) {
	rows := (count + cols - 1) / cols
	return min(sampleShare*room.width/float64(cols), 11*p.em), min(room.height/float64(rows)-sampleCaption*p.em, 6*p.em)
}

// sampleColumns chooses the grid with the largest boards, or returns 0 if none is legible.
func (p *press) sampleColumns(types []puzzle.Type, room box) (best int) {
	const mostColumns, leastCell = 5, 3 * mm
	bestCell := leastCell
	for cols := 1; cols <= min(len(types), mostColumns); cols++ {
		width, height := p.sampleRoom(len(types), room, cols)
		smallest := width
		for _, t := range types {
			_, solved := exampleOf(t)
			cell := fittingCell(solved, width, height)
			if cell < solved.WithoutCaption().CellFor(leastType) {
				cell = 0
			}
			smallest = min(smallest, cell)
		}
		if smallest >= bestCell {
			best, bestCell = cols, smallest
		}
	}
	return best
}

func (p *press) printSamples(types []puzzle.Type, room box, cols int) {
	width, height := p.sampleRoom(len(types), room, cols)
	tallest := 0.0
	for _, t := range types {
		_, solved := exampleOf(t)
		_, own := extent(solved, fittingCell(solved, width, height))
		tallest = max(tallest, own)
	}
	pitch, rows := tallest+sampleCaption*p.em, (len(types)+cols-1)/cols
	top := room.top + (room.height-float64(rows)*pitch)/2 + p.em/2
	for row := range slices.Chunk(types, cols) {
		for i, t := range row {
			_, solved := exampleOf(t)
			cell := fittingCell(solved, width, height)
			boardWidth, boardHeight := extent(solved, cell)
			x := room.middle() + width/sampleShare*(float64(i)-float64(len(row)-1)/2)
			solved.WithoutCaption().PDF(p.pdf, x-boardWidth/2, top+tallest-boardHeight, cell)
			p.font(serif, 0.85*p.em, black)
			p.text(x, top+tallest+1.15*p.em, centred, t.Title())
		}
		top += pitch
	}
}
