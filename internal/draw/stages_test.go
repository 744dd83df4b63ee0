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
	notes := Mark{Place{3, 1}, Unknown, []int{2, 3}}
	for name, c := range map[string]struct {
		puzzle   puzzle.Puzzle
		solution puzzle.Solution
		steps    []Step
		want     []Stage
	}{
		"a border waits until both its sides are known": {
			withClues(puzzle.Tatamibari, 4, 1, puzzle.Wide, 0, 0, puzzle.Wide), puzzle.Solution{0, 0, 1, 1}, inTopRow([]int{1}, []int{2}),
			[]Stage{
				{[]Mark{mark(3, 1, 0)}, []Mark{mark(1, 1, 0)}},
				{[]Mark{mark(5, 1, 1)}, []Mark{mark(7, 1, 1), mark(4, 1, Line)}},
			},
		},
		"a region that has its area gets its border": {
			withClues(puzzle.Shikaku, 4, 1, 2, 0, 0, 2), puzzle.Solution{0, 0, 1, 1}, inTopRow([]int{1}),
			[]Stage{{[]Mark{mark(3, 1, 0)}, []Mark{mark(1, 1, 0), mark(4, 1, Line)}}},
		},
		"a loop knows the rim but not the cells with clues": {
			withClues(puzzle.Slitherlink, 2, 1, 4, 1), puzzle.Solution{1, 0}, inTopRow([]int{0}, []int{1}),
			[]Stage{
				{[]Mark{mark(1, 1, 1)}, []Mark{mark(1, 0, Line), mark(0, 1, Line), mark(1, 2, Line)}},
				{[]Mark{mark(3, 1, 0)}, []Mark{mark(3, 0, Gap), mark(2, 1, Line), mark(4, 1, Gap), mark(3, 2, Gap)}},
			},
		},
		"the value of a path is its edges, and none is written twice": {
			withClues(puzzle.Masyu, 3, 2, 0, 0, 0, 0, 0, 0), puzzle.Solution{3, 2, 0, 1, 0, 0},
			append([]Step{{Marks: []Mark{mark(3, 2, Line)}}}, inTopRow([]int{1})...),
			[]Stage{{Found: []Mark{mark(3, 2, Line)}}, {Found: []Mark{mark(4, 1, Gap)}}},
		},
		"notes go only in an empty cell": {
			withClues(puzzle.Fillomino, 2, 1, 2, 0), puzzle.Solution{2, 2},
			[]Step{{Marks: []Mark{notes}}, {Cells: []puzzle.Cell{{Col: 1}}, Marks: []Mark{notes}}},
			[]Stage{{Found: []Mark{notes}}, {Found: []Mark{mark(3, 1, 2)}}},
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
		"wrong notes":   {Marks: []Mark{{Place{3, 1}, Unknown, []int{1, 3}}}},
	} {
		if _, err := Stages(p, solution, []Step{step}); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestEveryMarkShows(t *testing.T) {
	for _, kind := range puzzle.Types() {
		p, solution := kind.Example()
		bare, _ := OfMarks(p, nil)
		seen := []string{bare.SVGElements()}
		for _, right := range Solved(p, solution) {
			d, err := OfMarks(p, []Mark{right})
			if err != nil || slices.Contains(seen, d.SVGElements()) {
				t.Errorf("%s: %v adds nothing of its own: %v", kind, right, err)
			}
			seen = append(seen, d.SVGElements())
		}
	}
}
