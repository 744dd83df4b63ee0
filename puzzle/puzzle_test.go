package puzzle_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func parse(t *testing.T, url string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzlink.Parse(url)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// digits reads a solution such as "01 11".
func digits(text string) (s puzzle.Solution) {
	for _, c := range strings.ReplaceAll(text, " ", "") {
		s = append(s, int(c-'0'))
	}
	return s
}

func TestEachRuleHasAFailingBoard(t *testing.T) {
	for _, test := range []struct {
		url, solution string
		rule          puzzle.Rule
		cells         string
	}{
		{"nurikabe/3/3/j1j", "111 101 111", "", ""},
		{"nurikabe/2/2/4", "00 00", "", ""},
		{"nurikabe/2/2/.", "00 01", "", ""},
		{"nurikabe/2/2/4", "00 0", puzzle.RuleEveryCell, "[]"},
		{"nurikabe/2/2/3", "00 02", puzzle.RuleWallOrIsland, "[r2c2]"},
		{"nurikabe/2/2/3", "10 00", puzzle.RuleClueUnshaded, "[r1c1]"},
		{"nurikabe/3/2/2", "011 011", puzzle.RuleNoPool, "[r1c2 r1c3 r2c2 r2c3]"},
		{"nurikabe/3/1/1", "010", puzzle.RuleOneClue, "[r1c3]"},
		{"nurikabe/3/1/22", "001", puzzle.RuleOneClue, "[r1c1 r1c2]"},
		{"nurikabe/3/1/1", "001", puzzle.RuleIslandSize, "[r1c1 r1c2]"},
		{"nurikabe/3/1/g1", "101", puzzle.RuleWallConnected, "[r1c3]"},

		{"fillomino/2/2/1", "13 33", "", ""},
		{"fillomino/2/2/.", "44 44", "", ""},
		{"fillomino/2/2/1", "44 44", puzzle.RuleClueKept, "[r1c1]"},
		{"fillomino/2/2/2", "22 22", puzzle.RuleBlockSize, "[r1c1 r1c2 r2c1 r2c2]"},
		{"fillomino/2/2/1", "13 30", puzzle.RuleBlockSize, "[r1c2]"},

		{"tatamibari/3/1/2g3", "775", "", ""},
		{"tatamibari/2/1/.", "00", "", ""},
		{"tatamibari/3/1/33", "010", puzzle.RuleRegionConnected, "[r1c3]"},
		{"tatamibari/2/2/3h3", "00 01", puzzle.RuleRectangle, "[r1c1 r1c2 r2c1]"},
		{"tatamibari/2/1/3", "01", puzzle.RuleOneClue, "[r1c2]"},
		{"tatamibari/2/1/1", "00", puzzle.RuleShape, "[r1c1 r1c2]"},
		{"tatamibari/2/2/3333", "01 23", puzzle.RuleNoFourCorners, "[r1c1 r1c2 r2c1 r2c2]"},

		{"tentaisho/3/1/g40", "001", "", ""},
		{"tentaisho/3/1/h0", "010", puzzle.RuleRegionConnected, "[r1c3]"},
		{"tentaisho/2/1/g0", "01", puzzle.RuleDotWhole, "[r1c1 r1c2]"},
		{"tentaisho/2/1/0", "01", puzzle.RuleOneClue, "[r1c2]"},
		{"tentaisho/2/1/20", "00", puzzle.RuleOneClue, "[r1c1 r1c2]"},
		{"tentaisho/3/1/60", "001", puzzle.RuleSymmetric, "[r1c2]"},
	} {
		var got puzzle.Rule
		var cells string
		err := parse(t, test.url).Check(digits(test.solution))
		if v, ok := errors.AsType[*puzzle.Violation](err); ok {
			got, cells = v.Rule, fmt.Sprint(v.Cells)
		}
		if got != test.rule || cells != test.cells || (err == nil) != (test.rule == "") {
			t.Errorf("%s with %s: got %v, want %q at %s", test.url, test.solution, err, test.rule, test.cells)
		}
	}
}

func TestMalformedPuzzlesAreErrors(t *testing.T) {
	size := puzzle.Size{Width: 2, Height: 1}
	for _, p := range []puzzle.Puzzle{
		{},
		{Type: "sudoku", Size: size, Clues: []puzzle.Clue{0, 0}},
		{Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 101, Height: 1}, Clues: make([]puzzle.Clue, 101)},
		{Type: puzzle.Galaxies, Size: size, Clues: []puzzle.Clue{0, 0}},
		{Type: puzzle.Galaxies, Size: size, Clues: []puzzle.Clue{0, puzzle.Wild, 0}},
		{Type: puzzle.Tatamibari, Size: size, Clues: []puzzle.Clue{4, 0}},
	} {
		if p.Validate() == nil || p.Check(puzzle.Solution{0, 0}) == nil {
			t.Errorf("%#v was accepted", p)
		}
	}
}

