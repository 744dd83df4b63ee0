package cnf

import (
	"errors"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/crillab/gophersat/solver"
)

var (
	group   = &Group{Says: "under test"}
	meaning = &Meaning{Says: "under test"}
)

func TestAddFoldsConstantsAndRepeats(t *testing.T) {
	f := New(0)
	a, b := f.NewVar(meaning), f.NewVar(meaning)
	f.Add(group, a, True)
	f.Add(group, a, b, -a)
	f.Add(group, a, False, -b, a)
	f.Add(group, False)
	if got, want := f.Literals(), []Lit{True, 0, a, -b, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// checkConstraint tries a constraint on every assignment of some variables.
func checkConstraint(t *testing.T, variables int, constrain func(*Formula, []Lit), allowed func(set uint) bool) {
	t.Helper()
	for set := range uint(1) << variables {
		f := New(0)
		lits := make([]Lit, variables)
		for i := range lits {
			lits[i] = f.NewVar(meaning)
		}
		constrain(f, lits)
		for i, l := range lits {
			if set>>i&1 == 0 {
				l = -l
			}
			f.Add(group, l)
		}
		var clauses [][]int
		for _, clause := range f.Clauses(0) {
			ints := make([]int, len(clause))
			for i, l := range clause {
				ints[i] = int(l)
			}
			clauses = append(clauses, ints)
		}
		satisfiable := solver.New(solver.ParseSlice(clauses)).Solve() == solver.Sat
		if satisfiable != allowed(set) {
			t.Fatalf("%d variables set to %b: satisfiable is %v", variables, set, satisfiable)
		}
	}
}

func TestAtMostOne(t *testing.T) {
	for variables := range 12 {
		checkConstraint(t, variables, func(f *Formula, lits []Lit) { f.AtMostOne(group, lits) }, func(set uint) bool { return bits.OnesCount(set) <= 1 })
	}
}

func TestExactly(t *testing.T) {
	for variables := range 9 {
		for count := -1; count <= variables+2; count++ {
			constrain := func(f *Formula, lits []Lit) { f.Exactly(group, count, append(lits, True, False)) }
			checkConstraint(t, variables, constrain, func(set uint) bool { return bits.OnesCount(set)+1 == count })
		}
	}
}

func TestExactlyInLayers(t *testing.T) {
	for _, widths := range [][]int{{}, {1}, {7}, {1, 1, 1}, {2, 5}, {4, 1, 2}, {1, 3, 1, 3}, {2, 2, 2, 1, 1}} {
		variables := 0
		for _, width := range widths {
			variables += width
		}
		for count := -1; count <= variables+1; count++ {
			constrain := func(f *Formula, lits []Lit) {
				var layers [][]Lit
				for _, width := range widths {
					layers, lits = append(layers, lits[:width]), lits[width:]
				}
				f.ExactlyInLayers(group, count, layers)
			}
			checkConstraint(t, variables, constrain, func(set uint) bool {
				rest := set
				for _, width := range widths {
					if rest != 0 && bits.TrailingZeros(rest) >= width {
						return false
					}
					rest >>= width
				}
				return bits.OnesCount(set) == count
			})
		}
	}
}

func TestEachLimitStopsAnEncoder(t *testing.T) {
	long := make([]Lit, 100)
	for name, grow := range map[string]func(*Formula){
		"variables": func(f *Formula) { f.NewVar(meaning) },
		"clauses":   func(f *Formula) { f.Add(group) },
		"literals":  func(f *Formula) { f.Add(group, long...) },
	} {
		f := New(0)
		for i := range long {
			long[i] = f.NewVar(meaning)
		}
		err := Bounded(func() {
			for range maxClauses + 1 {
				grow(f)
			}
		})
		if !errors.Is(err, ErrTooLarge) || !strings.HasSuffix(err.Error(), name) {
			t.Errorf("too many %s: got %v", name, err)
		}
	}
}

// The limits do not count the clauses that Add drops, so nothing bounds its calls.
func TestAddOutlasts32Bits(t *testing.T) {
	f := New(0)
	v := f.NewVar(meaning)
	f.calls = math.MaxInt32 - 1
	f.Add(group, v)
	f.Add(group, True)
	f.Add(group, -v)
	if want := []Lit{True, 0, v, 0, -v, 0}; !slices.Equal(f.Literals(), want) {
		t.Errorf("got %v, want %v", f.Literals(), want)
	}
}
