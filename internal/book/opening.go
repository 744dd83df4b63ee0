package book

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// exampleOf draws the puzzle that goes with a type's rules.
func exampleOf(t puzzle.Type) (bare, solved draw.Drawing) {
	p, answer := t.Example()
	bare, _ = draw.Of(p, nil) // an example is valid
	solved, _ = draw.Of(p, answer)
	return bare, solved
}

// extent is the room for a drawing's cells, without any caption.
func extent(d draw.Drawing, cell float64) (width, height float64) {
	return cell * float64(d.Size().Width), cell * float64(d.Size().Height)
}

// fittingCell is the largest cell with which a drawing fits a room.
func fittingCell(d draw.Drawing, width, height float64) float64 {
	return min(width/float64(d.Size().Width), height/float64(d.Size().Height))
}

// headroom is what a drawing's margin and caption take above its cells.
func headroom(d draw.Drawing, cell float64) float64 {
	return -cell * float64(d.Bounds().Min.Y) / draw.Cell
}

// opening starts a section with its rules, a solved example and tips.
func (p *press) opening(section []*entry, tips []Tip) []block {
	t := typeOf(section)
	numbers := block{height: 1.3 * p.em, print: func(p *press, top float64) {
		p.font(italic, p.em, grey)
		p.text(p.body.middle(), top+p.em, centred, numberRange(section))
	}}
	start := slices.Concat([]block{p.titleBlock(t.Title()), numbers}, p.ruleBlocks(t), []block{p.exampleBlock(t)})
	var choices [][]block
	for _, side := range tipPictures {
		choices = append(choices, slices.Concat(start, p.tipBlocks(tips, side*p.em)))
	}
	return slices.MinFunc(choices, func(a, b []block) int { return len(dealBlocks(a, p.body.height)) - len(dealBlocks(b, p.body.height)) })
}

func (p *press) ruleBlocks(t puzzle.Type) []block {
	blocks := []block{p.textBlock(curled(t.Aim()), 0, 1.2*p.em)}
	for i, rule := range t.Rules() {
		text := p.textBlock(curled(rule), 1.4*p.em, 0.3*p.em)
		blocks = append(blocks, block{gap: text.gap, height: text.height, print: func(p *press, top float64) {
			p.font(draw.SansBold, 0.85*p.em, black)
			p.text(p.column().left, top+p.em, flushLeft, strconv.Itoa(i+1))
			text.print(p, top)
		}})
	}
	return blocks
}

func (p *press) exampleBlock(t puzzle.Type) block {
	bare, solved := exampleOf(t)
	cell := max(fittingCell(solved, 0.43*p.column().width, 6.5*p.em), solved.CellFor(leastType))
	cell = min(cell, fittingCell(solved, (p.body.width-p.em)/2, p.body.height))
	width, height := extent(solved, cell)
	above := headroom(bare, cell)
	return block{gap: 1.2 * p.em, height: above + height + 1.8*p.em, print: func(p *press, top float64) {
		offset := min(max(0.285*p.column().width, (width+p.em)/2), (p.body.width-width)/2)
		show := func(d draw.Drawing, middle float64, caption string) {
			d.PDF(p.pdf, middle-width/2, top+above, cell)
			p.font(italic, 0.9*p.em, black)
			p.text(middle, top+above+height+1.5*p.em, centred, caption)
		}
		show(bare, p.body.middle()-offset, "An example")
		show(solved, p.body.middle()+offset, "Its solution")
	}}
}

// curled gives our own sentences a printer's apostrophe.
func curled(text string) string { return strings.ReplaceAll(text, "'", "’") }

// The measures of the tips, in ems. Two stand side by side if each keeps leastTipText for its words.
const (
	tipSize      = 0.82
	tipGap       = 0.9
	leastTipText = 8.0
)

// tipPictures are the sides that a tip's picture may have, in ems. An opening
// takes the first with which it needs the fewest pages.
var tipPictures = []float64{8, 7, 6, 5}

// tipBlocks sets the tips in rows under a heading, each with its picture at the left.
func (p *press) tipBlocks(tips []Tip, side float64) (blocks []block) {
	gap, pictureWidth := tipGap*p.em, 0.0
	for _, tip := range tips {
		width, _ := extent(tip.Picture, tip.cell(side))
		pictureWidth = max(pictureWidth, width)
	}
	across, width := 2, (p.tipColumn().width-gap)/2
	if width-pictureWidth-gap < leastTipText*p.em {
		across, width = 1, p.tipColumn().width
	}
	for row := range slices.Chunk(tips, across) {
		var prints []func(p *press, left, top float64)
		height := 0.0
		for _, tip := range row {
			own, set := p.setTip(tip, side, pictureWidth+gap, width-pictureWidth-gap)
			height, prints = max(height, own), append(prints, set)
		}
		blocks = append(blocks, block{gap: 1.5 * gap, height: height, print: func(p *press, top float64) {
			for i, set := range prints {
				set(p, p.tipColumn().left+float64(i)*(width+gap), top)
			}
		}})
	}
	if len(blocks) > 0 {
		blocks[0] = blocks[0].under(p.headingBlock("Solving tips", (*press).tipColumn))
	}
	return blocks
}

// tipColumn is wider than the text column, so as to hold two tips.
func (p *press) tipColumn() box { return p.centredColumn(38 * p.em) }

// cell makes the picture so long a side, or as much longer as its text needs.
func (tip Tip) cell(side float64) float64 {
	return max(fittingCell(tip.Picture, side, side), tip.Picture.CellFor(leastType))
}

// setTip breaks a tip's words into lines, and returns its height and the way to print it.
func (p *press) setTip(tip Tip, side, indent, textWidth float64) (float64, func(p *press, left, top float64)) {
	size, cell := tipSize*p.em, tip.cell(side)
	p.font(bold, size, black)
	name := p.wrap(curled(tip.Name), textWidth)
	advice := p.setProse([]string{curled(tip.Advice)}, size, textWidth, false)
	above := headroom(tip.Picture, cell)
	_, pictureHeight := extent(tip.Picture, cell)
	height := max(above+pictureHeight, lineSpacing*size*float64(len(name)+len(advice)))
	return height, func(p *press, left, top float64) {
		tip.Picture.PDF(p.pdf, left, top+above, cell)
		p.font(bold, size, black)
		y := p.paragraph(left+indent, top+size, textWidth, flushLeft, curled(tip.Name))
		p.prose(left+indent, y, size, advice)
	}
}

func (p *press) headingBlock(text string, column func(*press) box) block {
	return block{gap: p.em, height: 1.5 * p.em, print: func(p *press, top float64) {
		p.font(italic, 1.1*p.em, black)
		p.text(column(p).left, top+1.1*p.em, flushLeft, text)
		p.rule(column(p).left, column(p).right(), top+1.5*p.em, pale)
	}}
}
