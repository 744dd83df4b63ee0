package textgrid

import (
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestTextGridsKeepTheirForm(t *testing.T) {
	for url, want := range map[string]string{
		"nurikabe/3/2/g-10.i":    "nurikabe 3x2\n . 16  ?\n .  .  .\n",
		"tentaisho/2/2/2f":       "galaxies 2x2\nO | @\n- + -\n. | .\n",
		"sashigane/4/2/ghij.3@k": "sashigane 4x2\n^ v < >\no 3 ? .\n",
		"akari/3/1/.0.":          "akari 3x1\n# 0 #\n",
		"tapa/3/1/0a9g":          "tapa 3x1\n 0 13  .\n",
		"heyawake/3/2/o80g":      "heyawake 3x2\n+---+---+---+\n| 0 | . | . |\n+   +---+   +\n| .   .   . |\n+---+---+---+\n",
		"starbattle/2/2/1/g0":    "starbattle 2x2 1 star\n+---+---+\n| . | . |\n+   +   +\n| .   . |\n+---+---+\n",
		"mashu/3/1/b":            "masyu 3x1\nW . B\n",
		"yajilin/4/1/422.+a":     "yajilin 4x1\n2> ?v  x  .\n",
		"lits/2/2/g0":            "lits 2x2\n+---+---+\n| . | . |\n+   +   +\n| .   . |\n+---+---+\n",
	} {
		if p, err := puzzlink.Parse(url); err != nil || Format(p) != want {
			t.Errorf("%s: %v\n%s", url, err, Format(p))
		}
	}
}

func TestALoopIsWrittenAsLines(t *testing.T) {
	p, _ := puzzlink.Parse("yajilin/4/3/")
	if got := FormatAnswer(p, puzzle.Solution{3, 1, 2, 4, 2, 0, 2, 0, 1, 1, 0, 0}); got != "┌ ─ ┐ #\n│ . │ .\n└ ─ ┘ ." {
		t.Errorf("got\n%s", got)
	}
	for _, token := range []string{"", ".", "#", "RR", "R", "RX", "RDL", "┼"} {
		if exits, ok := ParsePathCell(token); ok {
			t.Errorf("%q is read as %d", token, exits)
		}
	}
}
