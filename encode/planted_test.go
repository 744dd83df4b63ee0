package encode

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/crillab/gophersat/solver"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Brute force cannot reach huge regions, nor the sizes at which an encoder changes
// its method. A board built from a solution can: no clause may rule that solution out.
func TestPlantedSolutionsSurvive(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	unused := declaredGroups(t, "tiling.go", "tatamibari.go", "fillomino*.go", "galaxies.go", "nurikabe*.go")
	delete(unused, galaxyDotsApart.Says) // only a board without a solution has it
	for _, kind := range puzzle.Types() {
		if planters[kind] == nil {
			continue
		}
		boards := 25
		if kind == puzzle.Galaxies {
			boards = 300 // they are quick, and few need a cut
		}
		for range boards {
			p, _ := puzzle.New(kind, puzzle.Size{Width: 5 + rng.IntN(6), Height: 5 + rng.IntN(6)})
			for group := range checkSurvives(t, rng, p, planters[kind](rng, p)).formula.Clauses(0) {
				delete(unused, group.Says)
			}
		}
	}
	for says := range unused {
		t.Errorf("no board uses %q", says)
	}
}

// A horseshoe with its clue at one end needs the longest walk that its size allows.
func TestHorseshoesSurviveAtEachThreshold(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for kind, threshold := range map[puzzle.Type]int{puzzle.Nurikabe: longestWalk + 1, puzzle.Fillomino: manyMissing + 1} {
		for size := threshold - 1; size <= threshold+1; size++ {
			p, _ := puzzle.New(kind, puzzle.Size{Width: size / 2, Height: 3})
			s := make(puzzle.Solution, p.Area())
			for col := range p.Width - 1 {
				s[p.Width+col] = puzzle.Wall
			}
			if size%2 == 0 {
				s[0] = puzzle.Wall
			}
			if kind == puzzle.Fillomino {
				numberBlocks(p, s)
			}
			p.Clues[2*p.Width] = puzzle.Clue(size)
			checkSurvives(t, rng, p, s)
		}
	}
}

// A high number's cells may be counted only if no second block has that number.
func TestTwoBlocksOfOneHighNumberSurvive(t *testing.T) {
	number := manyMissing + 1
	p, _ := puzzle.New(puzzle.Fillomino, puzzle.Size{Width: number, Height: 3})
	p.Clues[0], p.Clues[2*number] = puzzle.Clue(number), puzzle.Clue(number)
	outer, middle := slices.Repeat([]int{number}, number), slices.Repeat([]int{number - 1}, number-1)
	checkSurvives(t, rand.New(rand.NewPCG(11, 12)), p, slices.Concat(outer, middle, []int{1}, outer))
}

// checkSurvives gathers cuts and blocking clauses from models that differ from the
// planted solution in a few rows, as those come nearest to ruling it out, and from any
// model if the formula is quick to solve. Then it asks for the planted solution itself.
func checkSurvives(t *testing.T, rng *rand.Rand, p puzzle.Puzzle, planted puzzle.Solution) *Encoding {
	t.Helper()
	const rounds, quick = 40, 1000
	e, err := New(p)
	if err != nil || p.Check(planted) != nil {
		t.Fatalf("%s: %v, %v", puzzlink.Format(p), err, p.Check(planted))
	}
	answer := spell(e, p, planted)
	for _, free := range []int{2 * p.Width, 3 * p.Width, len(answer)} {
		if free == len(answer) && e.Variables() > quick {
			break
		}
		from := rng.IntN(len(answer) - free + 1)
		near := newPinned(e, slices.Concat(answer[:from], answer[from+free:]))
		near.add(negated(answer))
		for range rounds {
			m := near.solve()
			if m == nil {
				break
			}
			refined, err := e.Refine(m)
			if err == nil && !refined {
				err = p.Check(e.Decode(m))
				if err == nil {
					err = e.Block(m)
				}
			}
			if err != nil {
				t.Fatalf("%s: %v", puzzlink.Format(p), err)
			}
		}
	}
	if m := newPinned(e, answer).solve(); m == nil || !slices.Equal(e.Decode(m), planted) {
		t.Errorf("%s has lost the solution %v", puzzlink.Format(p), planted)
	}
	return e
}

// spell returns the literals of the answer that hold in a solution.
func spell(e *Encoding, p puzzle.Puzzle, s puzzle.Solution) []Lit {
	var lits []Lit
	add := func(l Lit, holds bool) {
		if !holds {
			l = -l
		}
		lits = append(lits, l)
	}
	switch r := e.rules.(type) {
	case *tiling:
		for i, edge := range r.edges {
			add(r.borders[i], s[edge.a] != s[edge.b])
		}
	case *loop, yajilin, country:
		for i, edge := range gridOf(p.Size).edges {
			step := puzzle.PathRight
			if edge.b == edge.a+p.Width {
				step = puzzle.PathDown
			}
			add(r.answer().lits[i], s[edge.a]&step != 0)
		}
	case *galaxies:
		for cell := range s {
			add(r.has(cell, label(slices.IndexFunc(r.homes, func(home int) bool { return s[home] == s[cell] }))), true)
		}
	case *fillomino:
		labels := make([]label, len(s))
		for _, block := range s.Groups(p.Size) {
			if len(block) == 1 || slices.ContainsFunc(block, func(cell int) bool { return p.Clues[cell] > 0 }) {
				for _, cell := range block {
					labels[cell] = label(len(block))
				}
			}
		}
		for cell, sides := range r.sides {
			add(r.has(cell, labels[cell]), true)
			for _, next := range sides {
				if next.cell > cell && labels[cell] == unclued && labels[next.cell] == unclued {
					add(r.splits[next.edge], s[cell] != s[next.cell])
				}
			}
		}
	default:
		for cell, shaded := range r.answer().lits {
			add(shaded, s[cell] == 1)
		}
	}
	return lits
}

func negated(lits []Lit) []Lit {
	opposite := make([]Lit, len(lits))
	for i, l := range lits {
		opposite[i] = -l
	}
	slices.Sort(opposite)
	return slices.Compact(opposite)
}

// pinned solves a growing encoding with some literals held true.
type pinned struct {
	sat      *solver.Solver
	encoding *Encoding
	taken    int
}

func newPinned(e *Encoding, pins []Lit) *pinned {
	s := &pinned{sat: solver.New(solver.ParseSliceNb(nil, e.Variables())), encoding: e}
	for _, l := range pins {
		s.add([]Lit{l})
	}
	return s
}

func (s *pinned) add(clause []Lit) { s.sat.AppendClause(translate(clause)) }

// solve returns a model, or nil.
func (s *pinned) solve() Model {
	for _, clause := range s.encoding.formula.Clauses(s.taken) {
		s.add(clause)
	}
	s.taken = s.encoding.Clauses()
	if s.sat.Solve() != solver.Sat {
		return nil
	}
	return s.sat.Model()
}

func translate(clause []Lit) *solver.Clause {
	lits := make([]solver.Lit, len(clause))
	for i, l := range clause {
		lits[i] = solver.IntToLit(int32(l))
	}
	return solver.NewClause(lits)
}
