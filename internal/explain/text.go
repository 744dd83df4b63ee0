package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Text sets out a step of a puzzle of some type for a terminal, after its number.
// Each premise is numbered, and followed by what it draws.
func (s Step) Text(t puzzle.Type, number string) string {
	const indent = "     "
	text := fmt.Sprintf("%4s %s (%v): %s\n", number, s.Technique, s.Tier, strings.Join(s.conclusions(t), ", "))
	for i, premise := range s.Premises {
		label := fmt.Sprintf("%s(%d) ", indent, i+1)
		lines := slices.Concat(premise.Lines, labelled("Draw", sidesAmong(premise.Draws)), s.pencilling(premise.Draws))
		text += label + premise.Technique + ": " + strings.Join(lines, "\n"+strings.Repeat(" ", len(label))) + "\n"
	}
	for _, line := range slices.Concat(s.Lines, s.pencilling(s.Draws)) {
		text += indent + line + "\n"
	}
	return text
}

// conclusions words what a step adds to the answer after its premises. The lines and gaps of
// a loop through cells say all that those cells hold, so a step that has some lists only its shaded cells.
func (s Step) conclusions(t puzzle.Type) []string {
	conclusions := sidesAmong(s.Draws)
	linesSayAll := len(conclusions) > 0 && descriptor.OfAnswer(t.AnswerKind()).Lines == descriptor.LoopThroughCells
	for _, cell := range s.Cells {
		if !linesSayAll || t.AnswerKind() == puzzle.ShadedPathAnswer && cell.Value == puzzle.PathShaded {
			conclusions = append(conclusions, cell.Name+" "+cell.Holds)
		}
	}
	return conclusions
}

// sidesAmong words the lines and gaps among some marks.
func sidesAmong(marks []Mark) (phrases []string) {
	for _, mark := range marks {
		if mark.isOnSide() {
			phrases = append(phrases, mark.Shows)
		}
	}
	return phrases
}

// pencilling gives a line for the other marks, if any are worth noting for later steps.
func (s Step) pencilling(marks []Mark) []string {
	var phrases []string
	for _, mark := range marks {
		isFilled := slices.ContainsFunc(s.Cells, func(c Cell) bool { return c.Row == mark.Row && c.Col == mark.Col })
		isEvident := mark.Kind == logic.Visited && slices.ContainsFunc(s.Marks, mark.isReachedBy)
		if !mark.isOnSide() && !isFilled && !isEvident {
			phrases = append(phrases, mark.Shows)
		}
	}
	return labelled("Pencil in", phrases)
}

func (m Mark) isOnSide() bool { return m.Kind == logic.Line || m.Kind == logic.Gap }

// isReachedBy reports whether another mark is a line into this one's cell.
func (m Mark) isReachedBy(line Mark) bool {
	beyond := Place{line.Row + 1, line.Col}
	if line.Side == sideNames[logic.Right] {
		beyond = Place{line.Row, line.Col + 1}
	}
	return line.Kind == logic.Line && (Place{line.Row, line.Col} == Place{m.Row, m.Col} || beyond == Place{m.Row, m.Col})
}

// labelled gives one line that lists some phrases, or none if there are none.
func labelled(label string, phrases []string) []string {
	if len(phrases) == 0 {
		return nil
	}
	return []string{label + ": " + strings.Join(phrases, ", ") + "."}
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
	for _, technique := range tips(t, names) {
		text += fmt.Sprintf("     %s: %s\n", technique.Name, technique.Tip)
	}
	return text
}
