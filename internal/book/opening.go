package book

import (
	"strconv"

	"github.com/gridproof/gridproof/internal/draw"
)

// mostTips is the number of tips that open a section, if the page has room.
const mostTips = 4

// printOpening starts a section with its rules, a solved example and tips.
func printOpening(p *press, section []*entry, tips []Tip) {
	guide, column := guideTo(section), p.column()
	y := p.partTitle(guide.Name, p.body.top+2*p.em) - 0.4*p.em
	p.font(italic, p.em, grey)
	p.text(column.middle(), y, centred, numberRange(section))
	y = printRules(p, guide, y+2.6*p.em)

	// The example gives way to the tips, down to a size that is easy to read.
	caption := 3.2 * p.em
	side := func() float64 { return min(0.42*column.width, p.body.bottom()-y-caption-tipsHeight(p, tips)) }
	tips = tips[:min(len(tips), mostTips)]
	for len(tips) > 0 && side() < max(0.28*column.width, legibleSide(guide)) {
		tips = tips[:len(tips)-1]
	}
	example := box{column.middle() - 1.5*p.em - side(), y, side(), side()}
	answer := box{column.middle() + 1.5*p.em, y, side(), side()}
	p.board(example, guide.Example, nil)
	p.board(answer, guide.Example, guide.Answer)
	p.font(italic, 0.9*p.em, black)
	p.text(example.middle(), example.bottom()+1.4*p.em, centred, "An example")
	p.text(answer.middle(), answer.bottom()+1.4*p.em, centred, "Its solution")
	printTips(p, tips, example.bottom()+caption)
	p.folio()
}

// printRules returns the top of the room below them.
func printRules(p *press, guide draw.Guide, y float64) float64 {
	column, indent := p.column(), 1.4*p.em
	p.font(serif, p.em, black)
	y = p.paragraph(column.left, y, column.width, flushLeft, guide.Aim) + 0.4*p.em
	for i, rule := range guide.Rules {
		p.font(draw.SansBold, 0.85*p.em, black)
		p.text(column.left, y, flushLeft, strconv.Itoa(i+1))
		p.font(serif, p.em, black)
		y = p.paragraph(column.left+indent, y, column.width-indent, flushLeft, rule) + 0.3*p.em
	}
	return y + 0.2*p.em
}

// The measures of the tips, in ems.
const (
	tipsHeading = 1.9
	tipSize     = 0.92
	tipGap      = 0.4
)

func tipsHeight(p *press, tips []Tip) float64 {
	if len(tips) == 0 {
		return 0
	}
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
	return p.wrap(tip.Name+". "+tip.Advice, 0.95*p.column().width)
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
				name := line[:min(len(line), len(tip.Name)+1)]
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
