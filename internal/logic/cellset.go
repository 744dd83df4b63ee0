package logic

// CellSet is a set of cells, or of other small integers, that empties in constant time.
type CellSet struct {
	// A member is stamped with the current number, so a new number empties the set.
	stamps  []uint32
	current uint32
}

// Reset empties the set, and makes room for the integers below a limit.
func (s *CellSet) Reset(limit Cell) {
	s.current++
	if s.current == 0 || len(s.stamps) < int(limit) {
		s.stamps, s.current = make([]uint32, limit), 1
	}
}

// Has reports whether a cell is in the set.
func (s *CellSet) Has(cell Cell) bool { return s.stamps[cell] == s.current }

// Add puts a cell in the set.
func (s *CellSet) Add(cell Cell) { s.stamps[cell] = s.current }

// Remove takes a cell out of the set.
func (s *CellSet) Remove(cell Cell) { s.stamps[cell] = 0 }
