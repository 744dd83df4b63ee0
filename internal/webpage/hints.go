package webpage

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
)

// hint is one step of a solve path, as the script reads it.
type hint struct {
	Technique string   `json:"technique"`
	Premises  []string `json:"premises,omitempty"`
	Why       string   `json:"why"`
	// Cells are the cells that the step decides.
	Cells []int `json:"cells"`
	// Because holds the other cells that it rests on.
	Because []int `json:"because,omitempty"`
	// Regions, where a solution is a set of regions, has an entry for each of Cells.
	Regions []region `json:"regions,omitempty"`
	// Shapes is the SVG that the step adds to the board.
	Shapes string `json:"shapes,omitempty"`
}

// region says whose a cell is. A cell and its region's only clue get the same colour.
type region struct {
	Number    int   `json:"number"`
	ClueCells []int `json:"clue,omitempty"`
}

// tintNotes end the key's line on the cells decided so far.
var tintNotes = map[puzzle.AnswerKind]string{
	puzzle.RegionAnswer:  ", in one colour for each region",
	puzzle.ShadingAnswer: ", with a dot if unshaded",
	puzzle.BulbAnswer:    ", with a dot if there is no bulb",
	puzzle.LoopAnswer:    ", darker inside the loop",
}

func hintsOf(card draw.Card, steps []explain.Step) ([]hint, error) {
	p, regions := card.Puzzle, regionsOf(card.Puzzle, card.Solution)
	hints, decided := make([]hint, len(steps)), make([][]int, len(steps))
	for i, step := range steps {
		h := hint{Technique: step.Technique, Why: step.Why, Cells: []int{}}
		for _, premise := range step.Premises {
			h.Premises = append(h.Premises, premise.Why)
		}
		for _, place := range step.Because {
			h.Because = append(h.Because, p.Index(puzzle.Cell(place)))
		}
		for _, cell := range step.Cells {
			at := puzzle.Cell{Row: cell.Row, Col: cell.Col}
			if !p.Contains(at) {
				return nil, fmt.Errorf("step %d decides %v, which is off the board", i+1, at)
			}
			h.Cells = append(h.Cells, p.Index(at))
			if p.Type.Labelled() {
				h.Regions = append(h.Regions, regions[card.Solution[p.Index(at)]])
			}
		}
		hints[i], decided[i] = h, h.Cells
	}
	for i, stage := range draw.Layers(p, card.Solution, decided) {
		hints[i].Shapes = stage.SVGElements()
	}
	return hints, nil
}

// regionsOf describes each label in a labelled solution. Of several clues in a
// region none is given, as showing that they belong together would give a step away.
func regionsOf(p puzzle.Puzzle, solution puzzle.Solution) map[int]region {
	clues := map[int][][]int{}
	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			cells := p.Touched(position)
			clues[solution[cells[0]]] = append(clues[solution[cells[0]]], cells)
		}
	}
	regions := map[int]region{}
	for _, label := range solution {
		r := region{Number: label}
		if len(clues[label]) == 1 {
			r.ClueCells = clues[label][0]
		}
		regions[label] = r
	}
	return regions
}
