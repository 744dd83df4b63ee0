package draw

import (
	"reflect"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

// inTopRow makes a step for each list of columns.
func inTopRow(lists ...[]int) (steps []Step) {
	for _, columns := range lists {
		var step Step
		for _, col := range columns {
			step.Cells = append(step.Cells, puzzle.Cell{Col: col})
		}
		steps = append(steps, step)
	}
	return steps
}

func mark(x, y, value int) Mark { return Mark{Place: Place{x, y}, Value: value} }

func TestStages(t *testing.T) {
	notWithFirst := []Note{{Cell: puzzle.Cell{Col: 2}, Kind: RuledOut}}
	for name, c := range map[string]struct {
		puzzle   puzzle.Puzzle
		solution puzzle.Solution
		steps    []Step
		want     []Stage
	}{
		"a border waits until both its sides are known": {
			withClues(puzzle.Tatamibari, 4, 1, puzzle.Wide, 0, 0, puzzle.Wide), puzzle.Solution{0, 0, 1, 1}, inTopRow([]int{1}, []int{2}),
			[]Stage{
				{Found: []Mark{mark(3, 1, 0)}, Implied: []Mark{mark(1, 1, 0)}},
				{Found: []Mark{mark(5, 1, 1)}, Implied: []Mark{mark(7, 1, 1), mark(4, 1, Line)}},
			},
		},
		"a region that has its area gets its border": {
			withClues(puzzle.Shikaku, 4, 1, 2, 0, 0, 2), puzzle.Solution{0, 0, 1, 1}, inTopRow([]int{1}),
			[]Stage{{Found: []Mark{mark(3, 1, 0)}, Implied: []Mark{mark(1, 1, 0), mark(4, 1, Line)}}},
		},
		"a loop knows the rim but not the cells with clues": {
			withClues(puzzle.Slitherlink, 2, 1, 4, 1), puzzle.Solution{1, 0}, inTopRow([]int{0}, []int{1}),
			[]Stage{
				{Found: []Mark{mark(1, 1, 1)}, Implied: []Mark{mark(1, 0, Line), mark(0, 1, Line), mark(1, 2, Line)}},
				{Found: []Mark{mark(3, 1, 0)}, Implied: []Mark{mark(3, 0, Gap), mark(2, 1, Line), mark(4, 1, Gap), mark(3, 2, Gap)}},
			},
		},
		"the value of a path is its edges, and none is written twice": {
			withClues(puzzle.Masyu, 3, 2, 0, 0, 0, 0, 0, 0), puzzle.Solution{3, 2, 0, 1, 0, 0},
			append([]Step{{Marks: []Mark{mark(3, 2, Line)}}}, inTopRow([]int{1})...),
			[]Stage{{Found: []Mark{mark(3, 2, Line)}}, {Found: []Mark{mark(4, 1, Gap)}}},
		},
		"a cell with two lines needs no dot and no cross": {
			withClues(puzzle.Masyu, 3, 2, 0, 0, 0, 0, 0, 0), puzzle.Solution{3, 2, 0, 1, 0, 0},
			[]Step{{Marks: []Mark{mark(3, 1, OnPath), mark(4, 1, Gap), mark(3, 2, Line), mark(2, 1, Line)}}},
			[]Stage{{Found: []Mark{mark(3, 2, Line), mark(2, 1, Line)}}},
		},
		"a region that is ruled out gets its colour": {
			withClues(puzzle.Shikaku, 4, 1, 2, 0, 0, 2), puzzle.Solution{0, 0, 1, 1}, []Step{{Notes: notWithFirst}},
			[]Stage{{Implied: []Mark{mark(1, 1, 0)}, Notes: notWithFirst}},
		},
	} {
		if got, err := Stages(c.puzzle, c.solution, c.steps); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestAFalseStepIsRefused(t *testing.T) {
	p, solution := withClues(puzzle.Fillomino, 2, 1, 2, 0), puzzle.Solution{2, 2}
	for name, step := range map[string]Step{
		"off the board": {Cells: []puzzle.Cell{{Row: 1}}},
		"a wrong line":  {Marks: []Mark{mark(2, 1, Line)}},
		"a wrong note":  {Notes: []Note{{Kind: RuledOut, Value: 2}}},
	} {
		if _, err := Stages(p, solution, []Step{step}); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestEveryMarkShows(t *testing.T) {
	for _, kind := range puzzle.Types() {
		p, solution := kind.Example()
		bare, _ := OfMarks(p, nil, nil)
		seen := []string{bare.SVGElements()}
		for _, right := range Solved(p, solution) {
			d, err := OfMarks(p, []Mark{right}, nil)
			if err != nil || slices.Contains(seen, d.SVGElements()) {
				t.Errorf("%s: %v adds nothing of its own: %v", kind, right, err)
			}
			seen = append(seen, d.SVGElements())
		}
	}
}

func TestEveryNoteShows(t *testing.T) {
	var seen []string
	for _, notes := range [][]Note{
		nil, {{Kind: RuledOut, Value: 1}}, {{Kind: RuledOut, Value: 3}}, {{Kind: Bend}},
		{{Kind: Arm, Way: puzzle.Cell{Col: 1}}}, {{Kind: Arm, Way: puzzle.Cell{Row: 1}}},
	} {
		d, err := OfMarks(withClues(puzzle.Fillomino, 2, 1, 0, 2), nil, notes)
		if err != nil || slices.Contains(seen, d.SVGElements()) {
			t.Errorf("%v adds nothing of its own: %v", notes, err)
		}
		seen = append(seen, d.SVGElements())
	}
}
