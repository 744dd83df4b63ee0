package descriptor

import (
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

func TestNoKindLacksAPart(t *testing.T) {
	for _, kind := range puzzle.Types() {
		c, a := OfClue(kind.ClueKind()), OfAnswer(kind.AnswerKind())
		hasMarks := func(m Marks) bool { return len(m.Zero) > 0 && len(m.One) > 0 }
		for part, isThere := range map[string]bool{
			"code in URLs":            c.URL.Code != 0,
			"clue for each letter":    len(c.URL.Letters) == len(c.URL.Clues),
			"shape":                   c.Picture.Shape != 0,
			"legend":                  c.Legend.Always != "",
			"choice of clues to add":  c.Editing.Choices != nil || c.URL.Code == NothingButBorders,
			"form of cells":           a.Cells != 0,
			"picture of its answer":   a.Picture != 0,
			"way of input":            a.Input != "",
			"prompt":                  a.Prompt != "",
			"help with partial work":  a.WorkHelp != "",
			"marks for 0 and 1":       a.Cells != ZeroOrOne || hasMarks(a.Reply) && hasMarks(a.Work),
			"names for 0 and 1":       a.Cells != ZeroOrOne || len(a.ValueNames) == 2,
			"key to the loop's words": !a.Lines.IsLoop() || a.Key != "",
		} {
			if !isThere {
				t.Errorf("%s has no %s", kind, part)
			}
		}
	}
}
