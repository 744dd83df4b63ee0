package puzzlink_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestURLsAreWrittenAsPuzzLinkWritesThem(t *testing.T) {
	const site = "https://puzz.link/p?"
	want := map[string]string{}
	for _, kind := range puzzle.Types() {
		for _, board := range oracle.Boards(kind) {
			want[board.URL] = strings.NewReplacer("yajirin/", "yajilin/", "/b/", "/", "masyu/", "mashu/").Replace(board.URL)
		}
	}
	for typed, standard := range map[string]string{
		"nurikabe/3/2/f-10-ff+100+fff=000": "nurikabe/3/2/f-10-ff+100+fff=000",
		"tentaisho/3/2/g5i1f":              "tentaisho/3/2/gb1f",
		"tentaisho/3/3/re":                 "tentaisho/3/3/rek",
		"tentaisho/3/3/ez":                 "tentaisho/3/3/ew",
		"nurikabe/2/1/g.":                  "nurikabe/2/1/g./",
		"lightup/3/1/1":                    "akari/3/1/b",
		"loopy/4/1/0g1.":                   "slither/4/1/51./",
		"hitori/6/1/gz-10-zz%":             "hitori/6/1/gz-10-zz@./",
		"sashigane/9/3/-10%ghij.":          "sashigane/9/3/-10@ghij.zn",
		"tapa/4/1/d7ada2":                  "tapa/4/1/9ada2g",
		"heyawake/3/2/rv":                  "heyawake/3/2/qsk",
		"lits/1/1/":                        "lits/1/1//",
		"starbattle/2/2/2":                 "starbattle/2/2/2/00",
		"pearl/2/2/fk":                     "mashu/2/2/fi",
		"yajirin/6/1/1f610-2100500+":       "yajilin/6/1/1f610-210000+a",
	} {
		want[site+typed] = site + standard
	}
	for url, standard := range want {
		if p, err := puzzlink.Parse(url); err != nil || puzzlink.Format(p) != standard {
			t.Errorf("%s came back as %v, %v", url, p.Clues, err)
		}
	}
}

func TestPastedForms(t *testing.T) {
	const want = "https://puzz.link/p?nurikabe/3/3/j+100j"
	for _, text := range []string{
		"http://pzv.jp/p.html?nurikabe/3/3/j+100j",
		"https://pzprxs.vercel.app/p?nurikabe_edit/3/3/j+100j/",
		" https://puzz.link/p?nurikabe%2F3%2F3%2Fj%2B100j\r",
		"https://puzz.link/p?nurikabe/3/3/j+100j&utm_source=x#top",
		"nurikabe/3/3/j+100",
		"NURIKABE/3/3/J+100J",
	} {
		if p, err := puzzlink.Parse(text); err != nil || puzzlink.Format(p) != want {
			t.Errorf("%q: %v, %v", text, p.Clues, err)
		}
	}
	if _, err := puzzlink.Parse("tentaisho/2/2/je00"); err != nil {
		t.Errorf("no blocked cells: %v", err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"fillomino/t/3/3/j1j":      `variant flag "t"`,
		"nurikabe/v:/3/3/j1j":      `variant flag "v:"`,
		"fillomino/2/2/1i8":        "given borders",
		"tentaisho/2/2/je80":       "blocked cells",
		"nurikabe/2/2/1i1":         "past the end",
		"nurikabe/2/2/-1":          "middle of the number",
		"nurikabe/2/2/0":           "0 is not a clue",
		"nurikabe/2/2/!":           "does not start with a clue",
		"tatamibari/2/2/4":         "not a tatamibari clue",
		"slither/f/3/3/":           `variant flag "f"`,
		"slither/2/2/f":            "does not start with a clue",
		"tapa/2/2/d8":              "does not start with a clue",
		"tapa/2/2/a":               "middle of the number",
		"hitori/2/1/123":           "past the end",
		"lits/2/2/w0":              "does not start with borders",
		"lits/2/2/001":             "past the end",
		"heyawake/2/2/0011":        "past the end",
		"nurikabe/101/2/":          "1 to 100",
		"nurikabe/0/2/":            "1 to 100",
		"kakuro/9/9/":              "unknown puzzle type",
		"sudoku/7/7/":              "4x4, 6x6, 9x9 or 16x16",
		"sudoku/4/4/5":             "largest digit",
		"sudoku/4/4/0":             "not a sudoku clue",
		"starbattle/4/4/":          "number of stars is missing",
		"starbattle/4/4/000vvs":    "not a number of stars",
		"starbattle/4/4/0/000vvs":  "from 1 to 100 stars",
		"mashu/3/3/r":              "does not start with a clue",
		"yajilin/3/3/-1":           "middle of the number",
		"nurikabe/2/2/1i/more":     "after the clues",
		"https://puzz.link/p?%zz":  "percent-escape",
		"https://puzz.link/p?nuri": "TYPE/WIDTH/HEIGHT",
	} {
		if _, err := puzzlink.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"nurikabe/3/2/f-10.+100=000", "tentaisho/3/2/g5i1f", "fillomino/t/2/2/1i8", "p?tatamibari/2/2/%31",
		"shikaku/3/2/2g.-10", "sashigane/4/3/3.ghij@%k", "slither/4/3/05a.g4/", "lightup/3/2/.e1", "hitori/3/2/1z-10.@%",
		"heyawake/3/2/q00.", "lits/4/2/94f", "tapa/4/2/09.a8b0cs",
		"sudoku/4/4/1.h4", "starbattle/4/4/1/000vvs", "mashu/4/2/l1f", "yajilin/3/3/1.610-2100a+",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := puzzlink.Parse(text)
		if err != nil {
			return
		}
		if again, err := puzzlink.Parse(puzzlink.Format(p)); err != nil || !reflect.DeepEqual(p, again) {
			t.Errorf("%q does not survive being written: %v", text, err)
		}
	})
}
