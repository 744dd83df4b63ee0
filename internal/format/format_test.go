package format

import (
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func entries(input io.Reader, hint puzzle.Type) []Entry {
	return slices.Collect(Reader{Hint: hint, Stdin: input}.Arguments([]string{"-"}))
}

// outline gives each entry as its URL's tail and claim, or as its place and error.
func outline(input io.Reader) string {
	var parts []string
	for _, e := range entries(input, "") {
		if e.Err != nil {
			parts = append(parts, fmt.Sprintf("%s %.30s", e.Source, e.Err))
			continue
		}
		_, tail, _ := strings.Cut(puzzlink.Format(e.Puzzle), "?")
		if e.Claims.Solution != nil {
			tail += fmt.Sprint(e.Claims.Solution)
		}
		parts = append(parts, tail)
	}
	return strings.Join(parts, " | ")
}

const (
	a, b = "nurikabe/3/2/g2j", "fillomino/2/2/1i"
	urlA = "https://puzz.link/p?" + a
	urlB = "https://puzz.link/p?" + b
	both = a + " | " + b
)

var forms = map[string]struct{ text, want string }{
	"urls":                {urlA + "\n\n# a comment\n" + b, both},
	"prose":               {"Try (" + urlA + ") or <" + urlB + ">, from https://example.org/2/3", both},
	"tsv":                 {"# url\tverdict\n" + urlA + "\tunique\tat 10:30; no wall\n" + urlB + "\tunique\t2x2:1c", both},
	"csv":                 {"name,URL,solution\n\"x, y\"," + urlA + ",\n,,\n#2," + urlB + ",\"[[1,3],[3,3]]\"", both + "[[1 3] [3 3]]"},
	"semicolons":          {"sep=;\nId;Link\n1;\"" + urlA + "\"\n2;" + urlB + ";", both},
	"url-like seeds":      {"seed,url\nnurikabe/1/1/1," + urlA + "\n\"two\n3x3:i\nlines\"," + urlB, both},
	"stray quote":         {"seed,url\n5\" board," + urlA + "\nx," + urlB, both},
	"jsonl":               {`{"url":"` + urlA + `"}` + "\n" + `{"URL":"` + urlB + `","solution":[[1,3],[3,3]]}`, both + "[[1 3] [3 3]]"},
	"grids":               {"nurikabe 3x2\n. 2 .\n# half way\n. . .\n┌──┐\n\nFilling 2\n1.\n..", both},
	"grid as csv":         {"Nurikabe,3x2,\n,2,\n,,\nfillomino;2x2\n1;.;\n.;.;", both},
	"symbols":             {"tatamibari 2x2\n+ ?\n- |\ngalaxies 2x1\no | @", "tatamibari/2/2/3.21 | tentaisho/2/1/2f"},
	"tatham":              {"5x3:52d5b1a5b3\n2x2:100a\n5x3dn:ubb", "fillomino/5/3/52j5h1g5h3 | " + b + " | tentaisho/5/3/z22es"},
	"bad lines":           {urlA + "\nnonsense\n7x7#123\nnurikabe/2/2/$\n" + urlB, a + " | stdin:2 not a puzzle: expected a puzz. | stdin:3 this is a seed of Simon Tatham | stdin:4 \"$\" does not start with a clue | " + b},
	"bad grid row":        {"nurikabe 3x3\n. . .\n. x .\n. . .\n" + b, "stdin:3 \"x\" in column 2 is not a clue; | " + b},
	"short grid":          {"nurikabe 3x3\n. . .\n" + b, "stdin:1 the grid ends after 1 of its 3 | " + b},
	"huge grid":           {"nurikabe 300x3\n. . .\n. . .\n" + b, "stdin:1 size 300x3 is outside the limi | " + b},
	"bad records":         {`{"url":7}` + "\n{}\n" + `{"url":"` + b + `","width":3}`, "stdin:1 not a puzz.link URL: expected  | stdin:2 the record has no field \"url\"  | stdin:3 the record's type or size diff"},
	"fenced":              {"```csv\nurl\n" + urlA + "\n```", a},
	"bad first row":       {"id,url\n1,\n2," + urlB, "stdin:2 this row of the table has no p | " + b},
	"bad first URL":       {"nurikabe/3/x/j\n" + b, "stdin:1 \"3xx\" is not a size: write N o | " + b},
	"array":               {"[\n {\n  \"url\": \"" + urlA + "\"\n }\n]", a},
	"sizes as text":       {`{"url":"` + a + `","width":"3","height":2.0}`, a},
	"title like a header": {"25.12.2026\nFillomino 2024\nNurikabe 10x10\nid,url\n1," + urlA, a},
	"misspelt first grid": {"nurikab 3x2\n. 2 .\n" + b, "stdin:1 unknown puzzle type \"nurikab\": | " + b},
	"mangled first ID":    {"5x3dn;ubb\n" + b, "stdin:1 not a puzzle: expected a puzz. | " + b},
	"plain solutions":     {"link;solution\n" + urlB + ";1 3/3 3\n" + urlB + ";1333", b + "[[1 3] [3 3]] | " + b + "[[1 3] [3 3]]"},
	"unreadable solution": {"url,solution\n" + urlB + ",see page 3", "stdin:2 the field solution does not ho"},
	"numbered rows":       {"#1," + urlA + "\nn,url\n# 2," + urlB + "\n# " + urlA, both},
	"quotes in a TSV":     {"title\turl\n\"One\t" + urlA + "\nTwo\"\t" + urlB, both},
	"grid as TSV":         {"nurikabe 3x2\n\t2\t\n\t\t", a},
	"only a title":        {"My puzzles", "stdin:1 not a puzzle: expected a puzz."},
}

func TestEveryFormAsPeopleSaveIt(t *testing.T) {
	for name, form := range forms {
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(form.text)
		variants := map[string]string{
			"clean": form.text + "\n", "BOM": "\ufeff" + form.text, "UTF-16": utf16,
			"CRLF": strings.ReplaceAll(form.text, "\n", "\r\n"), "CR": strings.ReplaceAll(form.text, "\n", "\r"),
		}
		if !strings.Contains(form.want, "stdin:") {
			variants["title"] = "My puzzles, December\n\n" + form.text
			variants["blank rows"] = strings.ReplaceAll(form.text, "\n", "\n\n")
		}
		for variant, text := range variants {
			for _, input := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
				if got := outline(input); got != form.want {
					t.Errorf("%s, %s:\n got %s\nwant %s", name, variant, got, form.want)
				}
			}
		}
	}
}

