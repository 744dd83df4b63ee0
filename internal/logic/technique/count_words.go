package technique

import (
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
)

// CountWords is how the hints speak of a count.
type CountWords struct {
	// One and Many name what is counted: "star" and "stars".
	One, Many string
	// Name names a set: "row 3", "the room at r1c1".
	Name func(set int) string
	// Clause says that some variables count or do not: "r1c1 and r1c2 are shaded".
	Clause func(vars []logic.Var, counted bool) string
	// Apart ends "with no two …", for [Counts.Crowding]: "touching".
	Apart string
}

// CellsAre returns a [CountWords.Clause] for cells, given what they are if they count and if not.
func CellsAre(s *logic.Solver, counted, uncounted string) func([]logic.Var, bool) string {
	return func(cells []logic.Var, counts bool) string {
		verb, state := " are ", uncounted
		if len(cells) == 1 {
			verb = " is "
		}
		if counts {
			state = counted
		}
		return s.List(cells...) + verb + state
	}
}

// Amount words a number of what is counted: "1 star", "2 stars".
func (w *CountWords) Amount(count int) string { return fmt.Sprintf("%d %s", count, w.noun(count)) }

func (w *CountWords) noun(count int) string {
	if count == 1 {
		return w.One
	}
	return w.Many
}

// Sentence capitalises a clause, unless it starts with a cell's name, and ends it.
func Sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...) + "."
	if text[0] == 'r' && text[1] >= '0' && text[1] <= '9' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
