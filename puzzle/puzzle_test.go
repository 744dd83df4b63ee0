package puzzle_test

import (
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

func TestMalformedPuzzlesAreErrors(t *testing.T) {
	size := puzzle.Size{Width: 2, Height: 1}
	for _, p := range []puzzle.Puzzle{
		{},
		{Type: "kakuro", Size: size, Clues: []puzzle.Clue{0, 0}},
		{Type: puzzle.Sudoku, Size: size, Clues: []puzzle.Clue{0, 0}},
		{Type: puzzle.Nurikabe, Size: size, Clues: []puzzle.Clue{0, 0}, Stars: 1},
		{Type: puzzle.StarBattle, Size: size, Clues: []puzzle.Clue{0, 0}, Borders: []puzzle.Border{0, 0}},
		{Type: puzzle.Yajilin, Size: size, Clues: []puzzle.Clue{0, puzzle.ArrowCountClue(puzzle.ArrowUp, 4096)}},
		{Type: puzzle.Yajilin, Size: size, Clues: []puzzle.Clue{0, puzzle.ArrowUp}},
		{Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 101, Height: 1}, Clues: make([]puzzle.Clue, 101)},
		{Type: puzzle.Galaxies, Size: size, Clues: []puzzle.Clue{0, 0}},
		{Type: puzzle.Galaxies, Size: size, Clues: []puzzle.Clue{0, puzzle.Wild, 0}},
		{Type: puzzle.Tatamibari, Size: size, Clues: []puzzle.Clue{4, 0}},
		{Type: puzzle.Nurikabe, Size: size, Clues: []puzzle.Clue{0, 0}, Borders: []puzzle.Border{0, 0}},
		{Type: puzzle.LITS, Size: size, Clues: []puzzle.Clue{0, 0}},
		{Type: puzzle.LITS, Size: size, Clues: []puzzle.Clue{0, 0}, Borders: []puzzle.Border{0, puzzle.BorderRight}},
		{Type: puzzle.LITS, Size: size, Clues: []puzzle.Clue{0, 0}, Borders: []puzzle.Border{puzzle.BorderBelow, 0}},
		{Type: puzzle.LITS, Size: size, Clues: []puzzle.Clue{0, 0}, Borders: []puzzle.Border{4, 0}},
		{Type: puzzle.Heyawake, Size: size, Clues: []puzzle.Clue{0, 1}, Borders: []puzzle.Border{0, 0}},
	} {
		if p.Validate() == nil || p.Check(puzzle.Solution{0, 0}) == nil {
			t.Errorf("%#v was accepted", p)
		}
	}
}