func TestALongLineCostsOneEntry(t *testing.T) {
	for _, length := range []int{MaxLineBytes + 1, 5 * MaxLineBytes} {
		got := outline(strings.NewReader(a + "\n" + strings.Repeat("x", length) + "\r\n" + b + "\n!"))
		if want := a + " | stdin:2 the line is longer than the li | " + b + " | stdin:4 not a puzzle: expected a puzz."; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := outline(strings.NewReader(a + strings.Repeat(" ", MaxLineBytes-len(a)))); got != a {
		t.Errorf("a line at the limit: %s", got)
	}
}

func TestTheHintSettlesAnIDWithoutDigits(t *testing.T) {
	for hint, want := range map[puzzle.Type]puzzle.Type{"": puzzle.Galaxies, puzzle.Fillomino: puzzle.Fillomino} {
		if got := entries(strings.NewReader("3x3:i"), hint)[0]; got.Err != nil || got.Puzzle.Type != want {
			t.Errorf("hint %q: %+v", hint, got)
		}
	}
}

func checkRoundTrips(t *testing.T, p puzzle.Puzzle) {
	texts := []string{TextGrid(p), puzzlink.Format(p)}
	if id, ok := TathamID(p); ok {
		texts = append(texts, id)
	}
	for _, text := range texts {
		if got := entries(strings.NewReader(text), p.Type); len(got) != 1 || !reflect.DeepEqual(got[0].Puzzle, p) || got[0].Err != nil {
			t.Errorf("%q reads back as %+v", text, got)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, kind := range puzzle.Types() {
		for _, board := range oracle.Boards(kind) {
			checkRoundTrips(t, board.Puzzle)
		}
	}
}

func TestTathamCannotHoldLargeClues(t *testing.T) {
	for url, want := range map[string]bool{"fillomino/4/4/4": true, "fillomino/4/4/5": false, "fillomino/12/4/a": false, "fillomino/4/4/.": false, a: false} {
		p, _ := puzzlink.Parse(url)
		if _, got := TathamID(p); got != want {
			t.Errorf("%s fits: %v, want %v", url, got, want)
		}
	}
}

func TestPartialGrids(t *testing.T) {
	p, _ := puzzlink.Parse(a)
	want := Partial{0: puzzle.Wall, 1: puzzle.Island, 2: puzzle.Wall, 4: puzzle.Island}
	for _, text := range []string{"# 2 #\n. o .", "\ufeffMy try\r\nNurikabe 3x2\r\n# so far\r\nX2X\r\n\r\n.O.\r\n", "1;0;1\n;0;"} {
		if got, err := ReadPartial("f", strings.NewReader(text), p); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"# 2 #\n. k .": `f:2: "k" in column 2`, "# 2 #": "has 1 rows", ". 2\n. . .": "f:1: this row of the grid has 2", "fillomino 3x2": "f:1: the grid is a fillomino",
	} {
		if _, err := ReadPartial("f", strings.NewReader(text), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzRead reaches the parsers of game IDs, text grids, JSON records and tables.
func FuzzRead(f *testing.F) {
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		f.Add(forms[name].text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, e := range entries(strings.NewReader(text), "") {
			if e.Err == nil {
				checkRoundTrips(t, e.Puzzle)
			}
		}
	})
}

func FuzzReadPartial(f *testing.F) {
	f.Add("# 2 #\n. o .", 0)
	f.Add("a a b\n. + b", 1)
	f.Fuzz(func(t *testing.T, text string, kind int) {
		p, _ := puzzle.New(puzzle.Types()[uint(kind)%uint(len(puzzle.Types()))], puzzle.Size{Width: 3, Height: 2})
		filled, _ := ReadPartial("f", strings.NewReader(text), p)
		for cell := range filled {
			if cell < 0 || cell >= p.Area() {
				t.Errorf("cell %d is off the board", cell)
			}
		}
	})
}
