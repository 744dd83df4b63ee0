package book

import (
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// example is the solved puzzle that goes with a type's rules.
type example struct {
	puzzle.Puzzle
	answer puzzle.Solution
}

func exampleOf(t puzzle.Type) example {
	p, answer := t.Example()
	return example{p, answer}
}

func (e example) extent(cell float64) (width, height float64) {
	return cell * float64(e.Width), cell * float64(e.Height)
}

func (e example) legibleCell() float64 {
	solved, _ := draw.Of(e.Puzzle, e.answer)
	return solved.CellFor(leastType)
}

// printOpening starts a section with its rules, a solved example and tips.
func printOpening(p *press, section []*entry, tips []Tip) {
	e, column := exampleOf(typeOf(section)), p.column()
	y := p.partTitle(e.Type.Title(), p.body.top+3*p.em) - 0.4*p.em
	p.font(italic, p.em, grey)
	p.text(column.middle(), y, centred, numberRange(section))
	y = printRules(p, e.Type, y+3*p.em)

	width, height := e.extent(0.43 * column.width / float64(e.Width))
	bare, solved := box{column.left, y, width, height}, box{column.right() - width, y, width, height}
	p.board(bare, e.Puzzle, nil)
	p.board(solved, e.Puzzle, e.answer)
	p.font(italic, 0.9*p.em, black)
	p.text(bare.middle(), bare.bottom()+1.5*p.em, centred, "An example")
	p.text(solved.middle(), solved.bottom()+1.5*p.em, centred, "Its solution")

	y = bare.bottom() + 4.2*p.em
	tips = tips[:min(len(tips), mostTips)]
	for len(tips) > 0 && y+tipsHeight(p, tips) > p.body.bottom() {
		tips = tips[:len(tips)-1]
	}
	printTips(p, tips, y)
	p.folio()
}

// printRules returns the top of the room below them.
func printRules(p *press, t puzzle.Type, y float64) float64 {
	column, indent := p.column(), 1.4*p.em
	p.font(serif, p.em, black)
	y = p.paragraph(column.left, y, column.width, flushLeft, curled(t.Aim())) + 0.4*p.em
	for i, rule := range t.Rules() {
		p.font(draw.SansBold, 0.85*p.em, black)
		p.text(column.left, y, flushLeft, strconv.Itoa(i+1))
		p.font(serif, p.em, black)
		y = p.paragraph(column.left+indent, y, column.width-indent, flushLeft, curled(rule)) + 0.3*p.em
	}
	return y + 0.6*p.em
}

// curled gives our own sentences a printer's apostrophe.
func curled(text string) string { return strings.ReplaceAll(text, "'", "’") }

// The measures of the tips, in ems.
const (
	tipsHeading = 1.9
	tipSize     = 0.92
	tipGap      = 0.4
)

func tipsHeight(p *press, tips []Tip) float64 {
	height := tipsHeading
	for _, tip := range tips {
		height += tipGap + lineSpacing*tipSize*float64(len(setTip(p, tip)))
	}
	return (height - lineSpacing*tipSize) * p.em
}

// setTip breaks a tip into lines. Its name starts the first one.
func setTip(p *press, tip Tip) []string {
	p.font(serif, tipSize*p.em, black)
	// The name is measured upright, and is a little wider in bold.
	return p.wrap(curled(tip.Name+". "+tip.Advice), 0.95*p.column().width)
}

func printTips(p *press, tips []Tip, top float64) {
	if len(tips) == 0 {
		return
	}
	column := p.column()
	p.font(italic, 1.1*p.em, black)
	p.text(column.left, top, flushLeft, "Solving tips")
	p.rule(column.left, column.right(), top+0.4*p.em, pale)
	y := top + tipsHeading*p.em
	for _, tip := range tips {
		for i, line := range setTip(p, tip) {
			x := column.left
			if i == 0 {
				name := line[:min(len(line), len(curled(tip.Name))+1)]
				p.font(bold, tipSize*p.em, black)
				x, line = x+p.text(x, y, flushLeft, name), line[len(name):]
			}
			p.font(serif, tipSize*p.em, black)
			p.text(x, y, flushLeft, line)
			y += lineSpacing * tipSize * p.em
		}
		y += tipGap * p.em
	}
}
