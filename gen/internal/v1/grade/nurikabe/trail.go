package nurikabe

// trail records the solver's changes, so that they can be taken back.
type trail struct {
	decided     []int
	trims       []trim
	regroupings []regrouping
	// undoable is set by the first checkpoint. Until then groups are not saved.
	undoable bool
}

// trim is the length of an island's reach before it shrank.
type trim struct{ island, length int }

// regrouping is the group at a cell before it changed.
type regrouping struct {
	cell int
	old  group
}

// Checkpoint is a moment that the solver can return to.
type Checkpoint struct{ decided, trims, regroupings int }

func (t *trail) now() Checkpoint {
	return Checkpoint{len(t.decided), len(t.trims), len(t.regroupings)}
}

// Suppose gives open cells a shade, when [Solver.Deduce] has nothing left to
// do, and returns the moment before.
func (s *Solver) Suppose(shade Shade, cells ...int) Checkpoint {
	before := s.now()
	s.undoable = true
	for _, cell := range cells {
		s.decide(cell, shade)
	}
	return before
}

// Undo takes back a supposition and all that followed from it.
func (s *Solver) Undo(to Checkpoint) {
	for _, cell := range s.decided[to.decided:] {
		s.erase(cell)
	}
	for k := len(s.regroupings) - 1; k >= to.regroupings; k-- {
		s.groups[s.regroupings[k].cell] = s.regroupings[k].old
	}
	for k := len(s.trims) - 1; k >= to.trims; k-- {
		t := s.trims[k]
		isle := &s.islands[t.island]
		s.claims.addAll(isle.reach[len(isle.reach):t.length], t.island)
		isle.reach = isle.reach[:t.length]
	}
	s.decided, s.trims, s.regroupings = s.decided[:to.decided], s.trims[:to.trims], s.regroupings[:to.regroupings]
	s.checked, s.retried, s.noticed, s.fault = to.decided, to.decided, to, fault{}
	for _, set := range s.islandSets() {
		clear(*set)
	}
}
