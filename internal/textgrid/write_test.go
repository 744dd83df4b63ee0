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
		"lits/2/2/g0":            "lits 2x2\n+---+---+\n| . | . |\n+   +   +\n| .   . |\n+---+---+\n",
	} {
		if p, err := puzzlink.Parse(url); err != nil || Format(p) != want {
			t.Errorf("%s: %v\n%s", url, err, Format(p))
		}
	}
	for _, kind := range puzzle.Types() {
		if Notation(kind) == "" {
			t.Errorf("%s has no notation", kind)
		}
	}
}
