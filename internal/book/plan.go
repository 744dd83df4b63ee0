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

// plan settles the pages. A thicker book needs a wider margin at the spine, which
// may in turn make it thicker.
func plan(entries []*entry, opts Options) *volume {
	s := opts.Paper.sheet()
	for {
		v := planOn(s, entries, opts)
		if s.inner >= leastInner(len(v.pages)) {
			return v
		}
		s.inner = leastInner(len(v.pages))
	}
}

func planOn(s sheet, entries []*entry, opts Options) *volume {
	v := &volume{Options: opts, sheet: s, press: newPress(s), smallestType: leastType}
	v.sections = split(entries, func(e *entry) puzzle.Type { return e.Puzzle.Type })
	puzzles := puzzleSpacing(opts.PerPage)
	for _, e := range entries {
		e.creditHeight = v.press.creditHeight(e, puzzles.captionWidth)
	}
	grids := make([][]grid, len(v.sections))
	for i, section := range v.sections {
		grids[i] = puzzles.paginate(v.body(1), section)
		v.findLongSeeds(grids[i])
	}
	v.addFrontMatter()
	parts := make([]*part, len(v.sections))
	for i, section := range v.sections {
		parts[i] = v.addSection(section, grids[i])
	}
	v.addAnswers()
	for i, section := range v.sections {
		parts[i].within = append(parts[i].within, reference{answersName, section[0].answerPage})
	}
	v.addLongSeeds()
	v.completeLastLeaf()
	return v
}

func (v *volume) addFrontMatter() {
	v.add("", v.printTitlePage)
	v.addCopyrightPage()
	v.startPart()
	parts := len(v.sections) + 2 // with the advice and the answers
	for _, optional := range []bool{oneLine(v.Introduction) != "", len(v.longSeeds) > 0} {
		if optional {
			parts++
		}
	}
	v.addContents(parts)
	v.addIntroduction()
	v.listPart(adviceName, "")
	v.flow(adviceName, v.advice())
}

func (v *volume) nextPage() int { return len(v.pages) + 1 }

func (v *volume) add(heading string, content func(*press)) {
	v.pages = append(v.pages, page{heading, content})
}

// startPart leaves a page blank if that puts the next on the right, except in a compact book.
func (v *volume) startPart() {
	if !v.Compact && !isRightHand(v.nextPage()) {
		v.add("", func(*press) {})
	}
}

// completeLastLeaf makes the page count even. A compact book has no blank page, so it gets one for notes.
func (v *volume) completeLastLeaf() {
	v.startPart()
	if !isRightHand(v.nextPage()) {
		v.add("Notes", func(p *press) {
			for y := p.body.top + 2*p.em; y < p.body.bottom(); y += 2 * p.em {
				p.rule(p.body.left, p.body.right(), y, pale)
			}
		})
	}
}

// addSection adds a type's rules and puzzles. The contents lead to each grade
// if the puzzles are in that order.
func (v *volume) addSection(section []*entry, grids []grid) *part {
	name := typeOf(section).Title()
	v.startPart()
	listed := v.listPart(name, numberRange(section))
	v.flow(name, v.press.opening(section, v.Tips[typeOf(section)]))
	var grades [][]*entry
	if slices.IsSortedFunc(section, byDifficulty) {
		grades = split(section, func(e *entry) puzzle.Difficulty { return e.Grade.Difficulty })
	}
	for _, g := range grids {
		for len(grades) > 0 && slices.Contains(g.entries, grades[0][0]) {
			listed.within = append(listed.within, reference{gradeName(grades[0][0].Grade.Difficulty), v.nextPage()})
			grades = grades[1:]
		}
		v.noteCramped(g)
		v.add(name, func(p *press) { printPuzzles(p, g) })
	}
	return listed
}

const answersName = "Answers"

// addAnswers starts a page for each type, after a title. In a compact book the answers run on.
func (v *volume) addAnswers() {
	v.startPart()
	v.listPart(answersName, "")
	runs := [][]*entry{slices.Concat(v.sections...)}
	if !v.Compact {
		runs = v.sections
		v.add("", func(p *press) { p.partTitle(answersName, p.body.top+p.body.height/3) })
	}
	for _, run := range runs {
		for _, g := range answerSpacing.paginate(v.body(1), run) {
			for _, e := range g.entries {
				e.answerPage = v.nextPage()
			}
			v.noteCramped(g)
			first, last := typeOf(g.entries), typeOf(g.entries[len(g.entries)-1:])
			heading := answersName + ": " + first.Title()
			if last != first {
				heading += " to " + last.Title()
			}
			v.add(heading, func(p *press) { printAnswers(p, g, last != first) })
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
