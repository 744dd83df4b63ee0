package descriptor

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Site is a position at which a clue might be added.
type Site struct {
	puzzle.Puzzle
	Position int
	// GroupSizes has, for each cell, the size of its group of equal values in one solution.
	GroupSizes []int
}

func always(clues ...puzzle.Clue) func(Site) []puzzle.Clue {
	return func(Site) []puzzle.Clue { return clues }
}

func numbers(least, most int) (clues []puzzle.Clue) {
	for number := least; number <= most; number++ {
		clues = append(clues, puzzle.NumberClue(number))
	}
	return clues
}

// largestNewRegion bounds the sizes that are tried for a region that no known solution has.
const largestNewRegion = 6

func sizes(s Site) []puzzle.Clue {
	clues := numbers(1, largestNewRegion)
	if size := s.GroupSizes[s.Position]; size > largestNewRegion && size <= int(puzzle.MaxNumber) {
		clues = append(clues, puzzle.NumberClue(size))
	}
	return clues
}

var arrows = []puzzle.Clue{puzzle.ArrowUp, puzzle.ArrowDown, puzzle.ArrowLeft, puzzle.ArrowRight}

func circlesAndArrows(s Site) []puzzle.Clue {
	return append([]puzzle.Clue{puzzle.Circle, puzzle.NumberClue(s.GroupSizes[s.Position])}, arrows...)
}

// labelsInLine lists the numbers in the site's row and column, since another would say nothing.
func labelsInLine(s Site) (clues []puzzle.Clue) {
	at := s.Cell(s.Position)
	for cell, clue := range s.Clues {
		_, isNumber := clue.Number()
		if other := s.Cell(cell); isNumber && (other.Row == at.Row || other.Col == at.Col) && !slices.Contains(clues, clue) {
			clues = append(clues, clue)
		}
	}
	return clues
}

// roomCounts has choices only for the first cell of a room, where its number stands.
func roomCounts(s Site) []puzzle.Clue {
	for _, room := range s.Rooms() {
		if room[0] == s.Position {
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
func runs(s Site) []puzzle.Clue {
	if s.Clues[s.Position] != puzzle.Blank {
		return nil
	}
	return everyRing
}

// arrowCounts goes up to every other cell of the way to the rim. An arrow that points straight off the board says nothing.
func arrowCounts(s Site) (clues []puzzle.Clue) {
	at := s.Cell(s.Position)
	for i, distance := range []int{at.Row, s.Height - 1 - at.Row, at.Col, s.Width - 1 - at.Col} {
		for count := 0; distance > 0 && count <= (distance+1)/2; count++ {
			clues = append(clues, puzzle.ArrowCountClue(arrows[i], puzzle.NumberClue(count)))
		}
	}
	return clues
}

func digits(s Site) []puzzle.Clue { return numbers(1, s.Width) }

func cellsInSight(s Site) []puzzle.Clue { return numbers(2, s.Width+s.Height-1) }

func circlesWithLengths(s Site) []puzzle.Clue {
	return append(numbers(2, max(s.Width, s.Height)), puzzle.Circle)
}
