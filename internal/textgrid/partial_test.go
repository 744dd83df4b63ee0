package textgrid

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestPartialGrids(t *testing.T) {
	const a, b = "nurikabe/3/2/g2j", "fillomino/2/2/1i"
	// A wanted grid has each cell's value, or "." if it is open.
	for _, c := range []struct{ url, text, want string }{
		{a, "# 2 #\n. o .", "101.0."},
		{a, "\ufeffMy try\r\nNurikabe 3x2\r\n# so far\r\nX2X\r\n\r\n.O.\r\n", "101.0."},
		{a, "1;0;1\n;0;", "101.0."},
		{a, "#\t2\t#\n\t\t\n\t\t", "101..."},
		{"nurikabe/2/1/1", "1 1", "01"},
		{b, "1 0\n- 3", "1..3"},
		{"tatamibari/4/1/2g2", "a a A A", "0011"},
		{"tatamibari/4/1/2g2", "# so far\n- b . |", ".0.."},
		{"tentaisho/2/1/2f", "O o", "01"},
		{"shikaku/4/1/2g2", "2 a 2 .", ".0.."},
		{"shikaku/3/1/1g2", "1 2 2", "011"},
		{"sashigane/2/2/hk.i", "v .\no <", "...."},
		{"sashigane/2/2/hk.i", "v .\nv v", "0.00"},
		{"hitori/3/1/112", "# 1 o", "1.0"},
		{"hitori/3/1/112", "1 0 0", "100"},
		{"slither/3/1/01g", "0 1 i", "..1"},
		{"slither/3/1/01g", "0 1 1", "011"},
		{"akari/4/1/.1h", "# 1 * x", "0010"},
		{"tapa/3/1/1a9g", "1 13 #", "001"},
		{"tapa/3/1/1a9g", "1,\"1,3\",#", "001"},
		{"heyawake/2/1/g1g", "+---+---+\n| 1 | # |\n+---+---+", ".1"},
		{"sudoku/4/4/1j2p", "1 . | 3 .\n. 2 | . .\n----+----\n0 0 | 0 4\n.. ..", "1.3..2.....4...."},
		{"sudoku/4/4/1j2p", "1.3..2.....4...0", "1.3..2.....4...."},
		{"starbattle/2/2/1/00", "starbattle 2x2\n+---+---+\n| ★   x |\n+   +   +\n| .   * |\n+---+---+", "10.1"},
		{"starbattle/2/2/1/00", "starbattle 2x2 2 stars", "the grid is starbattle 2x2 2 stars, but"},
		{"norinori/2/1/0", "# o", "10"},
		{"kurodoko/3/1/1h", "1 # .", "01."},
		{"nurimisaki/3/1/.g2", "o # 2", "010"},
		{"yajilin/4/1/40c", "0> # o .", ".40."},
		{"mashu/2/1/0", "# .", "a piece of the loop"},
		{"slither/2/1/h", "+---+---+\n| . . . |", "f:2: this row of the grid has 3 cells"},
		{"slither/2/1/h", "+---+-k-+", `f:1: "-k-" on a side`},
		{"slither/1/1/g", "+ +\n+ +\n+ +", "f:3: the grid has more than"},
		{a, "# 2 #\n. k .", `f:2: "k" in column 2`},
		{a, "# k #\n. . .", `f:1: "k" in column 2`},
		{a, "# 2 #", "ends after 1 of its 2 rows"},
		{a, ". 2\n. . .", "f:1: this row of the grid has 2"},
		{a, "fillomino 3x2", "f:1: the grid is fillomino"},
		{"akari/2/1/h", "o .", `"*" for a bulb`},
	} {
		p, _ := puzzlink.Parse(c.url)
		filled, err := ReadPartial("f", strings.NewReader(c.text), p)
		got := []byte(strings.Repeat(".", p.Area()))
		for cell, value := range filled.Cells {
			got[cell] = '0' + byte(value)
		}
		if err == nil && string(got) != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %q: got %s, %v; want %s", c.url, c.text, got, err, c.want)
		}
	}
}

// outlineOf lists each line as its cell B, with "<" or "^" for where A is, and "x" after a gap.
func outlineOf(found []Line) string {
	var parts []string
	for _, l := range found {
		side := map[bool]string{true: "<", false: "^"}[l.A.Row == l.B.Row]
		parts = append(parts, fmt.Sprint(side, l.B.Row, l.B.Col, map[bool]string{false: "x"}[l.Drawn]))
	}
	slices.Sort(parts)
	return strings.ReplaceAll(strings.Join(parts, ","), " ", "")
}

