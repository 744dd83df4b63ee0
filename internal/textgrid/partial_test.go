package textgrid

import (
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
		for cell, value := range filled {
			got[cell] = '0' + byte(value)
		}
		if err == nil && string(got) != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %q: got %s, %v; want %s", c.url, c.text, got, err, c.want)
		}
	}
}

func FuzzReadPartial(f *testing.F) {
	for i := range uint(len(puzzle.Types())) {
		f.Add("1 0 1\n. 0 .", i)
		f.Add("a a b\n. + b", i)
	}
	f.Fuzz(func(t *testing.T, text string, kind uint) {
		p, _ := puzzle.New(puzzle.Types()[kind%uint(len(puzzle.Types()))], puzzle.Size{Width: 3, Height: 2})
		filled, _ := ReadPartial("f", strings.NewReader(text), p)
		for cell, value := range filled {
			if cell < 0 || cell >= p.Area() || value < 0 {
				t.Errorf("cell %d has %d", cell, value)
			}
		}
	})
}
