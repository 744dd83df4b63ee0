package heyawake

import (
	"math"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// A shading that is planted first is seldom the only one. So the rooms are laid
// as a setter would: one after another, each with the shape and number that
// best keep the solver going. The solution is whatever the solver ends with.

// free is the label of a cell that is in no room yet.
const free = 0

const (
	longestSide = 6
	// shapesTried is how many shapes compete for each place. More gives fewer setbacks, and slower rooms.
	shapesTried = 6
	// reach is how far from the free cells a new room can still settle an open one.
	reach = 2
	// A setback takes up the rooms round a place that cannot be solved. After
	// setbacksPerCell of them for each cell, a new layout is quicker.
	setbacksPerCell = 2
	// widenPercent is the chance that a setback clears one cell further, and then the same for each
	// further cell. Wider setbacks lose more rooms, and come back to the same place less often.
	widenPercent = 25
	// From largeArea cells on, a medium puzzle has to be laid for its steps.
	largeArea = 200
)

// The parts of a room's merit, by which the rooms that could be laid at a place are compared.
// The first three groups favour the looks of published puzzles, and the next two progress in solving.
const (
	// areaMerit is for each of its cells up to fullArea, and clueCost for having a number.
	areaMerit, fullArea, clueCost = 3, 9, 5
	// stripCost is for being one cell wide, and singleCost for being one cell.
	stripCost, singleCost = 10, 50
	// zeroCost is for each cell by which a room with a 0 is larger than largestZero.
	zeroCost, largestZero = 10, 6
	// Each cell near it counts by whether the solver has shaded it, unshaded it or left it open.
	shadedMerit, unshadedCost, openCost = 16, 7, 8
	// If medium steps are sought, mediumStepMerit is for leading to one, and easyNumberCost for a number that does not.
	mediumStepMerit, easyNumberCost = 150, 35
	// The most that chance adds. On up to smallArea cells it adds more, or the best few layouts would recur.
	largeChance, smallChance, smallArea = 10, 62, 170
	// The cells that count as near a room start rowsAbove and colsLeft of its first.
	rowsAbove, colsLeft = 3, 4
)

// shapeWeights says how often each shape is tried, by its shorter and its longer side.
var shapeWeights = [longestSide + 1][longestSide + 1]int{
	1: {1: 1, 2: 5, 3: 10, 4: 8, 5: 5, 6: 2},
	2: {2: 80, 3: 100, 4: 40, 5: 15, 6: 6},
	3: {3: 60, 4: 25, 5: 8},
	4: {4: 12},
}

type room struct {
	technique.Box
	clue puzzle.Clue
	// before is the position without it and the rooms after it.
	before logic.Checkpoint
}

type layout struct {
	*construct.Draft
	rooms  []room
	labels []int
	// tookMediumStep is set if the latest room or number led to a medium step.
	tookMediumStep bool
	// Scratch.
	kept    []room
	shapes  []technique.Box
	weights []int
}

// layOut fills the board with rooms that leave the solver nothing open.
func (l *layout) layOut() bool {
	l.rooms, l.labels = l.rooms[:0], logic.Filled(l.labels, l.Grid.Cells, free)
	if l.Solver.Load(l.Puzzle) != nil || !l.propagate() {
		return false
	}
	for setbacks := 0; ; {
		fault := l.leftBehind()
		if fault == logic.Outside {
			fault = logic.Cell(slices.Index(l.labels, free))
			if fault < 0 {
				return true
			}
			if l.layBest(fault) {
				continue
			}
		}
		setbacks++
		if setbacks > setbacksPerCell*l.Area() || !l.Spend(setbacks%2) {
			return false
		}
		l.clearAround(fault)
	}
}

// propagate reports whether the solver sees nothing wrong, and notes whether that took a medium step.
func (l *layout) propagate() bool {
	l.tookMediumStep = false
	if !l.Solver.Exhaust(puzzle.Easy) {
		return false
	}
	easy := l.Solver.Epoch()
	ok := l.Solver.Exhaust(min(l.Ceiling, puzzle.Medium))
	l.tookMediumStep = l.Solver.Epoch() != easy
	return ok
}

// leftBehind returns an open cell that is too far from any free one for a new room to settle, if any.
func (l *layout) leftBehind() logic.Cell {
cells:
	for cell, label := range l.labels {
		if label == free || !l.Solver.Open(logic.Cell(cell)) {
			continue
		}
		for near := range l.Grid.Square(logic.Cell(cell), reach) {
			if l.labels[near] == free {
				continue cells
			}
		}
		return logic.Cell(cell)
	}
	return logic.Outside
}

// draw labels a room's cells, and redraws the borders round them.
func (l *layout) draw(box technique.Box, label int) {
	for cell := range box.Cells(l.Width) {
		l.labels[cell] = label
	}
	box.Top, box.Left = max(box.Top-1, 0), max(box.Left-1, 0)
	for cell := range box.Cells(l.Width) {
		l.DrawBorders(l.labels, cell)
	}
}

func (l *layout) firstCell(box technique.Box) int { return int(box.Top)*l.Width + int(box.Left) }

// push lays a room, and reports whether the solver sees nothing wrong with it.
func (l *layout) push(box technique.Box, clue puzzle.Clue) bool {
	first := l.firstCell(box)
	l.rooms = append(l.rooms, room{box, clue, l.Solver.Checkpoint()})
	l.draw(box, first+1)
	l.Solver.Reveal(first)
	l.Puzzle.Clues[first] = clue
	if clue != puzzle.Blank {
		l.Solver.Reveal(first)
	}
	return l.propagate()
}

// keep takes up all but the first rooms.
func (l *layout) keep(count int) {
	if count == len(l.rooms) {
		return
	}
	l.Solver.Restore(l.rooms[count].before)
	for _, r := range l.rooms[count:] {
		l.Puzzle.Clues[l.firstCell(r.Box)] = puzzle.Blank
		l.draw(r.Box, free)
	}
	l.rooms = l.rooms[:count]
}

// clearAround takes up the rooms near a cell, and lays the later ones again.
func (l *layout) clearAround(cell logic.Cell) {
	at, radius := l.Grid.At[cell], 1
	for l.Rand.Percent(widenPercent) {
		radius++
	}
	near := func(r room) bool {
		return max(int(r.Top)-at.Row, at.Row-int(r.Bottom), 0)+max(int(r.Left)-at.Col, at.Col-int(r.Right), 0) <= radius
	}
	if first := slices.IndexFunc(l.rooms, near); first >= 0 {
		l.kept = slices.DeleteFunc(append(l.kept[:0], l.rooms[first:]...), near)
		l.keep(first)
		for _, r := range l.kept {
			l.push(r.Box, r.clue) // fewer rooms cannot break a rule
		}
	}
}

// weight is how often a shape is tried, or 0 if no room may have it.
func (l *layout) weight(s puzzle.Size) int {
	if long := max(s.Width, s.Height); long <= longestSide && s.Area() <= l.LargestRegion() {
		return shapeWeights[min(s.Width, s.Height)][long]
	}
	return 0
}

// listShapes finds the rooms that could start at the first free cell.
func (l *layout) listShapes(first logic.Cell) {
	l.shapes, l.weights = l.shapes[:0], l.weights[:0]
	at := l.Grid.At[first]
	for height, widest := 1, min(longestSide, l.Width-at.Col); height <= min(longestSide, l.Height-at.Row); height++ {
		if taken := slices.IndexFunc(l.labels[int(first)+(height-1)*l.Width:][:widest], func(label int) bool { return label != free }); taken >= 0 {
			widest = taken
		}
		for width := 1; width <= widest; width++ {
			if weight := l.weight(puzzle.Size{Width: width, Height: height}); weight > 0 {
				last := puzzle.Cell{Row: at.Row + height - 1, Col: at.Col + width - 1}
				l.shapes, l.weights = append(l.shapes, technique.BoxAt(at).Hull(technique.BoxAt(last))), append(l.weights, weight)
			}
		}
	}
}

// layBest tries a few shapes from the first free cell, with each number and with none, and lays the best.
func (l *layout) layBest(first logic.Cell) bool {
	l.listShapes(first)
	best, most, s := room{}, math.MinInt, l.Solver
	rate := func(r room) {
		if merit := l.merit(r) + l.Rand.IntN(l.chance()); merit > most {
			best, most = r, merit
		}
	}
	tries := shapesTried
	if l.seeksMediumSteps() {
		tries *= 2
	}
	for tried := 0; tried < len(l.shapes) && (tried < tries || most == math.MinInt); tried++ {
		i := l.Rand.Weighted(l.weights)
		box, least, open := l.shapes[i], 0, 0
		l.weights[i] = 0
		if l.push(box, puzzle.Blank) {
			rate(room{Box: box})
			for cell := range box.Cells(l.Width) {
				if s.Open(cell) {
					open++
				} else {
					least += s.Value(cell)
				}
			}
		}
		for number := least; open > 0 && number <= least+open/2+1; number++ {
			before := s.Checkpoint()
			l.Puzzle.Clues[first] = puzzle.NumberClue(number)
			s.Reveal(int(first))
			if l.propagate() {
				rate(room{Box: box, clue: l.Puzzle.Clues[first]})
			}
			s.Restore(before)
		}
		l.keep(len(l.rooms) - 1)
	}
	return most > math.MinInt && l.push(best.Box, best.clue)
}

// seeksMediumSteps reports whether the draft needs more medium steps than come by chance.
func (l *layout) seeksMediumSteps() bool {
	return l.Difficulty == puzzle.Medium && l.Area() >= largeArea
}

func (l *layout) chance() int {
	if l.Area() <= smallArea {
		return smallChance
	}
	return largeChance
}

// merit rates the position round a room that has just been laid.
func (l *layout) merit(r room) int {
	area := r.Size().Area()
	merit := areaMerit * min(area, fullArea)
	if r.clue != puzzle.Blank {
		merit -= clueCost
	}
	if r.clue == puzzle.Zero {
		// A 0 nearly always fits, so chance would favour it.
		merit -= l.chance()/3 + zeroCost*max(area-largestZero, 0)
	}
	if r.Top == r.Bottom || r.Left == r.Right {
		merit -= stripCost
	}
	if area == 1 {
		merit -= singleCost
	}
	if l.tookMediumStep && l.seeksMediumSteps() {
		merit += mediumStepMerit
	} else if l.seeksMediumSteps() && r.clue != puzzle.Blank {
		merit -= easyNumberCost
	}
	// The window is the same for all rooms from one cell.
	top, left := int(r.Top), int(r.Left)
	for row := max(top-rowsAbove, 0); row < min(top+longestSide, l.Height); row++ {
		for col := max(left-colsLeft, 0); col < min(left+longestSide+1, l.Width); col++ {
			switch cell := logic.Cell(row*l.Width + col); {
			case l.Solver.Is(cell, shaded):
				merit += shadedMerit
			case !l.Solver.Open(cell):
				merit -= unshadedCost
			case l.labels[cell] != free:
				merit -= openCost
			}
		}
	}
	return merit
}
