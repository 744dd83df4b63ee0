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
		{"3x3:i", "", "galaxies"},
		{"3x3:i", puzzle.Fillomino, "fillomino"},
		{"3x3dn:i", puzzle.Fillomino, "galaxies"},
		{"2x2:1221", "", "fillomino"},
		{"2x2:1221", puzzle.Galaxies, "fillomino"},
		{"2x2:1221", puzzle.Nurikabe, "fillomino"},
		{"2x2:1221", puzzle.Hitori, "hitori"},
		{"2x2:1221", puzzle.Akari, "akari"},
		{"2x2:1221", puzzle.Shikaku, "Rectangles ID describes 1 cells"},
		{"2x2:2a2a", puzzle.Shikaku, "shikaku"},
		{"2x2:2_2b", "", "shikaku"},
		{"2x2t0:2a2a", puzzle.Akari, "slitherlink"},
		{"2x2dk:1221", "", "hitori"},
		{"2x2de:1221", "", "could be slitherlink or hitori"},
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
		// His games cannot hold these.
		"fillomino/4/4/5": "", "fillomino/12/4/a": "", "fillomino/4/4/.": "", "shikaku/2/2/.": "", "slither/3/3/.": "", "slither/2/3/1": "",
		"hitori/2/2/1223": "", "hitori/2/2/122.": "", "nurikabe/3/2/g2j": "",
	} {
		p, _ := puzzlink.Parse(url)
		if got, ok := Format(p); ok != (want != "") || ok && got != want {
			t.Errorf("%s: %q, %v; want %q", url, got, ok, want)
		}
	}
}
