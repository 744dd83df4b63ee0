package technique_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// countedRow is a row of cells with three values, of which the upper two count.
// No two neighbours count, and each of some sets has its bounds.
type countedRow struct {
	technique.Shading
	counts technique.Counts
	sets   []boundedSet
}

type boundedSet struct {
	cells       []logic.Cell
	least, most int
}

const (
	rowLength     = 9
	countedValues = logic.Values(0b110)
)

func (m *countedRow) Reveal(int) {}

func (m *countedRow) Load() error {
	m.DeclareLayer(logic.Below(3))
	m.counts.Reset()
	for _, set := range m.sets {
		m.counts.Add(set.cells)
	}
	return nil
}

func (m *countedRow) Method() logic.Method {
	m.counts = technique.Counts{Solver: m.Solver, Values: countedValues,
		Bounds: func(set int) (least, most int) { return m.sets[set].least, m.sets[set].most },
		Apart:  func(v logic.Var) []logic.Var { return m.Adjacent[v] },
	}
	easy := logic.Named{Tier: puzzle.Easy}
	return logic.Method{Techniques: []logic.Technique{m.counts.Counting(easy), m.counts.Overlap(easy), m.counts.Crowding(easy, rowLength)}}
}

// reduce returns what the techniques leave of each cell: # counts, - does not, and . is undecided.
func (m *countedRow) reduce(t *testing.T, s *logic.Solver) (row string, sound bool) {
	t.Helper()
	p, _ := puzzle.New(puzzle.Norinori, puzzle.Size{Width: rowLength, Height: 1})
	if err := s.Load(p); err != nil {
		t.Fatal(err)
	}
	if !s.Exhaust(puzzle.Easy) {
		return "", false
	}
	marks := map[logic.Values]string{countedValues: "#", logic.Only(0): "-", logic.Below(3): "."}
	for cell := range s.Cells {
		row += marks[s.Domain(cell)]
	}
	return row, true
}

// allows reports whether the cells of some bits may be those that count.
func (m *countedRow) allows(counted logic.Values) bool {
	return counted&(counted<<1) == 0 && !slices.ContainsFunc(m.sets, func(set boundedSet) bool {
		count := 0
		for _, cell := range set.cells {
			count += int(counted >> cell & 1)
		}
		return count < set.least || count > set.most
	})
}

func newCountedRow() (*countedRow, *logic.Solver) {
	m := &countedRow{}
	return m, logic.NewSolver(func(s *logic.Solver) logic.Model {
		m.Shading = technique.NewShading(s)
		return m
	})
}

func TestCountsDeduce(t *testing.T) {
	m, s := newCountedRow()
	for _, c := range []struct {
		name string
		sets []boundedSet
		want string
	}{
		{"none allowed", []boundedSet{{[]logic.Cell{0, 4}, 0, 0}}, "-...-...."},
		{"no bounds", []boundedSet{{[]logic.Cell{0, 4}, 0, 2}}, "........."},
		{"a set within another", []boundedSet{{[]logic.Cell{0, 4}, 1, 1}, {[]logic.Cell{0, 4, 8}, 0, 1}}, "........-"},
		{"sets that cross", []boundedSet{{[]logic.Cell{0, 3, 6}, 2, 2}, {[]logic.Cell{3, 6, 8}, 0, 1}}, "#.......-"},
		{"crowded", []boundedSet{{[]logic.Cell{2, 3, 4}, 2, 2}}, ".-#-#-..."},
		{"overcrowded", []boundedSet{{[]logic.Cell{2, 3, 4, 5}, 3, 3}}, ""},
	} {
		m.sets = c.sets
		if got, _ := m.reduce(t, s); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestCountsLoseNoSolution(t *testing.T) {
	m, s := newCountedRow()
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		m.sets = make([]boundedSet, 1+random.IntN(4))
		for i := range m.sets {
			set := &m.sets[i]
			for _, cell := range random.Perm(rowLength)[:2+random.IntN(5)] {
				set.cells = append(set.cells, logic.Cell(cell))
			}
			set.least = random.IntN(4)
			set.most = set.least + random.IntN(2)
		}
		row, sound := m.reduce(t, s)
		for counted := range logic.Only(rowLength) {
			if m.allows(counted) && (!sound || !agrees(row, counted)) {
				t.Fatalf("%v reduce to %q, which loses %v", m.sets, row, slices.Collect(counted.All()))
			}
		}
	}
}

func agrees(row string, counted logic.Values) bool {
	for cell, mark := range row {
		if mark != '.' && counted.Has(cell) != (mark == '#') {
			return false
		}
	}
	return true
}
