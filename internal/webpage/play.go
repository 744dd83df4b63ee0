package webpage

import (
	"maps"
	"slices"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/draw/hints"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
)

// place numbers the corners, edges and cells of a board in reading order.
type place int

// unwritable is the right mark of a place where a solver cannot write.
const unwritable = -1

// play is all that the script knows of a puzzle.
type play struct {
	Cols int `json:"cols"`
	Rows int `json:"rows"`
	// Right has the value of the right mark for every place.
	Right []int `json:"right"`
	// Given has the values of the cells that the clues fill.
	Given []mark `json:"given,omitempty"`
	// Clued lists the cells that have a clue on them, and can still be written in.
	Clued []place `json:"clued,omitempty"`
	// Dark lists the regions that make a picture.
	Dark  []int  `json:"dark,omitempty"`
	Steps []step `json:"steps"`
}

// step is one hint, with the marks of its [draw.Stage]: a step of the solve path, or a part of a long one.
type step struct {
	// Number is that of the whole step, from 1.
	Number    int    `json:"number"`
	Technique string `json:"technique"`
	// Premises and Why have a line for each deduction.
	Premises []string `json:"premises"`
	Why      []string `json:"why"`
	Found    []mark   `json:"found"`
	Implied  []mark   `json:"implied"`
	Notes    []note   `json:"notes,omitempty"`
	// Because holds the other cells that the step rests on.
	Because []place `json:"because"`
}

// mark is a place and a value.
type mark [2]int

// note is a [draw.Note].
type note struct {
	Cell  place         `json:"cell"`
	Kind  draw.NoteKind `json:"kind"`
	Value int           `json:"value"`
	// Way is a step to the right and a step down.
	Way [2]int `json:"way,omitzero"`
}

func playOf(card draw.Card, path []explain.Step) (play, error) {
	p := card.Puzzle
	game := play{
		Cols:  p.Width,
		Rows:  p.Height,
		Right: slices.Repeat([]int{unwritable}, (2*p.Width+1)*(2*p.Height+1)),
		Dark:  slices.Sorted(maps.Keys(draw.DarkRegions(p, card.Solution))),
	}
	for _, right := range draw.Solved(p, card.Solution) {
		game.Right[game.placeOf(right.Place)] = right.Value
	}
	for position, clue := range p.Clues {
		if clue == puzzle.Blank {
			continue
		}
		for _, cell := range p.Touched(position) {
			at := game.placeOf(draw.PlaceOf(p.Cell(cell)))
			if game.Right[at] == unwritable {
				game.Given = append(game.Given, mark{int(at), card.Solution[cell]})
			} else {
				game.Clued = append(game.Clued, at)
			}
		}
	}
	var err error
	game.Steps, err = game.stepsOf(card, path)
	return game, err
}

func (p play) stepsOf(card draw.Card, path []explain.Step) ([]step, error) {
	var parts []explain.Step
	var numbers []int
	for i, whole := range path {
		for _, part := range partsOf(whole) {
			parts, numbers = append(parts, part), append(numbers, i+1)
		}
	}
	stages, err := hints.Stages(card.Puzzle, card.Solution, parts)
	if err != nil {
		return nil, err
	}
	steps := make([]step, len(parts))
	for i, part := range parts {
		steps[i] = p.stepOf(numbers[i], part, stages[i])
	}
	return steps, nil
}

func (p play) placeOf(at draw.Place) place { return place(at.Y*(2*p.Cols+1) + at.X) }

func (p play) stepOf(number int, from explain.Step, stage draw.Stage) step {
	s := step{
		Number:    number,
		Technique: from.Technique,
		Premises:  []string{},
		Why:       append([]string{}, from.Lines...),
		Found:     p.marksOf(stage.Found),
		Implied:   p.marksOf(stage.Implied),
		Because:   make([]place, len(from.Because)),
	}
	for _, premise := range from.Premises {
		s.Premises = append(s.Premises, premise.Lines...)
	}
	for i, cell := range from.Because {
		s.Because[i] = p.placeOf(draw.PlaceOf(puzzle.Cell(cell)))
	}
	for _, n := range stage.Notes {
		s.Notes = append(s.Notes, note{p.placeOf(draw.PlaceOf(n.Cell)), n.Kind, n.Value, [2]int{n.Way.Col, n.Way.Row}})
	}
	return s
}

func (p play) marksOf(from []draw.Mark) []mark {
	marks := make([]mark, len(from))
	for i, m := range from {
		marks[i] = mark{int(p.placeOf(m.Place)), m.Value}
	}
	return marks
}
