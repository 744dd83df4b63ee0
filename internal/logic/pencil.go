package logic

// PencilMark is something that a person draws on the board, other than a cell's value.
type PencilMark struct {
	Kind MarkKind
	Cell Cell
	// Side is for a [Line], a [Gap] or an [Arm].
	Side Side
	// Value is for [RuledOut]. It is what [Model.Answer] would return.
	Value int
}

// MarkKind says what a [PencilMark] shows. Its text is the one in JSON.
type MarkKind string

// The kinds of mark.
const (
	// Line says that the loop runs along a side of the cell or, if it goes through
	// the centres of cells, that it crosses that side. Gap says that it does not.
	Line MarkKind = "line"
	Gap  MarkKind = "gap"
	// Visited says that the loop passes through the cell, and Unvisited that it does not.
	Visited   MarkKind = "visited"
	Unvisited MarkKind = "unvisited"
	// Arm says that the cell's region runs on through a side to its Bend.
	Arm  MarkKind = "arm"
	Bend MarkKind = "bend"
	// RuledOut says that the cell does not hold a value.
	RuledOut MarkKind = "not"
)

// canonical names a side between two cells by the upper or left one.
func (g *Grid) canonical(mark PencilMark) PencilMark {
	if (mark.Kind == Line || mark.Kind == Gap) && (mark.Side == Up || mark.Side == Left) {
		if next := g.Beside[mark.Cell][mark.Side]; next != Outside {
			mark.Cell, mark.Side = next, mark.Side.Opposite()
		}
	}
	return mark
}

// Pencil gives what some marks say, as a person has drawn them.
func (s *Solver) Pencil(marks ...PencilMark) {
	for _, mark := range marks {
		for _, x := range s.meaningOf(mark) {
			s.Exclude(x.Var, ^x.values)
		}
	}
}

// meaningOf returns the values that a mark leaves to the variables that it is about.
func (s *Solver) meaningOf(mark PencilMark) []supposition {
	if s.meanings == nil && s.method.Marks != nil {
		s.meanings = s.listMeanings()
	}
	return s.meanings[s.canonical(mark)]
}

// listMeanings inverts [Method.Marks], by asking it about every value of every variable.
func (s *Solver) listMeanings() map[PencilMark][]supposition {
	meanings := map[PencilMark][]supposition{}
	allow := func(mark PencilMark, v Var, values Values) {
		mark = s.canonical(mark)
		if known := meanings[mark]; len(known) > 0 && known[len(known)-1].Var == v {
			known[len(known)-1].values |= values
			return
		}
		meanings[mark] = append(meanings[mark], supposition{v, values})
	}
	for i, declared := range s.Declared() {
		v := Var(i)
		for value := range declared.All() {
			if v >= s.Cells {
				for _, mark := range s.method.Marks(v, Only(value), true) {
					allow(mark, v, Only(value))
				}
			}
			if v < s.Cells || declared.Count() > 2 {
				for _, mark := range s.method.Marks(v, Only(value), false) {
					allow(mark, v, ^Only(value))
				}
			}
		}
	}
	return meanings
}

// marksOf returns the marks that show a narrowing, if there are any.
func (l *log) marksOf(n narrowing) []PencilMark {
	if l.method.Marks == nil {
		return nil
	}
	if left := l.scratch[n.Var] &^ n.excluded(); n.chosen || n.Var >= l.Cells && !left.Several() {
		return l.method.Marks(n.Var, left, true)
	}
	return l.method.Marks(n.Var, n.excluded(), false)
}

// draw puts a fact on the reader's board if it can be shown there, and returns the marks that are new.
func (l *log) draw(f *fact) (added []PencilMark) {
	marks := l.marksOf(f.narrowing)
	if len(marks) > 0 || l.decides(f.narrowing) || f.from == nil {
		l.drawn[f.Var] &^= f.excluded()
	}
	if l.decides(f.narrowing) {
		l.filled[f.Var] = true
	}
	for _, mark := range marks {
		mark = l.canonical(mark)
		if l.marked[mark] {
			continue
		}
		l.marked[mark] = true
		added = append(added, mark)
		if l.decides(f.narrowing) { // then the mark is about other variables
			for _, x := range l.meaningOf(mark) {
				l.drawn[x.Var] &= x.values
			}
		}
	}
	return added
}

// isDrawn reports whether the reader's board shows a fact.
func (l *log) isDrawn(f *fact) bool {
	return l.drawn[f.Var]&f.excluded() == 0 && (!l.decides(f.narrowing) || l.filled[f.Var])
}
