package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Text sets out a step of a puzzle of some type for a terminal, after its number.
func (s Step) Text(t puzzle.Type, number string) string {
	conclusions, pencilled := s.outcome(t)
	text := fmt.Sprintf("%4s %s (%v): %s\n", number, s.Technique, s.Tier, strings.Join(conclusions, ", "))
	for _, premise := range s.Premises {
		text += fmt.Sprintf("     First, %s (%v): %s\n", premise.Technique, premise.Tier, premise.Why)
	}
	text += "     " + s.Why + "\n"
	if len(pencilled) > 0 {
		text += "     Pencil in: " + strings.Join(pencilled, ", ") + ".\n"
	}
	return text
}

// outcome words what a step adds to the answer, and what it notes for later steps. The answer
// of a loop is its lines and gaps, so a step that has some does not list the cells that they settle.
func (s Step) outcome(t puzzle.Type) (conclusions, pencilled []string) {
	for _, mark := range s.Marks {
		switch {
		case mark.Kind == logic.Line || mark.Kind == logic.Gap:
			conclusions = append(conclusions, mark.Shows)
		case !slices.ContainsFunc(s.Cells, func(c Cell) bool { return c.Row == mark.Row && c.Col == mark.Col }):
			pencilled = append(pencilled, mark.Shows)
		}
	}
	hasLines := len(conclusions) > 0
	for _, cell := range s.Cells {
		if !hasLines || t.AnswerKind() == puzzle.ShadedPathAnswer && cell.Value == puzzle.PathShaded {
			conclusions = append(conclusions, cell.Name+" "+cell.Holds)
		}
	}
	return conclusions, pencilled
}

// KeyText is [Key] for a terminal, with the advice on each technique that some steps name.
func KeyText(t puzzle.Type, steps []Step) string {
	var names []string
	for _, step := range steps {
		for _, reason := range append(slices.Clip(step.Premises), step.Reason) {
			names = append(names, reason.Technique)
		}
	}
	text := "Key: " + Key(t) + "\n"
	for _, technique := range Tips(t, names) {
		text += fmt.Sprintf("     %s: %s\n", technique.Name, technique.Tip)
	}
	return text
}
