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

// step is one hint, with the marks of its [draw.Stage].
type step struct {
	Technique string   `json:"technique"`
	Premises  []string `json:"premises"`
	Why       string   `json:"why"`
	Found     []mark   `json:"found"`
	Implied   []mark   `json:"implied"`
	Notes     []note   `json:"notes,omitempty"`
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
	stages, err := hints.Stages(p, card.Solution, path)
	if err != nil {
		return play{}, err
	}
	game := play{
		Cols:  p.Width,
		Rows:  p.Height,
		Right: slices.Repeat([]int{unwritable}, (2*p.Width+1)*(2*p.Height+1)),
		Dark:  slices.Sorted(maps.Keys(draw.DarkRegions(p, card.Solution))),
		Steps: make([]step, len(path)),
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
	for i, s := range path {
		game.Steps[i] = game.stepOf(s, stages[i])
	}
	return game, nil
}

func (p play) placeOf(at draw.Place) place { return place(at.Y*(2*p.Cols+1) + at.X) }

func (p play) stepOf(from explain.Step, stage draw.Stage) step {
	s := step{
		Technique: from.Technique,
		Premises:  make([]string, len(from.Premises)),
		Why:       from.Why,
		Found:     p.marksOf(stage.Found),
		Implied:   p.marksOf(stage.Implied),
		Because:   make([]place, len(from.Because)),
	}
	for i, premise := range from.Premises {
		s.Premises[i] = premise.Why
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
