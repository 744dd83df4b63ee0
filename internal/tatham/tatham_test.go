package tatham

import (
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestWhichGameAnIDIsOf(t *testing.T) {
	for _, c := range []struct {
		id   string
		hint puzzle.Type
		want string
	}{
		{"3x3:m", "", "galaxies"},
		{"3x3:i", "", "could be Filling (fillomino), Galaxies (galaxies), "},
		{"3x3:122333122", "", "could be Filling (fillomino), Loopy (slitherlink), Light Up (akari) or Singles (hitori);"},
		{"5x3:52d5b1a5b3", "", "fillomino"},
		{"12x2:9a9a9a9a9a9a9a9a9a9a9a9a", puzzle.Hitori, "hitori"},
		{"5x5:55a55a55a55a55a55a55a55a5", "", "fillomino"}, // Singles has no 10 at this size
		{"2x2:c4_3f2_2c", "", "sudoku"},
		{"2x3di:e1_3a6_5e6a5_4a5e3_1a6_6e", "", "sudoku"},
		{"3x2:3e6_1a2c4_6f1_2c5a1_3e5", "", "Solo 3x2 has boxes 2 wide and 3 high"},
		{"2x2x:c4_3f2_2c", "", "the X variant"},
		{"2x2k:p,_a_aa_ab______c_,4_6a9a5b3a6a7c", "", "the killer variant"},
		{"5j:b4b3c4e2c1b2b,_b__a___aa__i__b__aba", "", "the jigsaw variant"},
		{"2x2:c5_3f2_2c", puzzle.Sudoku, "5 at r1c4"},
		{"6x6:fWbWWWBWBbWbWaWBWcWaBWbWa", "", "masyu"},
		{"6x5:b10d6b5_6f4_7b5d3b", "", "could be Rectangles (shikaku) or Range (kurodoko);"},
		{"6x5:b10d6b5_6f4_7b5d3b", puzzle.Kurodoko, "kurodoko"},
		{"3x3:i", puzzle.Fillomino, "fillomino"},
		{"3x3dn:m", puzzle.Fillomino, "galaxies"},
		{"2x2:1221", puzzle.Fillomino, "fillomino"},
		{"2x2:1221", puzzle.Nurikabe, "could be Filling"},
		{"2x2:1221", puzzle.Hitori, "hitori"},
		{"2x2:1221", puzzle.Akari, "akari"},
		{"2x2:1221", puzzle.Shikaku, "Rectangles ID describes 1 cells"},
		{"2x2:2a2a", puzzle.Shikaku, "shikaku"},
		{"2x2:2_2b", "", "shikaku"},
		{"2x2t0:2a2a", puzzle.Akari, "slitherlink"},
		{"2x2dk:1221", "", "hitori"},
		{"3x3de:122333122", "", "could be Loopy (slitherlink) or Singles (hitori)"},
		{"3x2:B1d", "", "akari"},
		{"3x2:1d", "", "describes 5 cells"},
		{"2x2t0:5c", "", "not a slitherlink clue"},
		{"2x2:99999999999999999999c", puzzle.Shikaku, "not a shikaku clue"},
	} {
		p, err := Parse(c.id, c.hint)
		if err == nil && string(p.Type) != c.want || err != nil && (!strings.Contains(c.want, " ") || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s with hint %q: %v, %v; want %s", c.id, c.hint, p, err, c.want)
		}
	}
}

func TestIDsThatAreWritten(t *testing.T) {
	for url, want := range map[string]string{
		"fillomino/4/4/4": "4x4:4o", "shikaku/6/6/2-10g3": "6x6:2_16a3zf", "slither/3/3/0b": "3x3t0:01g", "akari/2/2/.5": "2x2:B0b", "hitori/2/2/1221": "2x2:1221",
		"sudoku/6/6/12": "2x3:1_2zh", "mashu/5/5/b": "5x5:WaBv", "kurodoko/3/3/52": "3x3:5_2g",
		// His games cannot hold these.
		"fillomino/4/4/5": "", "fillomino/12/4/a": "", "fillomino/4/4/.": "", "shikaku/2/2/.": "", "slither/3/3/.": "", "slither/2/3/1": "",
		"kurodoko/3/3/6": "", "kurodoko/3/3/0": "", "mashu/4/5/b": "", "sudoku/4/4/.": "", "hitori/2/2/1223": "", "hitori/2/2/122.": "", "nurikabe/3/2/g2j": "",
	} {
		p, _ := puzzlink.Parse(url)
		if got, ok := Format(p); ok != (want != "") || ok && got != want {
			t.Errorf("%s: %q, %v; want %q", url, got, ok, want)
		}
	}
}
