package logic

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
