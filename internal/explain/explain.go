// Package explain presents a solve path to people and programs, and measures a
// solver's partial work against the solution.
package explain

import (
	"context"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// Reason is one use of a technique, as JSON shows it.
type Reason struct {
	Technique string            `json:"technique"`
	Tier      puzzle.Difficulty `json:"tier"`
	Why       string            `json:"why"`
	// Lines is Why with a line for each deduction, and for each link of a chain.
	Lines []string `json:"-"`
	// Draws are the marks that this reason adds, and RestsOn the cells that it names or needs.
	Draws   []Mark  `json:"-"`
	RestsOn []Place `json:"-"`
}

// Step decides some cells.
type Step struct {
	Reason
	Cells []Cell `json:"cells"`
	// Marks are what else the step and its premises draw. No mark is drawn twice.
	Marks []Mark `json:"marks,omitempty"`
	// Premises are what the step needs and the board does not show yet.
	Premises []Reason `json:"premises,omitempty"`
	// Because lists the other cells that the step rests on.
	Because []Place `json:"because"`
}

// Place is where a cell is, counting from 0.
type Place struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Cell is a cell with its value, so that solution[Row][Col] == Value.
type Cell struct {
	// Name is how sentences refer to the cell, counting from 1.
	Name  string `json:"name"`
	Row   int    `json:"row"`
	Col   int    `json:"col"`
	Value int    `json:"value"`
	// Holds is the value in words.
	Holds string `json:"-"`
}

// Mark is something that a step draws besides its cells.
type Mark struct {
	Row  int            `json:"row"`
	Col  int            `json:"col"`
	Kind logic.MarkKind `json:"mark"`
	// Side is "top", "right", "bottom" or "left", for a line, a gap or an arm. A line or gap
	// between two cells is given as the right or the bottom of the first.
	Side string `json:"side,omitempty"`
	// Value is what a mark of the kind "not" rules out: solution[Row][Col] != *Value.
	Value *int `json:"value,omitempty"`
	// Shows is the mark in words.
	Shows string `json:"-"`
}

// Steps returns the solve path of a valid puzzle that has just the given solution, and its grade.
func Steps(ctx context.Context, p puzzle.Puzzle, solution puzzle.Solution) ([]Step, puzzle.Grade, error) {
	path, err := types.Explain(ctx, p, solution)
	return solved{p, solution}.present(path.Steps), path.Grade, err
}

// solved is a puzzle with its one solution.
type solved struct {
	puzzle.Puzzle
	solution puzzle.Solution
}

func (p solved) present(from []logic.Step) []Step {
	steps := make([]Step, len(from))
	for i, s := range from {
		step := Step{Reason: p.reason(s.Reason), Marks: p.marks(s.Marks), Because: p.places(s.Because)}
		for _, premise := range s.Premises {
			step.Premises = append(step.Premises, p.reason(premise))
		}
		for _, d := range s.Decided {
			at := p.Cell(int(d.Cell))
			step.Cells = append(step.Cells, Cell{at.String(), at.Row, at.Col, d.Value, p.holds(d)})
		}
		steps[i] = step
	}
	return steps
}

func (p solved) reason(from logic.Reason) Reason {
	lines := linesOf(from.Why)
	return Reason{from.Name, from.Tier, strings.Join(lines, " "), lines, p.marks(from.Draws), p.places(from.RestsOn)}
}

// lineWords is the most words of several sentences that are shown as one line.
const lineWords = 40

// linesOf gives each deduction a line, or each of its sentences if it is long.
func linesOf(why string) (lines []string) {
	for line := range strings.SplitSeq(why, "\n") {
		if len(strings.Fields(line)) > lineWords {
			line = strings.ReplaceAll(line, ". ", ".\n")
		}
		lines = append(lines, strings.Split(line, "\n")...)
	}
	return lines
}

func (p solved) places(cells []logic.Cell) []Place {
	places := make([]Place, len(cells))
	for i, cell := range cells {
		places[i] = Place(p.Cell(int(cell)))
	}
	return places
}

func (p solved) marks(from []logic.PencilMark) (marks []Mark) {
	for _, mark := range from {
		marks = append(marks, p.mark(mark))
	}
	return marks
}

func (p solved) mark(from logic.PencilMark) Mark {
	at := p.Cell(int(from.Cell))
	mark := Mark{Row: at.Row, Col: at.Col, Kind: from.Kind, Shows: p.shows(from)}
	switch from.Kind {
	case logic.Line, logic.Gap, logic.Arm:
		mark.Side = sideNames[from.Side]
	case logic.RuledOut:
		mark.Value = &from.Value
		if p.Type.Labelled() {
			mark.Value = &p.solution[from.Value]
		}
	}
	return mark
}

// tips returns general advice on some of a type's techniques, from the easiest.
func tips(t puzzle.Type, techniques []string) []logic.Named {
	return slices.DeleteFunc(types.Techniques(t), func(n logic.Named) bool { return !slices.Contains(techniques, n.Name) })
}
