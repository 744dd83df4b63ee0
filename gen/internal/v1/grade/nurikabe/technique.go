package nurikabe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// sentence is a template. A step is about one cell, its subject: {at} names it
// and {island} the clue in it. {cells} are the cells that the step is for,
// {are} says what they turn out to be, and {other} is the opposite shade.
type sentence string

// argument is a technique with the words for one way of using it.
type argument struct {
	grade.Technique
	why sentence
}

func easy(name string, why sentence) *argument {
	return &argument{grade.Technique{Name: name, Tier: puzzle.Easy}, why}
}

func medium(name string, why sentence) *argument {
	return &argument{grade.Technique{Name: name, Tier: puzzle.Medium}, why}
}

func hard(why sentence) *argument { return &argument{grade.Assumption, why} }

var (
	finishedIsland = easy("finished island", "{island} has all its cells, so {cells} {are}.")
	betweenIslands = easy("between islands", "{cells} would join {island} to another island, so it {are}.")
	islandExit     = easy("island exit", "{island} needs more cells and has one way out, so {cells} {are}.")
	strayExit      = easy("island exit", "the land at {at} needs a clue and has one way out, so {cells} {are}.")
	wallExit       = easy("wall exit", "the wall at {at} must join the rest and has one way out, so {cells} {are}.")
	noPool         = easy("no pool", "the 2x2 block from {at} already has three wall cells, so {cells} {are}.")
	outOfReach     = easy("out of reach", "no island can reach {cells}, which {are}.")
	exactRoom      = easy("exact room", "{island} has only just enough room, so {cells} {are}.")

	commonCells      = medium("common cells", "every way to finish {island} covers {cells}, which {are}.")
	commonWall       = medium("common wall", "every way to finish {island} leaves wall at {cells}.")
	noPlacement      = medium("no placement", "no way to finish {island} covers {cells}.")
	guardedCells     = medium("guarded cells", "every way to finish {island} covers or borders {cells}, which no other island can then have.")
	islandBottleneck = medium("island bottleneck", "{island} can get to the cells that it needs only through {cells}, which {are}.")
	wallBottleneck   = medium("wall bottleneck", "land at {at} would cut the wall in two, so it {are}.")

	survivingCells = hard("every way still left to finish {island} covers {cells}, which {are}.")
	survivingWall  = hard("every way still left to finish {island} leaves wall at {cells}.")

	search = &argument{grade.Search, "no technique applies, but a search shows that {cells} {are}."}
)

// The ways in which a board breaks the rules.
const (
	pooled    sentence = "the 2x2 block from {at} would be all wall"
	severed   sentence = "the wall at {at} would be cut off"
	stranded  sentence = "no clue could reach the land at {at}"
	cramped   sentence = "{island} would run out of room"
	overgrown sentence = "{island} would have too many cells"
	joined    sentence = "{island} would join another island"
)

// fault is a broken rule and its subject. The zero value is no fault.
type fault struct {
	what sentence
	cell int
}

func (s *Solver) broken() bool { return s.fault.cell != 0 }

func (s *Solver) fail(what sentence, cell int) {
	if !s.broken() {
		s.fault = fault{what, cell}
	}
}

// conclude takes one step, which gives open cells a shade.
func (s *Solver) conclude(a *argument, subject int, shade Shade, cells ...int) {
	if len(cells) == 0 || s.stepsLeft == 0 || s.broken() {
		return
	}
	s.stepsLeft--
	s.record(a, subject, shade, cells)
	for _, cell := range cells {
		s.decide(cell, shade)
	}
}

// record logs a step, or a premise if the cells stay open.
func (s *Solver) record(a *argument, subject int, shade Shade, cells []int) {
	if s.log == nil || len(cells) == 0 {
		return
	}
	s.log.Use(a.Technique)
	if !s.log.Explaining {
		return
	}
	sorted := slices.Clone(cells)
	slices.Sort(sorted)
	why := s.fill(a.why, subject, shade, sorted)
	if !strings.HasPrefix(string(a.why), "{cells}") { // a cell's name keeps its case
		why = strings.ToUpper(why[:1]) + why[1:]
	}
	if shade == Open {
		sorted = nil
	}
	s.log.Explain(a.Technique, why, s.marks(shade, sorted...)...)
}

func (s *Solver) marks(shade Shade, cells ...int) []grade.Mark {
	var marks []grade.Mark
	for _, cell := range cells {
		marks = append(marks, grade.Mark{Cell: s.Index(s.Place(cell)), Value: shade.value()})
	}
	return marks
}

func (s *Solver) fill(text sentence, subject int, shade Shade, cells []int) string {
	clue, verb := "?", "is "
	if s.Clues[subject] != puzzle.Wild {
		clue = strconv.Itoa(int(s.Clues[subject]))
	}
	if len(cells) > 1 {
		verb = "are "
	}
	at := s.Place(subject).String()
	return strings.NewReplacer(
		"{at}", at, "{island}", "the "+clue+" at "+at, "{cells}", s.list(cells), "{are}", verb+shade.word(),
		"{other}", shade.Opposite().word(),
	).Replace(string(text))
}

// consequences says how the cells decided after an assumption led to the present fault.
func (s *Solver) consequences(chain []int) sentence {
	var forced []string
	for _, shade := range [...]Shade{Land, Wall} {
		cells := slices.DeleteFunc(slices.Clone(chain), func(cell int) bool { return s.Shades[cell] != shade })
		if len(cells) > 0 {
			forced = append(forced, shade.word()+" at "+s.list(cells))
		}
	}
	outcome := s.fill(s.fault.what, s.fault.cell, Open, nil)
	if len(forced) == 0 {
		return sentence(outcome)
	}
	return sentence("that would force " + strings.Join(forced, ", and ") + ", and then " + outcome)
}

// list names the first few cells.
func (s *Solver) list(cells []int) string {
	const shown = 8
	var names []string
	for _, cell := range cells[:min(len(cells), shown)] {
		names = append(names, s.Place(cell).String())
	}
	if len(cells) > shown {
		names = append(names, fmt.Sprintf("%d more", len(cells)-shown))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

func (s Shade) word() string {
	if s == Wall {
		return "wall"
	}
	return "land"
}
