package logic

import "slices"

// These serve a model while it writes a sentence, or chooses its marks.

// Concluded returns, for its sentence, the cells that the deduction in progress
// has set to one of some values, or narrowed without excluding them all.
func (s *Solver) Concluded(values Values) (cells []Cell) {
	for _, n := range s.narrowings {
		if n.Var < s.Cells && n.keep&values != 0 {
			cells = append(cells, n.Var)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// Cite is for a sentence that is being written, and gives some variables as its reasons. What
// is known of them then counts among the deduction's causes, even if others would do as well.
func (s *Solver) Cite(vars ...Var) { s.walk.log.cited = append(s.walk.log.cited, vars...) }

// Drawn returns, to [Method.Marks], the values that the steps so far show a variable may have.
func (s *Solver) Drawn(v Var) Values { return s.walk.log.drawn[v] }

// RuledOutAtAGlance returns, for a sentence, the subject of the [Technique.Obvious]
// deduction that ruled a value out. Such deductions go untold, so a sentence that
// sums them up should name the very ones that its step rests on.
func (s *Solver) RuledOutAtAGlance(v Var, value int) (subject int, found bool) {
	for _, f := range s.walk.log.factsAt[s.Place(v)] {
		if f.Var == v && f.excluded().Has(value) {
			if f.from == nil || f.from.look.agenda == nil || !f.from.look.Obvious {
				return 0, false
			}
			return f.from.look.subject, true
		}
	}
	return 0, false
}
