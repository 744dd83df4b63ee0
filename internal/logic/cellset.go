package logic

// Marks is a set of small integers, such as cells, that empties in constant time.
type Marks struct {
	stamps  []uint32
	current uint32
}

// Reset empties the set, and makes room for the integers below a limit.
func (m *Marks) Reset(limit Cell) {
	m.current++
	if m.current == 0 || len(m.stamps) < int(limit) {
		m.stamps, m.current = make([]uint32, limit), 1
	}
}

// Has reports whether a cell is marked.
func (m *Marks) Has(cell Cell) bool { return m.stamps[cell] == m.current }

// Add marks a cell.
func (m *Marks) Add(cell Cell) { m.stamps[cell] = m.current }

// Remove unmarks a cell.
func (m *Marks) Remove(cell Cell) { m.stamps[cell] = 0 }

// Filled returns count copies of a value, in the memory of an old slice if that will do.
func Filled[T any, Count ~int](old []T, count Count, value T) []T {
	if cap(old) < int(count) {
		old = make([]T, count)
	}
	old = old[:count]
	for i := range old {
		old[i] = value
	}
	return old
}
