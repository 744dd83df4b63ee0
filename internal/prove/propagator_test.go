package prove

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// propagatePlainly reads every clause again until none asserts a literal.
func propagatePlainly(f facts, lits []encode.Lit) (consistent bool) {
	for progress := true; progress; {
		progress = false
		for rest := lits; len(rest) > 0; {
			end := slices.Index(rest, 0)
			left := slices.DeleteFunc(slices.Clone(rest[:end]), func(l encode.Lit) bool { return f.of(l) == fails })
			if len(left) == 0 {
				return false
			}
			if len(left) == 1 && f.of(left[0]) == open {
				f.byLit[f.variables+left[0]], f.byLit[f.variables-left[0]] = holds, fails
				progress = true
			}
			rest = rest[end+1:]
		}
	}
	return true
}

func TestPropagationMissesNothingAfterUndoing(t *testing.T) {
	rng, conflicts, compared := rand.New(rand.NewPCG(1, 2)), 0, 0
	for _, kind := range puzzle.Types() {
		for _, board := range oracle.Random(kind, 10) {
			e, err := encode.New(board)
			if err != nil {
				t.Fatal(err)
			}
			p := newPropagator(e)
			if !p.propagate() || !propagatePlainly(facts{p.variables, slices.Clone(p.byLit), nil}, p.lits) {
				continue
			}
			given := len(p.trail)
			for range 30 {
				l := encode.Lit((1 + rng.IntN(e.Variables())) * (1 - 2*rng.IntN(2)))
				if p.of(l) != open {
					p.undo(given)
					continue
				}
				p.assert(l)
				plain := facts{p.variables, slices.Clone(p.byLit), nil}
				consistent := p.propagate()
				if consistent != propagatePlainly(plain, p.lits) || consistent && !slices.Equal(plain.byLit, p.byLit) {
					t.Fatalf("%s: other facts follow from %d", puzzlink.Format(board), l)
				}
				compared++
				if !consistent {
					conflicts++
					p.undo(given)
				}
			}
		}
	}
	if compared < 500 || conflicts < 50 {
		t.Errorf("only %d suppositions were compared, with %d conflicts", compared, conflicts)
	}
}

func TestALongClauseIsReadAboutOnce(t *testing.T) {
	// The 0s spread from cell to cell, and so deny the clause that some cell is inside the loop.
	zeros, _ := puzzle.New(puzzle.Slitherlink, puzzle.Size{Width: 60, Height: 60})
	for cell := range zeros.Clues {
		zeros.Clues[cell] = puzzle.NumberClue(0)
	}
	e, err := encode.New(zeros)
	if err != nil {
		t.Fatal(err)
	}
	p := newPropagator(e)
	if p.propagate() || p.looks > 2*len(p.lits) {
		t.Errorf("it took %d looks at %d literals, or found no conflict", p.looks, len(p.lits))
	}
}
