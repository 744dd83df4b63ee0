package book

import (
	"fmt"
	"slices"
	"strings"
)

const samplesInRow = 3

func (v *volume) printTitlePage(p *press) {
	middle := p.body.middle()
	titleLines := 3
	if len(v.sections) > 2*samplesInRow { // their samples need the room
		titleLines = 2
	}
	size := p.fitHeading(v.Title, 4*p.em, titleLines)
	top := p.body.top + max(size, 0.2*p.body.height-lineSpacing*size*float64(len(p.wrap(v.Title, p.body.width))-1))
	y := p.paragraph(middle, top, p.body.width, centred, v.Title) - lineSpacing*size + 2*p.em
	p.rule(middle-4*p.em, middle+4*p.em, y, black)

	subtitle := v.Subtitle
	if count := len(slices.Concat(v.sections...)); subtitle == "" && count == 1 {
		subtitle = "One logic puzzle, with its answer"
	} else if subtitle == "" {
		subtitle = fmt.Sprintf("%d logic puzzles, with answers", count)
	}
	p.font(italic, 1.4*p.em, black)
	y = p.paragraph(middle, y+2.8*p.em, p.body.width, centred, subtitle)
	if v.Author != "" {
		p.font(serif, 1.5*p.em, black)
		y = p.paragraph(middle, y+1.4*p.em, p.body.width, centred, v.Author)
	}
	v.printSamples(p, box{p.body.left, y + p.em, p.body.width, p.body.bottom() - y - p.em})
}

// fitHeading selects a size at which a heading takes few lines and, if it can,
// breaks no word.
func (p *press) fitHeading(text string, size float64, maxLines int) float64 {
	for p.font(serif, size, black); size > 1.8*p.em; p.font(serif, size, black) {
		if len(p.wrap(text, p.body.width)) <= maxLines && p.widestWord(text) <= p.body.width {
			break
		}
		size *= 0.95
	}
	return size
}

// printSamples shows each section's solved example, in even rows. Under titles so
// long that they leave no room for legible boards, it only names the types.
func (v *volume) printSamples(p *press, room box) {
	rows := (len(v.sections) + samplesInRow - 1) / samplesInRow
	cols := (len(v.sections) + rows - 1) / rows
	pitch, caption := room.width/(float64(max(cols, 2))+0.1), 2.8*p.em
	first := exampleOf(typeOf(v.sections[0]))
	cell := min(0.86*pitch/float64(first.Width), (room.height/float64(rows)-caption)/float64(first.Height), 1.8*p.em)
	if slices.ContainsFunc(v.sections, func(section []*entry) bool { return cell < exampleOf(typeOf(section)).legibleCell() }) {
		var names []string
		for _, section := range v.sections {
			names = append(names, typeOf(section).Title())
		}
		p.font(serif, p.em, black)
		p.paragraph(room.middle(), room.top+room.height/2, p.column().width, centred, strings.Join(names, ", "))
		return
	}
	width, height := first.extent(cell)
	top := room.top + (room.height-float64(rows)*(height+caption))/2 + p.em
	for row := range slices.Chunk(v.sections, cols) {
		for i, section := range row {
			e, x := exampleOf(typeOf(section)), room.middle()+min(pitch, 1.2*width)*(float64(i)-float64(len(row)-1)/2)
			p.board(box{x - width/2, top, width, height}, e.Puzzle, e.answer)
			p.font(serif, 0.9*p.em, black)
			p.text(x, top+height+1.3*p.em, centred, e.Type.Title())
		}
		top += height + caption
	}
}

// addCopyrightPage sets the user's lines and a note to the reader at the foot of a page.
func (v *volume) addCopyrightPage() {
	size, width := 0.85*v.em, 28*v.em
	text := v.press.setProse(v.noteToReader(), size, width, true)
	if oneLine(v.Copyright) != "" {
		text = slices.Concat(v.press.setProse(lines(v.Copyright), size, width, false), []string{"", ""}, text)
	}
	body := v.body(1)
	for page := range slices.Chunk(text, int(body.height/(lineSpacing*size))) {
		v.add("", func(p *press) {
			p.prose(p.body.left, p.body.bottom()-lineSpacing*size*float64(len(page)-1), size, page)
		})
	}
}

// noteToReader says only what holds of this book.
func (v *volume) noteToReader() []string {
	note := []string{"Every puzzle in this book has exactly one solution. The squares beside a puzzle’s number show its grade."}
	if !slices.ContainsFunc(v.sections, func(section []*entry) bool { return !slices.IsSortedFunc(section, byDifficulty) }) {
		note[0] += " In each section the puzzles run from easy to hard."
	}
	entries := slices.Concat(v.sections...)
	if slices.ContainsFunc(entries, func(e *entry) bool { return e.showsSeed }) {
		note = append(note, "The small print under a puzzle is its seed and recipe. With the type and size, they let gridproof build the same puzzle again.")
	}
	if v.printsEscapes(entries) {
		note[1] += ` In a seed that stands in quotation marks, a backslash starts an escape: \u00e9 is é, and \x20 is a space.`
	}
	return append(note, "Made with gridproof.")
}

func (v *volume) addIntroduction() {
	const name = "Introduction"
	size, body := 1.05*v.em, v.body(1)
	text := v.press.setProse(paragraphs(v.Introduction), size, v.press.column().width, true)
	if len(text) == 0 {
		return
	}
	fitting := func(height float64) int { return int(height / (lineSpacing * size)) }
	first := text[:min(len(text), fitting(body.height-7*v.em))]
	v.skipToRightHand()
	v.listPart(name, "")
	v.add("", func(p *press) {
		p.prose(p.column().left, p.partTitle(name, p.body.top+3*p.em)+p.em, size, first)
		p.folio()
	})
	for page := range slices.Chunk(text[len(first):], fitting(body.height)) {
		v.add(name, func(p *press) { p.prose(p.column().left, p.body.top+size, size, page) })
	}
}

// setProse breaks paragraphs into lines, with an empty one between them if spaced.
func (p *press) setProse(paragraphs []string, size, width float64, spaced bool) []string {
	p.font(serif, size, black)
	var set []string
	for i, paragraph := range paragraphs {
		if spaced && i > 0 {
			set = append(set, "")
		}
		set = append(set, p.wrap(paragraph, width)...)
	}
	return set
}

// prose prints lines from [press.setProse], from the baseline y down.
func (p *press) prose(x, y, size float64, lines []string) {
	p.font(serif, size, black)
	for i, line := range lines {
		p.text(x, y+lineSpacing*size*float64(i), flushLeft, line)
	}
}
