package book

import (
	"fmt"
	"strconv"

	"github.com/gridproof/gridproof/internal/draw"
)

func (v *volume) printTitlePage(p *press) {
	// Shrink the title until it takes few lines and, if it can, breaks no word.
	const maxLines = 3
	size := 4 * p.em
	for p.font(serif, size, black); size > 1.8*p.em; p.font(serif, size, black) {
		if len(p.wrap(v.title, p.body.width)) <= maxLines && p.widestWord(v.title) <= p.body.width {
			break
		}
		size *= 0.95
	}
	middle, y := p.body.middle(), p.body.top+0.32*p.body.height
	above := 1.3 * size * float64(len(p.wrap(v.title, p.body.width))-1)
	p.paragraph(middle, y-above, p.body.width, centred, v.title)
	p.rule(middle-4*p.em, middle+4*p.em, y+2.2*p.em, black)

	last := v.sections[len(v.sections)-1]
	subtitle := "One logic puzzle, with its answer"
	if count := last[len(last)-1].number; count > 1 {
		subtitle = fmt.Sprintf("%d logic puzzles, with answers", count)
	}
	p.font(italic, 1.4*p.em, black)
	p.text(middle, y+5*p.em, centred, subtitle)

	count := float64(len(v.sections))
	pitch := p.body.width / max(count, 3)
	side, top := 0.8*pitch, p.body.top+0.58*p.body.height
	for i, section := range v.sections {
		guide, x := guideTo(section), middle+pitch*(float64(i)-(count-1)/2)
		p.board(box{x - side/2, top, side, side}, guide.Example, guide.Answer)
		p.font(serif, p.em, black)
		p.text(x, top+side+1.7*p.em, centred, guide.Name)
	}
}

var colophon = []string{
	"Every puzzle in this book has exactly one solution. In each section the puzzles run from easy to hard, " +
		"and the squares beside a puzzle’s number show its grade.",
	"The small print under a puzzle is its seed and recipe. With the type and size, they let gridproof build the same puzzle again. " +
		`In a seed that stands in quotation marks, a backslash starts an escape: \u00e9 is é, and \x20 is a space.`,
	"Made with gridproof. Set in Liberation and Go Mono.",
}

func printColophon(p *press) {
	p.font(serif, 0.85*p.em, black)
	y := p.body.bottom() - 12*p.em
	for _, text := range colophon {
		y = p.paragraph(p.body.left, y, 26*p.em, flushLeft, text) + 0.6*p.em
	}
}

func (v *volume) printContents(p *press) {
	column := p.column()
	y := p.partTitle("Contents", p.body.top+3*p.em)
	leading := min(1.6*p.em, (p.body.bottom()-y)/(1.2*float64(len(v.contents))))
	for _, line := range v.contents {
		size := p.em
		if line.level == 0 {
			size, y = 1.25*p.em, y+leading/2
		}
		p.font(serif, size, black)
		p.text(column.left+1.5*p.em*float64(line.level), y, flushLeft, line.name)
		p.text(column.right(), y, flushRight, strconv.Itoa(line.page))
		if line.level == 0 {
			p.rule(column.left, column.right(), y+0.35*p.em, pale)
		} else {
			p.font(italic, size, grey)
			p.text(column.middle(), y, flushLeft, line.puzzles)
		}
		link := p.pdf.AddLink()
		p.pdf.SetLink(link, 0, line.page)
		p.pdf.Link(column.left, y-size, column.width, 1.3*size, link)
		y += leading
	}
	p.folio()
}

// printOpening starts a section with its rules and a solved example.
func printOpening(p *press, section []*entry) {
	guide, column := guideTo(section), p.column()
	y := p.partTitle(guide.Name, p.body.top+0.13*p.body.height)
	p.font(italic, p.em, grey)
	p.text(column.middle(), y, centred, numberRange(section))

	p.font(serif, 1.1*p.em, black)
	y = p.paragraph(column.left, y+4*p.em, column.width, flushLeft, guide.Aim) + 0.7*p.em
	for i, rule := range guide.Rules {
		indent := 1.6 * p.em
		p.font(draw.SansBold, 0.9*p.em, black)
		p.text(column.left, y, flushLeft, strconv.Itoa(i+1))
		p.font(serif, 1.1*p.em, black)
		y = p.paragraph(column.left+indent, y, column.width-indent, flushLeft, rule) + 0.5*p.em
	}

	side := 0.42 * column.width
	example, answer := box{column.left, y + 3*p.em, side, side}, box{column.right() - side, y + 3*p.em, side, side}
	p.board(example, guide.Example, nil)
	p.board(answer, guide.Example, guide.Answer)
	p.font(italic, p.em, black)
	p.text(example.middle(), example.bottom()+1.8*p.em, centred, "An example")
	p.text(answer.middle(), answer.bottom()+1.8*p.em, centred, "Its solution")
	p.folio()
}
