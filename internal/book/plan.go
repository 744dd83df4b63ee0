package book

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// volume is a book whose pages are settled but not yet printed.
type volume struct {
	sheet
	title string
	// sections has the entries of each type.
	sections [][]*entry
	pages    []page
	contents []contentsLine
}

type page struct {
	// heading is the running head. A page without one opens a part, or is blank.
	heading string
	print   func(*press)
}

type contentsLine struct {
	name, puzzles string
	// level is 0 for a part of the book and 1 for what lies within it.
	level, page int
}

func plan(entries []*entry, opts Options) *volume {
	paper, _ := ParsePaper(string(opts.paper()))
	v := &volume{sheet: sheets[paper], title: opts.title()}
	v.sections = split(entries, func(e *entry) puzzle.Type { return e.Puzzle.Type })
	v.add("", v.printTitlePage)
	v.add("", printColophon)
	v.add("", v.printContents)
	var longSeeds []*entry
	for _, section := range v.sections {
		longSeeds = append(longSeeds, v.addSection(section, puzzleSpacing(opts.PerPage))...)
	}
	v.addAnswers()
	v.addLongSeeds(longSeeds)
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

// list puts the next page in the contents.
func (v *volume) list(level int, name, puzzles string) {
	v.contents = append(v.contents, contentsLine{name, puzzles, level, v.nextPage()})
}

// addSection adds a type's rules and puzzles. It returns the entries whose seed
// or recipe does not fit beneath them.
func (v *volume) addSection(section []*entry, s spacing) (longSeeds []*entry) {
	guide := guideTo(section)
	v.skipToRightHand()
	v.list(0, guide.Name, "")
	v.add("", func(p *press) { printOpening(p, section) })
	grades := split(section, func(e *entry) puzzle.Difficulty { return e.Grade.Difficulty })
	for _, g := range s.paginate(v.body(1), section) {
		for i, e := range g.entries {
			if len(grades) > 0 && grades[0][0] == e {
				v.list(1, gradeName(e.Grade.Difficulty), numberRange(grades[0]))
				grades = grades[1:]
			}
			_, captions := g.place(v.body(1), i)
			if _, _, whole := smallPrint(e, captions.width); !whole {
				longSeeds = append(longSeeds, e)
			}
		}
		v.add(guide.Name, func(p *press) { printPuzzles(p, g) })
	}
	return longSeeds
}

func (v *volume) addAnswers() {
	v.skipToRightHand()
	v.list(0, "Answers", "")
	v.add("", func(p *press) { p.partTitle("Answers", p.body.top+p.body.height/3) })
	for _, section := range v.sections {
		name := guideTo(section).Name
		v.list(1, name, numberRange(section))
		for _, g := range answerSpacing.paginate(v.body(1), section) {
			for _, e := range g.entries {
				e.answerPage = v.nextPage()
			}
			v.add("Answers: "+name, func(p *press) { printAnswers(p, g) })
		}
	}
}

func (v *volume) addLongSeeds(entries []*entry) {
	if len(entries) == 0 {
		return
	}
	v.list(0, longSeedsName, "")
	body := v.body(1)
	for lines := range slices.Chunk(longSeedLines(entries, body.width), int(body.height/longSeedLeading)) {
		v.add(longSeedsName, func(p *press) { printLongSeeds(p, lines) })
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

func guideTo(section []*entry) draw.Guide { return draw.GuideTo(section[0].Puzzle.Type) }

func gradeName(d puzzle.Difficulty) string {
	if !slices.Contains(puzzle.Difficulties(), d) {
		return "Ungraded"
	}
	return strings.ToUpper(d.String()[:1]) + d.String()[1:]
}

func numberRange(entries []*entry) string {
	first, last := entries[0].number, entries[len(entries)-1].number
	if first == last {
		return fmt.Sprintf("puzzle %d", first)
	}
	return fmt.Sprintf("puzzles %d–%d", first, last)
}
