package format

import (
	"fmt"
	"io"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/internal/tatham"
	"github.com/gridproof/gridproof/internal/textgrid"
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
			parts = append(parts, fmt.Sprintf("%s %s", e.Source, e.Err))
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

// agrees compares outlines, where a wanted error need only be the start of one.
func agrees(got, want string) bool {
	return slices.EqualFunc(strings.Split(got, " | "), strings.Split(want, " | "), func(got, want string) bool {
		return got == want || strings.HasPrefix(want, "stdin:") && strings.HasPrefix(got, want)
	})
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
				if got := outline(input); !agrees(got, form.want) {
					t.Errorf("%s, %s:\n got %s\nwant %s", name, variant, got, form.want)
				}
			}
		}
	}
}

func TestALongLineCostsOneEntry(t *testing.T) {
	for _, length := range []int{lines.MaxBytes + 1, 5 * lines.MaxBytes} {
		got := outline(strings.NewReader(a + "\n" + strings.Repeat("x", length) + "\r\n" + b + "\n!"))
		if want := a + " | stdin:2 the line is longer than the li | " + b + " | stdin:4 not a puzzle"; !agrees(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := outline(strings.NewReader(a + strings.Repeat(" ", lines.MaxBytes-len(a)))); got != a {
		t.Errorf("a line at the limit: %s", got)
	}
}

func checkRoundTrips(t *testing.T, p puzzle.Puzzle) {
	texts := []string{textgrid.Format(p), puzzlink.Format(p)}
	if id, ok := tatham.Format(p); ok {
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

func TestTheEditorsFilesAreReadAsTheirURLs(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/saved.txtar")
	if err != nil || len(archive.Files) < len(puzzle.Types()) {
		t.Fatal("too few files:", err)
	}
	for _, file := range archive.Files { // each is named by its URL
		saved := string(file.Data)
		inLink := site + url.PathEscape(strings.ReplaceAll(saved, "\n", "/"))
		for _, text := range []string{saved, inLink} {
			if got := outline(strings.NewReader(text)); site+got != file.Name {
				t.Errorf("%s reads as %s from\n%s", file.Name, got, text)
			}
		}
	}
}

func TestDoubts(t *testing.T) {
	for text, want := range map[string]string{
		"Try nurikabe/3/2/g2.":    "dot was read as a ? clue.*end early",
		"akari/2/1/0.":            "^[^;]*dot was read as a # clue; [^;]*$",
		"nurikabe/2/1/1./":        "^$",
		"Try " + urlA + ".":       "^$",
		"nurikabe/3/2/g2g/&utm=a": "^the clues end early",
		"nurikabe%2F3%2F2":        "^the clues end early",
		"lits/4/4/08o":            "^the clues end early",
		"hitori/2/2/121":          "^the clues end early",
		"heyawake/3/2/o8":         "^the clues end early",
		"nurikabe 2x1\n1 .":       "^$",
	} {
		e := entries(strings.NewReader(text), "")[0]
		if got := strings.Join(e.Doubts.Notes(e.Puzzle, false), " "); e.Err != nil || !regexp.MustCompile(strings.ReplaceAll(want, "?", `\?`)).MatchString(got) {
			t.Errorf("%s: %q, %v", text, got, e.Err)
		}
	}
}

// readerThatFails stands for a pipe that has nothing more yet.
type readerThatFails struct{ *testing.T }

func (r readerThatFails) Read([]byte) (int, error) {
	r.Error("read further than was needed")
	return 0, io.EOF
}
