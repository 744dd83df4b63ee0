package format

import (
	"github.com/gridproof/gridproof/puzzle"
)

// Entry is one puzzle of the input, or one failure to read a puzzle.
type Entry struct {
	// Source is where it stands, as "FILE:LINE".
	Source string
	// Text is the start of what was read, to show with Err.
	Text   string
	Puzzle puzzle.Puzzle
	// Claims is all else that came with the puzzle, not yet checked.
	Claims Claims
	Doubts Doubts
	Err    error
}

// Doubts are the ways in which text may have been read as another puzzle than
// was meant. They matter to few entries, so they are worked out on demand.
type Doubts struct {
	// link is a puzz.link URL as it was read.
	link string
}

// Notes puts the doubts into words. A unique solution settles most of them.
func (d Doubts) Notes(p puzzle.Puzzle, unique bool) []string {
	var notes []string
	if clue := lastDot(d.link); clue != puzzle.Blank {
		notes = append(notes, "the link's last dot was read as a "+p.Type.ClueKind().Text(clue)+" clue; if it is a full stop, remove it")
	}
	if !unique && d.link != "" && endsEarly(d.link) {
		notes = append(notes, "the clues end early, before the last cell; if the link was cut short or wrapped, this is another puzzle")
	}
	return notes
}
