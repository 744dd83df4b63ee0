package draw

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Step is what one step of a solve path finds: the values of some cells, and other marks and notes.
type Step struct {
	Cells []puzzle.Cell
	Marks []Mark
	Notes []Note
}

// Stage is what one step adds to a solver's board.
type Stage struct {
	// Found is what the step itself concludes.
	Found []Mark
	// Implied follows at sight, as a border does once the cells on both its sides are known.
	Implied []Mark
	Notes   []Note
}

// Stages puts the steps of a solve path as a solver would write them down. No
// stage gives away a later one, and none repeats a mark. It refuses a step that
// leaves the board or contradicts the solution.
func Stages(p puzzle.Puzzle, solution puzzle.Solution, steps []Step) ([]Stage, error) {
	b, err := newBoard(p, solution)
	if err != nil {
		return nil, err
	}
	s := newStager(b)
	stages := make([]Stage, len(steps))
	for i, step := range steps {
		if err := s.check(step); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
		stages[i] = s.stage(step)
	}
	return stages, nil
}

// stager follows a solve path.
type stager struct {
	board
	// right has the right mark for each place where a solver can write.
	right   map[Place]Mark
	written map[Place]bool
	// regions has the cells and the clues of each region, if the answer is made of regions.
	regions map[int]*region
}

type region struct {
	cells []int
	// clues are positions of the lattice.
	clues []int
}

func newStager(b board) *stager {
	s := &stager{board: b, right: map[Place]Mark{}, written: map[Place]bool{}, regions: map[int]*region{}}
	for _, mark := range b.solved() {
		s.right[mark.Place] = mark
	}
	if !b.Type.Labelled() || b.answer == nil {
		return s
	}
	for cell, label := range b.answer {
		if s.regions[label] == nil {
			s.regions[label] = &region{}
		}
		s.regions[label].cells = append(s.regions[label].cells, cell)
	}
	for position, clue := range b.Clues {
		if clue != puzzle.Blank {
			r := s.regions[b.answer[b.Touched(position)[0]]]
			r.clues = append(r.clues, position)
		}
	}
	return s
}

func (s *stager) check(step Step) error {
	for _, cell := range step.Cells {
		if !s.Contains(cell) || s.answer == nil {
			return fmt.Errorf("%v is not in the solution", cell)
		}
	}
	for _, mark := range step.Marks {
		right, writable := s.right[mark.Place]
		if writable && mark.Value != right.Value {
			return fmt.Errorf("a mark at %v contradicts the solution", mark.cell())
		}
	}
	for _, note := range step.Notes {
		if !s.Contains(note.Cell) || note.Kind == RuledOut && s.value(s.Index(note.Cell)) == note.Value {
			return fmt.Errorf("a note at %v contradicts the solution", note.Cell)
		}
	}
	return nil
}

func (s *stager) stage(step Step) (stage Stage) {
	for _, cell := range step.Cells {
		stage.Found = s.write(stage.Found, s.placesOfValue(cell)...)
	}
	for _, mark := range step.Marks {
		stage.Found = s.write(stage.Found, mark.Place)
	}
	if s.style.path {
		stage.Found = slices.DeleteFunc(stage.Found, s.cluttersPath)
	}
	for _, note := range step.Notes {
		if s.open(s.Index(note.Cell)) {
			stage.Notes = append(stage.Notes, note)
		}
		// A region that is ruled out is known by its colour, which its clue must then have.
		if r := s.regions[note.Value]; note.Kind == RuledOut && r != nil && len(r.clues) == 1 {
			for _, cell := range s.Touched(r.clues[0]) {
				stage.Implied = s.write(stage.Implied, PlaceOf(s.Cell(cell)))
			}
		}
	}
	if s.style.lines == (pen{}) {
		return stage
	}
	for _, cell := range step.Cells {
		for _, known := range s.knownWith(s.Index(cell)) {
			stage.Implied = s.write(stage.Implied, PlaceOf(s.Cell(known)))
			stage.Implied = s.write(stage.Implied, s.evidentSides(known)...)
		}
	}
	return stage
}

func (s *stager) unwritten(place Place) bool {
	_, writable := s.right[place]
	return writable && !s.written[place]
}

// write adds the right marks for those of the places that still lack one.
func (s *stager) write(marks []Mark, places ...Place) []Mark {
	for _, place := range places {
		if s.unwritten(place) {
			s.written[place] = true
			marks = append(marks, s.right[place])
		}
	}
	return marks
}

// placesOfValue gives the places of which a cell's value in a solution speaks.
func (s *stager) placesOfValue(cell puzzle.Cell) []Place {
	at := PlaceOf(cell)
	if !s.style.path || s.answer[s.Index(cell)]&puzzle.PathShaded != 0 {
		return []Place{at}
	}
	return []Place{{at.X + 1, at.Y}, {at.X, at.Y + 1}}
}

// cluttersPath reports whether the lines so far make a mark needless: a dot in a
// cell that has a line, or a cross beside a cell that is finished.
func (s *stager) cluttersPath(mark Mark) bool {
	if mark.IsCell() {
		return s.linesAt(mark.Place) > 0
	}
	return mark.Value == Gap && slices.ContainsFunc(mark.beside(), func(cell Place) bool {
		return s.linesAt(cell) == 2 || s.written[cell] && s.right[cell].Value == OffPath
	})
}

func (s *stager) linesAt(cell Place) (count int) {
	for _, side := range cell.sides() {
		if s.written[side] && s.right[side].Value == Line {
			count++
		}
	}
	return count
}

// knownWith gives a decided cell and those under its region's only clue. Of
// several clues it gives none, since it may take a step to see that they belong
// together. Of a region that has reached its area, it gives every cell.
func (s *stager) knownWith(cell int) []int {
	r := s.regions[s.answer[cell]]
	switch {
	case r == nil || len(r.clues) != 1:
		return []int{cell}
	case s.hasItsArea(r):
		return r.cells
	default:
		return append(s.Touched(r.clues[0]), cell)
	}
}

// hasItsArea reports whether a region's only clue gives its area, and that many cells are known.
func (s *stager) hasItsArea(r *region) bool {
	if r == nil || !s.clue.Areas || len(r.clues) != 1 {
		return false
	}
	_, numbered := s.Clues[r.clues[0]].Number()
	return numbered && !slices.ContainsFunc(r.cells, func(cell int) bool { return cell != r.clues[0] && !s.known(cell) })
}

func (s *stager) known(cell int) bool { return cell == beyond || !s.unwritten(PlaceOf(s.Cell(cell))) }

// evidentSides gives the sides of a known cell where the next cell is known too,
// or its region is finished. Only a loop has its gaps marked.
func (s *stager) evidentSides(cell int) (sides []Place) {
	at, finished := s.Cell(cell), s.hasItsArea(s.regions[s.answer[cell]])
	for _, step := range []puzzle.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}} {
		next := puzzle.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}
		side := Between(at, next)
		if (finished || s.known(s.cellAt(next.Row, next.Col))) && (s.style.loop || s.right[side].Value == Line) {
			sides = append(sides, side)
		}
	}
	return sides
}
