package book

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// volume is a book whose pages are settled but not yet printed.
type volume struct {
	Options
	sheet
	// press measures text while the book is planned, and then prints it.
	press *press
	// sections has the entries of each type.
	sections [][]*entry
	pages    []page
	contents []*part
	// longSeeds are the entries whose seed or recipe does not fit beneath them.
	longSeeds []*entry
	// cramped has the numbers of the puzzles whose text is too small to print
	// well, and smallestType how small it gets.
	cramped      []int
	smallestType float64
}

type page struct {
	// heading is the running head. A page without one opens a part, or is blank.
	heading string
	print   func(*press)
}

func plan(entries []*entry, opts Options) *volume {
	v := &volume{Options: opts, sheet: sheets[opts.Paper], smallestType: leastType}
	v.press = newPress(v.sheet)
	v.sections = split(entries, func(e *entry) puzzle.Type { return e.Puzzle.Type })
	grids := make([][]grid, len(v.sections))
	for i, section := range v.sections {
		grids[i] = puzzleSpacing(opts.PerPage).paginate(v.body(1), section)
		v.findLongSeeds(grids[i])
	}
	v.add("", v.printTitlePage)
	v.addCopyrightPage()
	v.skipToRightHand()
	v.add("", v.printContents)
	v.addIntroduction()
	parts := make([]*part, len(v.sections))
	for i, section := range v.sections {
		parts[i] = v.addSection(section, grids[i])
	}
	v.addAnswers(parts)
	v.addLongSeeds()
	v.skipToRightHand()
	return v
}

func (v *volume) nextPage() int { return len(v.pages) + 1 }

func (v *volume) add(heading string, content func(*press)) {
	v.pages = append(v.pages, page{heading, content})
}

func (v *volume) skipToRightHand() {
	if !isRightHand(v.nextPage()) {
		v.add("", func(*press) {})
	}
}

// addSection adds a type's rules and puzzles. The contents lead to each grade
// if the puzzles are in that order.
func (v *volume) addSection(section []*entry, grids []grid) *part {
	name := typeOf(section).Title()
	v.skipToRightHand()
	listed := v.listPart(name, numberRange(section))
	v.add("", func(p *press) { printOpening(p, section, v.Tips[typeOf(section)]) })
	var grades [][]*entry
	if slices.IsSortedFunc(section, byDifficulty) {
		grades = split(section, func(e *entry) puzzle.Difficulty { return e.Grade.Difficulty })
	}
	for _, g := range grids {
		for len(grades) > 0 && slices.Contains(g.entries, grades[0][0]) {
			v.listWithin(listed, gradeName(grades[0][0].Grade.Difficulty))
			grades = grades[1:]
		}
		v.noteCramped(g)
		v.add(name, func(p *press) { printPuzzles(p, g) })
	}
	return listed
}

// addAnswers is given the part of the contents that lists each section.
func (v *volume) addAnswers(parts []*part) {
	v.skipToRightHand()
	v.listPart("Answers", "")
	v.add("", func(p *press) { p.partTitle("Answers", p.body.top+p.body.height/3) })
	for i, section := range v.sections {
		v.listWithin(parts[i], "Answers")
		for _, g := range answerSpacing.paginate(v.body(1), section) {
			for _, e := range g.entries {
				e.answerPage = v.nextPage()
			}
			v.noteCramped(g)
			v.add("Answers: "+parts[i].name, func(p *press) { printAnswers(p, g) })
		}
	}
}

// split cuts the entries wherever the key changes.
func split[Key comparable](entries []*entry, key func(*entry) Key) [][]*entry {
	var parts [][]*entry
	for i, e := range entries {
		if i == 0 || key(e) != key(entries[i-1]) {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], e)
	}
	return parts
}

func typeOf(section []*entry) puzzle.Type { return section[0].Puzzle.Type }

func gradeName(d puzzle.Difficulty) string {
	if !slices.Contains(puzzle.Difficulties(), d) {
		return "Ungraded"
	}
	return capitalised(d.String())
}

func capitalised(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func numberRange(entries []*entry) string {
	first, last := entries[0].number, entries[len(entries)-1].number
	if first == last {
		return fmt.Sprintf("puzzle %d", first)
	}
	return fmt.Sprintf("puzzles %d–%d", first, last)
}
