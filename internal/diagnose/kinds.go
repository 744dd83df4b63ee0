package diagnose

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// clueKind is how the clues of one kind are taken away and put in.
type clueKind struct {
	// droppable clues are dropped by making them the clue dropped, which loses no solution.
	// That is a blank, unless the place of a clue is itself a rule.
	droppable bool
	dropped   puzzle.Clue
	// choices lists the clues worth trying at a site, the likeliest first. It is nil if none can be added.
	choices func(site) []puzzle.Clue
}

// site is a position at which a clue might be added.
type site struct {
	puzzle.Puzzle
	position int
	// groupSizes has, for each cell, the size of its group of equal values in one solution.
	groupSizes []int
}

var clueKinds = map[puzzle.ClueKind]clueKind{
	puzzle.SizeClues:        {true, puzzle.Wild, sizes},
	puzzle.ShapeClues:       {true, puzzle.Wild, always(puzzle.Tall, puzzle.Wide, puzzle.Square)},
	puzzle.DotClues:         {choices: always(puzzle.Dot)}, // a dot has nothing but its place
	puzzle.CircleArrowClues: {true, puzzle.Blank, circlesAndArrows},
	puzzle.SideCountClues:   {true, puzzle.Blank, always(numbers(0, 4)...)},
	puzzle.BlackCellClues:   {true, puzzle.Wild, always(append(numbers(0, 4), puzzle.Wild)...)},
	puzzle.LabelClues:       {true, puzzle.Blank, labelsInLine},
	puzzle.RoomCountClues:   {true, puzzle.Blank, roomCounts},
	puzzle.RoomClues:        {}, // moving a border would make another puzzle
	puzzle.RunClues:         {true, puzzle.Blank, runs},
	puzzle.DigitClues:       {true, puzzle.Blank, func(s site) []puzzle.Clue { return numbers(1, s.Width) }},
	puzzle.SightClues:       {true, puzzle.Blank, func(s site) []puzzle.Clue { return numbers(2, s.Width+s.Height-1) }},
	puzzle.CircleClues:      {true, puzzle.Circle, func(s site) []puzzle.Clue { return append(numbers(2, max(s.Width, s.Height)), puzzle.Circle) }},
	puzzle.PearlClues:       {true, puzzle.Blank, always(puzzle.WhitePearl, puzzle.BlackPearl)},
	puzzle.ArrowCountClues:  {true, puzzle.Wild, arrowCounts},
}

func kindOf(p puzzle.Puzzle) clueKind {
	kind := clueKinds[p.Type.ClueKind()]
	if p.Type.AnswerKind() == puzzle.NumberAnswer {
		kind.dropped = puzzle.Blank // such a clue is only a part of the answer
	}
	return kind
}

// droppableCells lists the cells whose clue says more than a dropped one.
func (k clueKind) droppableCells(p puzzle.Puzzle) (cells []int) {
	for cell, clue := range p.Clues {
		// An arrow says nothing without its count. Any other clue comes back as it is.
		if _, said := clue.ArrowCount(); said != puzzle.Blank && said != k.dropped && said != puzzle.EmptyBlock {
			cells = append(cells, cell)
		}
	}
	return cells
}

// without returns a copy of a puzzle with the clues of some cells dropped.
func (k clueKind) without(p puzzle.Puzzle, cells ...int) puzzle.Puzzle {
	p = edited(p)
	for _, cell := range cells {
		p.Clues[cell] = k.dropped
	}
	return p
}

// additions lists the edits at a site that keep what is there: a clue in a blank, or a number or shape for a clue without one.
func (k clueKind) additions(s site) (edits []Edit) {
	present := s.Clues[s.position]
	if present != puzzle.Blank && present != k.dropped && present != puzzle.Wild {
		return nil
	}
	for _, clue := range k.choices(s) {
		if clue != present {
			edits = append(edits, Edit{s.position, clue})
		}
	}
	return edits
}

func always(clues ...puzzle.Clue) func(site) []puzzle.Clue {
	return func(site) []puzzle.Clue { return clues }
}

func numbers(least, most int) (clues []puzzle.Clue) {
	for number := least; number <= most; number++ {
		clues = append(clues, puzzle.NumberClue(number))
	}
	return clues
}

// largestNewRegion bounds the sizes that are tried for a region that no known solution has.
const largestNewRegion = 6

func sizes(s site) []puzzle.Clue {
	clues := numbers(1, largestNewRegion)
	if size := s.groupSizes[s.position]; size > largestNewRegion && size <= int(puzzle.MaxNumber) {
		clues = append(clues, puzzle.NumberClue(size))
	}
	return clues
}

var arrows = []puzzle.Clue{puzzle.ArrowUp, puzzle.ArrowDown, puzzle.ArrowLeft, puzzle.ArrowRight}

func circlesAndArrows(s site) []puzzle.Clue {
	return append([]puzzle.Clue{puzzle.Circle, puzzle.NumberClue(s.groupSizes[s.position])}, arrows...)
}

// labelsInLine lists the numbers in the site's row and column, since another would say nothing.
func labelsInLine(s site) (clues []puzzle.Clue) {
	at := s.Cell(s.position)
	for cell, clue := range s.Clues {
		_, isNumber := clue.Number()
		if other := s.Cell(cell); isNumber && (other.Row == at.Row || other.Col == at.Col) && !slices.Contains(clues, clue) {
			clues = append(clues, clue)
		}
	}
	return clues
}

// roomCounts has choices only for the first cell of a room, where its number stands.
func roomCounts(s site) []puzzle.Clue {
	for _, room := range s.Rooms() {
		if room[0] == s.position {
			return numbers(0, min(len(room), int(puzzle.MaxNumber)))
		}
	}
	return nil
}

// everyRing has a clue for each way that runs fit round a cell.
var everyRing = append(numbers(0, 8),
	puzzle.RunsClue(1, 1), puzzle.RunsClue(1, 2), puzzle.RunsClue(1, 3), puzzle.RunsClue(1, 4), puzzle.RunsClue(1, 5),
	puzzle.RunsClue(2, 2), puzzle.RunsClue(2, 3), puzzle.RunsClue(2, 4), puzzle.RunsClue(3, 3),
	puzzle.RunsClue(1, 1, 1), puzzle.RunsClue(1, 1, 2), puzzle.RunsClue(1, 1, 3), puzzle.RunsClue(1, 2, 2), puzzle.RunsClue(1, 1, 1, 1),
)

// runs leaves a "?" alone, as that already says that there is at most one run.
func runs(s site) []puzzle.Clue {
	if s.Clues[s.position] != puzzle.Blank {
		return nil
	}
	return everyRing
}

// arrowCounts goes up to every other cell of the way to the rim. An arrow that points straight off the board says nothing.
func arrowCounts(s site) (clues []puzzle.Clue) {
	at := s.Cell(s.position)
	for i, distance := range []int{at.Row, s.Height - 1 - at.Row, at.Col, s.Width - 1 - at.Col} {
		for count := 0; distance > 0 && count <= (distance+1)/2; count++ {
			clues = append(clues, puzzle.ArrowCountClue(arrows[i], puzzle.NumberClue(count)))
		}
	}
	return clues
}

// groupSizes gives each cell the size of its connected group of equal values.
func groupSizes(size puzzle.Size, s puzzle.Solution) []int {
	sizes := make([]int, len(s))
	for _, group := range s.Groups(size) {
		for _, cell := range group {
			sizes[cell] = len(group)
		}
	}
	return sizes
}
