package book

import "strconv"

// reference names a page.
type reference struct {
	name string
	page int
}

// part is an entry of the contents, and of the PDF's bookmarks.
type part struct {
	reference
	// puzzles gives a section's numbers, and within where its grades and answers start.
	puzzles string
	within  []reference
}

// height is the share that a part takes of the room for two lines.
func (p *part) height() float64 {
	if len(p.within) == 0 {
		return 0.7
	}
	return 1
}

// listPart puts the next page in the contents.
func (v *volume) listPart(name, puzzles string) *part {
	listed := &part{reference: reference{name, v.nextPage()}, puzzles: puzzles}
	v.contents = append(v.contents, listed)
	return listed
}

// listWithin puts the next page under a part.
func (v *volume) listWithin(parent *part, name string) {
	parent.within = append(parent.within, reference{name, v.nextPage()})
}

// printContents gives a part one line, and what lies within it another, so that
// every type and grade fits on one page.
func (v *volume) printContents(p *press) {
	column := p.column()
	y := p.partTitle("Contents", p.body.top+3*p.em) + 0.5*p.em
	height := -0.4 // the last part needs no gap below it
	for _, part := range v.contents {
		height += part.height()
	}
	pitch := min(4.2*p.em, (p.body.bottom()-y)/height)
	for _, part := range v.contents {
		p.font(serif, 1.15*p.em, black)
		p.text(column.left, y, flushLeft, part.name)
		p.text(column.right(), y, flushRight, strconv.Itoa(part.page))
		p.font(italic, 0.9*p.em, grey)
		p.text(column.left+0.4*column.width, y, flushLeft, part.puzzles)
		p.rule(column.left, column.right(), y+0.3*p.em, pale)
		p.link(column.left, y, column.width, part.page)
		p.font(serif, 0.85*p.em, grey)
		x, below := column.left, y+1.25*p.em
		for _, within := range part.within {
			width := p.text(x, below, flushLeft, within.name+" p. "+strconv.Itoa(within.page))
			p.link(x, below, width, within.page)
			x += width + p.em
		}
		y += pitch * part.height()
	}
	p.folio()
}

// link makes the text on a baseline lead to a page.
func (p *press) link(x, y, width float64, page int) {
	link := p.pdf.AddLink()
	p.pdf.SetLink(link, 0, page)
	p.pdf.Link(x, y-0.9*p.em, width, 1.2*p.em, link)
}

// addBookmarks turns back to each page, since a section's bookmarks must follow
// it although its answers come later.
func (v *volume) addBookmarks(p *press) {
	for _, part := range v.contents {
		for i, r := range append([]reference{part.reference}, part.within...) {
			p.pdf.SetPage(r.page)
			p.pdf.Bookmark(r.name, min(i, 1), 0)
		}
	}
	p.pdf.SetPage(len(v.pages))
}
