package territory_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/galaxies"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/tatamibari"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var graders = map[puzzle.Type]grade.Grader{puzzle.Galaxies: galaxies.Grade, puzzle.Tatamibari: tatamibari.Grade}

func explain(t *testing.T, p puzzle.Puzzle, solution puzzle.Solution) *grade.Log {
	t.Helper()
	if err := p.Check(solution); err != nil {
		t.Fatal(err)
	}
	log := &grade.Log{Explaining: true}
	graders[p.Type](p, solution, log)
	return log
}

// The boards are those that docs/techniques draws.
func TestFirstUseOfEachTechnique(t *testing.T) {
	for _, test := range []struct {
		technique, url, regions string
		difficulty              puzzle.Difficulty
		why                     string
	}{
		{
			"only clue in reach", "tentaisho/4/4/p6ekehege", "ABBC ABBC ADDC DDEC", puzzle.Easy,
			"Only the dot in r2c1 can reach r1c1 and r3c1.",
		},
		{
			"cut cell", "tentaisho/5/4/g8es46eve", "AABBB CDDEE CDDEE FFFFF", puzzle.Medium,
			"r4c1 belongs to the dot in r4c3, and every path between them passes through r4c2 or its mirror image r4c4.",
		},
		{
			"assumption", "tentaisho/4/4/hej4ehej6e", "ABCD ACCD ACED FFED", puzzle.Hard,
			"Suppose that r1c1 belongs to the dot in r1c2, and symmetry adds r1c3; then no clue can reach r3c1; " +
				"so it belongs to the dot in r2c1, and symmetry adds r3c1.",
		},
		{
			"search", "tentaisho/5/5/r8er8ewel", "AAAAB AAAAB CCDDD EEEEE EEEEE", puzzle.Expert,
			"No short argument applies, but a search of all cases gives r1c1 to the dot on the corner of r1c2 and r2c3, " +
				"and symmetry adds r2c4.",
		},
		{
			"only clue in reach", "tatamibari/4/4/g22g32g3j3h3", "AABB CDDE FFGG FFGG", puzzle.Easy,
			"Only the - in r1c2 can reach r1c1.",
		},
		{
			"only fit", "tatamibari/4/4/2h32l311g2", "AAAB CCDD EFDD EFGG", puzzle.Easy,
			"The only rectangle that still fits the | in r4c1 runs from r3c1 to r4c1.",
		},
		{
			"four corners", "tatamibari/4/4/33g33l32i", "ABCC DDCC DDEE FFEE", puzzle.Hard,
			"The rectangle of the + in r1c1 has its bottom right corner in r1c1, " +
				"so none has its top left corner in r2c2, or four would meet at a point.",
		},
		{
			"common cells", "tatamibari/4/4/12i2g1k33g", "ABBC ADDC EEFF EEFF", puzzle.Medium,
			"Every rectangle that still fits the | in r1c1 covers r2c1.",
		},
		{
			"common corner", "tatamibari/5/4/2i2g1k3g31g2h", "AABBB CDBBB CDEFF CGGFF", puzzle.Hard,
			"Every rectangle that still fits the | in r2c2 has its top right corner in r2c2, " +
				"so none has its bottom left corner in r1c3, or four would meet at a point.",
		},
		{
			"assumption", "tatamibari/4/4/i2n3h3", "AAAA AAAA BBCC BBCC", puzzle.Hard,
			"Suppose that r3c1 belongs to the - in r1c4, and its rectangle then covers r2c1, r2c2, r2c3, r2c4, r3c2 and 2 more cells too; " +
				"then no clue can reach r4c3; so it belongs to the + in r4c1.",
		},
		{
			"search", "tatamibari/5/5/33i3h3m3g2i2g3", "ABBCC DBBCC EEFFF EEFFF GGGGH", puzzle.Expert,
			"No short argument applies, but a search of all cases gives r1c3 to the + in r1c2.",
		},
	} {
		t.Run(test.technique, func(t *testing.T) {
			p, err := puzzlink.Parse(test.url)
			if err != nil {
				t.Fatal(err)
			}
			var solution puzzle.Solution
			for _, letter := range strings.ReplaceAll(test.regions, " ", "") {
				solution = append(solution, int(letter))
			}
			log := explain(t, p, solution)
			if got := log.Grade(p.Size).Difficulty; got != test.difficulty {
				t.Errorf("%s is %v, want %v", test.url, got, test.difficulty)
			}
			var reasons []grade.Reason
			for _, step := range log.Steps {
				reasons = append(append(reasons, step.Premises...), step.Reason)
			}
			first := slices.IndexFunc(reasons, func(r grade.Reason) bool { return r.Technique.Name == test.technique })
			if first < 0 || reasons[first].Why != test.why {
				t.Errorf("%s: want %q first, got %v", test.url, test.why, reasons)
			}
		})
	}
}

func TestOneRegionOnTheLargestBoard(t *testing.T) {
	for kind, clue := range map[puzzle.Type]puzzle.Clue{puzzle.Galaxies: puzzle.BlackDot, puzzle.Tatamibari: puzzle.Wild} {
		p, err := puzzle.New(kind, puzzle.Size{Width: puzzle.MaxSide, Height: puzzle.MaxSide})
		if err != nil {
			t.Fatal(err)
		}
		centre := p.Lattice().Index(puzzle.Cell{Row: p.Lattice().Height / 2, Col: p.Lattice().Width / 2})
		p.Clues[centre] = clue
		steps := explain(t, p, make(puzzle.Solution, p.Area())).Steps
		if len(steps) != 1 || len(steps[0].Marks) != p.Area()-len(p.Touched(centre)) || len(steps[0].Why) > 200 {
			t.Errorf("%v: want one short step that decides every cell, got %d", p, len(steps))
		}
	}
}
