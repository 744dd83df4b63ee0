package book

import (
	"strconv"
	"strings"
)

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

// listPart puts the next page in the contents.
func (v *volume) listPart(name, puzzles string) *part {
	listed := &part{reference: reference{name, v.nextPage()}, puzzles: puzzles}
	v.contents = append(v.contents, listed)
	return listed
}

const contentsName = "Contents"

// The room that a part takes in the contents, in ems: one line, and another for
// what lies within it. Parts are spread out to mostPitch if the page has room.
const leastPitch, mostPitch = 2.9, 4.2

// addContents takes its pages before the parts are known, so it is told how many there will be.
func (v *volume) addContents(parts int) {
	title := v.press.titleBlock(contentsName)
	title.height += v.em
	pitch := (v.body(1).height - title.height) / float64(parts) * 0.999 // so that rounding cannot spill the last part
	if pitch < leastPitch*v.em {
		pitch = 1.15 * leastPitch * v.em
	}
	pitch = min(pitch, mostPitch*v.em)
	blocks := []block{title}
	for i := range parts {
		blocks = append(blocks, block{height: pitch, print: func(p *press, top float64) { v.contents[i].print(p, top+1.3*p.em) }})
	}
	v.flow(contentsName, blocks)
}

func (listed *part) print(p *press, y float64) {
	column := p.column()
	p.font(serif, 1.1*p.em, black)
	p.text(column.left, y, flushLeft, listed.name)
	p.text(column.right(), y, flushRight, strconv.Itoa(listed.page))
	p.font(italic, 0.9*p.em, grey)
	p.text(column.left+0.4*column.width, y, flushLeft, listed.puzzles)
	p.rule(column.left, column.right(), y+0.3*p.em, pale)
	p.link(column.left, y, column.width, listed.page)

	labels, words := make([]string, len(listed.within)), 0.0
	p.font(serif, 0.8*p.em, grey)
	for i, within := range listed.within {
		labels[i] = within.name + " p. " + strconv.Itoa(within.page)
		words += p.pdf.GetStringWidth(labels[i] + "  ")
	}
	if words > column.width {
		p.font(serif, leastType, grey)
		for i := range labels {
			labels[i] = strings.Replace(labels[i], " p. ", " ", 1)
		}
	}
	x, below := column.left, y+1.2*p.em
	gap := p.pdf.GetStringWidth("  ") + min(max(column.width-words, 0)/float64(len(labels)+1), 0.6*p.em)
	for i, label := range labels {
		width := p.text(x, below, flushLeft, label)
		p.link(x, below, width, listed.within[i].page)
		x += width + gap
	}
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