func TestPartialLoops(t *testing.T) {
	const slither, masyu, country = "slither/2/1/3g", "mashu/3/2/90", "country/2/2/007"
	const square = "<01,<02x,<11,<12x,^10,^11,^12x"
	for _, c := range []struct{ url, text, want string }{
		{slither, "+---+ x +\n| 3   . x\n+   +   +", "<00,<02x,^00,^01x"},
		{slither, "+-+x+\n|3 .x\n+ + +", "<00,<02x,^00,^01x"},
		{slither, "My try\n+--+x+\n| 3 . x\n++.+", "<00,<02x,^00,^01x"},
		{slither, "+---+   +\n    |\n+   +   +", "<01,^00"},
		{slither, "+---+   +\n\n+   +---+", "^00,^11"},
		{slither, "+-+ +\n|3|\n+-+ +", "<00,<01,<02x,^00,^01x,^10,^11x"}, // a closed loop leaves only gaps
		{slither, "i .", ""},
		{masyu, "┌ ┐ .\n└ ┘ .", square},
		{masyu, "F7.\nLJ.", square},
		{masyu, "RD,dl,\nUR,LU,", square},
		{masyu, "W - .\n. . x", "<01,<02,<12x,^11x,^12x"},
		{masyu, "┌ │ .\n. . .", "<01,<01x,<02x,^01,^10,^11"}, // one is not met, and one leaves the board
		{masyu, "+---+---+---+\n| W - . x . |\n+ | +   + x +\n| .   .   . |\n+---+---+---+", "<01,<02x,^10,^12x"},
		{masyu, "+---+---+---+\n| W---      |\n+   +   +   +\n+---+---+---+", "<01"},
		{country, "+---+---+\n| 7 | . |\n+-|-+---+\n| . - . |\n+---+---+", "<11,^10"},
		{country, "7 .\n. .", ""},
		{country, "7 .\nL .", "<00,<01x,<11,^10"},
		{"yajilin/2/1/b", "# .", "<01x"},
	} {
		p, err := puzzlink.Parse(c.url)
		if err != nil {
			t.Fatal(err)
		}
		work, err := ReadPartial("f", strings.NewReader(c.text), p)
		if got := outlineOf(work.Lines); got != c.want || err != nil {
			t.Errorf("%s, %q: got %s, %v; want %s", c.url, c.text, got, err, c.want)
		}
	}
}

func TestAWrittenAnswerReadsBackAsFinishedWork(t *testing.T) {
	for _, kind := range puzzle.Types() {
		p, solution := kind.Example()
		text := FormatAnswer(p, solution)
		work, err := ReadPartial("f", strings.NewReader(text), p)
		got := make(puzzle.Solution, p.Area())
		for cell, value := range work.Cells {
			got[cell] = value
		}
		for _, l := range work.Lines {
			if l.Drawn && l.A.Row == l.B.Row {
				got[p.Index(l.A)] += puzzle.PathRight
			} else if l.Drawn {
				got[p.Index(l.A)] += puzzle.PathDown
			}
		}
		if err != nil || !slices.Equal(got, solution) {
			t.Errorf("%s: %v, %v from\n%s", kind, got, err, text)
		}
	}
}

func FuzzReadPartial(f *testing.F) {
	for i := range uint(len(puzzle.Types())) {
		f.Add("1 0 1\n. 0 .", i)
		f.Add("a a b\n. + b", i)
		f.Add("+-+ +x+\n|. - x\n+ +|+ +\n+ + + +", i)
	}
	f.Fuzz(func(t *testing.T, text string, kind uint) {
		p, err := puzzle.New(puzzle.Types()[kind%uint(len(puzzle.Types()))], puzzle.Size{Width: 3, Height: 2})
		if err != nil {
			p, _ = puzzle.New(puzzle.Sudoku, puzzle.Size{Width: 4, Height: 4})
		}
		filled, _ := ReadPartial("f", strings.NewReader(text), p)
		for cell, value := range filled.Cells {
			if cell < 0 || cell >= p.Area() || value < 0 {
				t.Errorf("cell %d has %d", cell, value)
			}
		}
	})
}
