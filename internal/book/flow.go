package book

// block is a piece of a part that is never broken between pages.
type block struct {
	height float64
	print  func(p *press, top float64)
	// gap is the room above it, unless it starts a page.
	gap float64
}

// flow sets blocks one under another, on as many pages as they need. The first
// page opens a part, and the others have its name as their running head.
func (v *volume) flow(name string, blocks []block) {
	heading := ""
	for _, onPage := range dealBlocks(blocks, v.body(1).height) {
		opens := heading == ""
		v.add(heading, func(p *press) {
			top := p.body.top - onPage[0].gap
			for _, b := range onPage {
				b.print(p, top+b.gap)
				top += b.gap + b.height
			}
			if opens {
				p.folio()
			}
		})
		heading = name
	}
}

func dealBlocks(blocks []block, pageHeight float64) (pages [][]block) {
	left := 0.0
	for i, b := range blocks {
		left -= b.gap + b.height
		if i == 0 || left < 0 {
			pages, left = append(pages, nil), pageHeight-b.height
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], b)
	}
	return pages
}

// titleBlock opens a part of the book.
func (p *press) titleBlock(name string) block {
	return block{height: 4.6 * p.em, print: func(p *press, top float64) { p.partTitle(name, top+2.6*p.em) }}
}

// textBlock is a paragraph of the text column, indented to leave room for a label.
func (p *press) textBlock(text string, indent, gap float64) block {
	size := p.em
	set := p.setProse([]string{text}, size, p.column().width-indent, false)
	return block{gap: gap, height: lineSpacing * size * float64(len(set)), print: func(p *press, top float64) {
		p.prose(p.column().left+indent, top+size, size, set)
	}}
}

// under puts a block and the next on one page.
func (b block) under(above block) block {
	return block{gap: above.gap, height: above.height + b.gap + b.height, print: func(p *press, top float64) {
		above.print(p, top)
		b.print(p, top+above.height+b.gap)
	}}
}
