package slitherlink_test

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/slitherlink"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestType(t *testing.T) { typetest.Run(t, &slitherlink.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &slitherlink.Type, []typetest.Hint{
		{Technique: "dead end", URL: "slither/5/4/j2d82ai3d", Filled: "r4c3 r4c4 r3c3",
			Why: "The loop cannot branch at r4c4's top left corner, so r3c3's right side and r3c4's bottom are gaps. That puts r3c4 inside the loop.", Because: "r3c3, r4c3 and r4c4"},
		{Technique: "counting sides", URL: "slither/5/4/dgab18038b",
			Why: "The 0 in r1c5 has a gap on every side. That puts r1c5 outside the loop.", Because: ""},
		{Technique: "adjacent 3s", URL: "slither/5/4/87388ci88d",
			Why: "The 3s in r1c1 and r2c1 are side by side, so r1c1's top, r1c1's bottom and r2c1's bottom are lines, and r1c2's bottom is a gap. That puts r1c1 inside the loop.", Because: "r1c2 and r2c1"},
		{Technique: "diagonal 3s", URL: "slither/5/4/dj116dg78d",
			Why: "The 3s in r3c2 and r4c3 touch at a point, so each has two lines at its far corner: r2c2's bottom, r3c1's right side, r4c3's right side and r4c3's bottom are lines. That puts r4c3 inside the loop.", Because: "r2c2, r3c1 and r3c2"},
		{Technique: "number in a corner", URL: "slither/5/4/g37321723132chd",
			Why: "The 3 in r1c5 meets no other line at its top right corner, so its right side and top are lines. That puts r1c5 inside the loop.", Because: ""},
		{Technique: "no early loop", URL: "slither/5/4/bh72dgc8d", Filled: "r1c1 r4c1 r3c1 r4c2 r4c3 r3c2",
			Why: "A line on r2c1's bottom would close the loop, and leave out other lines or a number. That puts r2c1 inside the loop.", Because: "r3c1 and r4c1"},
		{Technique: "line at a corner", URL: "slither/5/4/q2126dc",
			Why: "The 2 in r4c5 meets no line at its bottom right corner. Whichever way it then gets its lines, r3c5's right side and r4c4's bottom are lines. That puts r3c5 and r4c4 inside the loop.", Because: "r4c5"},
		{Technique: "diagonal numbers", URL: "slither/5/4/ddg222368ch", Filled: "r1c1 r3c1 r4c2",
			Why: "The 2 in r4c1 meets just one line at its top left corner and no line at its bottom left corner, so it has two lines or none at its top right corner. The 1 in r3c2 meets two lines or none at its bottom left corner. Whichever way it then gets its lines, its bottom and left side are gaps. That puts r3c2 inside the loop.", Because: "r4c1 and r4c2"},
		{Technique: "colouring", URL: "slither/5/4/ch322dh22dgc", Filled: "r4c1 r1c2 r2c1 r3c5 r4c4",
			Why: "The 2 in r2c2 needs two neighbours inside the loop and two outside. That puts r2c3 and r3c2 outside the loop.", Because: "r1c2, r2c1 and r2c2"},
	})
}

func TestColouringCountsTheNeighboursOfAThree(t *testing.T) {
	p, err := puzzlink.Parse("slither/10/10/c72338dl37di8d27253bi1ch2ci38183c7di81bl73328dd")
	if err != nil {
		t.Fatal(err)
	}
	var steps []logic.Step
	err = slitherlink.Type.Solve(p, func(s *logic.Solver) error {
		start := s.Checkpoint()
		solution := s.Solutions(1)[0]
		s.Restore(start)
		steps, _, err = s.Explain(t.Context(), solution, nil)
		return err
	})
	const want = "The 3 in r10c2 needs three neighbours on one side of the loop and one on the other. That puts r9c2 inside the loop."
	if err != nil || !slices.ContainsFunc(steps, func(step logic.Step) bool { return step.Why == want }) {
		t.Errorf("no step says %q: %v", want, err)
	}
}
