package territory_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/galaxies"
	"github.com/gridproof/gridproof/gen/internal/v1/gentest"
	galaxiesgrade "github.com/gridproof/gridproof/gen/internal/v1/grade/galaxies"
	tatamibarigrade "github.com/gridproof/gridproof/gen/internal/v1/grade/tatamibari"
	"github.com/gridproof/gridproof/gen/internal/v1/tatamibari"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	sky   = gentest.Subject{Type: puzzle.Galaxies, Generator: galaxies.Generator, Grader: galaxiesgrade.Grade}
	floor = gentest.Subject{Type: puzzle.Tatamibari, Generator: tatamibari.Generator, Grader: tatamibarigrade.Grade}
)

func square(side int) puzzle.Size { return puzzle.Size{Width: side, Height: side} }

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		subject gentest.Subject
		spec    craft.Spec
		want    string
	}{
		{sky, craft.Spec{Size: square(10), MaxRegion: 2}, "galaxies needs a region limit of at least 3 cells, not 2"},
		{sky, craft.Spec{Size: square(10), MaxRegion: 4, Difficulty: puzzle.Medium}, "medium galaxies needs a region limit of at least 5"},
		{sky, craft.Spec{Size: square(4), Difficulty: puzzle.Medium}, "at least 20 cells, and 4x4 has 16"},
		{floor, craft.Spec{Size: square(10), MaxRegion: 3}, "tatamibari needs a region limit of at least 4 cells, not 3"},
		{floor, craft.Spec{Size: square(4), Difficulty: puzzle.Expert}, "expert tatamibari needs a board of at least 24 cells"},
	} {
		if err := test.subject.Generator.Refuse(test.spec); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%#v: got %v, want %q", test.spec, err, test.want)
		}
	}
}

func TestSettingsAtTheLimits(t *testing.T) {
	sky.Sample(t, craft.Spec{Size: square(12), MaxRegion: 3}, 5)
	sky.Sample(t, craft.Spec{Size: square(10), MaxRegion: 5, Difficulty: puzzle.Medium}, 5)
	floor.Sample(t, craft.Spec{Size: square(12), MaxRegion: 4}, 5)
	for _, subject := range []gentest.Subject{sky, floor} {
		subject.Sample(t, craft.Spec{Size: square(4)}, 300)
		subject.Sample(t, craft.Spec{Size: square(8), MaxRegion: math.MaxInt}, 5)
		subject.Sample(t, craft.Spec{Size: square(5), Difficulty: puzzle.Expert}, 1)
		subject.Sample(t, craft.Spec{Size: square(10), Difficulty: puzzle.Expert}, 12)
		subject.Sample(t, craft.Spec{Size: square(24), Difficulty: puzzle.Hard}, 2)
		subject.Sample(t, craft.Spec{Size: square(40), Difficulty: puzzle.Easy}, 1)
	}
}

func TestImpossibleSpecEnds(t *testing.T) {
	// Regions of two cells lie wholly under their dots, so every puzzle starts solved.
	_, err := galaxies.Generator.Make(craft.Spec{Size: square(4), MaxRegion: 2}, craft.NewRand("0"))
	if !errors.Is(err, craft.ErrExhausted) {
		t.Errorf("got %v, want %v", err, craft.ErrExhausted)
	}
}

// measures describes a puzzle's regions; all but largest are percentages.
type measures struct {
	clues, singles, largest, bent int
}

func measure(piece craft.Piece) (m measures) {
	size := piece.Puzzle.Size
	regions := piece.Solution.Groups(size)
	for _, region := range regions {
		rows, cols := map[int]bool{}, map[int]bool{}
		for _, cell := range region {
			rows[size.Cell(cell).Row], cols[size.Cell(cell).Col] = true, true
		}
		if len(rows)*len(cols) != len(region) {
			m.bent += len(region)
		}
		if len(region) == 1 {
			m.singles++
		}
		m.largest = max(m.largest, len(region))
	}
	return measures{100 * len(regions) / size.Area(), 100 * m.singles / len(regions), m.largest, 100 * m.bent / size.Area()}
}

// The bounds are the quartiles, on the duller side, of published puzzles.
func TestQuality(t *testing.T) {
	for _, test := range []struct {
		subject     gentest.Subject
		side, count int
		bound       measures
	}{
		{sky, 10, 200, measures{24, 21, 12, 39}},
		{sky, 20, 50, measures{21, 20, 19, 48}},
		{floor, 10, 200, measures{34, 24, 8, 0}},
		{floor, 20, 50, measures{34, 36, 11, 0}},
	} {
		var clues, singles, largest, bent []int
		grades := map[puzzle.Difficulty]int{}
		for _, piece := range test.subject.Sample(t, craft.Spec{Size: square(test.side)}, test.count) {
			m := measure(piece)
			clues, singles = append(clues, m.clues), append(singles, m.singles)
			largest, bent = append(largest, m.largest), append(bent, m.bent)
			grades[piece.Grade.Difficulty]++
		}
		got, bound := measures{median(clues), median(singles), median(largest), median(bent)}, test.bound
		if got.clues > bound.clues || got.singles > bound.singles || got.largest < bound.largest || got.bent < bound.bent {
			t.Errorf("%s %d: medians %+v, bounds %+v", test.subject.Type, test.side, got, bound)
		}
		if grades[puzzle.Easy] > test.count*85/100 || grades[puzzle.Expert] > 0 {
			t.Errorf("%s %d: grades %v", test.subject.Type, test.side, grades)
		}
	}
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
