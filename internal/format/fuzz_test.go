package format

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

// checkEntries demands that whatever is read is a puzzle, and can be written and read again.
func checkEntries(t *testing.T, text string, hint puzzle.Type) {
	for _, e := range entries(strings.NewReader(text), hint) {
		if e.Err != nil {
			continue
		}
		if err := e.Puzzle.Validate(); err != nil {
			t.Fatal(err)
		}
		e.Doubts.Notes(e.Puzzle, false)
		checkRoundTrips(t, e.Puzzle)
	}
}

func someType(index uint) puzzle.Type { return puzzle.Types()[index%uint(len(puzzle.Types()))] }

// FuzzRead starts from a text in every form.
func FuzzRead(f *testing.F) {
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		f.Add(forms[name].text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkEntries(t, text, "") })
}

func FuzzTathamID(f *testing.F) {
	for i := range uint(len(puzzle.Types())) {
		f.Add("3x3:1a2_3B0c", i)
		f.Add("3:123231312", i)
	}
	f.Fuzz(func(t *testing.T, id string, hint uint) { checkEntries(t, id, someType(hint)) })
}

func FuzzPzprFile(f *testing.F) {
	for i := range uint(len(puzzle.Types())) {
		f.Add("2\n2\n2\n0 1\n0 0\n. 1\n. .", i)
		f.Add("2\n2\no3 -\n1,2 a\n0\n0", i)
	}
	f.Fuzz(func(t *testing.T, body string, kind uint) {
		checkEntries(t, "pzprv3\n"+string(someType(kind))+"\n"+body, "")
	})
}
