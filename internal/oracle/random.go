package oracle

import (
	"math/rand/v2"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// tooMany is a count of solutions that would make a test of them all slow.
const tooMany = 100

// Random returns seeded boards with clues strewn at random: of up to 16 cells and
// of every outline, or else small squares where the type needs them. Most such
// boards have no solution, so it draws again to get boards with none, one and several in turn.
func Random(t puzzle.Type, count int) []puzzle.Puzzle {
	rng := rand.New(rand.NewPCG(1, 2))
	boards := make([]puzzle.Puzzle, count)
	for i := range boards {
		size := randomSize(rng, t)
		for try, best := 0, -1; best < 0 || try < 15 && best != i%3; try++ {
			p := strew(rng, t, size)
			found := len(solutions(p, tooMany))
			if found == tooMany {
				continue
			}
			found = min(found, 2)
			if found > best || found == i%3 {
				boards[i], best = p, found
			}
		}
	}
	return boards
}

// areas has the least and most cells for the types that 6 to 16 do not suit.
var areas = map[puzzle.Type][2]int{
	puzzle.Fillomino: {6, 10},  // larger boards with few clues have many thousands of solutions
	puzzle.Galaxies:  {15, 16}, // smaller boards hardly ever have two solutions
	puzzle.LITS:      {10, 16}, // smaller boards hardly ever have two rooms
}

// squareSides lists the sides for the types that need a square, the likelier more than once.
var squareSides = map[puzzle.Type][]int{
	puzzle.Sudoku:     {4, 4, 4, 6},
	puzzle.StarBattle: {1, 4, 4, 5, 5, 5, 6, 6, 9}, // 9 has two stars
}

func randomSize(rng *rand.Rand, t puzzle.Type) puzzle.Size {
	if sides := squareSides[t]; sides != nil {
		side := sides[rng.IntN(len(sides))]
		return puzzle.Size{Width: side, Height: side}
	}
	least, most := 6, 16
	if bounds, listed := areas[t]; listed {
		least, most = bounds[0], bounds[1]
	}
	if rng.IntN(6) == 0 {
		least = 1
	}
	for {
		size := puzzle.Size{Width: 1 + rng.IntN(5), Height: 1 + rng.IntN(5)}
		if size.Area() >= least && size.Area() <= most {
			return size
		}
	}
}

func strew(rng *rand.Rand, t puzzle.Type, size puzzle.Size) puzzle.Puzzle {
	p, _ := puzzle.New(t, size)
	switch kind := t.ClueKind(); {
	case kind == puzzle.DotClues && rng.IntN(8) > 0:
		dotRectangles(rng, p)
	case kind == puzzle.LabelClues:
		for cell := range p.Clues {
			if rng.IntN(12) > 0 {
				p.Clues[cell] = RandomClue(rng, kind)
			}
		}
	case kind == puzzle.DigitClues:
		strewDigits(rng, p)
	case kind == puzzle.CircleClues:
		circleDeadEnds(rng, p)
	case t.AnswerKind() == puzzle.StarAnswer:
		growRoomsRoundStars(rng, p)
	case kind == puzzle.RoomClues:
		strewBorders(rng, p, 1+rng.IntN(1+2*size.Area()/(3*shadedInRoom[t])), 0)
		for rng.IntN(12) > 0 && len(solutions(p, 2)) > 1 {
			a, b := randomEdge(rng, size)
			p.SetBorder(a, b, true)
		}
	case kind == puzzle.RoomCountClues:
		strewBorders(rng, p, 1+rng.IntN(1+size.Area()/2), rng.IntN(3))
		for _, room := range p.Rooms() {
			if rng.IntN(2) == 0 {
				p.Clues[room[0]] = RandomClue(rng, kind)
			}
		}
	default:
		for range 1 + rng.IntN(1+size.Area()/3) {
			clue := RandomClue(rng, kind)
			p.Clues[rng.IntN(len(p.Clues))] = clue
		}
	}
	return p
}

var (
	upTo4 = []puzzle.Clue{puzzle.Zero, 1, 1, 2, 2, 2, 3, 3, 4}

	// smallClues lists what suits a small board, the likelier more than once.
	smallClues = map[puzzle.ClueKind][]puzzle.Clue{
		puzzle.SizeClues:  {1, 2, 3, 4, 5, 6},
		puzzle.ShapeClues: {puzzle.Tall, puzzle.Wide, puzzle.Square},
		puzzle.DotClues:   {puzzle.Dot, puzzle.BlackDot},
		puzzle.CircleArrowClues: {
			2, 3, 3, 4, 4, 5, 6, 7, puzzle.Circle, puzzle.Circle, puzzle.ArrowUp, puzzle.ArrowDown, puzzle.ArrowLeft, puzzle.ArrowRight,
		},
		puzzle.SideCountClues:  upTo4,
		puzzle.BlackCellClues:  append([]puzzle.Clue{puzzle.Wild, puzzle.Zero, 1}, upTo4...),
		puzzle.LabelClues:      {puzzle.Zero, 1, 2, 3, 4},
		puzzle.RoomCountClues:  {puzzle.Zero, 1, 1, 2, 2, 3},
		puzzle.DigitClues:      {1, 2, 3, 4},
		puzzle.SightClues:      {puzzle.Zero, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7},
		puzzle.CircleClues:     {puzzle.Zero, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, puzzle.Circle},
		puzzle.PearlClues:      {puzzle.WhitePearl, puzzle.WhitePearl, puzzle.BlackPearl},
		puzzle.ArrowCountClues: append(arrowsWith(puzzle.Zero, puzzle.Zero, 1, 1, 2, puzzle.Wild), puzzle.EmptyBlock, puzzle.EmptyBlock, 1),
		puzzle.RunClues: {
			puzzle.Zero, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8,
			puzzle.RunsClue(1, 1), puzzle.RunsClue(2, 1), puzzle.RunsClue(1, 3), puzzle.RunsClue(2, 2), puzzle.RunsClue(5, 1),
			puzzle.RunsClue(puzzle.Wild, 2), puzzle.RunsClue(puzzle.Wild, puzzle.Wild),
			puzzle.RunsClue(1, 1, 1), puzzle.RunsClue(1, puzzle.Wild, 2), puzzle.RunsClue(1, 1, 1, 1),
		},
	}
)

func arrowsWith(counts ...puzzle.Clue) (clues []puzzle.Clue) {
	for _, arrow := range []puzzle.Clue{puzzle.ArrowUp, puzzle.ArrowDown, puzzle.ArrowLeft, puzzle.ArrowRight} {
		for _, count := range counts {
			clues = append(clues, puzzle.ArrowCountClue(arrow, count))
		}
	}
	return clues
}

// RandomClue returns a small clue of any kind but [puzzle.RoomClues], now and then a "?" if the kind has one.
func RandomClue(rng *rand.Rand, kind puzzle.ClueKind) puzzle.Clue {
	clue := smallClues[kind][rng.IntN(len(smallClues[kind]))]
	if kind.Text(puzzle.Wild) != "" && rng.IntN(10) == 0 {
		return puzzle.Wild
	}
	return clue
}

// strewBorders grows up to so many rooms, and adds stray borders, which may end inside one.
func strewBorders(rng *rand.Rand, p puzzle.Puzzle, rooms, strays int) {
	labels := make([]int, p.Area())
	for room := range rooms {
		labels[rng.IntN(len(labels))] = room + 1
	}
	spreadLabels(rng, p.Size, labels)
	p.SetRooms(labels)
	for range min(strays, p.Area()-1) {
		a, b := randomEdge(rng, p.Size)
		p.SetBorder(a, b, true)
	}
}

// spreadLabels grows the labels at random over the cells that have 0.
func spreadLabels(rng *rand.Rand, size puzzle.Size, labels []int) {
	for slices.Contains(labels, 0) {
		if a, b := randomEdge(rng, size); labels[a] == 0 {
			labels[a] = labels[b]
		}
	}
}

func randomEdge(rng *rand.Rand, size puzzle.Size) (cell, neighbour int) {
	cell = rng.IntN(size.Area())
	neighbours := slices.Collect(size.Neighbours(cell))
	return cell, neighbours[rng.IntN(len(neighbours))]
}