// turned gives a puzzle a quarter turn, or with mirror set a flip about its diagonal.
func turned(p puzzle.Puzzle, mirror bool) puzzle.Puzzle {
	q, _ := puzzle.New(p.Type, puzzle.Size{Width: p.Height, Height: p.Width})
	for position, clue := range p.Clues {
		at := p.Lattice().Cell(position)
		to := puzzle.Cell{Row: at.Col, Col: p.Lattice().Height - 1 - at.Row}
		if mirror {
			to.Col = at.Row
		}
		if p.Type == puzzle.Tatamibari && (clue == puzzle.Tall || clue == puzzle.Wide) {
			clue = 3 - clue
		}
		q.Clues[q.Lattice().Index(to)] = clue
	}
	return q
}

func TestFingerprints(t *testing.T) {
	// The values are pinned: corpora store them.
	var seen []puzzle.Fingerprint
	for url, want := range map[string]string{
		"tatamibari/3/2/12h3":  "dc3f5aaddf5eca5b",
		"tatamibari/3/2/21h3":  "cc31de7a7077f95e",
		"fillomino/3/2/12h3":   "1cec5668d39cfa4f",
		"nurikabe/3/2/12h3":    "34ca608e62ad2f52",
		"nurikabe/2/3/12h3":    "55d2ac4656608194",
		"nurikabe/3/2/l":       "f8733fc62a31b2f8",
		"tentaisho/3/2/g4i0j0": "d2ad7a219179f769",
	} {
		p := parse(t, url)
		for i := range 8 {
			if p = turned(p, i == 4); p.Fingerprint().String() != want {
				t.Errorf("%s: image %d has fingerprint %v, want %s", url, i, p.Fingerprint(), want)
			}
		}
		if slices.Contains(seen, p.Fingerprint()) {
			t.Errorf("%s shares its fingerprint", url)
		}
		seen = append(seen, p.Fingerprint())
	}
	if parse(t, "tentaisho/3/2/g4i0").Fingerprint() != parse(t, "tentaisho/3/2/g5i1").Fingerprint() {
		t.Error("the colour of a dot changes the fingerprint")
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]puzzle.Type{"Number-Block": puzzle.Fillomino, "tentaisho": puzzle.Galaxies, "NURIKABE": puzzle.Nurikabe, "": ""} {
		if got, err := puzzle.ParseType(name); got != want || (err == nil) != (want != "") {
			t.Errorf("ParseType(%q) = %q, %v", name, got, err)
		}
	}
	for text, want := range map[string]string{"7": "7x7", "6X9": "6x9", "6 × 9": "6x9", "0": "", "101x4": "", "5x": "", "-3": ""} {
		if got, err := puzzle.ParseSize(text); (err == nil) != (want != "") || err == nil && got.String() != want {
			t.Errorf("ParseSize(%q) = %v, %v", text, got, err)
		}
	}
}
