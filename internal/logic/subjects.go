package logic

// Subjects is a set of a technique's subjects.
type Subjects struct {
	// Subject n is bit n&63 of word n>>6.
	words []uint64
	// Members lie only in the words from first up to end.
	first, end int
	// Before is, during a call of [Technique.Wake], the variable's domain before the change.
	Before Values
}

// Add puts a subject in the set.
func (s *Subjects) Add(subject int) {
	word := subject >> 6
	s.words[word] |= 1 << (subject & 63)
	s.first, s.end = min(s.first, word), max(s.end, word+1)
}

// AddCells puts cells in the set, except for [Outside].
func (s *Subjects) AddCells(cells ...Cell) {
	for _, cell := range cells {
		if cell != Outside {
			s.Add(int(cell))
		}
	}
}

// AddSquare puts the cells of a [Grid.Square] in the set.
func (s *Subjects) AddSquare(g *Grid, centre Cell, distance int) {
	at := g.At[centre]
	left := max(at.Col-distance, 0)
	width := min(at.Col+distance+1, g.Width) - left
	for row := max(at.Row-distance, 0); row <= min(at.Row+distance, g.Height-1); row++ {
		s.addRun(row*g.Width+left, width)
	}
}

// addRun adds up to 64 subjects in a row.
func (s *Subjects) addRun(first, count int) {
	run, word, last := uint64(Below(count)), first>>6, (first+count-1)>>6
	s.words[word] |= run << (first & 63)
	if last > word {
		s.words[last] |= run >> (64 - first&63)
	}
	s.first, s.end = min(s.first, word), max(s.end, last+1)
}

func (s *Subjects) empty() bool { return s.first >= s.end }

func (s *Subjects) clear() {
	if !s.empty() {
		clear(s.words[s.first:s.end])
	}
	s.first, s.end = len(s.words), 0
}

// fill makes the set hold the subjects below a count.
func (s *Subjects) fill(count int) {
	s.words = Filled(s.words, count/64+1, ^uint64(0))
	s.words[count/64] = uint64(Below(count % 64))
	s.first, s.end = 0, len(s.words)
}
