package explain_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func solve(t *testing.T, url string) (p puzzle.Puzzle, solution puzzle.Solution) {
	t.Helper()
	p, err := puzzlink.Parse(url)
	if err == nil {
		err = types.Of(p.Type).Solve(p, func(s *logic.Solver) error {
			solution = s.Solutions(1)[0]
			return nil
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return p, solution
}

func stepsOf(t *testing.T, url string) (puzzle.Puzzle, puzzle.Solution, []explain.Step) {
	t.Helper()
	p, solution := solve(t, url)
	steps, _, err := explain.Steps(t.Context(), p, solution)
	if err != nil {
		t.Fatal(err)
	}
	return p, solution, steps
}

const (
	slitherlink = "slither/10/10/333cdcicchbd230d6ch2bd2dc3ch8b122ccdhdaidd221b"
	shikaku     = "shikaku/10/10/h5j3i2g4i2i2h3i6i5j4h5j6h3h2h6j5h6j3i4i2h2i4i4g4i3j5h"
)

func TestStepsSayWhatTheyRestOn(t *testing.T) {
	for url, want := range map[string]string{
		"fillomino/5/5/h54h43g2k2g34h45h": `If r3c3 were 4, it would join the 4 at r4c4 and the 4 at r2c2 into a block of 5 cells.*\n.*r3c3 not 4.\n.*only way out is r4c2`,
		shikaku:                           `Now the 6 in r6c5 cannot reach r5c5: every rectangle that covers it would take r\d`,
		"sashigane/5/5/qjl7tjm":           `only if r4c4 has its bend to its left.*\n.*\n.*Pencil in: r4c4 points left`,
		"nurikabe/7/5/x1n1bi.h":           `But no island can reach r1c6\.`,
		slitherlink:                       `1\. counting sides \(easy\): line below r3c1, .*r4c1 inside the loop\n.*The 0 in r4c2.*\n *Draw: gap below r3c2`,
	} {
		p, _, steps := stepsOf(t, url)
		var text string
		for i, step := range steps {
			text += step.Text(p.Type, fmt.Sprint(i+1, "."))
		}
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("%s: nothing matches %s in\n%s", url, want, text)
		}
	}
}

func TestEverySideOfASlitherlinkIsDrawnOnceAndExplainedOnce(t *testing.T) {
	p, solution, steps := stepsOf(t, slitherlink)
	inside := func(row, col int) bool {
		at := puzzle.Cell{Row: row, Col: col}
		return p.Contains(at) && solution[p.Index(at)] == 1
	}
	beyond := map[string]puzzle.Cell{"top": {Row: -1}, "right": {Col: 1}, "bottom": {Row: 1}, "left": {Col: -1}}
	drawn, said := map[string]bool{}, map[string]bool{}
	for _, step := range steps {
		for _, mark := range step.Marks {
			side, step := fmt.Sprint(mark.Row, mark.Col, mark.Side), beyond[mark.Side]
			if isLine := inside(mark.Row, mark.Col) != inside(mark.Row+step.Row, mark.Col+step.Col); isLine != (mark.Kind == "line") || drawn[side] {
				t.Errorf("%+v is wrong, or drawn again", mark)
			}
			drawn[side] = true
		}
		for _, reason := range append(step.Premises, step.Reason) {
			if said[reason.Why] {
				t.Errorf("%q is said again", reason.Why)
			}
			said[reason.Why] = true
		}
	}
	if want := 2*p.Area() + p.Width + p.Height; len(drawn) != want {
		t.Errorf("%d of %d sides are drawn", len(drawn), want)
	}
}

func TestSudokuDrawsTheDigitsThatItRulesOut(t *testing.T) {
	_, _, steps := stepsOf(t, "sudoku/9/9/h6h35i8h4h3j1i84g2347i8i8g9i8i2564g51i4j9h5h7i87h4h")
	var drawn []string
	for _, step := range steps {
		for _, reason := range append(step.Premises, step.Reason) {
			for _, mark := range reason.Draws {
				drawn = append(drawn, reason.Technique+": "+mark.Shows)
			}
		}
	}
	for _, want := range []string{"naked pair: r5c7 not 1", "pointing: r9c8 not 1", "claiming: r7c9 not 9", "X-wing: r8c9 not 2"} {
		if !slices.Contains(drawn, want) {
			t.Errorf("%q is not among %q", want, drawn)
		}
	}
}

func TestWorkInLines(t *testing.T) {
	const small, masyu, yajilin = "slither/2/2/33h", "mashu/3/3/i00", "yajilin/6/6/m31b11d40j30c"
	openRows := strings.Repeat(". . . . . .\n", 3)
	for _, c := range []struct{ url, work, want string }{
		{small, "+-+ +\n|3 3 \n+ + +\n . . \n+ + +", "line above r1c2"},
		{small, "+ + +\n 3|3 \n+ + +\n . . \n+ + +", "There cannot be a line right of r1c1."},
		{small, "+x+ +\n 3 3 \n+ + +\n . . \n+ + +", "There must be a line above r1c1."},
		{small, "+-+-+\n|3 3|\n+-+-+\n . . \n+ + +", "solved"},
		{masyu, "F - 7\n. . .\n. . .", "line from r2c1 to r3c1"},
		{masyu, "F 7 .\n. . .\n. . .", "There must be a line from r1c2 to r1c3."},
		{masyu, "- . .\n. . .\n. . .", "There cannot be a line left from r1c1."},
		{masyu, "F - 7\n| x |\nL - J", "solved"},
		{yajilin, openRows + openRows, "r3c1 shaded"},
		{yajilin, "# . . . . .\n. . . . . .\n. . . . . .\n" + openRows, "r1c1 cannot be shaded."},
		{yajilin, ". . . . . .\n. . . . . .\no . . . . .\n" + openRows, "r3c1 cannot be unshaded."},
	} {
		p, solution := solve(t, c.url)
		work, err := textgrid.ReadPartial("work", strings.NewReader(c.work), p)
		if err != nil {
			t.Fatal(err)
		}
		position, got := explain.Position{Puzzle: p, Solution: solution, Work: work}, "solved"
		if mistake := position.FirstMistake(); mistake != nil {
			got = mistake.Why
		} else if hint, err := position.NextHint(t.Context()); err != nil {
			t.Fatal(err)
		} else if len(hint) > 0 {
			got = hint[0].Text(p.Type, "")
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s from\n%s\ngot %q, want %q", c.url, c.work, got, c.want)
		}
	}
}

// The work between two steps can take a minute on this board, so the limit must be watched within it.
func TestAContextEndsTheWorkWithinAStep(t *testing.T) {
	p, err := puzzlink.Parse("fillomino/60/60/+e10")
	if err != nil {
		t.Fatal(err)
	}
	ctx, release := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer release()
	if _, _, err := explain.Steps(ctx, p, slices.Repeat(puzzle.Solution{3600}, p.Area())); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}
