package book

import "slices"

// addCopyrightPage sets the user's lines and a note to the reader at the foot of a page.
func (v *volume) addCopyrightPage() {
	size, width := 0.85*v.em, v.press.column().width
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
		note = append(note, "Any small print under a puzzle is its seed and recipe. With the type and size, they let gridproof build the same puzzle again.")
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
	v.startPart()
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
