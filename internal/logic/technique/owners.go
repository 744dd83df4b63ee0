package technique

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// nobody is the one value that stands for no clue.
const nobody = logic.MaxValues - 1

// Owners is the base of a model in which every cell belongs to one clue.
//
// A cell's values are the clues that can reach it on the empty board. A clue has
// the same value in all its cells, and shares it only with clues that reach none
// of them. Techniques take the clues as their subjects.
type Owners struct {
	*logic.Solver
	// Noun is what the type calls a clue, and Name names one: "the 6 in r1c2".
	Noun string
	Name func(clue int) string
	// Clues holds the clues in the order in which they were added.
	Clues []Owner

	reachedBy []logic.Values            // for each cell
	clueOf    [][logic.MaxValues]uint16 // by cell and value
}

// Owner is a clue that cells may belong to.
type Owner struct {
	// Home is a cell that the clue lies in.
	Home  logic.Cell
	Value int
}

// Begin forgets the clues of the last puzzle.
func (o *Owners) Begin() {
	o.Clues, o.reachedBy = o.Clues[:0], logic.Filled(o.reachedBy, o.Cells, 0)
	o.clueOf = slices.Grow(o.clueOf[:0], int(o.Cells))[:o.Cells]
}

// AddClue adds a clue with the cells that it can reach, its own included.
func (o *Owners) AddClue(home logic.Cell, reach []logic.Cell) error {
	var taken logic.Values
	for _, cell := range reach {
		taken |= o.reachedBy[cell]
	}
	value := (^taken).First()
	if value == nobody {
		return fmt.Errorf("the %s at %v competes for cells with over %d others", o.Noun, o.At[home], nobody-1)
	}
	for _, cell := range reach {
		o.reachedBy[cell] |= logic.Only(value)
		o.clueOf[cell][value] = uint16(len(o.Clues))
	}
	o.Clues = append(o.Clues, Owner{home, value})
	return nil
}

// DeclareCells declares the cells, once all the clues are added.
func (o *Owners) DeclareCells() {
	for cell, clues := range o.reachedBy {
		o.Declare(logic.Cell(cell), clues)
	}
}

// GiveCell gives a cell that a clue lies in to that clue, which alone reaches it.
func (o *Owners) GiveCell(cell logic.Cell) { o.Give(cell, o.reachedBy[cell].First()) }

// Truth is part of [logic.Model].
func (o *Owners) Truth(cell logic.Cell, solution puzzle.Solution) int {
	for value := range o.reachedBy[cell].All() {
		if solution[o.Clues[o.clueOf[cell][value]].Home] == solution[cell] {
			return value
		}
	}
	return nobody
}

// Answer is part of [logic.Model].
func (o *Owners) Answer(cell logic.Cell) int {
	return int(o.Clues[o.clueOf[cell][o.Value(cell)]].Home)
}

// Describe is part of [logic.Model].
func (o *Owners) Describe(cell logic.Var, values logic.Values, holds bool) string {
	var names []string
	for value := range (values & o.reachedBy[cell]).All() {
		names = append(names, o.Name(int(o.clueOf[cell][value])))
	}
	switch {
	case len(names) == 0 && holds:
		return fmt.Sprintf("no %s can reach %v", o.Noun, o.At[cell])
	case len(names) == 0:
		return fmt.Sprintf("%v belongs to some %s", o.At[cell], o.Noun)
	case holds:
		return fmt.Sprintf("%v belongs to %s", o.At[cell], logic.Join(names, "or"))
	}
	return fmt.Sprintf("%v does not belong to %s", o.At[cell], logic.Join(names, "or"))
}

// Marks serves as [logic.Method.Marks]. It marks a cell as not belonging to a clue.
func (o *Owners) Marks(v logic.Var, values logic.Values, holds bool) (marks []logic.PencilMark) {
	if holds || v >= o.Cells {
		return nil
	}
	for value := range (values & o.reachedBy[v]).All() {
		marks = append(marks, logic.PencilMark{Kind: logic.RuledOut, Cell: v, Value: int(o.Clues[o.clueOf[v][value]].Home)})
	}
	return marks
}

// CountClues serves as [logic.Technique.Subjects].
func (o *Owners) CountClues() int { return len(o.Clues) }

// WakeLosers wakes the clues that have been ruled out of a cell.
func (o *Owners) WakeLosers(cell logic.Var, due *logic.Subjects) {
	o.wake(cell, due.Before&^o.Domain(cell), due)
}

func (o *Owners) wake(cell logic.Cell, values logic.Values, due *logic.Subjects) {
	clueOf := &o.clueOf[cell]
	for value := range (values &^ logic.Only(nobody)).All() {
		due.Add(int(clueOf[value]))
	}
}

// WakeOwner wakes the clue that a decided cell belongs to.
func (o *Owners) WakeOwner(v logic.Var, due *logic.Subjects) {
	if v < o.Cells && !o.Open(v) {
		due.Add(int(o.clueOf[v][o.Value(v)]))
	}
}

// OnlyInReach serves as [logic.Method.LastValue].
func (o *Owners) OnlyInReach() logic.Named {
	return logic.Named{Name: "only clue in reach", Tier: puzzle.Easy,
		Tip: fmt.Sprintf("Every cell belongs to some %s: look for one that just one %[1]s can reach.", o.Noun)}
}

// WhyOnlyInReach serves as [logic.Method.WhyLast].
func (o *Owners) WhyOnlyInReach(cell logic.Cell, value int) string {
	return o.onlyReaches(int(o.clueOf[cell][value]), cell)
}

func (o *Owners) onlyReaches(clue int, cells ...logic.Cell) string {
	return fmt.Sprintf("No other %s can reach %s, which must belong to %s.", o.Noun, o.ListOr(cells...), o.Name(clue))
}

// Reach is the bookkeeping that calls [Owners.OutOfReach].
func (o *Owners) Reach(wake func(logic.Var, *logic.Subjects), apply func(clue int)) logic.Technique {
	return logic.Technique{Named: o.OnlyInReach(), SummedUp: true, Subjects: o.CountClues, Wake: wake, Apply: apply}
}

// OutOfReach concludes that a cell does not belong to a clue. The reason is a clause.
func (o *Owners) OutOfReach(clue int, cell logic.Cell, reason func() string) {
	o.Exclude(cell, logic.Only(o.Clues[clue].Value))
	o.Conclude(func() string { return fmt.Sprintf("Now %s cannot reach %v: %s.", o.Name(clue), o.At[cell], reason()) })
}

// WhyNot says in a clause why a cell is lost to a clue: "r1c1 belongs to the 4 in r2c1".
func (o *Owners) WhyNot(clue int, cell logic.Cell) string {
	if o.Open(cell) {
		return o.Describe(cell, logic.Only(o.Clues[clue].Value), false)
	}
	return o.Describe(cell, o.Domain(cell), true)
}

// Gained lists, for its sentence, the cells that the deduction in progress gives to a clue.
func (o *Owners) Gained(clue int) string {
	return o.List(o.Concluded(logic.Only(o.Clues[clue].Value))...)
}