// turned gives a puzzle a quarter turn, or with mirror set a flip about its diagonal.
func turned(p puzzle.Puzzle, mirror bool) puzzle.Puzzle {
	q, _ := puzzle.New(p.Type, puzzle.Size{Width: p.Height, Height: p.Width})
	q.Stars = p.Stars
	moved := func(position int) int {
		at := p.Lattice().Cell(position)
		if !mirror {
			at.Row = p.Lattice().Height - 1 - at.Row
		}
		return q.Lattice().Index(puzzle.Cell{Row: at.Col, Col: at.Row})
	}
	symbols := strings.NewReplacer("|", "-", "-", "|", "^", ">", ">", "v", "v", "<", "<", "^")
	if mirror {
		symbols = strings.NewReplacer("|", "-", "-", "|", "^", "<", "<", "^", "v", ">", ">", "v")
	}
	for position, clue := range p.Clues {
		q.Clues[moved(position)], _ = p.Type.ClueKind().Parse(symbols.Replace(p.Type.ClueKind().Text(clue)))
	}
	if !p.Type.HasBorders() {
		return q
	}
	for cell := range p.Area() {
		for next := range p.Neighbours(cell) {
			q.SetBorder(moved(cell), moved(next), p.Bordered(cell, next))
		}
	}
	for _, room := range q.Rooms() {
		for _, cell := range room[1:] {
			q.Clues[room[0]], q.Clues[cell] = q.Clues[room[0]]+q.Clues[cell], puzzle.Blank
		}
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
		"shikaku/3/2/12h3":     "678162b9b6878735",
		"sashigane/3/2/3igk.j": "113b7ce2b42d2a0e",
		"sashigane/3/2/3jgk.j": "19e088e18cbda2ec",
		"slither/3/2/01.h3":    "96fefcc5f0916e84",
		"akari/3/2/01.h3":      "f25523e3cc914028",
		"hitori/3/2/12.@03":    "4457de1308c21ec7",
		"heyawake/3/2/q00.":    "2499d0af6fd99834",
		"heyawake/3/2/q0.0":    "cdefb709f8380b8a",
		"heyawake/3/2/g01":     "0365fb24e418c943",
		"heyawake/3/2/001":     "bf34d9924f4cf27c",
		"lits/3/2/q0":          "a17dc97560806a8d",
		"lits/3/2/g0":          "215b31fafddb2f0d",
		"lits/3/2/00":          "c5fb856e1ec457dd",
		"tapa/3/2/a8.h0":       "ac63064f0fe03975",
		"sudoku/4/4/12h3.j1":   "8695f39961ac54b7",
		"starbattle/3/2/1/q0":  "33b6426f19543b8d",
		"starbattle/3/2/2/q0":  "dea6c245ac8af905",
		"norinori/3/2/q0":      "8f6b8d365d59f2fd",
		"kurodoko/3/2/12h3":    "22429ab4efc5f38f",
		"nurimisaki/3/2/.2h3":  "b7698e21d9492dc2",
		"mashu/3/2/l1":         "b9746c78df0f2e05",
		"yajilin/3/2/114.+20":  "7ddb464042eb68a0",
		"yajilin/3/2/214.+20":  "722d97bbbafb1b88",
		"country/3/2/q01":      "a3a0a32d67be1a1a",
	} {
		p := parse(t, url)
		for i := range 8 {
			p = turned(p, i == 4)
			if p.Fingerprint().String() != want {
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
	if parse(t, "tapa/3/3/ja8").Fingerprint() != parse(t, "tapa/3/3/jad").Fingerprint() {
		t.Error("the order of a clue's runs changes the fingerprint")
	}
}

func TestASudokuWithItsDigitsRenamedIsTheSame(t *testing.T) {
	original := parse(t, "sudoku/6/6/12h3m1").Fingerprint()
	if original != parse(t, "sudoku/6/6/51h6m5").Fingerprint() {
		t.Error("renaming the digits changes the fingerprint")
	}
	if original == parse(t, "sudoku/6/6/12h3m2").Fingerprint() {
		t.Error("another pattern of digits has the same fingerprint")
	}
	if original == turned(parse(t, "sudoku/6/6/12h3m1"), true).Fingerprint() {
		t.Error("swapping rows and columns keeps the fingerprint, though the boxes are not square")
	}
}

func TestExitsAndBack(t *testing.T) {
	p, answer := puzzle.Masyu.Example()
	exits := make([]puzzle.Exits, p.Area())
	for cell := range exits {
		exits[cell] = answer.Exits(p.Size, cell)
	}
	if got, unmet := puzzle.PathFromExits(p.Size, exits); !slices.Equal(got, answer) || unmet != nil {
		t.Errorf("got %v, with %v unmet", got, unmet)
	}
	exits[0] = puzzle.ExitUp | puzzle.ExitDown
	if _, unmet := puzzle.PathFromExits(p.Size, exits); !slices.Equal(unmet, []int{0, 1}) {
		t.Errorf("cells %v are unmet, want 0 and 1", unmet)
	}
}

func TestArrowCountSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"2^": "2^", "↑2": "2^", "0R": "0>", "?v": "?v", "4095<": "4095<", "7": "7", "+": "x", "^": "", "1^1": "", "4096<": "", "1^^": "",
	} {
		clue, _ := puzzle.ArrowCountClues.Parse(text)
		if got := puzzle.ArrowCountClues.Text(clue); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]puzzle.Type{
		"Number-Block": puzzle.Fillomino, "tentaisho": puzzle.Galaxies, "NURIKABE": puzzle.Nurikabe,
		"loopy": puzzle.Slitherlink, "slither": puzzle.Slitherlink, "lightup": puzzle.Akari, "singles": puzzle.Hitori, "": "",
	} {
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

func TestClueCounts(t *testing.T) {
	for url, want := range map[string]int{"akari/3/2/01.h3": 4, "heyawake/3/2/q00": 1, "lits/3/2/q0": 2, "lits/3/2/g0": 1, "tapa/3/2/a8.": 2} {
		if got := parse(t, url).ClueCount(); got != want {
			t.Errorf("%s has %d clues, want %d", url, got, want)
		}
	}
}
