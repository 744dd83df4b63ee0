// Package encode turns a puzzle's clues into a formula for a SAT solver, and the
// solver's models back into solutions.
//
// Rules that are cheap to state go into the formula at once. The others, such as
// connectivity, are enforced lazily: [Encoding.Refine] looks at a model and adds
// cuts, clauses that the model breaks and every solution obeys. So a search runs:
//
//  1. Solve the formula. If it is unsatisfiable, no solution is left.
//  2. Refine with the model. If that added cuts, go back to 1.
//  3. Decode the model, which is a solution. Block it and go back to 1.
//
// An encoder leaves out what geometry rules out, such as a cell beyond a clue's
// reach, but does not search: that is the solver's work, where a proof records
// it. docs/encodings.md says why each clause is right.
package encode

import (
	"fmt"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

// Version changes whenever the clauses for some puzzle do.
const Version = "3"

// ErrTooLarge is wrapped by the error for a formula of over 500,000 variables,
// 2 million clauses or 16 million literals.
var ErrTooLarge = cnf.ErrTooLarge

type (
	// Lit is a variable or its negation, numbered as in DIMACS. Variable 1 is always true.
	Lit = cnf.Lit
	// Model holds the value of variable v at index v-1.
	Model = cnf.Model
)

// rules is one puzzle, stated in a board's formula.
type rules interface {
	// answer returns the literals that spell out a solution.
	answer() answer
	// cut adds clauses that the model breaks, unless it is a solution.
	cut(Model)
	decode(Model) puzzle.Solution
}

// labelled rules have an answer in which some literals imply others, and so a shorter blocking clause.
type labelled interface {
	// differences returns literals of the answer, of which one holds in any other solution and none in this.
	differences(Model) []Lit
}

// anticipating rules have cuts to add round a solution. Once that is blocked, a
// solver tries a small change to it in one place after another, a round for each.
type anticipating interface {
	cutNearMisses(solution Model)
}

// answer is the part of a model that a person would write in, such as shading, borders or numbers.
type answer struct {
	legend string
	lits   []Lit
}

func (a answer) differences(m Model) []Lit {
	lits := make([]Lit, len(a.lits))
	for i, l := range a.lits {
		lits[i] = denial(m, l)
	}
	return lits
}

// denial returns whichever of a literal and its negation is false in the model.
func denial(m Model, l Lit) Lit {
	if m.Holds(l) {
		return -l
	}
	return l
}

var blocking = &cnf.Group{Says: "the answer differs from the solution found (the blocking clause)"}

// Encoding is the formula of one puzzle. Clauses are only ever appended, and
// the variables are fixed from the start.
type Encoding struct {
	formula *cnf.Formula
	rules   rules
	size    puzzle.Size
}

// New encodes a puzzle's clues.
func New(p puzzle.Puzzle) (*Encoding, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	encoder, known := encoders[p.Type]
	if !known {
		return nil, fmt.Errorf("no encoder for %s", p.Type)
	}
	b := newBoard(p, encoder.clausesPerCell)
	e := &Encoding{formula: b.Formula, size: p.Size}
	err := cnf.Bounded(func() { e.rules = encoder.encode(b) })
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Variables is the number of variables, which count from 1.
func (e *Encoding) Variables() int { return e.formula.Variables() }

// Choices lists the variables that are worth trying one by one. It leaves out those
// that only keep a count or a length, if they far outnumber the others.
func (e *Encoding) Choices() []Lit {
	const mostTalliesEach = 2
	all, plain := make([]Lit, 0, e.Variables()), make([]Lit, 0, e.Variables())
	for r := range e.formula.Ranges() {
		for i := range len(r.Subjects) {
			all = append(all, r.First+Lit(i))
			if !r.Tallies {
				plain = append(plain, r.First+Lit(i))
			}
		}
	}
	if len(all)-len(plain) > mostTalliesEach*len(plain) {
		return plain
	}
	return all
}

// Clauses is the number of clauses so far.
func (e *Encoding) Clauses() int { return e.formula.Len() }

// Literals returns the clauses so far, each ended by 0, for reading only. A
// clause may be empty, and never repeats a variable.
func (e *Encoding) Literals() []Lit { return e.formula.Literals() }

// Refine adds cuts against a model of the formula that is not a solution, and
// reports whether it added any.
func (e *Encoding) Refine(m Model) (refined bool, err error) {
	before := e.Clauses()
	err = cnf.Bounded(func() { e.rules.cut(m) })
	return e.Clauses() > before, err
}

// Decode reads the solution from a model that needs no refining.
func (e *Encoding) Decode(m Model) puzzle.Solution { return e.rules.decode(m) }

// Block adds the clause that rules out the model's solution and no other. It
// ranges over the answer alone. Cuts may come before it.
func (e *Encoding) Block(m Model) error {
	var clause []Lit
	if r, ok := e.rules.(labelled); ok {
		clause = r.differences(m)
	} else {
		clause = e.rules.answer().differences(m)
	}
	return e.block(blocking, m, clause)
}

func (e *Encoding) block(group *cnf.Group, solution Model, clause []Lit) error {
	return cnf.Bounded(func() {
		if r, ok := e.rules.(anticipating); ok {
			r.cutNearMisses(solution)
		}
		e.formula.Add(group, clause...)
	})
}
